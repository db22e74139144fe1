#include "ai/teaching/lessons/scene_kinds.h"

#include "ai/any_game/typed_tree.h"
#include "ai/evaluation/arena.h"
#include "ai/lab/comparison.h"
#include "ai/lab/lab.h"
#include "ai/learning/parameters.h"
#include "ai/learning/training.h"
#include "ai/trace/mcts/mcts_trace.h"
#include "core/base/strings.h"
#include "core/match/case_file.h"
#include "core/match/game_file.h"

#include <nlohmann/json.hpp>

#include <array>
#include <limits>

// To add a kind of scene, write a reader that checks the scene's keys and sets Scene::runner, and
// list it in `sceneKinds`. A reader runs nothing, because the Learn page reads every lesson.
namespace glasstable {

namespace {

constexpr std::int64_t maxGames = 100'000;

Seed seedIn(const JsonField& scene)
{
    const auto seed = scene.find("seed");
    return seed ? readSeed(*seed) : 0;
}

int integerIn(const JsonField& scene, const char* key, int otherwise, int lowest, int highest)
{
    const auto field = scene.find(key);
    return field ? static_cast<int>(field->toInteger(lowest, highest)) : otherwise;
}

double numberIn(const JsonField& scene, const char* key, double otherwise, double lowest = 0,
                double highest = 1)
{
    const auto field = scene.find(key);
    if (!field)
        return otherwise;
    field->blame([&] { checkRange(Text::plain(key), field->toNumber(), lowest, highest); });
    return field->toNumber();
}

/// Reads a string, or a list of strings as its lines.
std::string linesIn(const JsonField& field)
{
    return field.isList() ? join(field.toStrings(), "\n") : field.toString();
}

Scene readTreeScene(const SceneSource& source)
{
    source.field.allowOnly({"tree", "agent", "seed", "facts"});
    const TypedTree tree = source.field["tree"].parseWith(TypedTree::read);
    const auto agent = source.field.find("agent");
    SearchSettings settings =
        agent ? agent->parseWith(TypedTree::settingsOf)
              : TypedTree::settingsOf(tree.hasChance() ? "expectimax" : "alphabeta");
    settings.seed = seedIn(source.field);

    Scene scene;
    scene.sketch = "tree";
    for (const int child : tree.moves(0))
        scene.legalMoves.push_back(tree.name(child).notation);
    scene.runner = [tree, settings](const Job&, Json& record) {
        Decision decision = tree.decide(settings);
        for (const TracePtr& trace : decision.traces)
            record["iterations"].push_back(trace->toJson());
        record["tree"] = record["iterations"].back();
        return decision;
    };
    return scene;
}

/// Returns the lab's settings in the form "name=value".
std::vector<std::string> labSettingsIn(const JsonField& scene, const std::string& problem)
{
    const auto settings = scene.find("settings");
    if (!settings)
        return {};
    std::vector<std::string> assignments;
    for (const std::string& name : settings->keys()) {
        const JsonField value = (*settings)[name];
        assignments.push_back(name + "="
                              + (value.json().is_number() ? value.json().dump() : linesIn(value)));
        value.blame([&] { lab::optionsFor(problem, assignments); });
    }
    return assignments;
}

Scene readLabScene(const SceneSource& source)
{
    using lab::Experiment;
    const JsonField& field = source.field;
    field.allowOnly({"problem", "settings", "seed", "compare", "runs", "facts"});
    Experiment experiment{field["problem"].parseWith(
        [](const std::string& name) { return lab::problemType(name).name; })};
    experiment.assignments = labSettingsIn(field, experiment.problem);
    experiment.seed = seedIn(field);
    experiment.runs =
        integerIn(field, "runs", experiment.runs, Experiment::minRuns, Experiment::maxRuns);
    if (const auto variants = field.find("compare")) {
        for (const JsonField& variant : variants->items()) {
            experiment.variants.push_back(variant.toString());
            variant.blame([&] { lab::variantTitle(experiment, experiment.variants.back()); });
        }
    }
    const bool hasManyRuns = field.find("compare") || field.find("runs");

    Scene scene;
    scene.sketch = "lab";
    scene.runner = [experiment, hasManyRuns](const Job& job, Json& record) -> Decision {
        if (hasManyRuns)
            record["comparison"] = lab::compare(experiment, job).toJson();
        return {{},
                {},
                0,
                {lab::run(experiment.problem, experiment.assignments, experiment.seed, job)}};
    };
    return scene;
}

/// Reads the keys that every scene of Q-learning has. `plan` holds the world and the defaults.
Scene learningScene(const JsonField& field, TrainingPlan plan)
{
    LearningParameters& parameters = plan.parameters;
    parameters.learningRate = numberIn(field, "learning_rate", parameters.learningRate);
    parameters.discount = numberIn(field, "discount", parameters.discount);
    parameters.epsilon = numberIn(field, "epsilon", parameters.epsilon);
    if (const auto isConstant = field.find("constant_rate"))
        parameters.decays = !isConstant->toBool();
    plan.episodes = static_cast<int>(field["episodes"].toInteger(1, maxGames));
    plan.seed = seedIn(field);
    field.blame([&] { plan.check(); });

    Scene scene;
    scene.sketch = "learning";
    scene.runner = [plan](const Job& job, Json&) -> Decision {
        const TracePtr trace = train(plan, job.stop).trace;
        if (job.stop.stop_requested())
            throw Cancelled();
        return {{}, {}, 0, {trace}};
    };
    return scene;
}

Scene readGridScene(const SceneSource& source)
{
    const JsonField& field = source.field;
    field.allowOnly({"grid", "step_reward", "slip", "episodes", "learning_rate", "constant_rate",
                     "discount", "epsilon", "seed", "facts"});
    const double stepReward =
        numberIn(field, "step_reward", 0, -GridWorld::maxReward, GridWorld::maxReward);
    const double slip = numberIn(field, "slip", 0);
    const GridWorld world = field["grid"].blame(
        [&] { return GridWorld::parse(linesIn(field["grid"]), stepReward, slip); });
    return learningScene(field, {world, {.learningRate = 0.1, .discount = 1, .epsilon = 0.2}});
}

Scene readTrainingScene(const SceneSource& source)
{
    const JsonField& field = source.field;
    field.allowOnly({"train", "rules", "opponent", "players", "episodes", "learning_rate",
                     "constant_rate", "discount", "epsilon", "seed", "facts"});
    const GameEntry* entry =
        field["train"].parseWith([&](const std::string& id) { return &source.catalog.find(id); });
    const GameInfo& info = entry->info();
    Options rules = info.defaultRules();
    if (const auto changes = field.find("rules"))
        rules.read(*changes);
    const AgentSpec opponent =
        field["opponent"].parseWith([&](const std::string& spec) { return entry->agent(spec); });
    const int players = integerIn(field, "players", info.minSeats, info.minSeats, info.maxSeats);
    const Setup setup =
        field.blame([&] { return trainingSetup(*entry, rules, opponent, players); });
    return learningScene(field, {setup, defaultGameParameters()});
}

Timeline startOf(const JsonField& field, const Timeline* record, const Catalog& catalog)
{
    if (const auto node = field.find("node")) {
        if (!record)
            node->refuse(
                Text("A scene can name a \"node\" only if the lesson has a \"record\" of a game."));
        Timeline game = *record;
        game.goTo(static_cast<NodeId>(node->toInteger(0, game.size() - 1)));
        return game;
    }
    if (field.find("position"))
        return readPosition(field, catalog);

    const GameEntry* entry =
        field["game"].parseWith([&](const std::string& id) { return &catalog.find(id); });
    Setup setup = field["seats"].blame(
        [&] { return Setup::parse(*entry, {}, field["seats"].toStrings(), seedIn(field)); });
    if (const auto rules = field.find("rules"))
        setup.rules.read(*rules);
    return field.blame([&] { return Timeline(setup); });
}

void recordPosition(const Timeline& game, Seat seat, Json& record)
{
    record["position"] = game.state().view(Observers::of(seat))->toJson();
    const ViewPtr truth = game.state().view(Observers::all());
    for (Seat each = 0; each < game.setup().seatCount() && truth->role(each); ++each)
        record["roles"].push_back(*truth->role(each));
}

void recordScores(const Setup& setup, std::uint64_t games, const Job& job, Json& record)
{
    const ArenaResult result =
        runArena({.setup = setup, .games = games, .threads = job.threads, .stop = job.stop});
    record["games"] = result.games();
    for (const ScoreTally& tally : result.agents)
        record["scores"].push_back(tally.score());
}

/// Repeats a Monte Carlo tree search, so that its trace has steps for that playout.
void replayPlayout(int playout, const Job& job, Decision& decision, Json& record)
{
    for (TracePtr& trace : decision.traces) {
        const auto search = std::dynamic_pointer_cast<const MctsTrace>(trace);
        if (!search || !search->replay)
            continue;
        const auto replayed = search->replay(playout, job);
        if (const std::optional<int> first = replayed->firstStepOf(playout)) {
            record["playout_start"] = *first;
            trace = replayed;
            return;
        }
    }
    throw InputError(
        Text("The scene's agent ran no playout %1 of a Monte Carlo tree search.").arg(playout));
}

Scene readGameScene(const SceneSource& source)
{
    const JsonField& field = source.field;
    field.allowOnly({"game", "rules", "position", "seats", "seed", "node", "moves", "seat", "agent",
                     "games", "playout", "facts"});
    const auto game = std::make_shared<Timeline>(startOf(field, source.record, source.catalog));
    if (const auto moves = field.find("moves")) {
        for (const JsonField& move : moves->items())
            move.parseWith([&](const std::string& text) { game->play(text, Chooser::person()); });
    }

    Scene scene;
    scene.game = game;
    const auto seatField = field.find("seat");
    scene.seat = seatField
                     ? static_cast<Seat>(seatField->toInteger(0, game->setup().seatCount() - 1))
                     : game->state().actor().value_or(0);
    scene.legalMoves = game->observation(game->current(), scene.seat).moves;
    if (const auto agent = field.find("agent")) {
        scene.agent = agent->parseWith(
            [&](const std::string& spec) { return game->setup().entry->agent(spec); });
    }
    const auto gamesField = field.find("games");
    const std::uint64_t games = gamesField ? gamesField->toInteger(1, maxGames) : 0;
    const int playout = integerIn(field, "playout", 0, 1, std::numeric_limits<int>::max());

    scene.runner = [game, seat = scene.seat, agent = scene.agent, games,
                    playout](const Job& job, Json& record) -> Decision {
        recordPosition(*game, seat, record);
        if (games > 0)
            recordScores(game->setup(), games, job, record);
        if (!agent)
            return {};
        const Observation observation = game->observation(game->current(), seat);
        if (observation.moves.empty())
            return {{}, {}, 0, agent->create()->analyse(observation, job)};
        Decision decision = agent->create()->decide(observation, job);
        if (playout > 0)
            replayPlayout(playout, job, decision, record);
        return decision;
    };
    return scene;
}

struct SceneKind {
    /// A scene that has this key is of this kind.
    const char* key;
    Scene (*read)(const SceneSource&);
};

/// A scene that has none of these keys is a position in a game.
constexpr std::array sceneKinds{
    SceneKind{"tree", readTreeScene}, SceneKind{"problem", readLabScene},
    SceneKind{"grid", readGridScene}, SceneKind{"train", readTrainingScene}};

} // namespace

Scene readSceneOfAnyKind(const SceneSource& source)
{
    for (const SceneKind& kind : sceneKinds) {
        if (source.field.find(kind.key))
            return kind.read(source);
    }
    return readGameScene(source);
}

} // namespace glasstable
