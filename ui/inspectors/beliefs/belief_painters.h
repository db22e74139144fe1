#pragma once

#include "ai/trace/beliefs/beliefs_trace.h"
#include "ui/widgets/row_canvas.h"

// The two tables that show one moment. The trace must outlive both painters.
namespace glasstable::ui {

/// The chromosomes, fittest first, each with its share of the beliefs.
class GuessPainter final : public RowPainter {
public:
    /// Only the first `maxRows` guesses are painted, which are the fittest.
    GuessPainter(const BeliefsTrace& trace, int moment, std::optional<Seat> selected,
                 int maxRows = std::numeric_limits<int>::max());

    int rowCount() const override { return m_rowCount; }
    void paintHeader(QPainter& painter, const QRectF& box) const override;
    void paintRow(QPainter& painter, const QRectF& box, int row) const override;

private:
    const BeliefsTrace& m_trace;
    const BeliefsTrace::Moment& m_moment;
    std::optional<Seat> m_selected;
    int m_rowCount;
};

/// A row for each seat: the belief in each role beside the exact one, and its rank as a target.
class BeliefGridPainter final : public RowPainter {
public:
    BeliefGridPainter(const BeliefsTrace& trace, int moment, std::optional<Seat> selected,
                      std::vector<std::optional<int>> trueRoles);

    int rowCount() const override { return static_cast<int>(m_trace.seats.size()); }
    void paintHeader(QPainter& painter, const QRectF& box) const override;
    void paintRow(QPainter& painter, const QRectF& box, int row) const override;

private:
    void paintBelief(QPainter& painter, const QRectF& box, Seat seat, int role) const;
    void paintTarget(QPainter& painter, const QRectF& box, Seat seat) const;

    const BeliefsTrace& m_trace;
    const BeliefsTrace::Moment& m_moment;
    std::optional<Seat> m_selected;
    std::vector<std::optional<int>> m_trueRoles;
    std::vector<int> m_roles;
};

QColor roleColour(const BeliefsTrace& trace, int role);

} // namespace glasstable::ui
