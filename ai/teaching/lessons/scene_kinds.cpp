#include "ai/teaching/lessons/scene_kinds.h"

#include "ai/any_game/typed_tree.h"
#include "ai/evaluation/arena.h"
#include "core/match/case_file.h"
#include "core/match/game_file.h"

#include <nlohmann/json.hpp>

#include <array>

// To add a kind of scene, write a reader that checks the scene's keys and sets Scene::runner, and
// list it in `sceneKinds`. A reader runs nothing, because the Learn page reads every lesson.
namespace glasstable {

namespace {

constexpr std::int64_t maxGames = 100'000;

Scene readTreeScene(const SceneSource& source)
{
    source.field.allowOnly({"tree", "agent", "facts"});
    const TypedTree tree = source.field["tree"].parseWith(TypedTree::read);
    const auto agent = source.field.find("agent");
    const SearchSettings settings =
        agent ? agent->parseWith(TypedTree::settingsOf) : TypedTree::settingsOf("alphabeta");

    Scene scene;
    scene.sketch = "tree";
    for (const int child : tree.moves(0))
        scene.legalMoves.push_back(tree.name(child).notation);
    scene.runner = [tree, settings](const Job&, Json&) -> Decision {
        const auto trace = tree.search(settings);
        return {trace->bestMove(), {}, (*trace)[TreeTrace::root].visited, {trace}};
    };
    return scene;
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
    const auto seed = field.find("seed");
    Setup setup = field["seats"].blame([&] {
        return Setup::parse(*entry, {}, field["seats"].toStrings(), seed ? readSeed(*seed) : 0);
    });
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

Scene readGameScene(const SceneSource& source)
{
    const JsonField& field = source.field;
    field.allowOnly({"game", "rules", "position", "seats", "seed", "node", "moves", "seat", "agent",
                     "games", "facts"});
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

    scene.runner = [game, seat = scene.seat, agent = scene.agent, games](const Job& job,
                                                                         Json& record) -> Decision {
        recordPosition(*game, seat, record);
        if (games > 0)
            recordScores(game->setup(), games, job, record);
        if (!agent)
            return {};
        const Observation observation = game->observation(game->current(), seat);
        if (observation.moves.empty())
            return {{}, {}, 0, agent->create()->analyse(observation, job)};
        return agent->create()->decide(observation, job);
    };
    return scene;
}

struct SceneKind {
    /// A scene that has this key is of this kind.
    const char* key;
    Scene (*read)(const SceneSource&);
};

/// A scene that has none of these keys is a position in a game.
constexpr std::array sceneKinds{SceneKind{"tree", readTreeScene}};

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
