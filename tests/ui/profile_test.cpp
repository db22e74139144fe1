#include "app/profile/sqlite_profile.h"
#include "tests/support/helpers.h"
#include "ui/profile/records.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <iostream>

using namespace glasstable;
using namespace glasstable::test;

namespace {

QStringList starters()
{
    return {"0", "1", "2", "3", "4", "5"};
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

ui::GameRecord game(const QString& player, const QString& key, Result result, int points = 0)
{
    return {player, key, "tolak", "plain", {"banker"}, result, points};
}

/// Each trade swaps the two lowest numbers for the next two, so the cards are always consecutive.
void tradeForever(SqliteProfile& profile)
{
    while (true) {
        if (profile.stakes().empty()) {
            const QStringList cards = profile.cards(starters());
            const int last = cards.back().toInt();
            profile.placeStake({"Player",
                                cards.front(),
                                0,
                                "diff",
                                cards.mid(0, 2),
                                {QString::number(last + 1), QString::number(last + 2)}});
        }
        const ui::Stake stake = profile.stakes().front();
        profile.settleStake(stake.gameKey, stake.other, stake.own, starters());
        std::cout << "traded\n" << std::flush;
    }
}

/// Starts this test program again, to act as a second running copy of the app.
void startCopy(QProcess& copy, const QString& job, const QString& path)
{
    copy.start(QCoreApplication::applicationFilePath(), {"--copy", job, path});
}

int runCopy(const QString& job, const QString& path)
{
    SqliteProfile profile(path);
    if (job == "trade")
        tradeForever(profile);
    for (int index = 0; index < 15; ++index) {
        profile.record(game("Player", job + QString::number(index), Result::Win));
        QThread::msleep(1);
    }
    return profile.trouble().isEmpty() ? 0 : 1;
}

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void playersKeepTheirOwnResultsAndProgress()
    {
        {
            SqliteProfile profile(path());
            profile.renamePlayer("First");
            profile.advance("First", "story", 3);
            profile.advance("First", "story", 1);
            profile.choosePlayer("  O'Second ");
            VERIFY_CONTAINS(refusalOf([&] { profile.renamePlayer("first"); }), "already a player");
            VERIFY_CONTAINS(refusalOf([&] { profile.choosePlayer(" "); }), "Type a name");
            for (int twice = 0; twice < 2; ++twice)
                profile.record({"O'Second", "a", "triad", {}, {"greedy"}, Result::Win, 6});
        }
        SqliteProfile profile(path());
        QCOMPARE(profile.player(), "O'Second");
        QCOMPARE(profile.records().size(), 1U);
        QCOMPARE(profile.progress("story"), 0);
        QVERIFY(profile.hasRecord("a") && !profile.hasRecord("b"));
        profile.choosePlayer("FIRST");
        QVERIFY(!profile.hasRecord("a"));
        QCOMPARE(profile.players().size(), 2);
        QCOMPARE(profile.progress("story"), 3);
    }

    void highScoresKeepTheMostMoneyAndTheLongestStreak()
    {
        using enum Result;
        std::vector records{game("A", "", Win, 5), game("B", "", Draw, 9), game("A", "", Loss, 99),
                            game("A", "", Win, 9), game("A", "", Draw),    game("A", "", Win)};
        records[2].isPractice = true;
        const ui::HighScore best = ui::highScoresOf(records).at(0);
        QVERIFY(best.maxPoints == 9 && best.pointsHolder == "B" && best.longestStreak == 2
                && best.streakHolder == "A");
        const ui::Standing standing = ui::standingsOf(records, "A").at(0);
        QVERIFY(standing.results == (std::array{0, 1, 3}) && standing.practice == 1);
    }

    void aLostGameSetsNoHighScoreButEndsAStreak()
    {
        using enum Result;
        QVERIFY(ui::highScoresOf({game("A", "", Loss, 9)}).empty());
        const ui::HighScore best =
            ui::highScoresOf({game("A", "", Win, 5), game("A", "", Loss, 9), game("A", "", Win, 1)})
                .at(0);
        QVERIFY(best.maxPoints == 5 && best.longestStreak == 1);
    }

    void aStakeIsSettledOnceAndNobodyIsLeftWithFewerThanFive()
    {
        SqliteProfile first(path());
        SqliteProfile second(path());
        const QStringList five = first.cards(starters()).mid(0, 5);
        first.placeStake({"Player", "a", 0, "all", five, five});
        VERIFY_CONTAINS(refusalOf([&] {
                            second.placeStake({"Player", "b", 0, "all", five, five});
                        }),
                        "Another window");
        QVERIFY(second.settleStake("a", {}, five, {"x", "x", "y", "z", "z"}));
        QVERIFY(!first.settleStake("a", five, {}, {}));
        QCOMPARE(first.cards(starters()).join(' '), "5 x x y z");
        VERIFY_CONTAINS(refusalOf([&] {
                            first.placeStake({"Player", "b", 0, "all", five, five});
                        }),
                        "Another window");
    }

    void killingTheProgramDuringATradeLosesAndDoublesNoCard()
    {
        Rng rng(1);
        for (int kill = 0; kill < 40; ++kill) {
            QProcess copy;
            startCopy(copy, "trade", path());
            QVERIFY(copy.waitForReadyRead(120'000));
            QThread::usleep(rng.below(8000));
            copy.kill();
            copy.waitForFinished();

            SqliteProfile profile(path());
            QCOMPARE(profile.trouble().english(), "");
            const QStringList cards = profile.cards({});
            QCOMPARE(cards.size(), 6);
            for (int index = 0; index < 6; ++index)
                QCOMPARE(cards[index].toInt(), cards[0].toInt() + index);
        }
    }

    void twoRunningCopiesLoseNothing()
    {
        std::array<QProcess, 2> copies;
        startCopy(copies[0], "left", path());
        startCopy(copies[1], "right", path());
        for (QProcess& copy : copies)
            QVERIFY(copy.waitForFinished(120'000) && copy.exitStatus() == QProcess::NormalExit
                    && copy.exitCode() == 0);
        QCOMPARE(SqliteProfile(path()).records().size(), 30U);
    }

    void aDamagedOrNewerProfileIsLeftUnchanged()
    {
        const std::vector<std::pair<std::function<void()>, const char*>> damages{
            {[&] { Database(path()).run("PRAGMA user_version = 2"); }, "newer Glasstable"},
            {[&] { Database(path()).run("PRAGMA application_id = 0"); }, "other program"},
            {[&] { Database(path()).run("DROP TABLE cards"); }, "no such table"},
            {[&] { QFile::resize(path(), 6000); }, "malformed"}};
        for (const auto& [damage, expected] : damages) {
            QFile::remove(path());
            SqliteProfile(path()).cards(starters());
            damage();
            const QByteArray before = bytesOf(path());
            SqliteProfile profile(path());
            VERIFY_CONTAINS(profile.trouble(), expected);
            profile.record(game(profile.player(), "a", Result::Win));
            QCOMPARE(profile.records().size(), 1U);
            QCOMPARE(bytesOf(path()), before);
        }
    }

    void nothingIsLostWhileAnotherProgramHasALock_data()
    {
        QTest::addColumn<QStringList>("statements");
        QTest::newRow("reading") << QStringList{"BEGIN", "SELECT * FROM results"};
        QTest::newRow("editing") << QStringList{"BEGIN", "DELETE FROM results"};
        QTest::newRow("exclusive") << QStringList{"BEGIN EXCLUSIVE"};
        QTest::newRow("half written")
            << QStringList{"PRAGMA cache_size = 1", "BEGIN", "DELETE FROM results",
                           "CREATE TABLE large AS SELECT zeroblob(500000)"};
        QTest::newRow("write-ahead log")
            << QStringList{"PRAGMA journal_mode = WAL", "BEGIN", "DELETE FROM results"};
    }

    void nothingIsLostWhileAnotherProgramHasALock()
    {
        QFETCH(const QStringList, statements);
        SqliteProfile(path()).record(game("Player", "before", Result::Win));
        Database other(path());
        for (const QString& statement : statements)
            other.run(statement);
        const auto check = [this] {
            SqliteProfile profile(path());
            QCOMPARE(profile.trouble().english(), "");
            QCOMPARE(profile.player(), "Budi");
            QCOMPARE(profile.players(), QStringList({"Ayu", "Budi"}));
            QCOMPARE(profile.records().size(), 2U);
            QCOMPARE(profile.records().back().points, 7);
            QCOMPARE(profile.progress("story"), 2);
            QCOMPARE(profile.cards({}).join(' '), "1 2 3 4 5 x");
            QCOMPARE(profile.stakes().at(0).picks, 1);
        };
        {
            SqliteProfile profile(path());
            profile.renamePlayer("Ayu");
            profile.choosePlayer("Budi");
            VERIFY_CONTAINS(refusalOf([&] { profile.renamePlayer("ayu"); }), "already a player");
            profile.record(game("Budi", "during", Result::Win, 7));
            profile.advance("Budi", "story", 2);
            profile.placeStake({"Budi", "a", 0, "one", profile.cards(starters()), {"x"}});
            QVERIFY(profile.settleStake("a", {"x"}, {"0"}, {}));
            profile.placeStake({"Budi", "b", 0, "one", {"x"}, {"y"}});
            profile.awardPicks("b", 1);
        }
        check();
        other.run("ROLLBACK");
        check();
        QCOMPARE(other.value("SELECT count(*) FROM results").toInt(), 2);
        QVERIFY(QDir(path() + ".waiting").isEmpty());
    }

    void waitingChangesAreWrittenOnceTheFileIsFree()
    {
        SqliteProfile profile(path());
        Database other(path());
        other.run("BEGIN EXCLUSIVE");
        profile.choosePlayer("Budi");
        profile.record(game("Budi", "during", Result::Win));
        other.run("INSERT INTO players (name, chosen) VALUES ('Citra', 0)");
        other.run("COMMIT");
        QTRY_COMPARE_WITH_TIMEOUT(other.value("SELECT count(*) FROM results").toInt(), 1, 120'000);
        QCOMPARE(profile.player(), "Budi");
        QVERIFY(profile.hasRecord("during"));
    }

    void aVersionOneProfileLoadsCompletely()
    {
        QVERIFY(QFile::copy(asQString(sourcePath("tests/samples/profile-v1.sqlite")), path()));
        SqliteProfile profile(path());
        QCOMPARE(profile.trouble().english(), "");
        QCOMPARE(profile.players(), QStringList({"Player", "Second"}));
        QCOMPARE(profile.progress("cerita"), 2);
        QCOMPARE(profile.player(), "Player");
        QCOMPARE(profile.cards({}).join(' '),
                 "4124 2621 6121 6212/thunder 1513/earth 1451 2414/wind 1244 4233 2244 1153");

        const ui::Stake stake = profile.stakes().at(0);
        QCOMPARE(QStringList({stake.player, stake.gameKey, stake.rule}).join(' '),
                 "Player 0db7aa4dfde00fdb one");
        QCOMPARE(stake.own.join(' '), "2621 6212/thunder 1451 6121 2244");
        QCOMPARE(stake.other.join(' '), "6212/thunder 1372/wind 4124 1244 6322");
        QVERIFY(stake.stage == 0 && stake.picks == 0);

        const ui::GameRecord record = profile.records().at(0);
        QCOMPARE(QStringList({record.player, record.gameKey, record.game, record.mode}).join(' '),
                 "Player 7ddfdd0d5eac39b1 tolak plain");
        QCOMPARE(record.opponents.join(' '), "tpk:threshold=60");
        QCOMPARE(record.points, 57'393'019);
        QVERIFY(record.result == Result::Loss && !record.isPractice);
    }

    void versionOneOfEveryWaitingChangeIsApplied()
    {
        QVERIFY(QFile::copy(asQString(sourcePath("tests/samples/profile-v1.sqlite")), path()));
        std::filesystem::copy(sourcePath("tests/samples/profile-waiting-v1"),
                              (path() + ".waiting").toStdString());
        SqliteProfile profile(path());
        QCOMPARE(profile.player(), "Budi");
        QCOMPARE(profile.players(), QStringList({"Budi", "Player"}));
        QVERIFY(profile.hasRecord("1111111111111111"));
        QCOMPARE(profile.progress("cerita"), 3);
        QCOMPARE(profile.stakes().size(), 1U);
        QCOMPARE(profile.stakes().at(0).own.join(' '), "4124 2621 6121 1451 1244");
        QCOMPARE(profile.stakes().at(0).picks, 1);
        profile.choosePlayer("Player");
        QCOMPARE(profile.cards({}).last(), "6322");
    }

private:
    QString path() const { return m_folder->filePath("profile.sqlite"); }

    std::unique_ptr<QTemporaryDir> m_folder;
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--copy")
        return runCopy(words[2], words[3]);
    ProfileTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "profile_test.moc"
