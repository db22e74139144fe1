#include "ai/lab/knapsack_items.h"
#include "ai/teaching/exercises/problem_set.h"
#include "ai/trace/trace_reader.h"
#include "core/match/game_file.h"
#include "core/triad/card_set_file.h"
#include "tests/app/command_runner.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

QString samplePath(const char* name)
{
    return asQString(sourcePath("tests/samples/") + name);
}

std::string sampleText(const char* name)
{
    return readTextFile(samplePath(name).toStdString());
}

QString sampleCards()
{
    return asQString(sampleText("cards-v1.csv"));
}

/// The JSON as `jq -S` or an editor would save it.
std::string withSortedKeys(const std::string& json, int indent = -1)
{
    return nlohmann::json::parse(json).dump(indent) + "\n";
}

QString replaced(QString text, const char* pattern, const char* by)
{
    return text.replace(QRegularExpression(pattern), by);
}

QString cardList(const char* name)
{
    return asQString(readTextFile(sourcePath("tests/cases/cards/") + name + ".csv"));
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
            {"level", "top", "line 1: Two columns are headed \"top\""},
            {"bottom", "botom", "needs columns headed"},
            {"(?s)Komodo.*", "", "10 to 1,000 cards, not 9"}};
        for (const auto& [sound, faulty, message] : faults) {
            const Run refused =
                run("cards -", replaced(sampleCards(), sound, faulty).toStdString());
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.err, message);
        }
    }

    void twinsAreBothDealt()
    {
        const Run read = run("cards - --json", cardList("twins").toStdString());
        QCOMPARE(std::ranges::count(read.out, '\n'), 12);
        VERIFY_CONTAINS(read.err, "Willow has the same ranks and element as Cedar");

        // A game deals ten cards, so it takes every one of these, five pairs of twins.
        const std::string pairs = "a,1,1,1,1\nb,2,2,2,2\nc,3,3,3,3\nd,4,4,4,4\ne,A,A,A,A\n";
        const QTemporaryDir folder;
        const std::string path = folder.filePath("twins.csv").toStdString();
        writeFileSafely(path, "name,top,right,bottom,left\n" + pairs + pairs);
        for (Seed seed = 0; seed < 10; ++seed) {
            Timeline game =
                triadGame({"cards=" + path, "open=false"}, {"expert:effort=1", "greedy"}, seed);
            const std::string hands = game.state().view(Observers::all())->toJson()["hands"].dump();
            for (const char* card : {"1111", "2222", "3333", "4444", "AAAA"})
                QCOMPARE(asQString(hands).count(card), 2);
            playAgents(game, {});
            const std::string file = toGameFile(game);
            QCOMPARE(toGameFile(fromGameFile(file, "game", catalog())), file);
        }
    }

    void elementsAreReadUnderTheirUsualNames()
    {
        const auto read = [](const char* heading, const char* fig, const char* oak = "None") {
            QString list = cardList("element-words");
            list.replace("element", heading).replace("Ground", fig);
            const Run result =
                run("cards -", list.replace("6,4,None", QString("6,4,") + oak).toStdString());
            return result.out + result.err;
        };
        VERIFY_CONTAINS(read("element", "Ground"), "Fig,1,4,4,2,3,earth");
        VERIFY_CONTAINS(read("Type", "Lightning"), "Fig,1,4,4,2,3,thunder");
        VERIFY_CONTAINS(read("element", "Air", "Water"), "Fig,1,4,4,2,3,wind");
        VERIFY_CONTAINS(read("elemen", "Air", "Api"), "Fig,1,4,4,2,3,water");
        VERIFY_CONTAINS(read("element", "Air"), "line 6: \"Air\" could be");
        VERIFY_CONTAINS(read("element", "Primal"), "Primal and Scion are not elements");
        VERIFY_CONTAINS(read("Type", "Boss"), "not used: Type");
    }

    void aFullListOfAnotherGamesCardsLoads()
    {
        QString list = "ID,Name,Stars,Type,Top Value,Bottom Value,Left Value,Right Value\n";
        for (int id = 0; id < 450; ++id)
            list +=
                QString("%1,Card %1,3,Scion,%2,A,%3,4\n").arg(id).arg(1 + id % 9).arg(1 + id % 7);
        const Run read = run("cards - --json", list.toStdString());
        QCOMPARE(std::ranges::count(read.out, '\n'), 450);
        VERIFY_CONTAINS(read.out, "{\"name\":\"Card 8\",\"level\":9,\"card\":\"94A2\"}");
    }

    void aListThatIsNoTableGetsTheHeaderLineToAdd()
    {
        VERIFY_CONTAINS(run("cards -", run("cards --json").out).err, "This file is JSON");
        VERIFY_CONTAINS(run("cards -", "[{\"name\": \"Fig\"}]").err, "name,top,right,bottom,left");

        const QString ours = asQString(run("cards").out).section('\n', 1);
        for (const auto& [list, header] :
             {std::pair(cardList("no-headers"), "name,top,right,bottom,left,element\n"),
              {replaced(cardList("no-headers"), ",", ";"), "name;top;right;bottom;left;element\n"},
              {ours, "name,level,top,right,bottom,left,element\n"}}) {
            VERIFY_CONTAINS(run("cards -", list.toStdString()).err, QString("line: ") + header);
            QCOMPARE(run("cards -", header + list.toStdString()).status, 0);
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
            const Json hands = game.state().view(Observers::all())->toJson()["hands"];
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

    void shardsMergeHoweverTheyAreSaved()
    {
        const std::string mark = "\xef\xbb\xbf";
        for (const char* sample : {"shards-v1.jsonl", "league-shards-v1.jsonl"}) {
            const std::string plain = sampleText(sample);
            const std::string first = plain.substr(0, plain.find('\n') + 1);
            const std::string rest = plain.substr(first.size());
            const std::string markedFirst = mark + first;
            const std::string markedRest = mark + rest;
            const Run expected = run("merge - --json", plain);
            QCOMPARE(expected.status, 0);
            for (const std::string& saved :
                 {withSortedKeys(first) + rest, withSortedKeys(first, 2) + rest,
                  "srun: job 7 queued\n{}\n0: " + withSortedKeys(first) + rest,
                  markedFirst + markedRest, withSortedKeys(first, 2) + markedRest}) {
                const Run merged = run("merge - --json", saved);
                QCOMPARE(merged.err + merged.out, expected.out);
            }
        }
    }

    void aLeagueResumesFromAReformattedPlan()
    {
        const QTemporaryDir folder;
        const QString league = "league triad --agent greedy --agent random --games 2 --json --out ";
        const std::string expected = run(league + folder.path()).out;
        VERIFY_CONTAINS(expected, "ranking");
        const std::string plan = folder.filePath("league.json").toStdString();
        writeFileSafely(plan, withSortedKeys(readTextFile(plan), 2));
        QCOMPARE(run(league + folder.path()).out, expected);
    }

    void keysAndAnswersMayBeDownloadedAndReformatted()
    {
        const QTemporaryDir keys;
        const QTemporaryDir answers;
        const auto save = [](const QTemporaryDir& folder, const char* name,
                             const std::string& text) {
            writeFileSafely(folder.filePath(name).toStdString(), text);
        };
        save(keys, "001.key (1).json", sampleText("key-v1.json"));
        save(keys, "001.key (2).json", withSortedKeys(sampleText("key-v1.json")));
        save(answers, "mine (1).json", withSortedKeys(sampleText("answers-v1.json")));
#ifndef _WIN32 // This is how Windows's note of a download appears on other systems.
        save(answers, "mine (1).json:Zone.Identifier", "[ZoneTransfer]\r\nZoneId=3\r\n");
#endif
        const Run marked = run("mark " + answers.path() + " --keys " + keys.path() + " --out -");
        VERIFY_CONTAINS(marked.out, "Mahasiswa Satu,marked,100.0");
        QCOMPARE(std::ranges::count(marked.out, '\n'), 2);
    }

    /// The JSON libraries of Go and C++ sort keys, so their programs send the view in another
    /// order.
    void aTracesPositionMayHaveItsKeysInAnyOrder()
    {
        const Timeline game = triadPosition("", "");
        const Observation seen = game.observation(Timeline::root, 0);
        const Json sorted = Json::parse(withSortedKeys(seen.view->toJson().dump()));
        QVERIFY(sorted != seen.view->toJson());
        QVERIFY(!TraceReader(seen, {}).heading(JsonField(sorted), false).isSampled);
    }

    void knapsackItemsMayComeFromASpreadsheet()
    {
        for (const char* text : {"sep=,\nLab 3\nname,weight,value\nTent,5.0,30.00\nMap,1,8",
                                 "id,name,weight,value,notes\n1,Tent,5,30,\n2,Map,1,8,new",
                                 "name,cost,weight,value,notes\nTent,9,5,30\nMap,,1,8,new",
                                 "name, weight, value\nTent 5 30\n1,8"}) {
            const std::vector<lab::Item> items = lab::readItems(text);
            QCOMPARE(items.size(), 2U);
            QCOMPARE(items[0].name, "Tent");
            QCOMPARE(std::pair(items[0].weight, items[0].value), std::pair(5, 30));
            QCOMPARE(std::pair(items[1].weight, items[1].value), std::pair(1, 8));
        }
        VERIFY_CONTAINS(refusalOf([] { lab::readItems("id,weight,value\n1,,30\n2,1,8"); }),
                        "line 2");
        VERIFY_CONTAINS(refusalOf([] { lab::readItems("Tent 1.000 30\nMap 1 8"); }), "1.000");
    }

    void richTextIsRefusedByName()
    {
        VERIFY_CONTAINS(run("moves -", R"({\rtf1\ansi \{"game": "triad"\}})").err, "rich text");
    }

    /// Other tests compare the release's other game files, its shards and its profile.
    void theReleasesFilesAreWrittenBackUnchanged()
    {
        for (const char* name : {"cards-v1.glasstable", "program-v1.glasstable"})
            QCOMPARE(toGameFile(fromGameFile(sampleText(name), name, catalog())), sampleText(name));
        using enum ProblemSet::Form;
        for (const auto& [name, form] : {std::pair("problems-v1.json", Problems),
                                         {"answers-v1.json", Answered},
                                         {"key-v1.json", Key}}) {
            QCOMPARE(ProblemSet::fromFile(sampleText(name), name, form, catalog()).toFile(form),
                     sampleText(name));
        }
        QCOMPARE(asQString(run("cards " + samplePath("cards-v1.csv")).out).remove('\r'),
                 sampleCards().remove('\r'));
        QCOMPARE(run("lesson " + samplePath("lesson-v1.json")).out,
                 "Step 1 of 2\n  Max moves first.\n  What is the root worth?\n"
                 "  It is 3, and the search needed 6 nodes.\n  The answer: 3\n"
                 "Step 2 of 2\n  A greedy move\n  Nothing larger fits.\n  The answer: 5♣\n");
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
