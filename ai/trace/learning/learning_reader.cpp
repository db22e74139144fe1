#include "ai/trace/learning/learning_trace.h"
#include "ai/trace/trace_reader.h"

#include <cmath>

namespace glasstable {
namespace {

constexpr std::size_t maxUpdates = 1000;
constexpr std::size_t maxActions = 100;
constexpr std::size_t maxPoints = 1000;
constexpr std::size_t maxPanels = 12;
constexpr std::size_t maxPanelCells = 400;

double readReal(const JsonField& field)
{
    const double value = field.toNumber();
    if (std::abs(value) > TraceReader::maxNumber)
        TraceReader::number(field); // Throws the usual error for a number out of range.
    return value;
}

std::vector<Text> readHeadings(const JsonField& panel, const char* key, std::size_t count)
{
    std::vector<Text> headings;
    if (TraceReader::list(panel, key, 0, count).empty())
        return headings;
    for (const JsonField& heading : panel[key].items(count))
        headings.push_back(TraceReader::text(heading));
    return headings;
}

ValueMap::Panel readPanel(const JsonField& field)
{
    ValueMap::Panel panel{TraceReader::text(field, "title")};
    for (const JsonField& cell : TraceReader::list(field, "cells", 1, maxPanelCells)) {
        panel.cells.push_back(
            {TraceReader::choice<ValueMap::Cell::Kind>(cell["kind"], valueCellKinds),
             TraceReader::text(cell, "label").english()});
    }
    panel.width = static_cast<int>(field["width"].toInteger(1, std::ssize(panel.cells)));
    const auto width = static_cast<std::size_t>(panel.width);
    if (panel.cells.size() % width != 0)
        field["width"].refuse(Text("The cells must fill whole rows of this width."));
    panel.columns = readHeadings(field, "columns", width);
    panel.rows = readHeadings(field, "rows", panel.cells.size() / width);
    return panel;
}

ValueMap readMap(const JsonField& field)
{
    ValueMap map;
    for (const JsonField& panel : TraceReader::list(field, "panels", 1, maxPanels))
        map.panels.push_back(readPanel(panel));
    map.caption = TraceReader::text(field, "caption");
    map.valuesPerCell = TraceReader::flag(field, "directions") ? ValueMap::directionCount : 1;
    return map;
}

LearningTrace::Values readValues(const JsonField& object, const ValueMap& map)
{
    LearningTrace::Values values;
    if (!object.find("values"))
        return LearningTrace::Values(map.slotCount());
    for (const JsonField& value : object["values"].items(map.slotCount()))
        values.push_back(value.isNull() ? std::nullopt : std::optional(readReal(value)));
    return values;
}

LearningTrace::State readState(const JsonField& field, std::size_t minActions, const ValueMap& map)
{
    LearningTrace::State state{TraceReader::text(field["name"])};
    for (const JsonField& action : TraceReader::list(field, "actions", minActions, maxActions))
        state.actions.push_back({TraceReader::text(action["name"]), readReal(action["q"])});
    if (const auto cell = field.find("cell"))
        state.cell = TraceReader::index(*cell, map.cellCount());
    return state;
}

LearningTrace::Update readUpdate(const JsonField& field, const ValueMap& map)
{
    LearningTrace::Update update;
    update.episode = TraceReader::count(field, "episode", 1);
    update.number = TraceReader::count(field, "number", 1);
    update.state = readState(field["state"], 1, map);
    update.action = TraceReader::index(field["action"], update.state.actions.size());
    update.explores = TraceReader::flag(field, "explores");
    update.features = TraceReader::text(field, "features").english();
    update.next = readState(field["next"], 0, map);
    update.numbers = {readReal(field["reward"]), readReal(field["max_next_q"]),
                      readReal(field["target"]), readReal(field["error"]),
                      readReal(field["old_q"]),  TraceReader::share(field["learning_rate"]),
                      readReal(field["new_q"])};
    update.values = readValues(field, map);
    for (const JsonField& change : TraceReader::list(field, "changes", 0, map.slotCount())) {
        update.changes.push_back(
            {TraceReader::index(change["slot"], map.slotCount()), readReal(change["value"])});
    }
    return update;
}

} // namespace

std::shared_ptr<LearningTrace> LearningTrace::fromJson(const JsonField& object,
                                                       const TraceReader& /*read*/)
{
    auto trace = std::make_shared<LearningTrace>();
    trace->parameters = {TraceReader::share(object["learning_rate"]),
                         TraceReader::share(object["discount"]),
                         TraceReader::share(object["epsilon"]), TraceReader::flag(object, "decay")};
    trace->isGame = TraceReader::flag(object, "is_game");
    if (const auto map = object.find("map"))
        trace->map = readMap(*map);
    for (const JsonField& update : TraceReader::list(object, "updates", 0, maxUpdates))
        trace->updates.push_back(readUpdate(update, trace->map));
    const auto readScore = trace->isGame ? TraceReader::share : readReal;
    for (const JsonField& point : TraceReader::list(object, "curve", 0, maxPoints)) {
        trace->curve.push_back({TraceReader::count(point, "games"), readScore(point["score"]),
                                readScore(point["training_score"])});
    }
    trace->episodes = TraceReader::count(object, "games");
    trace->plannedEpisodes = TraceReader::count(object, "planned_games", trace->episodes);
    trace->testEpisodes = TraceReader::count(object, "test_games");
    trace->entries = TraceReader::count(object, "entries");
    trace->values = readValues(object, trace->map);
    return trace;
}

} // namespace glasstable
