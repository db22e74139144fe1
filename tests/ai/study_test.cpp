#include "ai/any_game/typed_tree.h"
#include "ai/teaching/lessons/staged_step.h"
#include "ai/trace/tree/tree_narrator.h"
#include "app/platform/files.h"
#include "core/base/strings.h"
#include "core/match/game_file.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

using namespace glasstable;
using namespace glasstable::test;

namespace {

Lesson lessonAt(const std::string& path)
{
    return Lesson::fromFile(readTextFile(sourcePath(path)), path, catalog());
}

/// Builds a lesson from JSON fragments, in which single quotes stand for double quotes.
Lesson lessonOf(const std::string& scenes, const std::string& steps, int version = 1)
{
    std::string text = "{'format': 'glasstable-lesson', 'version': " + std::to_string(version)
                       + ", 'title': 'T',\n'scenes': {" + scenes + "},\n'steps': [" + steps + "]}";
    std::ranges::replace(text, '\'', '"');
    return Lesson::fromFile(text, "mine.json", catalog());
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedTreeReadsBackAndPruningKeepsItsValue()
    {
        Rng rng(1);
        for (int trial = 0; trial < 200; ++trial) {
            const TypedTree tree = TypedTree::generate(1 + trial % 4, 2 + trial % 3, 3, rng);
            QCOMPARE(TypedTree::read(tree.toString()).toString(), tree.toString());
            const auto rootOf = [&](const char* agent) {
                return (*tree.search(TypedTree::settingsOf(agent)))[TreeTrace::root];
            };
            QCOMPARE(rootOf("minimax").visited, tree.nodes().size());
            for (const char* agent :
                 {"alphabeta", "alphabeta:cut_on_equal=false", "alphabeta:order=worst"})
                QCOMPARE(rootOf(agent).value, rootOf("minimax").value);
            QVERIFY(rootOf("alphabeta").visited <= rootOf("alphabeta:cut_on_equal=false").visited);
        }
    }

    void equalityCutsOnlyIfAsked()
    {
        const TypedTree tree = TypedTree::read("((3 5) (3 9))");
        QCOMPARE((*tree.search(TypedTree::settingsOf("alphabeta")))[0].visited, 6U);
        QCOMPARE((*tree.search(TypedTree::settingsOf("alphabeta:cut_on_equal=no")))[0].visited, 7U);
    }

    void aBadTreeIsRefusedWithItsPlace()
    {
        VERIFY_CONTAINS(refusalOf([] { TypedTree::read("((3 5) (2"); }), "still open");
        VERIFY_CONTAINS(refusalOf([] { TypedTree::read("(3 5) 7"); }), "At \"7\"");
        VERIFY_CONTAINS(refusalOf([] { TypedTree::read("(x=1 x=2)"); }), "Two nodes");
        VERIFY_CONTAINS(refusalOf([] { TypedTree::read(std::string(100'000, '(')); }), "deep");
    }

    void everyLessonStatesOnlyWhatTheAlgorithmGives_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file :
             QDir(asQString(sourcePath("resources/lessons"))).entryList(QDir::Files))
            QTest::newRow(qPrintable(file)) << file;
    }

    void everyLessonStatesOnlyWhatTheAlgorithmGives()
    {
        QFETCH(QString, file);
        const std::string path = "resources/lessons/" + file.toStdString();
        for (const Json& scene :
             Json::parse(readTextFile(sourcePath(path))).value("scenes", Json()))
            for (const Json& fact : scene.value("facts", Json::object()))
                QVERIFY2(fact.contains("is"), fact.dump().c_str());

        const Lesson lesson = lessonAt(path);
        int predictions = 0;
        for (int index = 0; index < std::ssize(lesson.steps); ++index) {
            const StagedStep staged = stageStep(lesson, index, {});
            QCOMPARE(Text::sentences(staged.faults).english(), "");
            QCOMPARE(!staged.decision.traces.empty(), lesson.steps[index].scene.has_value());
            predictions += staged.asks != StagedStep::Asks::Nothing && staged.accepts(staged.key)
                           && !staged.accepts("-77");
            for (const Passage* passage : lesson.steps[index].passages()) {
                // A lesson must quote each number as a fact, so that a real run checks it. Only
                // formulas and worked examples, which are written as code, have digits of their
                // own.
                const QRegularExpression checked("\\{\\w+\\}|Kartu 100|```[^`]+```|`[^`]+`");
                for (const char* language : {"en", "id"}) {
                    const QString text = asQString(passage->in(language)).remove(checked);
                    QVERIFY2(!text.contains(QRegularExpression("\\d")), qPrintable(text));
                }
                QVERIFY(passage->in("en").size() < 12 || passage->in("en") != passage->in("id"));
            }
        }
        QVERIFY(predictions >= 4);
    }

    void aFactThatNoLongerHoldsIsReported()
    {
        const Lesson lesson = lessonOf(
            "'s': {'tree': '((3 5) (2 9))', 'facts': {'v': {'at': 'tree/value', 'is': 4}}}",
            "{'scene': 's', 'text': 'It is {v}, {{so}.'}");
        const StagedStep staged = stageStep(lesson, 0, {});
        VERIFY_CONTAINS(staged.faults.at(0), "expects v to be 4, but the algorithm gives 3");
        QCOMPARE(lesson.steps[0].text.filled("id", staged.readings, &Text::english),
                 "It is 3, {so}.");
    }

    void aFactKeepsItsDecimals()
    {
        const auto staged = [](const std::string& tree, const std::string& keys, int version = 2) {
            return stageStep(lessonOf("'s': {'tree': '" + tree
                                          + "', 'facts': {'v': {'at': 'tree/value'" + keys + "}}}",
                                      "{'scene': 's', 'ask': {'answer': 'v'}}", version),
                             0, {});
        };
        const StagedStep exact = staged("chance(0.9*2 0.1*3)", "");
        QCOMPARE(exact.keyInWords.english(), "2.1");
        QVERIFY(exact.accepts("2.1") && !exact.accepts("1.7") && !exact.accepts("2"));
        QVERIFY(staged("(1 2)", "").accepts("2") && !staged("(1 2)", "").accepts("1.7"));
        const StagedStep endless = staged("chance(15 6 1)", "");
        QCOMPARE(endless.keyInWords.english(), "7.333");
        QVERIFY(endless.accepts("7.333") && !endless.accepts("7.3"));
        QCOMPARE(staged("(0.625 0)", ", 'as': 'percent'").keyInWords.english(), "62.5%");
        QCOMPARE(staged("(2.1 0)", ", 'is': 2").faults.size(), 1U);

        for (const StagedStep& whole :
             {staged("(2.1 0)", ", 'decimals': 0"), staged("(2.1 0)", "", 1)}) {
            QCOMPARE(whole.keyInWords.english(), "2");
            QVERIFY(whole.accepts("2"));
        }
    }

    void aNumberMayBeTypedInManyWays()
    {
        const auto read = [](const char* typed, char mark = '.', const char* key = "9",
                             bool isPercent = false) {
            StagedStep step;
            step.asks = StagedStep::Asks::Number;
            step.key = key;
            step.isPercent = isPercent;
            return step.readNumber(typed, mark).value_or("none");
        };
        QCOMPARE(read("3,200"), "3200.0");
        QCOMPARE(read("3,200", ','), "3.2");
        QCOMPARE(read("3.200"), "3.2");
        QCOMPARE(read("3.200", ','), "3200.0");
        for (const char mark : {'.', ','}) {
            for (const char* typed : {"1,250,000", "1.250.000", "1 250 000", "+1.250.000,0"})
                QCOMPARE(read(typed, mark), "1250000.0");
            for (const char* typed : {"−0,125", "-0.125", " -.125 ", "-1 / 8", "-12,5 %"})
                QCOMPARE(read(typed, mark), "-0.125");
            for (const char* typed : {"", "-", "%", ".", "two", "1/0", "1,2,3", "1 1/2", "1/2/3"})
                QCOMPARE(read(typed, mark), "none");
        }
        QCOMPARE(read("40%", '.', "40"), "40.0");
        QCOMPARE(read("40%", '.', "9", true), "40.0");
        QCOMPARE(read("1/4", '.', "25", true), "25.0");
    }

    void aRepeatedFactIsRefusedWithBothScenes()
    {
        const std::string refusal = refusalOf([] {
            lessonOf("'a': {'tree': '(1 2)', 'facts': {'v': 'nodes'}},\n"
                     "'b': {'tree': '(1 2)',\n'facts': {'v': 'nodes'}}",
                     "{'scene': 'a'}");
        });
        VERIFY_CONTAINS(refusal, "line 4: scenes.b.facts.v");
        VERIFY_CONTAINS(refusal, "\"a\" and \"b\"");
    }

    void aCommaInATreeSeparatesUnlessItLooksLikePartOfANumber()
    {
        for (const char* tree : {"max(Accept=chance(0 2,500,000) Decline=1,000,000)", "(1,000)",
                                 "(2,500 7)", "(7 -2,500.5)", "[1,500, 2,500]", "(x=1,500)"})
            VERIFY_CONTAINS(refusalOf([=] { TypedTree::read(tree); }), "part of a number");
        for (const char* tree : {"(3,5)", "[3,12,8]", "( 100,200,300 )", "[[1,200], [300,400]]",
                                 "(1, 500)", "(1,200,\n300,400)", "(0.5,100 7)", "(3,5 7)"}) {
            std::string spaced = tree;
            std::ranges::replace(spaced, ',', ' ');
            QCOMPARE(TypedTree::read(tree).toString(), TypedTree::read(spaced).toString());
        }
    }

    void aTypedTreesResultDoesNotExplainItsNumbers()
    {
        const auto tree = TypedTree::read("(3 5)").search(TypedTree::settingsOf("minimax"));
        const TreeWalk walk(*tree);
        const std::string words = TreeNarrator(*tree).step(walk[walk.lastStep()]).english();
        VERIFY_CONTAINS(words, "best move is A2");
        QVERIFY(words.find("counting") == std::string::npos);
    }

    void aBadLessonIsRefusedWithItsCause()
    {
        const auto refusal = [](const std::string& scene, const std::string& step) {
            return refusalOf([&] {
                stageStep(lessonOf("'s': {'tree': '(1 2)'" + scene + "}", "{" + step + "}"), 0, {});
            });
        };
        VERIFY_CONTAINS(refusal("", "'scene': 'z'"), "mine.json, line 3: steps[0].scene");
        VERIFY_CONTAINS(refusal(", 'facts': {'value': 'nodes'}", "'scene': 's', 'text': '{valeu}'"),
                        "Did you mean \"value\"");
        VERIFY_CONTAINS(refusal("", "'scene': 's', 'text': '{oops'"), "never closed");
        VERIFY_CONTAINS(refusal(", 'facts': {'v': 'tree/nodes/9'}", "'scene': 's'"),
                        "nothing called \"9\"");
        VERIFY_CONTAINS(refusal(", 'facts': {'v': 'tree'}", "'scene': 's'"), "The fact v");
        VERIFY_CONTAINS(refusal("", "'scene': 's', 'trace': 'grid'"), "no trace \"grid\"");
        VERIFY_CONTAINS(refusal("", "'scene': 's', 'ask': {'choices': ['a'], 'answer': 2}"),
                        "from 1 to 1");
    }

    void aTreeSceneQuotesItsDeepestSearch()
    {
        const Lesson lesson =
            lessonOf("'s': {'tree': '((3 5) (2 9))', 'agent': 'alphabeta:deepening=true', "
                     "'facts': {'v': 'tree/value', 'depths': 'iterations/*/depth'}}",
                     "{'scene': 's'}");
        const StagedStep staged = stageStep(lesson, 0, {});
        QCOMPARE(staged.decision.traces.size(), 2U);
        QCOMPARE(staged.readings.at("v").words.english(), "3");
        QCOMPARE(staged.readings.at("depths").value->dump(), "[1,2]");
    }

    void aSceneReachesAnyPlayout()
    {
        const auto recordOf = [](const std::string& playout) {
            const Lesson lesson = lessonOf("'s': {'game': 'tictactoe', 'position': {}, "
                                           "'agent': 'mcts:playouts=90', 'playout': "
                                               + playout + "}",
                                           "{'scene': 's'}");
            return *lesson.scenes.front().run({}).record;
        };
        const Json record = recordOf("53");
        const auto start = record.at("playout_start").get<std::size_t>();
        QCOMPARE(record.at("mcts").at("steps").at(start).at("playouts").get<int>(), 52);
        VERIFY_CONTAINS(refusalOf([&] { recordOf("91"); }), "no playout 91");
    }

    void aBadSceneIsRefusedBeforeItRuns()
    {
        const auto refusal = [](const std::string& scene) {
            return refusalOf([&] { lessonOf("'s': {" + scene + "}", "{'scene': 's'}"); });
        };
        VERIFY_CONTAINS(refusal("'problem': 'queen'"), "scenes.s.problem");
        VERIFY_CONTAINS(refusal("'problem': 'queens', 'settings': {'queens': 99}"),
                        "scenes.s.settings.queens");
        VERIFY_CONTAINS(refusal("'problem': 'traps', 'compare': ['luck']"), "scenes.s.compare[0]");
        VERIFY_CONTAINS(refusal("'problem': 'traps', 'runs': 2"), "scenes.s.runs");
        VERIFY_CONTAINS(refusal("'grid': ['S ?'], 'episodes': 1"), "scenes.s.grid");
        VERIFY_CONTAINS(refusal("'grid': 'S G', 'episodes': 1, 'epsilon': 2"), "scenes.s.epsilon");
        VERIFY_CONTAINS(refusal("'grid': 'S G'"), "episodes");
        VERIFY_CONTAINS(refusal("'train': 'triad', 'opponent': 'random', 'episodes': 1"),
                        "scenes.s");
    }

    void aQuestionTakesANumberOrSeveralChoices()
    {
        const Lesson lesson = lessonAt("tests/samples/lesson-v2.json");
        QVERIFY(stageStep(lesson, 0, {}).decision.traces.empty());
        const StagedStep number = stageStep(lesson, 1, {});
        QCOMPARE(number.keyInWords.english(), "0.57");
        QVERIFY(number.accepts("0.56") && number.accepts("0.58") && !number.accepts("0.581"));
        const StagedStep several = stageStep(lesson, 2, {});
        QVERIFY(several.accepts("1,3") && !several.accepts("1") && !several.accepts("1,2,3"));
    }

    void aBadStepOfVersionTwoIsRefusedWithItsCause()
    {
        const auto refusal = [](const std::string& step, int version = 2) {
            return refusalOf(
                [&] { lessonOf("'s': {'tree': '(1 2)'}", "{" + step + "}", version); });
        };
        for (const std::string path : {"../a.png", "/a.png", "b/../../a.png", "file:a.png", ""})
            VERIFY_CONTAINS(refusal("'image': '" + path + "'"), "in the lesson's folder");
        VERIFY_CONTAINS(refusal("'ask': {'text': 'Q'}"), "without a scene");
        VERIFY_CONTAINS(refusal("'ask': {'number': 1, 'tolerance': -1}"), "negative");
        VERIFY_CONTAINS(refusal("'ask': {'number': 1, 'choices': ['a']}"), "has no");
        VERIFY_CONTAINS(refusal("'ask': {'choices': ['a'], 'answer': []}"), "empty");
        VERIFY_CONTAINS(refusal("'ask': {'choices': ['a'], 'answer': [1, 2]}"), "from 1 to 1");
        VERIFY_CONTAINS(refusal("'scene': 's', 'image': 'a.png'", 1), "to 2");
    }

    void anAnnotatedGameBecomesALesson()
    {
        Timeline game = triadGame({}, {"alphabeta", "random"}, 1);
        playAgents(game, {});
        VERIFY_CONTAINS(refusalOf([&] { lessonFileOf(game, "Mine"); }), "has none");
        game.setNote(Timeline::root, "Look at {these} cards.");
        game.setNote(3, "A trap.");

        const Lesson lesson = Lesson::fromFile(lessonFileOf(game, "Mine"), "mine", catalog());
        QCOMPARE(lesson.steps.size(), 2U);
        QCOMPARE(lesson.steps[0].text.filled("en", {}, &Text::english), "Look at {these} cards.");
        const StagedStep staged = stageStep(lesson, 1, {});
        QCOMPARE(staged.key, game[3].move);
        QVERIFY(staged.faults.empty());
        const Timeline played = lesson.scenes[1].toPlay();
        QVERIFY(played.setup().isHuman(game[3].mover));
        QVERIFY(
            played.state().view(Observers::all())->equals(*game[2].state->view(Observers::all())));
    }

    void theSampleOfVersionOneOpens()
    {
        const Lesson lesson = lessonAt("tests/samples/lesson-v1.json");
        for (int index = 0; index < std::ssize(lesson.steps); ++index)
            QVERIFY(stageStep(lesson, index, {}).faults.empty());
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "study_test.moc"
