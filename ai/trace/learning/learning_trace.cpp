#include "ai/trace/learning/learning_trace.h"

#include "ai/trace/learning/learning_narrator.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace glasstable {
namespace {

Json valuesJson(const LearningTrace::Values& values)
{
    Json list = Json::array();
    for (const std::optional<double>& value : values)
        list.push_back(value ? Json(*value) : Json());
    return list;
}

Json headingsJson(const std::vector<Text>& headings)
{
    Json list = Json::array();
    for (const Text& heading : headings)
        list.push_back(heading.english());
    return list;
}

Json mapJson(const ValueMap& map)
{
    Json panels = Json::array();
    for (const ValueMap::Panel& panel : map.panels) {
        Json cells = Json::array();
        for (const ValueMap::Cell& cell : panel.cells) {
            cells.push_back({{"kind", valueCellKinds.at(static_cast<std::size_t>(cell.kind))},
                             {"label", cell.label}});
        }
        panels.push_back({{"title", panel.title.english()},
                          {"width", panel.width},
                          {"columns", headingsJson(panel.columns)},
                          {"rows", headingsJson(panel.rows)},
                          {"cells", cells}});
    }
    return {{"caption", map.caption.english()},
            {"directions", map.valuesPerCell > 1},
            {"panels", panels}};
}

Json stateJson(const LearningTrace::State& state)
{
    Json object{{"name", state.name.english()}, {"actions", Json::array()}};
    for (const LearningTrace::Action& action : state.actions)
        object["actions"].push_back({{"name", action.name.english()}, {"q", action.value}});
    if (state.cell)
        object["cell"] = *state.cell;
    return object;
}

Json updateJson(const LearningTrace::Update& update)
{
    Json changes = Json::array();
    for (const LearningTrace::Change& change : update.changes)
        changes.push_back({{"slot", change.slot}, {"value", change.value}});
    return {{"episode", update.episode},
            {"number", update.number},
            {"state", stateJson(update.state)},
            {"action", update.action},
            {"action_name", update.taken().name.english()},
            {"explores", update.explores},
            {"features", update.features},
            {"reward", update.numbers.reward},
            {"next", stateJson(update.next)},
            {"max_next_q", update.numbers.bestNext},
            {"old_q", update.numbers.oldValue},
            {"target", update.numbers.target},
            {"error", update.numbers.error},
            {"learning_rate", update.numbers.learningRate},
            {"new_q", update.numbers.newValue},
            {"values", valuesJson(update.values)},
            {"changes", changes}};
}

} // namespace

LearningTrace::Values LearningTrace::valuesAt(int step) const
{
    const Update* update = updateAt(step);
    if (!update)
        return values;
    Values shown = update->values;
    if (isSolved(step)) {
        for (const Change& change : update->changes)
            shown[change.slot] = change.value;
    }
    return shown;
}

Text LearningTrace::summary() const
{
    return LearningNarrator(*this).result();
}

Text LearningTrace::whyNot(std::string_view /*move*/) const
{
    return Text("This trace shows how values were learned. It does not choose a move.");
}

std::optional<Difference> LearningTrace::differenceFrom(const LearningTrace& reference) const
{
    std::optional<Difference> found = differenceInJson(*this, reference, "updates");
    if (!found)
        return found;
    for (Difference::Place& place : found->places) {
        if (place.step)
            place.step = 2 * *place.step + 1;
    }
    return found;
}

void LearningTrace::addTo(Digest& digest) const
{
    constexpr double precision = 1e6;
    digest.add(kind());
    for (const Update& update : updates) {
        digest.add(update.features);
        digest.add(std::llround(update.numbers.newValue * precision));
    }
    for (const Point& point : curve)
        digest.add(std::llround(point.score * precision));
}

Json LearningTrace::curveJson() const
{
    Json list = Json::array();
    for (const Point& point : curve) {
        list.push_back({{"games", point.episodes},
                        {"score", point.score},
                        {"training_score", point.trainingScore}});
    }
    return list;
}

void LearningTrace::writeFacts(Json& object) const
{
    object["learning_rate"] = parameters.learningRate;
    object["decay"] = parameters.decays;
    object["discount"] = parameters.discount;
    object["epsilon"] = parameters.epsilon;
    object["is_game"] = isGame;
    object["map"] = mapJson(map);
    object["updates"] = Json::array();
    for (const Update& update : updates)
        object["updates"].push_back(updateJson(update));
    object["games"] = episodes;
    object["planned_games"] = plannedEpisodes;
    object["test_games"] = testEpisodes;
    object["entries"] = entries;
    object["curve"] = curveJson();
    object["values"] = valuesJson(values);
}

} // namespace glasstable
