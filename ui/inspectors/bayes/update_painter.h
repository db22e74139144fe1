#pragma once

#include "ai/trace/bayes/bayes_trace.h"
#include "ui/widgets/row_canvas.h"

namespace glasstable::ui {

/// One step of Bayes' rule for one seat: a row for each role that it may have, and a row of totals.
class UpdatePainter final : public RowPainter {
public:
    /// The trace must outlive the painter. A blank shows only the priors and the likelihoods.
    UpdatePainter(const BayesTrace& trace, int step, Seat seat, std::optional<int> selectedRole,
                  bool isBlank = false);

    int rowCount() const override { return static_cast<int>(m_roles.size()) + 1; }
    void paintHeader(QPainter& painter, const QRectF& box) const override;
    void paintRow(QPainter& painter, const QRectF& box, int row) const override;

private:
    enum Column : std::uint8_t { Name, Prior, Likelihood, Product, Posterior, Estimate };

    QRectF cellOf(const QRectF& row, Column column) const;
    void paintNumber(QPainter& painter, const QRectF& row, Column column, const Text& number) const;
    void paintProbability(QPainter& painter, const QRectF& row, Column column, double probability,
                          int role) const;
    void paintTotals(QPainter& painter, const QRectF& box) const;

    const BayesTrace& m_trace;
    const BayesTrace::Step& m_step;
    Seat m_seat;
    std::optional<int> m_selectedRole;
    bool m_isBlank;
    bool m_showsEstimates;
    std::vector<int> m_roles;
};

} // namespace glasstable::ui
