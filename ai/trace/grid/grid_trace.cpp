#include "ai/trace/grid/grid_trace.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace glasstable {

GridTrace::Cell GridTrace::cell(int row, int column, Reading reading) const
{
    assert(row >= 0 && row < std::ssize(values) && column >= 0 && column < std::ssize(columns));
    const double value = values[row].value;
    const double offer = columns[column].offer.value;
    if (value == offer)
        return Cell::Draw;
    return (value < offer) == (reading == Reading::Rejected) ? Cell::Banker : Cell::Contestant;
}

std::string GridTrace::letters(int row, Reading reading) const
{
    std::string cells;
    for (int column = 0; column < std::ssize(columns); ++column)
        cells += static_cast<char>(cell(row, column, reading));
    return cells;
}

int GridTrace::count(Cell kind, int column, Reading reading) const
{
    int found = 0;
    for (int row = 0; row < std::ssize(values); ++row)
        found += cell(row, column, reading) == kind ? 1 : 0;
    return found;
}

int GridTrace::bankerCells(Reading reading) const
{
    int found = 0;
    for (int column = 0; column < formulaColumns; ++column)
        found += count(Cell::Banker, column, reading);
    return found;
}

double GridTrace::accepting(int column) const
{
    assert(!values.empty());
    const int halves = 2 * count(Cell::Contestant, column, Reading::Accepted)
                       + count(Cell::Draw, column, Reading::Accepted);
    return halves / (2.0 * static_cast<double>(values.size()));
}

Text GridTrace::summary() const
{
    return (offered ? Text("Round %1: the offer is %3, with %2 boxes closed.")
                    : Text("The table of winning chances (TPK) has a column for each possible "
                           "offer in round %1."))
        .arg(round)
        .arg(values.size())
        .arg(columns[offered.value_or(0)].offer);
}

Text GridTrace::whyNot(std::string_view other) const
{
    if (hidesVerdict)
        return Text("The verdict on this offer appears after you have answered it.");
    const auto verdict = std::ranges::find(verdicts, other, &std::pair<std::string, Text>::first);
    return verdict == verdicts.end() ? Text("Every closed box is equally likely to hold each "
                                            "value, so the grid prefers none of them.")
                                     : verdict->second;
}

TracePtr GridTrace::withoutAdviceFor(Seat /*seat*/) const
{
    if (!offered)
        return nullptr;
    auto copy = std::make_shared<GridTrace>(*this);
    copy->hidesVerdict = true;
    copy->playingOn.reset();
    copy->verdicts.clear();
    if (!choosesOffer)
        copy->move.clear();
    for (Round& each : copy->history) {
        if (each.number >= round)
            each.exactly.reset();
    }
    return copy;
}

std::optional<Difference> GridTrace::differenceFrom(const GridTrace& reference) const
{
    return differenceInJson(*this, reference);
}

void GridTrace::addTo(Digest& digest) const
{
    digest.add(kind());
    for (const Number& value : values)
        digest.add(std::llround(value.value * 100));
    for (const Column& column : columns)
        digest.add(std::llround(column.offer.value * 100));
    digest.add(offered.value_or(-1));
    digest.add(std::llround(playingOn.value_or(-1) * 1e5));
}

void GridTrace::writeFacts(Json& object) const
{
    const auto orNull = [](const auto& value) { return value ? Json(*value) : Json(); };
    const auto amount = [](const Number& number) {
        return number.decimals == 0 ? Json(std::llround(number.value)) : Json(number.value);
    };
    object["round"] = round;
    for (const Column& column : columns)
        object["offers"].push_back(amount(column.offer));
    for (int row = 0; row < std::ssize(values); ++row) {
        object["values"].push_back(amount(values[row]));
        object["cells"].push_back(letters(row, Reading::Rejected));
    }
    object["b_cells"] = bankerCells(Reading::Rejected);
    object["w_b"] = bankersShare(Reading::Rejected);
    object["w_b_accepted"] = bankersShare(Reading::Accepted);
    object["offered"] = orNull(offered);
    object["accepting"] = offered ? Json(accepting(*offered)) : Json();
    object["playing_on"] = orNull(playingOn);
    object["history"] = Json::array();
    for (const Round& past : history)
        object["history"].push_back(
            {{"round", past.number}, {"w_b", past.byGrid}, {"exact", orNull(past.exactly)}});
}

} // namespace glasstable
