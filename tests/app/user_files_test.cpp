#include "core/match/game_file.h"
#include "core/triad/card_set_file.h"
#include "tests/app/command_runner.h"

#include <QRegularExpression>

#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

QString samplePath(const char* name)
{
    return asQString(sourcePath("tests/samples/") + name);
}

QString sampleCards()
{
    return asQString(readTextFile(samplePath("cards-v1.csv").toStdString()));
}

QString replaced(QString text, const char* pattern, const char* by)
{
    return text.replace(QRegularExpression(pattern), by);
}

std::string inUtf16(const QString& text)
{
    return "\xff\xfe" + std::string(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
}

} // namespace

/// Files as people save them, and names as they type them.
class UserFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCardSetReadsTheSameHoweverItIsSaved()
    {
        const QString plain = sampleCards();
        const Run expected = run("cards - --json", plain.toStdString());
        QCOMPARE(std::ranges::count(expected.out, '\n'), 12);
        VERIFY_CONTAINS(expected.out, "{\"name\":\"Hiu\",\"level\":9,\"card\":\"A485/water\"}");

        const char* separator = ",(?! si)";
        for (const QString& saved :
             {QChar(0xfeff) + plain, replaced(plain, "\n", "\r\n"), replaced(plain, separator, ";"),
              replaced(plain, separator, "\t"), replaced(plain, separator, " , "),
              replaced(plain, "\n", "\n,,,,,,\n\n"), "Our cards, 2026\n\n" + plain,
              replaced(plain, ",(\\d),", ",\\1.0,"), replaced(plain, "water", "WATER"),
              replaced(plain, ",10,4", ",a,4"),
              replaced(plain, "^name,level,top", "Nama,LEVEL,Atas")})
            QCOMPARE(run("cards - --json", saved.toStdString()).out, expected.out);
        QCOMPARE(run("cards - --json", inUtf16(plain)).out, expected.out);
    }

    void aFaultyCardSetNamesItsLineAndCause()
    {
        const std::vector<std::array<const char*, 3>> faults{
            {"Kancil,1,1", "Kancil,1,11", "line 2: A rank is 1 to 9, 10 or A, not \"11\""},
            {"Rusa,4", "Rusa,0", "line 7: A level is 1 to 10"},
            {"earth", "erth", "Did you mean \"earth\"?"},
            {"Rusa", "", "line 7: A name must have"},
            {"\"", "", "line 3: This row has more cells"},
            {"6,6,7,2", "4,7,5,3", "as the one on line 7"},
            {"bottom", "botom", "needs columns headed"},
            {"(?s)Komodo.*", "", "10 to 1,000 cards, not 9"}};
        for (const auto& [sound, faulty, message] : faults) {
            const Run refused =
                run("cards -", replaced(sampleCards(), sound, faulty).toStdString());
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.err, message);
        }
    }

    void ourOwnSetComesBackAsItWentOut()
    {
        const std::string ours = run("cards").out;
        QCOMPARE(std::ranges::count(ours, '\n'), 111);
        QCOMPARE(run("cards -", ours).out, ours);
    }

    void anImportedSetIsDealtAndTravelsInTheGameFile()
    {
        const std::string rule = "cards=" + samplePath("cards-v1.csv").toStdString();
        const triad::CardSet set = triad::readCardSet(sampleCards().toStdString(), "cards");
        for (Seed seed = 0; seed < 30; ++seed) {
            Timeline game = triadGame({rule, "open=false"}, {"expert:effort=1", "alphabeta"}, seed);
            const Json hands = game.state().view(Eyes::all())->toJson()["hands"];
            std::set<std::string> dealt(hands[0].begin(), hands[0].end());
            dealt.insert(hands[1].begin(), hands[1].end());
            QCOMPARE(std::ranges::count_if(set,
                                           [&](const triad::NamedCard& named) {
                                               return dealt.contains(formatCard(named.card));
                                           }),
                     10);
            playAgents(game, {});
            const std::string file = toGameFile(game);
            QVERIFY(!asQString(file).contains("cards-v1"));
            QCOMPARE(toGameFile(fromGameFile(file, "game", catalog())), file);
        }
        VERIFY_CONTAINS(refusalOf([&] {
                            triadGame({rule, "min_level=5"}, {}, 1);
                        }),
                        "only 6 of levels 5 to 10");
    }

    void aStoredGameKeepsItsCardsNames()
    {
        const Run replay = run("replay " + samplePath("cards-v1.glasstable"));
        QCOMPARE(replay.status, 0);
        VERIFY_CONTAINS(replay.out, "Komodo");
    }

    void aCaseReadsTheSameHoweverItIsTyped()
    {
        const std::string expected =
            run("moves - --json",
                "{\"game\": \"capsa\", \"position\": {\"hand\": [\"3D\", \"TS\", \"3C\"]}}")
                .out;
        VERIFY_CONTAINS(expected, "3D 3C");
        const QString loose = "\r\n{\"Game\": \" CAPSA \",\r\n\"Position \": "
                              "{\"HAND\": [\"3♦\", \"10s\", \" 3c \"]}}\r\n\r\n";
        QCOMPARE(run("moves - --json", loose.toStdString()).out, expected);
        QCOMPARE(run("moves - --json", inUtf16(loose)).out, expected);
        VERIFY_CONTAINS(run("moves - --json", "{\"game\": \"capsa\", \"GAME\": \"bang\"}").err,
                        "given twice");
    }

    void aMistypedNameGetsTheNearest()
    {
        const std::vector<std::pair<const char*, const char*>> slips{
            {"arnea triad", "arena"},
            {"play traid --agent random", "triad"},
            {"play triad --agnet random", "--agent"},
            {"play triad --agent alfabeta --agent random", "alphabeta"},
            {"play triad --agent alphabeta:dept=2 --agent random", "depth"},
            {"play triad --rule sudden_deth=true --agent random --agent random", "sudden_death"},
            {"play capsa --rule flush=top_crad --agent random --agent random", "top_card"},
            {"exercise tre", "tree"}};
        for (const auto& [command, meant] : slips)
            VERIFY_CONTAINS(run(command).err, QString("Did you mean \"%1\"?").arg(meant));
    }
};

QTEST_GUILESS_MAIN(UserFilesTest)
#include "user_files_test.moc"
