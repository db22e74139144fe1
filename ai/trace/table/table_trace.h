#pragma once

#include "ai/trace/played_move.h"
#include "ai/trace/trace_kind.h"

namespace glasstable {

/// Moves with a score each, best first. The first row is the move that was chosen.
class TableTrace : public Trace {
public:
    struct Row {
        MoveName move;
        Number score;
        Text remark;
        /// The move and the best play after it, if that is known. The first row's line is the
        /// principal variation.
        LineOfPlay line = {};
    };

    /// What the scores are, and how to read them.
    Text scoreTitle;
    Text explanation;
    Text tieBreak = Text("A tie goes to the earlier move.");
    std::vector<Row> rows;
    /// Only moves that won a vote have a row, so a blank export must hide the list of moves too.
    bool listsOnlyWinners = false;

    /// Sorts the rows with the highest score first. Ties keep their order.
    void rank();
    /// Gives the best play after a move in words. Empty if the row has no reply.
    Text lineInWords(const Row& row) const;

    static constexpr const char* kindName = "table";
    static std::shared_ptr<TableTrace> fromJson(const JsonField& object, const TraceReader& read);
    TextTable table(std::optional<int> wanted, bool blank) const;
    void print(std::ostream& out) const;
    std::optional<Difference> differenceFrom(const TableTrace& reference) const;

    std::string_view kind() const override { return kindName; }
    std::string bestMove() const override { return rows.front().move.notation; }
    Text whyNot(std::string_view move) const override;
    void addTo(Digest& digest) const override;

protected:
    void writeFacts(Json& object) const override;
};

} // namespace glasstable
