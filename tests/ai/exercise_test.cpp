#include "ai/teaching/exercises/problem_set.h"
#include "ai/teaching/exercises/typed_answer.h"
#include "app/platform/files.h"
#include "core/base/strings.h"
#include "tests/support/helpers.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Form = ProblemSet::Form;
constexpr std::size_t classSize = 120;

std::vector<Student> classOf(std::size_t size)
{
    std::vector<Student> roster(size);
    for (std::size_t index = 0; index < size; ++index)
        roster[index] = {std::to_string(index), "Student " + std::to_string(index)};
    return roster;
}

/// Builds an exercise from JSON in which single quotes stand for double quotes.
Exercise exerciseOf(const char* kind, std::string problem)
{
    std::ranges::replace(problem, '\'', '"');
    return buildExercise(exerciseKind(kind), JsonField(Json::parse(problem)), catalog());
}

Answers keyWith(const Exercise& exercise, Answers changes)
{
    changes.merge(keyOf(exercise));
    return changes;
}

/// Returns a wrong answer that has the same form as the correct one.
std::string slipFor(const Blank& blank)
{
    if (!blank.choices.empty())
        return blank.choices[blank.choices.front() == blank.key ? 1 : 0];
    if (blank.type == Blank::Type::Word) {
        const char first = blank.key.front();
        return static_cast<char>(first == 'A' || first == '0' ? first + 1 : first - 1)
               + blank.key.substr(1);
    }
    const double key = EarlierAnswers(Answers{{blank.id, blank.key}}).number(blank.id);
    if (!std::isfinite(key))
        return "77";
    if (blank.tolerance > 0)
        return spellAnswer(key + 0.1);
    return spellAnswer(key > 1 && blank.type == Blank::Type::Number ? key - 1 : key + 1);
}

/// Fills in the blanks in order. `write` is given each blank, and the answer that follows from the
/// earlier ones.
Answers workThrough(const Exercise& exercise,
                    const std::function<std::string(const Blank&, const std::string&)>& write)
{
    EarlierAnswers earlier(keyOf(exercise));
    Answers answers;
    for (const Blank& blank : exercise.blanks) {
        const auto following = blank.follow ? blank.follow(earlier) : std::vector<std::string>();
        answers[blank.id] = write(blank, following.empty() ? blank.key : following.front());
        earlier.set(blank.id, answers[blank.id]);
    }
    return answers;
}

Answers commonestAnswers(const std::vector<Exercise>& exercises)
{
    std::map<std::string, std::map<std::string, int>> counts;
    for (const Exercise& exercise : exercises) {
        for (const Blank& blank : exercise.blanks)
            ++counts[blank.id][blank.key];
    }
    Answers sheet;
    for (const auto& [id, tally] : counts)
        sheet[id] =
            std::ranges::max_element(tally, {}, [](auto& each) { return each.second; })->first;
    return sheet;
}

/// The exercises of a class, for the kind and the level that the row of test data names.
const std::vector<Exercise>& classExercises()
{
    static std::map<std::string, std::vector<Exercise>> made;
    const std::string tag = QTest::currentDataTag();
    std::vector<Exercise>& exercises = made[tag];
    if (exercises.empty()) {
        const auto words = split(tag, ' ');
        const SetRequest request{
            .kinds = {std::string(words[0])}, .level = parseDifficulty(words[1]), .seed = 1};
        for (ProblemSet& set : assignSets(classOf(classSize), request, catalog()))
            exercises.push_back(std::move(set.exercises.front()));
    }
    return exercises;
}

void addKindsAndLevels()
{
    QTest::addColumn<bool>("unused");
    for (const ExerciseKind& kind : exerciseKinds()) {
        for (const char* level : difficultyNames)
            QTest::addRow("%s %s", kind.name.c_str(), level) << true;
    }
}

ProblemSet sampleSet(const std::string& name, Form form)
{
    return ProblemSet::fromFile(readTextFile(sourcePath("tests/samples/" + name + ".json")), name,
                                form, catalog());
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theKeyEarnsFullMarks_data() { addKindsAndLevels(); }

    void theKeyEarnsFullMarks()
    {
        std::set<std::string> problems;
        std::set<Answers> keys;
        for (const Exercise& exercise : classExercises()) {
            problems.insert(exercise.problem->dump());
            keys.insert(keyOf(exercise));
            QVERIFY(exercise.blanks.size() <= 55);
            QCOMPARE(keyOf(exercise).size(), exercise.blanks.size());
            QVERIFY(std::ranges::is_sorted(exercise.blanks, {}, &Blank::step));
            QCOMPARE(mark(exercise, keyOf(exercise)).share(), 1.0);
            QCOMPARE(mark(exercise, {}).share(), 0.0);
            // Each step's own rule must agree with the real algorithm, which made the key.
            workThrough(exercise, [&](const Blank& blank, const std::string& following) {
                if (!blank.accepts(following) || blank.topic.isEmpty() || blank.reason.isEmpty())
                    QTest::qFail((blank.id + " in " + exercise.problem->dump()).c_str(), __FILE__,
                                 __LINE__);
                return following;
            });
        }
        QCOMPARE(problems.size(), classSize);
        QCOMPARE(keys.size(), classSize);
    }

    void guessingAndCopyingDoNotPay_data() { addKindsAndLevels(); }

    void guessingAndCopyingDoNotPay()
    {
        const std::vector<Exercise>& exercises = classExercises();
        const Answers commonest = commonestAnswers(exercises);
        std::map<std::string, double> means;
        for (std::size_t student = 0; student < classSize; ++student) {
            const Exercise& exercise = exercises[student];
            const auto tryOut = [&](const char* name, const Answers& answers) {
                means[name] += mark(exercise, answers).share() / classSize;
            };
            tryOut("commonest", commonest);
            tryOut("neighbour", keyOf(exercises[(student + 1) % classSize]));
            tryOut("zeros", workThrough(exercise, [](auto&, auto&) { return "0"; }));
            // Nothing is worked out from the problem, but the sheet agrees with itself.
            tryOut("invented",
                   workThrough(exercise, [](const Blank& blank, const std::string& own) {
                       return blank.accepts(own) ? slipFor(blank) : own;
                   }));
        }
        for (const auto& [name, mean] : means) {
            qInfo("%s: %.1f%%", name.c_str(), 100 * mean);
            QVERIFY2(mean <= (name == "commonest" || name == "neighbour" ? 0.3 : 0.1),
                     name.c_str());
        }
    }

    void oneSlipCostsOneStep_data() { addKindsAndLevels(); }

    void oneSlipCostsOneStep()
    {
        double lowest = 1;
        std::size_t student = 0;
        for (const Exercise& exercise : classExercises()) {
            const std::size_t planted = student++ % exercise.blanks.size();
            const Blank& slipped = exercise.blanks[planted];
            const Marks marks = mark(
                exercise, workThrough(exercise, [&](const Blank& blank, const std::string& own) {
                    return &blank == &slipped ? slipFor(blank) : own;
                }));
            // The slip may be what another textbook writes at a cut-off.
            if (!marks.firstWrong
                && (slipped.id.ends_with("alpha") || slipped.id.ends_with("beta")))
                continue;
            const std::string place = slipped.id + " in " + exercise.problem->dump();
            QVERIFY2(marks.firstWrong == static_cast<int>(planted), place.c_str());
            QVERIFY2(marks.right == marks.all - 1, place.c_str());
            QVERIFY2(marks.share() >= 0.8 && marks.share() < 1, place.c_str());
            VERIFY_CONTAINS(marks.verdict, asQString(slipped.reason));
            lowest = std::min(lowest, marks.share());
        }
        qInfo("lowest: %.1f%%", 100 * lowest);
    }

    void aSlipInARunningTotalIsFollowedThrough()
    {
        using enum Marks::Verdict;
        const Exercise exercise = sampleSet("key-v1", Form::Key).exercises.at(3);
        // 11 + 29 is taken to be 30, so the spins of 34 and 53 pick rows 3 and 4.
        const Marks marks = mark(exercise, keyWith(exercise, {{"total2", "30"},
                                                              {"total3", "40"},
                                                              {"total4", "59"},
                                                              {"parent3", "3"},
                                                              {"child3", "100011"},
                                                              {"child4", "011010"}}));
        QVERIFY(marks.verdicts
                == std::vector({Right, Wrong, FollowedThrough, FollowedThrough, Right, Right,
                                FollowedThrough, Right, Right, Right, FollowedThrough,
                                FollowedThrough, Right}));
        QCOMPARE(marks.share(), 10.0 / 11);
        QCOMPARE(exercise.blanks.at(marks.firstWrong.value_or(0)).topic.english(),
                 "a running total");

        const Answers invented{{"total1", "60"},     {"total2", "61"},     {"total3", "62"},
                               {"total4", "70"},     {"parent1", "1"},     {"parent2", "1"},
                               {"parent3", "1"},     {"parent4", "4"},     {"child1", "111011"},
                               {"child2", "111011"}, {"child3", "110011"}, {"child4", "011011"},
                               {"mutant", "111111"}};
        QCOMPARE(mark(exercise, invented).right, 9);
        QVERIFY(mark(exercise, invented).share() < 0.05);
    }

    void aWrongTotalOfVisitsIsOneSlip()
    {
        const Exercise exercise = exerciseOf(
            "ucb", "{'c': 1, 'moves': [{'visits': 8, 'wins': 4}, {'visits': 2, 'wins': 1}]}");
        // The logarithm is taken to base 10.
        const Marks marks = mark(exercise, keyWith(exercise, {{"logarithm", "1"},
                                                              {"bonus1", "0.35"},
                                                              {"ucb1", "0.85"},
                                                              {"bonus2", "0.71"},
                                                              {"ucb2", "1.21"}}));
        QCOMPARE(marks.right, marks.all - 1);
        QVERIFY(marks.share() > 0.9);
    }

    void aWrongValueMayChangeWhatIsPruned()
    {
        const Exercise exercise = exerciseOfTree("((3 8) (5 9) (4 1))", catalog());
        QCOMPARE(keyOf(exercise).at("C2.visited"), yesMark);
        // The student takes the higher leaf at B, and so prunes C2.
        const Marks marks = mark(exercise, keyWith(exercise, {{"B.value", "8"},
                                                              {"B.beta", "8"},
                                                              {"C2.visited", "x"},
                                                              {"C.alpha", "8"},
                                                              {"D.alpha", "8"},
                                                              {"A.value", "8"},
                                                              {"A.alpha", "8"}}));
        QCOMPARE(marks.right, marks.all - 1);
        QVERIFY(marks.share() > 0.85);
        QCOMPARE(exercise.blanks.at(marks.firstWrong.value_or(0)).topic.english(),
                 "a Min node's value");
    }

    void pruningEverythingEarnsLittle()
    {
        const Exercise exercise = exerciseOfTree("((3 8) (5 9) (4 1))", catalog());
        Answers answers = keyWith(exercise, {{"A.value", "3"}, {"A.alpha", "3"}});
        for (auto& [id, answer] : answers)
            answer = id.front() > 'B' ? noMark : answer;
        QVERIFY(mark(exercise, answers).share() < 0.3);
    }

    void aCutOffMayBeTestedBeforeTheBoundIsUpdated()
    {
        const Exercise exercise = exerciseOfTree("(((-1 3) (5 9)) ((-6 -4) (7 8)))", catalog());
        const Marks marks =
            mark(exercise, keyWith(exercise, {{"E.alpha", "-inf"}, {"C.beta", "inf"}}));
        QCOMPARE(std::ranges::count(marks.verdicts, Marks::Verdict::Right), marks.all);
        // There is no cut-off at D, so every textbook updates its α.
        QVERIFY(mark(exercise, keyWith(exercise, {{"D.alpha", "-1"}})).firstWrong);
    }

    void theValuesThatPruneALeafAreFound()
    {
        const Answers key = keyOf(exerciseOf("tree", "{'tree': '((3 8) (5 9))', 'what_if': ["
                                                     "{'change': 'C1', 'prune': 'C2'}]}"));
        QCOMPARE(key.at("what_if1.lowest") + " " + key.at("what_if1.highest"), "-∞ +3");
        VERIFY_CONTAINS(refusalOf([] {
                            exerciseOf("tree", "{'tree': '((3 8) (5 9))', 'what_if': ["
                                               "{'change': 'C2', 'prune': 'B1'}]}");
                        }),
                        "what_if[0]");
    }

    void theNewKindsAgreeWithWorkingByHand()
    {
        const auto keys = [](const char* kind, const char* problem) {
            std::vector<std::string> answers;
            for (const Blank& blank : exerciseOf(kind, problem).blanks)
                answers.push_back(blank.key);
            return join(answers, " ");
        };
        QCOMPARE(keys("expectimax", "{'tree': '(chance(0.9*2 0.1*3) chance(0.9*1 0.1*min(4 6)))', "
                                    "'what_if': 'B2'}"),
                 "2.1 4 1.3 2.1 B -5");
        QCOMPARE(keys("ucb",
                      "{'c': 1, 'moves': [{'visits': 8, 'wins': 4}, {'visits': 2, 'wins': 1}],"
                      "'what_if': 1, 'reward': 0}"),
                 "10 2.303 0.5 0.536 1.036 0.5 1.073 1.573 B 9 1.047 1.227 B");
        QCOMPARE(keys("bayes", "{'priors': [0.25, 0.75], 'turns': ["
                               "{'chances': [0.8, 0.4], 'attacks': true},"
                               "{'chances': [0.5, 0.9], 'attacks': false}]}"),
                 "0.2 0.3 0.5 0.4 0.6 0.2 0.06 0.26 0.7692 0.2308");
        QCOMPARE(keys("qlearning", "{'learning_rate': 0.5, 'discount': 0.9, 'q': [[0, 2], [4, 1]], "
                                   "'steps': [{'state': 2, 'action': 1, 'reward': 10},"
                                   "{'state': 1, 'action': 2, 'reward': -1, 'next': 2}]}"),
                 "0 10 7 7 5.3 3.65");
    }

    void roundingAtEveryStepIsNoMistake()
    {
        for (const char* kind : {"expectimax", "ucb", "bayes", "qlearning"}) {
            for (Seed seed = 0; seed < 30; ++seed) {
                const Exercise exercise =
                    generateExercise(exerciseKind(kind), catalog(), seed, Difficulty::Hard);
                Answers answers =
                    workThrough(exercise, [](const Blank& blank, const std::string& own) {
                        return blank.tolerance > 0
                                   ? spellAnswer(QString::fromStdString(own).toDouble(), 2)
                                   : own;
                    });
                for (auto& [id, answer] : answers)
                    std::ranges::replace(answer, '.', ',');
                const Marks marks = mark(exercise, answers);
                QCOMPARE(std::ranges::count(marks.verdicts, Marks::Verdict::Right), marks.all);
            }
        }
    }

    void aNumberMayBeAFractionOrRounded()
    {
        const Blank blank{.id = {}, .label = {}, .key = "0.667", .tolerance = 0.01};
        for (const char* typed : {"2/3", "0,67", ".66", "67%", "0,667", "p = 4 / 6"})
            QVERIFY2(blank.accepts(typed), typed);
        for (const char* typed : {"0.7", "67", "667", "-2/3", "2/0", "inf", "nan", "x"})
            QVERIFY2(!blank.accepts(typed), typed);
        QVERIFY((Blank{.id = {}, .label = {}, .key = "1.25"}.accepts("1,250")));
        QVERIFY((Blank{.id = {}, .label = {}, .key = "+1,250"}.accepts("1.250")));
    }

    void figureOnesKeyIsThatOfThePaper()
    {
        const Json problem{{"tree", TypedTree::figureOne().toString()}};
        const Answers key =
            keyOf(buildExercise(exerciseKind("tree"), JsonField(problem), catalog()));
        QCOMPARE(key.at("A.value"), "+3");
        QCOMPARE(key.at("E.alpha"), "+5");
        QCOMPARE(key.at("E.beta"), "+3");
        QCOMPARE(key.at("E1.visited"), yesMark);
        QCOMPARE(key.at("E2.visited"), noMark);
        QCOMPARE(key.at("G.value"), noMark);
    }

    void aTreeExerciseRefusesATreeThatItsInstructionsDoNotFit()
    {
        for (const char* tree :
             {"min(1 2)", "(max(1 2) 3)", "(chance(1 2) 3)", "(1.5 2)", "(inf 2)"}) {
            const Json problem{{"tree", tree}};
            VERIFY_CONTAINS(refusalOf([&] {
                                buildExercise(exerciseKind("tree"), JsonField(problem), catalog());
                            }),
                            "An exercise needs a tree");
        }
    }

    void answersMayBeSpeltLoosely()
    {
        const auto blank = [](Blank::Type type, const std::string& key) {
            return Blank{.id = {}, .label = {}, .type = type, .key = key, .reason = {}};
        };
        for (const char* typed : {"37.5", "37,5 %", "0.375", "38"})
            QVERIFY2(blank(Blank::Type::Share, "37.5").accepts(typed), typed);
        QVERIFY(!blank(Blank::Type::Share, "37.5").accepts("39"));
        QVERIFY(blank(Blank::Type::Number, "3").accepts("Rule 3"));
        QVERIFY(!blank(Blank::Type::Number, "3").accepts("Rule -3"));
        QVERIFY(blank(Blank::Type::Number, "-inf").accepts("−∞"));
        QVERIFY(!blank(Blank::Type::Number, "-inf").accepts("∞"));
    }

    void everyGameGivesExercisesFromItsRealPositions()
    {
        for (const GameEntry& entry : catalog().games) {
            int made = 0;
            Timeline game = newGame(entry.info().id, {}, {}, 3);
            Rng rng(3);
            for (int ply = 0; ply < 40 && game.state().actor(); ++ply) {
                made += refusalOf([&] {
                            const Exercise exercise = exerciseAt(game, catalog());
                            QVERIFY(exercise.blanks.size() <= 60);
                            QCOMPARE(mark(exercise, keyOf(exercise)).share(), 1.0);
                        }).empty();
                if (std::ranges::count(game.state().legalMoves(), "reject") > 0)
                    play(game, "reject");
                else
                    playRandomly(game, 1, rng);
            }
            QVERIFY2((made > 0) != entry.courseware.exerciseAgent.empty(), entry.info().id.c_str());
        }
    }

    void aLecturersTreeGoesToEveryStudent()
    {
        SetRequest request{.own = {exerciseOfTree("max(chance(1 2) 3)", catalog())}};
        QCOMPARE(assignSets(classOf(2), request, catalog())[1].exercises.size(), 1U);
        request.kinds = {"ucb"};
        const auto sets = assignSets(classOf(2), request, catalog());
        QCOMPARE(sets[1].exercises[0].kind, "expectimax");
        QVERIFY(*sets[0].exercises[0].problem == *sets[1].exercises[0].problem);
        QVERIFY(*sets[0].exercises[1].problem != *sets[1].exercises[1].problem);
    }

    void aLateStudentGetsTheSetThatTheyWouldHaveHad()
    {
        const SetRequest request{
            {"bayes", "tree"}, 2, Difficulty::Hard, {exerciseOfTree("(1 2)", catalog())}, 7};
        const SetRequest stored = SetRequest::fromJson(JsonField(request.toJson()), catalog());
        const auto late = assignSets({classOf(3).back()}, stored, catalog(),
                                     assignSets(classOf(2), request, catalog()));
        QCOMPARE(late.at(0).toFile(Form::Key),
                 assignSets(classOf(3), request, catalog())[2].toFile(Form::Key));
    }

    void aCodeKeepsAccentedLettersAsPlainOnes()
    {
        const auto sets = assignSets({{"1", "José Müller-Łoś"}}, {.kinds = {"tpk"}}, catalog());
        VERIFY_CONTAINS(sets[0].code, "001-jose-muller-los-");
    }

    void theSamplesOfEachVersionAreMarked()
    {
        for (const int version : {1, 2}) {
            const std::string suffix = "-v" + std::to_string(version);
            const ProblemSet problems = sampleSet("problems" + suffix, Form::Problems);
            const ProblemSet key = sampleSet("key" + suffix, Form::Key);
            const ProblemSet given = sampleSet("answers" + suffix, Form::Answered);
            QCOMPARE(problems.exercises.size(), version == 1 ? 4U : 8U);
            QCOMPARE(Json::parse(problems.toFile(Form::Answered))["version"].get<int>(), version);
            for (std::size_t index = 0; index < key.exercises.size(); ++index) {
                QVERIFY(keyOf(problems.exercises[index]) == keyOf(key.exercises[index]));
                QCOMPARE(mark(key.exercises[index], given.answers[index]).share(), 1.0);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ExerciseTest)
#include "exercise_test.moc"
