#include "ai/trace/table/table_trace.h"
#include "ai/trace/trace_reader.h"

#include <cmath>

namespace glasstable {

std::shared_ptr<TableTrace> TableTrace::fromJson(const JsonField& object, const TraceReader& read)
{
    constexpr std::size_t maxTableRows = 5000;
    constexpr std::size_t maxLineLength = 20;
    auto table = std::make_shared<TableTrace>();
    table->scoreTitle = TraceReader::text(object, "score_title", Text("Score"));
    table->explanation = TraceReader::text(
        object, "explanation", Text("These are the program's own scores, with the best first."));
    table->tieBreak = {};
    bool areWhole = true;
    for (const JsonField& row : TraceReader::list(object, "rows", 1, maxTableRows)) {
        const double score = row["score"].toNumber();
        if (std::abs(score) > TraceReader::maxNumber)
            TraceReader::number(row["score"]); // Throws the usual error for a number out of range.
        areWhole = areWhole && score == std::round(score);
        table->rows.push_back({read.move(row["move"]), {score}, TraceReader::text(row, "remark")});
        for (const JsonField& played : TraceReader::list(row, "line", 0, maxLineLength)) {
            table->rows.back().line.push_back(
                {TraceReader::index(played["seat"], read.observation().seatCount),
                 read.move(played["move"])});
        }
    }
    for (TableTrace::Row& row : table->rows)
        row.score.decimals = areWhole ? 0 : 3;
    table->rank();
    return table;
}

} // namespace glasstable
