#include "ui/inspectors/bayes/bayes_inspector.h"

#include "ui/inspectors/bayes/update_painter.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/line_chart.h"

#include <QComboBox>

namespace glasstable::ui {

BayesInspector::BayesInspector()
    : m_evidence(withName(makeParagraph({}, "caption"), "evidence")),
      m_seats(withName(new QComboBox, "bayesSeat", translated("Whose role to work out"))),
      m_rows(withName(new RowCanvas, "bayesRows", translated("Bayes' rule"))),
      m_chartTitle(makeLabel({}, "muted")), m_chart(new LineChart)
{
    setFocusProxy(m_rows);
    m_seats->setToolTip(m_seats->accessibleName());
    m_seats->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_chart->setAccessibleName(translated("The posterior after each piece of evidence"));
    m_chartTitle->setAlignment(Qt::AlignCenter);
    m_chartTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    arrange(makeColumn({makeRow({{m_evidence, 1}, makeWidget(makeRow({m_seats}), "compact")}),
                        {m_rows, 1}},
                       grid / 2),
            makeWidget(makeColumn({m_chartTitle, m_chart}, 0)));

    connect(m_seats, &QComboBox::currentIndexChanged, this, [this](int line) {
        m_pickedSeat = line > 0 ? std::optional(m_seats->currentData().toInt()) : std::nullopt;
        refresh();
    });
    connect(m_rows, &RowCanvas::rowClicked, this, [this](int row) {
        const std::vector<int> roles = m_trace->possibleRoles(seat());
        m_pickedRole = row < std::ssize(roles) ? std::optional(roles[row]) : std::nullopt;
        refresh();
    });
    addKey(Text("Pick the next seat"), Qt::SHIFT | Qt::Key_Down,
           [this] { m_seats->setCurrentIndex((m_seats->currentIndex() + 1) % m_seats->count()); });
    addKey(Text("Pick the next role"), Qt::Key_Down, [this] { pickNextRole(); });
}

void BayesInspector::takeTrace(const TracePtr& trace)
{
    m_trace = std::dynamic_pointer_cast<const BayesTrace>(trace);
    m_step = m_trace->lastStep();
    listSeats();
    refresh();
}

Figure BayesInspector::figure(bool blank) const
{
    const Figure table =
        rowsFigure(std::make_shared<UpdatePainter>(*m_trace, m_step, seat(), std::nullopt, blank));
    if (blank)
        return captioned(m_trace->titleOf(m_step), table,
                         Text("Use Bayes' rule to find the posterior probability of each role."));
    return captioned(
        m_trace->titleOf(m_step),
        stacked({table, wordsFigure(m_chartTitle->text(), defaultFigureWidth, 13, QFont::DemiBold),
                 m_chart->figure()}),
        narration().body());
}

Seat BayesInspector::seat() const
{
    return m_pickedSeat.value_or(m_trace->steps[m_step].seat);
}

int BayesInspector::role() const
{
    if (m_pickedRole && std::ranges::count(m_trace->possibleRoles(seat()), *m_pickedRole) > 0)
        return *m_pickedRole;
    const std::vector<double>& posterior = m_trace->steps[m_step].posterior[seat()];
    return static_cast<int>(std::ranges::max_element(posterior) - posterior.begin());
}

void BayesInspector::listSeats()
{
    const QSignalBlocker quiet(m_seats);
    m_seats->clear();
    m_seats->addItem(translated("Whoever acted"));
    for (Seat each = 0; each < std::ssize(m_trace->seats); ++each) {
        if (m_trace->possibleRoles(each).size() > 1)
            m_seats->addItem(translated(m_trace->seats[each]), each);
    }
    const int line = m_pickedSeat ? m_seats->findData(*m_pickedSeat) : -1;
    if (line < 0)
        m_pickedSeat.reset();
    m_seats->setCurrentIndex(std::max(line, 0));
}

void BayesInspector::pickNextRole()
{
    const std::vector<int> roles = m_trace->possibleRoles(seat());
    if (roles.empty())
        return;
    const auto next = std::ranges::upper_bound(roles, role());
    m_pickedRole = next == roles.end() ? roles.front() : *next;
    refresh();
}

void BayesInspector::goToStep(int step)
{
    if (isWithholding())
        switchDetailsFor(step);
    m_step = step;
    m_rows->setFocus();
    refresh();
}

void BayesInspector::refresh()
{
    m_rows->setRows(std::make_unique<UpdatePainter>(*m_trace, m_step, seat(), role()));
    m_evidence->setText(translated(m_trace->titleOf(m_step)));
    showStep(m_step, m_trace->lastStep());
    drawChart();
    narrate();
}

void BayesInspector::drawChart()
{
    const Seat shownSeat = seat();
    const int shownRole = role();
    const auto lineOf = [&](const QString& name, auto table, Qt::PenStyle style, auto colour) {
        LineChart::Line line{name, colour, style, {}, true};
        for (int step = 0; step <= m_step; ++step)
            line.values.push_back((m_trace->steps[step].*table)[shownSeat][shownRole]);
        return line;
    };
    std::vector lines{lineOf(translated("Posterior"), &BayesTrace::Step::posterior, Qt::SolidLine,
                             [] { return theme().best; })};
    if (m_trace->hasEstimates())
        lines.push_back(lineOf(translated("GA estimate"), &BayesTrace::Step::estimate, Qt::DashLine,
                               [] { return theme().text; }));
    m_chartTitle->setText(translated(Text("P(%1 is %2), by evidence")
                                         .arg(m_trace->seats[shownSeat])
                                         .arg(m_trace->roles[shownRole].name)));
    m_chart->setLines(std::move(lines), 0, m_step);
    m_chart->setMarker(m_step);
}

SteppedInspector::Pseudocode BayesInspector::pseudocode() const
{
    return {{Text("start from the prior"), Text("for each piece of evidence:"),
             Text("  product = prior × likelihood"), Text("  total = sum of the products"),
             Text("  posterior = product ÷ total"), Text("  prior = posterior")},
            m_step == 0 ? 0 : 4};
}

void BayesInspector::narrate()
{
    const auto explain = [this] {
        const Text estimates =
            m_trace->hasEstimates()
                ? Text("The genetic algorithm (GA) scores the same evidence, but only on the "
                       "assignments of roles that are in its population.")
                : Text();
        say(Text::sentences({m_trace->summary(), m_trace->method, estimates}));
    };
    const Text working = m_trace->workingOf(m_step, seat(), role());
    m_rows->setAccessibleDescription(translated(working));
    narration().setText({}, working, {{"howToRead", Text("How to read it"), explain}});
}

} // namespace glasstable::ui
