#include "core/base/json_document.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <set>
#include <sstream>
#include <sys/resource.h>

using namespace glasstable;
using test::refusalOf;

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void generatorGivesThePublishedSequence()
    {
        Rng rng(42, 54);
        for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U})
            QCOMPARE(rng.next(), expected);
    }

    void shuffleIsEven()
    {
        Rng rng(1);
        std::map<std::array<int, 3>, int> counts;
        for (int round = 0; round < 6000; ++round) {
            std::array items{0, 1, 2};
            shuffle(items, rng);
            ++counts[items];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts)
            QVERIFY(count > 900 && count < 1100);
    }

    void sipHashGivesThePublishedValue()
    {
        constexpr std::uint64_t firstBytes = 0x0706050403020100;
        QCOMPARE(sipHash(firstBytes, 0x0f0e0d0c0b0a0908, firstBytes), 0x93f5f5799a932462ULL);
    }

    void seedsDifferByPurpose()
    {
        const std::set seeds{chanceSeed(1, 0), seatSeed(1, 0),   decisionSeed(1, 0),
                             dealSeed(1, 0),   chanceSeed(1, 1), chanceSeed(2, 0)};
        QCOMPARE(seeds.size(), 6U);
        QCOMPARE(parseSeed("18446744073709551615"), ~Seed{0});
        for (const char* bad : {"18446744073709551616", "-1", "1.5", ""})
            VERIFY_CONTAINS(refusalOf([&] { parseSeed(bad); }), "whole number");
    }

    void textFillsItsArguments()
    {
        const Text text = Text("%2 of %1: %3, %4, %5 and 5%")
                              .arg(1234567)
                              .arg(Text::plain("%1"))
                              .arg(Number::withSign(2))
                              .arg(Number::withSign(-0.001, 2))
                              .arg(Number::percent(0.714));
        QCOMPARE(text.english(), "%1 of 1,234,567: +2, 0.00, 71% and 5%");
        QCOMPARE(Text::sentences({{}, Text("A."), {}, Text("B.")}).english(), "A. B.");
        QCOMPARE(Text("It plays %1. So.").arg(Text("BANG!")).english(), "It plays BANG! So.");
    }

    void excerptIsShortAndHarmless()
    {
        QCOMPARE(excerpt("a\x1b[2Jb"), "a?[2Jb");
        const std::string start(59, 'x');
        QCOMPARE(excerpt(start + "éé"), start + "...");
    }

    void badJsonNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut short")
            << QByteArray("{}\n{\"a\": [1,\n2") << "f, line 3: The file ends in the middle";
        QTest::newRow("cut in a string") << QByteArray("{\"a\": \"b") << "cut short";
        QTest::newRow("comma") << QByteArray("{\n\"a\": 1,\n}\n")
                               << "f, line 3: This is not valid JSON";
        QTest::newRow("twice") << QByteArray("{\"a\": 1,\n\"a\": 2}")
                               << "line 2: The key \"a\" is given twice";
        QTest::newRow("deep") << QByteArray(100000, '[') << "nested more than 64";
        QTest::newRow("prose") << QByteArray("\nmy cases\n{}") << "line 2: Expected JSON";
        QTest::newRow("huge number") << QByteArray("[1e999]") << "not valid JSON";
        QTest::newRow("bad bytes") << QByteArray("[\"\xff\"]") << "not valid JSON";
    }

    void badJsonNamesItsLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalOf([&] { JsonDocument::parseAll(text.toStdString(), "f"); }),
                        message);
    }

    void badFieldNamesItsLineAndPath()
    {
        const auto documents = JsonDocument::parseAll("{}\n\n{\"a\": [\n1,\n{\"b\": 7\n}]}", "f");
        const auto read = [](const JsonField& root) {
            return root["a"].items()[1]["b"].toInteger(0, 5);
        };
        QCOMPARE(refusalOf([&] { documents[1].read(read); }),
                 "f, line 5: a[1].b: Expected a whole number from 0 to 5, but found 7.");
    }

    void readsEveryCommonEncoding()
    {
        const QString words = "{\"é\": \"α😀\"}";
        const std::string little(reinterpret_cast<const char*>(words.utf16()), 2 * words.size());
        std::string big = little;
        for (std::size_t at = 0; at < big.size(); at += 2)
            std::swap(big[at], big[at + 1]);
        for (const std::string& bytes : {words.toStdString(), "\xef\xbb\xbf" + words.toStdString(),
                                         "\xff\xfe" + little, "\xfe\xff" + big, little, big}) {
            std::istringstream stream(bytes);
            QCOMPARE(readText(stream, "f"), words.toStdString());
        }
    }

    void unreadableFilesSayWhy()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(refusalOf([&] { readTextFile(folder.filePath("none").toStdString()); }),
                        "No such file");
        VERIFY_CONTAINS(refusalOf([&] { readTextFile(folder.path().toStdString()); }),
                        "Is a directory");
    }

    void shortWriteLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("game").toStdString();
        writeFileSafely(path, "old");

        // A limit on file size fails a write part of the way through, as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const std::string refusal =
            refusalOf([&] { writeFileSafely(path, std::string(5000, 'n')); });
        setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_CONTAINS(refusal, "could not be saved: File too large");
        QCOMPARE(readTextFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"game"});
    }

    void savingKeepsLinksAndPermissions()
    {
        const QTemporaryDir folder;
        const QString real = folder.filePath("real");
        writeFileSafely(real.toStdString(), "old");
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(QFile::link(real, folder.filePath("link")));
        writeFileSafely(folder.filePath("link").toStdString(), "new");
        QCOMPARE(readTextFile(real.toStdString()), "new");
        QVERIFY(!QFile::permissions(real).testFlag(QFile::ReadOther));
    }
};

QTEST_APPLESS_MAIN(BaseTest)
#include "base_test.moc"
