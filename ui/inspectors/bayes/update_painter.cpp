#include "ui/inspectors/bayes/update_painter.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {

UpdatePainter::UpdatePainter(const BayesTrace& trace, int step, Seat seat,
                             std::optional<int> selectedRole, bool isBlank)
    : RowPainter({.header = 32, .minRow = 22, .maxRow = 52}), m_trace(trace),
      m_step(trace.steps[step]), m_seat(seat), m_selectedRole(selectedRole), m_isBlank(isBlank),
      m_showsEstimates(trace.hasEstimates() && !isBlank), m_roles(trace.possibleRoles(seat))
{
}

QRectF UpdatePainter::cellOf(const QRectF& row, Column column) const
{
    return slice(row, column, m_showsEstimates ? Estimate + 1 : Estimate).adjusted(4, 0, -5, 0);
}

void UpdatePainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    const auto paintTitle = [&](Column column, const Text& title, const Text& formula) {
        const QRectF cell = cellOf(box, column).adjusted(-3, 0, 0, -2);
        const double half = cell.height() / 2;
        paintText(painter, cell.adjusted(0, 0, 0, -half), translated(title),
                  fontOf(scaled(12), QFont::DemiBold), theme().text, Qt::AlignRight);
        paintText(painter, cell.adjusted(0, half, 0, 0), translated(formula), fontOf(scaled(11)),
                  theme().muted, Qt::AlignRight);
    };
    paintTitle(Prior, Text("Prior"), Text::plain("p"));
    paintTitle(Likelihood, Text("Likelihood"), Text::plain("L"));
    paintTitle(Product, Text("Product"), Text::plain("p × L"));
    paintTitle(Posterior, Text("Posterior"), Text("p × L ÷ total"));
    if (m_showsEstimates)
        paintTitle(Estimate, Text("GA"), Text("estimate"));

    const QRectF name = cellOf(box, Name);
    const double mark = scaled(11);
    paintSeatMark(painter, m_seat,
                  boxAround({name.left() + mark / 2, name.center().y()}, mark, mark),
                  theme().seatInk(m_seat));
    paintText(painter, name.adjusted(mark + 4, 0, 8, 0), translated(m_trace.seats[m_seat]),
              fontOf(scaled(13), QFont::Bold), theme().text, Qt::AlignLeft);
    painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), theme().border);
}

void UpdatePainter::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    if (row == std::ssize(m_roles)) {
        paintTotals(painter, box);
        return;
    }
    const int role = m_roles[row];
    if (role == m_selectedRole)
        paintRounded(painter, box.adjusted(0.5, 1, -0.5, -1), 5, withAlpha(theme().focus, 0.12),
                     QPen(theme().focus, 1.2));
    paintText(painter, cellOf(box, Name).adjusted(0, 0, 4, 0), translated(m_trace.roles[role].name),
              fontOf(scaled(13), QFont::DemiBold), theme().text, Qt::AlignLeft);

    const double prior = m_step.prior[m_seat][role];
    const double likelihood = m_step.likelihood[m_seat][role];
    paintProbability(painter, box, Prior, prior, role);
    // A role that has been ruled out has no likelihood.
    paintNumber(painter, box, Likelihood,
                prior > 0 ? BayesTrace::rounded(likelihood) : Text::plain("–"));
    paintNumber(painter, box, Product, BayesTrace::rounded(prior * likelihood));
    paintProbability(painter, box, Posterior, m_step.posterior[m_seat][role], role);
    if (m_showsEstimates)
        paintProbability(painter, box, Estimate, m_step.estimate[m_seat][role], role);
}

void UpdatePainter::paintNumber(QPainter& painter, const QRectF& row, Column column,
                                const Text& number) const
{
    const bool isHidden = m_isBlank && column >= Product;
    paintText(painter, cellOf(row, column), isHidden ? QString("……") : translated(number),
              fontOf(scaled(14), column == Posterior ? QFont::Bold : QFont::Normal), theme().text,
              Qt::AlignRight);
}

void UpdatePainter::paintProbability(QPainter& painter, const QRectF& row, Column column,
                                     double probability, int role) const
{
    if (!m_isBlank) {
        const QRectF cell = cellOf(row, column);
        QRectF bar(cell.left(), cell.center().y() + scaled(8), cell.width(),
                   std::clamp(row.height() / 2 - scaled(12), 2.0, 6.0));
        paintRounded(painter, bar, 2, withAlpha(theme().faint, 0.25));
        bar.setWidth(bar.width() * probability);
        paintRounded(painter, bar, 2, Theme::family(m_trace.roles[role].colour.value_or(role)));
    }
    paintNumber(painter, row, column, BayesTrace::rounded(probability));
}

void UpdatePainter::paintTotals(QPainter& painter, const QRectF& box) const
{
    painter.fillRect(QRectF(box.left(), box.top(), box.width(), 1), theme().border);
    paintText(painter, cellOf(box, Name), translated("Total"), fontOf(scaled(13), QFont::DemiBold),
              theme().muted, Qt::AlignLeft);
    paintNumber(painter, box, Product, BayesTrace::rounded(m_step.total));
}

} // namespace glasstable::ui
