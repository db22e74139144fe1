#include "ai/trace/mcts/mcts_trace.h"

#include "ai/algorithms/confidence_interval.h"
#include "ai/trace/mcts/mcts_narrator.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <tuple>

namespace glasstable {

namespace {

Json selectionJson(const UcbSelection& selection)
{
    Json object{{"path", Json::array()},
                {"seat", selection.mover},
                {"parent_visits", selection.parentVisits},
                {"c", selection.constant},
                {"chosen", selection.chosen}};
    for (const MoveName& move : selection.path)
        object["path"].push_back(move.notation);
    for (const UcbSelection::Child& child : selection.children) {
        object["children"].push_back({{"move", child.move.notation},
                                      {"wins", child.wins},
                                      {"visits", child.visits},
                                      {"availability", child.availability},
                                      {"mean", child.mean},
                                      {"exploration", child.exploration},
                                      {"ucb1", child.ucb1}});
    }
    // A lesson's path cannot use one value as the index of another, so this is written twice.
    object["selected"] = Json(object["children"][selection.chosen]);
    return object;
}

Json stepJson(const MctsTrace::Step& step)
{
    Json object{{"phase", MctsTrace::phaseNames.at(static_cast<std::size_t>(step.phase))},
                {"playouts", step.playouts}};
    for (const MctsTrace::Tally& tally : step.tallies) {
        object["tallies"].push_back({{"visits", tally.visits},
                                     {"mean", tally.mean},
                                     {"low", tally.low},
                                     {"high", tally.high},
                                     {"dropped", tally.isDropped}});
    }
    for (const MctsTrace::Node& node : step.tree) {
        object["tree"].push_back({{"parent", node.parent < 0 ? Json() : Json(node.parent)},
                                  {"move", node.parent < 0 ? Json() : Json(node.move.notation)},
                                  {"seat", node.mover},
                                  {"visits", node.visits},
                                  {"mean", node.mean},
                                  {"hidden", node.hidden},
                                  {"on_path", node.isOnPath}});
    }
    if (step.phase <= MctsTrace::Phase::BackUp)
        object.update(
            {{"deal", step.deal}, {"random_moves", step.randomMoves}, {"reward", step.reward}});
    for (const UcbSelection& selection : step.selections)
        object["selections"].push_back(selectionJson(selection));
    return object;
}

} // namespace

MctsTrace::Tally MctsTrace::Tally::of(int visits, double total, double squares)
{
    if (visits == 0)
        return {};
    const Interval interval = intervalOfMean(visits, total, squares);
    return {visits, total / visits, interval.low, interval.high};
}

std::vector<int> MctsTrace::ranking(int step) const
{
    assert(step >= 0 && step < std::ssize(steps) && steps[step].tallies.size() == moves.size());
    const Step& shown = steps[step];
    std::vector<int> order(moves.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int move) {
        const Tally& tally = shown.tallies[move];
        return std::tuple(shown.phase == Phase::Result && move == chosen, !tally.isDropped,
                          tally.visits, tally.mean);
    });
    return order;
}

int MctsTrace::dealsUsed(int step) const
{
    const auto recorded = static_cast<int>(deals.size());
    if (isElimination)
        return std::min(recorded, std::ranges::max(steps[step].tallies, {}, &Tally::visits).visits);
    if (steps[step].phase == Phase::Result)
        return recorded;
    int used = 0;
    for (int earlier = 0; earlier <= step; ++earlier) {
        if (steps[earlier].phase <= Phase::BackUp && steps[earlier].deal < recorded)
            used = std::max(used, steps[earlier].deal + 1);
    }
    return used;
}

std::optional<int> MctsTrace::firstStepOf(int playout) const
{
    const auto found = std::ranges::find_if(steps, [playout](const Step& step) {
        return step.phase == Phase::Select && step.playoutNumber() == playout;
    });
    if (found == steps.end())
        return std::nullopt;
    return static_cast<int>(found - steps.begin());
}

Text MctsTrace::whyNot(std::string_view move) const
{
    const auto found = std::ranges::find(moves, move, &MoveName::notation);
    if (found == moves.end())
        return Text("That move was not played out. Either it is equivalent to a move that was, or "
                    "the agent ruled it out beforehand.");
    return MctsNarrator(*this).fate(static_cast<int>(found - moves.begin()),
                                    static_cast<int>(steps.size()) - 1);
}

std::optional<Difference> MctsTrace::differenceFrom(const MctsTrace& reference) const
{
    // Two searches draw different random numbers, so only their final counts are worth comparing.
    const auto tallyOf = [](const MctsTrace& trace, const MoveName& move) {
        const auto found = std::ranges::find(trace.moves, move.notation, &MoveName::notation);
        return found == trace.moves.end() ? Tally()
                                          : trace.steps.back().tallies[found - trace.moves.begin()];
    };
    for (const MctsTrace* trace : {this, &reference}) {
        for (const int index : trace->ranking(static_cast<int>(trace->steps.size()) - 1)) {
            const MoveName& move = trace->moves[index];
            const Tally own = tallyOf(*this, move);
            const Tally other = tallyOf(reference, move);
            if (own.visits != other.visits || std::abs(own.mean - other.mean) > 1e-6)
                return differenceAtMove(move, *this, reference);
        }
    }
    return std::nullopt;
}

void MctsTrace::addTo(Digest& digest) const
{
    digest.add(kind());
    for (std::size_t move = 0; move < moves.size(); ++move) {
        digest.add(moves[move].notation);
        digest.add(steps.back().tallies[move].visits);
        digest.add(std::llround(steps.back().tallies[move].mean * 1e6));
    }
}

void MctsTrace::writeFacts(Json& object) const
{
    object["seat"] = seat;
    object["race"] = isElimination;
    for (const MoveName& move : moves)
        object["moves"].push_back(move.notation);
    object["chosen"] = chosen;
    object["deals"] = Json::array();
    for (const Heading& deal : deals)
        object["deals"].push_back(*deal.position);
    for (const Step& step : steps)
        object["steps"].push_back(stepJson(step));
}

} // namespace glasstable
