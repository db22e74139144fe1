#include "ui/inspectors/grid/grid_inspector.h"

#include "ui/inspectors/grid/grid_words.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/line_chart.h"

namespace glasstable::ui {
namespace {

using Reading = GridTrace::Reading;
using Step = GridNarrator::Step;

/// Returns the chart's lines: the banker's chance in each round, and the two standards.
std::vector<LineChart::Line> chartLines(const GridTrace& trace)
{
    const int skipped = trace.history.empty() ? 0 : trace.history.front().number - 1;
    const auto faint = [] { return theme().muted; };
    std::vector<LineChart::Line> lines{
        {translated("Banker: w_B"),
         [] { return colourOf(GridTrace::Cell::Banker); },
         Qt::SolidLine,
         {},
         true,
         true,
         skipped},
        {translated("exact"), [] { return theme().best; }, Qt::DashLine, {}, true, true, skipped},
        {translated(Text("%1, %2")
                        .arg(Number::percent(trace.acceptedStandard))
                        .arg(Number::percent(trace.rejectedStandard))),
         faint, Qt::DotLine, std::vector(trace.lastRound, trace.acceptedStandard), true},
        {{}, faint, Qt::DotLine, std::vector(trace.lastRound, trace.rejectedStandard), true}};
    for (const GridTrace::Round& round : trace.history) {
        lines[0].values.push_back(round.byGrid);
        if (round.exactly)
            lines[1].values.push_back(*round.exactly);
    }
    return lines;
}

} // namespace

GridInspector::GridInspector()
    : m_rejected(makeButton(translated("If rejected"), "ifRejected", "stage")),
      m_accepted(makeButton(translated("If accepted"), "ifAccepted", "stage")),
      m_pruned(makeButton(translated("Pruned"), "pruned", "stage")),
      m_share(makeLabel({}, "caption")), m_chancesLine(makeParagraph({}, "chip")),
      m_canvas(new RowCanvas), m_chart(new LineChart)
{
    m_share->setObjectName("bankersShare");
    m_chancesLine->setObjectName("worths");
    m_canvas->setAccessibleName(translated("Table of winning chances"));
    m_chart->setAccessibleName(translated("The banker's chance by round"));
    m_chart->setToolTip(
        translated("The banker's chance of winning in each round, according to the grid and "
                   "against perfect play. The dotted lines are the standards for a good banker."));
    setFocusProxy(m_canvas);
    QVBoxLayout* picture = makeColumn({m_chancesLine, m_canvas}, 3);
    picture->insertWidget(1, makeDetail(makeSwitches()));
    picture->setStretchFactor(m_canvas, 1);
    arrange(picture, m_chart);

    connect(m_canvas, &RowCanvas::rowClicked, this, [this](int row) {
        m_look.selected = m_look.selected == row ? std::nullopt : std::optional(row);
        refresh();
    });
}

void GridInspector::takeTrace(const TracePtr& trace)
{
    m_trace = std::dynamic_pointer_cast<const GridTrace>(trace);
    m_walk = GridNarrator(*m_trace).steps();
    m_step = lastStep();
    m_look.selected.reset();
    showCode().setChecked(false);
    refresh();
}

Figure GridInspector::figure(bool blank) const
{
    if (blank) {
        const auto problem =
            std::make_shared<const GridTrace>(GridNarrator(*m_trace).knownAt(Step::Offers));
        const Figure empty = rowsFigure(
            std::make_shared<GridPainter>(problem, GridPainter::Look{.showsCells = false}));
        return captioned(problem->heading.title, empty, problem->formula);
    }
    const GridPainter::Look shown = look();
    const Figure cells = rowsFigure(std::make_shared<GridPainter>(m_known, shown));
    const bool isOver = m_step == lastStep();
    return captioned(
        m_trace->heading.title, isOver ? stacked({cells, m_chart->figure()}) : cells,
        Text::lines({isOver ? GridNarrator(*m_trace).share(shown.reading, shown.isPruned) : Text(),
                     narration().body()}));
}

GridPainter::Look GridInspector::look() const
{
    GridPainter::Look look = m_look;
    look.isPruned = look.isPruned && m_known->mayPrune && m_known->offered;
    look.showsCells = m_walk[m_step] != Step::Offers;
    return look;
}

QLayout* GridInspector::makeSwitches()
{
    auto* row = new FlowLayout(grid / 2);
    for (QPushButton* button : {m_rejected, m_accepted, m_pruned}) {
        button->setCheckable(true);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            if (button == m_pruned)
                m_look.isPruned = !m_look.isPruned;
            else
                m_look.reading = button == m_accepted ? Reading::Accepted : Reading::Rejected;
            refresh();
        });
    }
    row->addWidget(m_share);
    return row;
}

void GridInspector::goToStep(int step)
{
    switchDetailsFor(step);
    m_step = step;
    const Step shown = m_walk[step];
    m_look = {GridNarrator::readingAt(shown), shown == Step::Pruned};
    m_canvas->setFocus();
    refresh();
}

void GridInspector::refresh()
{
    const Step step = m_walk[m_step];
    m_known = std::make_shared<const GridTrace>(GridNarrator(*m_trace).knownAt(step));
    const GridNarrator narrator(*m_known);
    const bool mayPrune = m_known->mayPrune && m_known->offered;
    GridPainter::Look look = this->look();
    look.isPlain = m_isPlain;
    m_canvas->setRows(std::make_unique<GridPainter>(m_known, look));
    m_chart->setLines(chartLines(*m_known), 1, m_known->lastRound);
    m_chart->setMarker(m_known->round);

    m_rejected->setChecked(look.reading == Reading::Rejected);
    m_accepted->setChecked(look.reading == Reading::Accepted);
    m_pruned->setChecked(look.isPruned);
    m_pruned->setEnabled(mayPrune);
    m_share->setText(step >= Step::Count && !m_isPlain
                         ? translated(narrator.share(look.reading, look.isPruned))
                         : QString());
    m_chancesLine->setText(translated(Text::lines({gridLegend(look.reading), chancesLine()})));
    showStep(m_step, lastStep());
    if (look.selected && look.showsCells)
        say(narrator.row(*look.selected, look.reading));
    else if (m_isPlain)
        narration().setText({}, plainGridStep(*m_known, step));
    else
        narration().setText(GridNarrator::heading(step), narrator.step(step));
}

void GridInspector::showOptionalParts()
{
    SteppedInspector::showOptionalParts();
    if (std::exchange(m_isPlain, isCalm()) != isCalm() && m_trace)
        refresh();
}

SteppedInspector::Pseudocode GridInspector::pseudocode() const
{
    return {GridNarrator::pseudocode(), static_cast<int>(m_walk[m_step])};
}

Text GridInspector::chancesLine() const
{
    const GridTrace& trace = *m_trace;
    if (!trace.offered || !trace.mayPrune || trace.hidesVerdict || m_step != lastStep())
        return {};
    if (m_isPlain)
        return plainGridChances(trace);
    const auto advice = [](bool accepts) { return accepts ? Text("accept") : Text("reject"); };
    const Text line =
        trace.playingOn
            ? Text("The contestant wins %1 by accepting, %3 by rejecting.   TPK: %2.   Exact: %4.")
            : Text("The contestant wins %1 by accepting.   TPK: %2.");
    return line.arg(Number::percent(trace.accepting(*trace.offered), 1))
        .arg(advice(trace.gridAccepts()))
        .arg(Number::percent(trace.playingOn.value_or(0), 1))
        .arg(advice(trace.playingOn && trace.solverAccepts()));
}

} // namespace glasstable::ui
