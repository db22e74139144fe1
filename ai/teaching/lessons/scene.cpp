#include "ai/teaching/lessons/scene.h"

#include "ai/teaching/lessons/scene_kinds.h"

#include <nlohmann/json.hpp>

namespace glasstable {

Scene Scene::read(const std::string& name, const JsonField& field, const Timeline* record,
                  const Catalog& catalog)
{
    Scene scene = readSceneOfAnyKind({field, record, catalog});
    scene.name = name;
    if (const auto facts = field.find("facts")) {
        for (const std::string& key : facts->keys())
            scene.facts.emplace_back(key, (*facts)[key]);
    }
    return scene;
}

Text Scene::describe(const std::string& move) const
{
    return game ? game->setup().describe(move) : Text::plain(move);
}

Timeline Scene::toPlay() const
{
    Setup setup = game->setup();
    for (Player& player : setup.seats)
        player = player.value_or(setup.entry->defaultOpponent());
    setup.seats[seat].reset();

    Timeline played(setup, (*game)[Timeline::root].chance);
    for (const NodeId id : game->pathTo(game->current())) {
        const TimelineNode& node = (*game)[id];
        if (node.parent)
            played.goTo(played.add(played.current(), node.move, node.chooser, node.chance));
    }
    played.markAsPractice();
    return played;
}

Scene::Run Scene::run(const Job& job) const
{
    Job traced = job;
    traced.tracing = true;
    Json extras = Json::object();
    Decision decision = runner(traced, extras);

    Json record{{"move", decision.move}, {"nodes", decision.nodes}, {"moves", legalMoves}};
    for (const TracePtr& trace : decision.traces) {
        if (const std::string kind(trace->kind()); !record.contains(kind))
            record[kind] = trace->toJson();
    }
    record.update(extras);
    return {std::move(decision), std::make_shared<const Json>(std::move(record))};
}

} // namespace glasstable
