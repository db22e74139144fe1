#include "ai/trace/table/table_trace.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable {

void TableTrace::rank()
{
    std::ranges::stable_sort(rows, std::greater(), [](const Row& row) { return row.score.value; });
}

Text TableTrace::lineInWords(const Row& row) const
{
    if (row.line.size() < 2)
        return {};
    std::vector<Text> moves;
    for (std::size_t index = 2; index < row.line.size(); ++index)
        moves.push_back(row.line[index].move.phrase);
    const Text reply = row.score.value < rows.front().score.value
                           ? Text("The reply that refutes it is %1.")
                           : Text("The best reply is %1.");
    return Text::sentences(
        {reply.arg(row.line[1].move.phrase),
         moves.empty() ? Text() : Text("Best play then continues: %1.").arg(Text::list(moves))});
}

Text TableTrace::whyNot(std::string_view move) const
{
    const auto row =
        std::ranges::find(rows, move, [](const Row& each) { return each.move.notation; });
    if (row == rows.end())
        return Text("That move was never a candidate, so this table has no row for it.");
    const Row& chosen = rows.front();
    if (row == rows.begin())
        return Text::sentences(
            {Text("%1 is the move that was chosen.").arg(chosen.move.phrase), lineInWords(chosen)});

    const Number gap{chosen.score.value - row->score.value, chosen.score.decimals};
    const Text verdict = gap.value == 0 ? Text("%1 scores %2, just like %3. %5")
                                        : Text("%1 scores %2, which is %4 less than %3.");
    return Text::sentences({verdict.arg(row->move.phrase)
                                .arg(row->score)
                                .arg(chosen.move.phrase)
                                .arg(gap)
                                .arg(tieBreak),
                            lineInWords(*row)});
}

std::optional<Difference> TableTrace::differenceFrom(const TableTrace& reference) const
{
    const auto factsOf = [](const Row& row) {
        return std::pair(row.move.notation, row.score.value);
    };
    const auto [own, expected] = std::ranges::mismatch(rows, reference.rows, {}, factsOf, factsOf);
    if (own == rows.end() && expected == reference.rows.end())
        return std::nullopt;
    return differenceAtMove((own == rows.end() ? expected : own)->move, *this, reference);
}

void TableTrace::addTo(Digest& digest) const
{
    digest.add(kind());
    for (const Row& row : rows) {
        digest.add(row.move.notation);
        digest.add(std::llround(row.score.value * 1e6));
    }
}

void TableTrace::writeFacts(Json& object) const
{
    object["score_title"] = scoreTitle.english();
    Json& list = object["rows"] = Json::array();
    for (const Row& row : rows) {
        list.push_back({{"move", row.move.notation},
                        {"score", row.score.value},
                        {"remark", row.remark.english()}});
        for (const PlayedMove& played : row.line)
            list.back()["line"].push_back({{"seat", played.seat}, {"move", played.move.notation}});
    }
}

} // namespace glasstable
