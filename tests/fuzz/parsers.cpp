#include "tests/fuzz/parsers.h"

#include "ai/any_game/typed_tree.h"
#include "ai/evaluation/kept_run.h"
#include "ai/lab/knapsack_items.h"
#include "ai/learning/grid_world.h"
#include "ai/learning/policy.h"
#include "ai/teaching/exercises/problem_set.h"
#include "ai/teaching/lessons/lesson.h"
#include "ai/teaching/starter_kit.h"
#include "ai/trace/kinds/trace_export.h"
#include "app/external/conversation.h"
#include "app/grading/find_program.h"
#include "app/grading/fingerprint.h"
#include "app/grading/gradebook.h"
#include "core/base/file_format.h"
#include "core/match/game_file.h"
#include "core/match/saved_agent.h"
#include "core/triad/card_set_file.h"
#include "tests/app/command_runner.h"
#include "tests/support/agent_kit.h"

#include <fstream>

namespace glasstable::test {
namespace {

using Seeds = std::vector<std::string>;

/// Not an InputError, so it counts as a finding.
void insist(bool holds, const char* what)
{
    if (!holds)
        throw std::logic_error(what);
}

Seeds samples(std::initializer_list<const char*> names)
{
    Seeds seeds;
    for (const char* name : names)
        seeds.push_back(readTextFile(sourcePath("tests/samples/") + name));
    return seeds;
}

std::string decoded(std::string_view bytes)
{
    std::istringstream stream{std::string(bytes)};
    return readText(stream, "file");
}

/// The first byte of an input picks one of `items`.
const auto& pickedBy(std::string_view& bytes, const auto& items)
{
    const std::size_t place = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(std::min<std::size_t>(1, bytes.size()));
    return items[place % items.size()];
}

std::string picking(std::size_t place, const std::string& rest)
{
    return static_cast<char>(place) + rest;
}

void readCards(std::string_view bytes)
{
    const std::string tidy = triad::normaliseCardSet(decoded(bytes), "cards");
    std::string again;
    refusalOf([&] { again = triad::normaliseCardSet(tidy, "cards"); });
    insist(again == tidy, "A stored card set must read as itself.");
}

/// An accepted game must play on, and open again once saved.
void playOn(Timeline game)
{
    Rng rng(1);
    const std::string refusal = refusalOf([&] {
        for (int move = 0; move < 12 && game.state().actor(); ++move) {
            game.state().view(Observers::of(game.state().actor().value()))->sample(rng);
            playRandomly(game, 1, rng);
            story(game);
        }
        if (!game.state().actor())
            game.state().outcome();
        fromGameFile(toGameFile(game), "again", catalog());
    });
    insist(refusal.empty(), refusal.c_str());
}

void readCaseFile(std::string_view bytes)
{
    for (const Case& each : readCases(decoded(bytes), "cases", catalog()))
        playOn(each.timeline);
}

Seeds caseSeeds()
{
    Seeds seeds;
    for (const GameEntry& entry : catalog().games) {
        Timeline game = newGame(entry.info().id, {}, {}, 2);
        Rng rng(2);
        for (const int moves : {0, 1, 2, 3, 7, 10, 20, 30}) {
            playRandomly(game, moves, rng);
            seeds.push_back(caseOf(game, Observers::all()).dump());
            if (const auto actor = game.state().actor())
                seeds.push_back(caseOf(game, Observers::of(*actor)).dump());
        }
    }
    return seeds;
}

void readProblems(std::string_view bytes)
{
    using Form = ProblemSet::Form;
    constexpr std::array forms{Form::Problems, Form::Answered, Form::Key};
    const Form form = pickedBy(bytes, forms);
    const ProblemSet set = ProblemSet::fromFile(bytes, "set", form, catalog());
    for (const Exercise& exercise : set.exercises)
        insist(!exercise.blanks.empty(), "Every exercise must have a blank to fill in.");
    for (std::size_t index = 0; index < set.answers.size(); ++index)
        mark(set.exercises[index], set.answers[index]).verdict.english();
}

Seeds problemSeeds()
{
    Seeds seeds = samples({"problems-v1.json", "answers-v1-saved.json", "key-v1.json",
                           "problems-v2.json", "answers-v2.json", "key-v2.json"});
    for (std::size_t form = 0; form < seeds.size(); ++form)
        seeds[form] = picking(form, Json::parse(seeds[form]).dump());
    return seeds;
}

void readLessonFile(std::string_view bytes)
{
    for (const LessonStep& step : Lesson::fromFile(bytes, "lesson", catalog()).steps) {
        for (const Passage* passage : step.passages())
            passage->facts();
    }
}

Seeds lessonSeeds()
{
    Seeds seeds = samples({"lesson-v1.json", "lesson-v2.json"});
    for (const QFileInfo& file :
         QDir(asQString(sourcePath("resources/lessons"))).entryInfoList(QDir::Files))
        seeds.push_back(Json::parse(readTextFile(file.filePath().toStdString())).dump());
    return seeds;
}

void readTypedTree(std::string_view bytes)
{
    const TypedTree tree = TypedTree::read(bytes);
    toDot(*tree.search(TypedTree::settingsOf(tree.hasChance() ? "expectimax" : "alphabeta")), {},
          false);
    std::string again;
    refusalOf([&] { again = TypedTree::read(tree.toString()).toString(); });
    insist(again == tree.toString(), "A printed tree must read as itself.");
}

/// A move, an agent or a rule, as typed.
void readWords(std::string_view bytes)
{
    const GameEntry& entry = pickedBy(bytes, catalog().games);
    refusalOf([&] { entry.game->describe(entry.game->normalise(bytes)).english(); });
    refusalOf([&] { entry.player(bytes); });
    Timeline game = newGame(entry.info().id, {}, {}, 1);
    refusalOf([&] { game.play(game.state().view(Observers::all())->complete(bytes), {}); });
    // Not `assign`, which would open a file that the bytes name.
    const std::size_t sign = std::min(bytes.find('='), bytes.size());
    Options rules = game.setup().rules;
    refusalOf(
        [&] { rules.set(bytes.substr(0, sign), bytes.substr(std::min(sign + 1, bytes.size()))); });
}

Seeds wordSeeds()
{
    Seeds seeds;
    for (std::size_t place = 0; place < catalog().games.size(); ++place) {
        const GameEntry& entry = catalog().games[place];
        Timeline game = newGame(entry.info().id, {}, {}, 1);
        for (const AgentType& type : entry.agents)
            seeds.push_back(picking(place, entry.agent(type.name).toString()));
        for (const OptionSpec& rule : game.setup().rules.specs())
            seeds.push_back(picking(place, rule.name + "=" + toString(rule.defaultValue)));
        Rng rng(1);
        for (int move = 0; move < 40 && game.state().actor(); ++move) {
            playRandomly(game, 1, rng);
            seeds.push_back(picking(place, game[game.current()].move));
        }
    }
    return seeds;
}

/// Writes the only file of a temporary folder.
std::filesystem::path asFile(const TemporaryFolder& folder, const char* name,
                             std::string_view bytes)
{
    std::ofstream(folder.path() / name, std::ios::binary) << bytes;
    return folder.path() / name;
}

void readGradebook(std::string_view bytes)
{
    static const TemporaryFolder folder;
    const std::filesystem::path file = asFile(folder, "grades.csv", bytes);
    const std::vector<std::string> columns = Gradebook::markColumns(file);
    if (columns.empty())
        return;
    const Gradebook before({file, columns.front()});
    std::vector<StudentMark> marks(before.students().size());
    std::ranges::transform(before.students(), marks.begin(), [](const Student& student) {
        return StudentMark{student, 0.875};
    });
    asFile(folder, "grades.csv", before.fill(marks).bytes);
    std::vector<Student> after;
    refusalOf([&] { after = Gradebook({file, columns.front()}).students(); });
    insist(!after.empty(), "A filled gradebook must still be readable.");
    // Whether a row without an id is a student or a total depends on the rows' other cells.
    const auto hasId = [](const Student& student) { return !student.id.empty(); };
    insist(std::ranges::count_if(after, hasId) >= std::ranges::count_if(before.students(), hasId),
           "A filled gradebook must still have every student who has an id.");
}

void readSubmission(std::string_view bytes)
{
    static const TemporaryFolder folder;
    asFile(folder, "ayu.py", bytes);
    for (const Submission& submission : findSubmissions(folder.path())) {
        SubmissionFiles files(submission);
        for (const std::filesystem::path& program : findProgram(files, {}).best)
            fingerprintOf(files, program);
    }
}

Seeds submissionSeeds()
{
    Seeds seeds;
    for (const auto& [name, text] : starterKitFiles())
        seeds.emplace_back(text);
    return seeds;
}

const auto& tracedObservations()
{
    static const auto all = sampleTraces();
    return all;
}

/// What an agent in another program writes.
void readAnswer(std::string_view bytes)
{
    const Observation& observation = pickedBy(bytes, tracedObservations()).first;
    RequestWriter writer;
    Conversation conversation(observation, writer, 1, 0, true);
    for (const auto& line : split(bytes, '\n')) {
        if (!conversation.isOver())
            conversation.receive(line);
    }
    if (!conversation.isOver())
        return;
    for (const TracePtr& trace : conversation.decision().traces) {
        trace->toJson();
        trace->whyNot(observation.moves.front()).english();
        refusalOf([&] { toCsv(*trace, {}, false); });
    }
}

Seeds answerSeeds()
{
    Seeds seeds;
    for (std::size_t place = 0; place < tracedObservations().size(); ++place) {
        const auto& [observation, trace] = tracedObservations()[place];
        const std::string& move = observation.moves.front();
        const Json answer{{"id", 1}, {"move", move}, {"traces", Json::array({trace->toJson()})}};
        const Json sample{{"type", "ask"}, {"id", 1}, {"op", "sample"}};
        const Json apply{{"type", "ask"}, {"id", 1}, {"op", "apply"}, {"state", 0}, {"move", move}};
        seeds.push_back(picking(place, answer.dump()));
        seeds.push_back(picking(place, sample.dump() + "\n" + apply.dump()));
    }
    return seeds;
}

} // namespace

const std::vector<Parser>& parsers()
{
    static const std::vector<Parser> all{
        {"roster", [](std::string_view bytes) { readRoster(decoded(bytes), "roster"); },
         [] {
             return samples({"roster.csv", "../cases/rosters/canvas.csv",
                             "../cases/rosters/footer.csv", "../cases/rosters/google-classroom.csv",
                             "../cases/rosters/title-block.csv"});
         }},
        {"gradebook", readGradebook,
         [] {
             return Seeds{"Student,ID,Section,Week 3 (71)\nPoints Possible,,,10.00\n\"Lestari, "
                          "Ayu\",501,A,\n",
                          "Identifier;Full name;Grade;Maximum Grade\r\nParticipant 7;Ayu "
                          "Lestari;1,5;20,00\r\n"};
         }},
        {"submission", readSubmission, submissionSeeds},
        {"cards", readCards,
         [] {
             return samples(
                 {"cards-v1.csv", "../cases/cards/element-words.csv", "../cases/cards/twins.csv"});
         }},
        {"cases", readCaseFile, caseSeeds},
        {"game", [](std::string_view bytes) { playOn(fromGameFile(bytes, "game", catalog())); },
         [] {
             return samples({"game-v1.glasstable", "kartu100-v1.glasstable", "capsa-v1.glasstable",
                             "tolak-v1.glasstable", "bang-v1.glasstable", "position-v1.glasstable",
                             "program-v1.glasstable", "saved-agent-v1.glasstable",
                             "cards-v1.glasstable"});
         }},
        {"lesson", readLessonFile, lessonSeeds},
        {"problems", readProblems, problemSeeds},
        {"tree", readTypedTree,
         [] {
             return Seeds{"((3 5) (2 9))", "min(chance(1/4*inf 0.75*B=max(1.5 x=-2)) 0)",
                          TypedTree::figureOne().toString()};
         }},
        {"policy",
         [](std::string_view bytes) {
             Policy::fromFile(bytes, "policy", catalog().find("tictactoe")).toFile();
         },
         [] { return samples({"policy-v1.json"}); }},
        {"grid", [](std::string_view bytes) { GridWorld::parse(bytes, 0, 0).picture(); },
         [] {
             return Seeds{gridExamples()[0].text, gridExamples()[1].text};
         }},
        {"items", [](std::string_view bytes) { lab::readItems(bytes); },
         [] {
             return Seeds{"Tent 5 30\nMap 1 8", "name,value,weight\nTent,30,5\nMap,8,1"};
         }},
        {"agents", [](std::string_view bytes) { toAgentsFile(fromAgentsFile(bytes, "agents")); },
         [] { return samples({"agents-v1.json"}); }},
        {"arena",
         [](std::string_view bytes) { KeptRun::fromFile(bytes, "run", catalog()).toFile(); },
         [] { return samples({"arena-v1.json"}); }},
        {"words", readWords, wordSeeds},
        {"answer", readAnswer, answerSeeds},
        {"shards", [](std::string_view bytes) { run("merge -", std::string(bytes)); },
         [] {
             return samples({"shards-v1.jsonl", "league-shards-v1.jsonl"});
         }}};
    return all;
}

} // namespace glasstable::test
