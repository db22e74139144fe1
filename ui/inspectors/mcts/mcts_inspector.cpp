#include "ui/inspectors/mcts/mcts_inspector.h"

#include "ai/trace/mcts/mcts_narrator.h"
#include "ui/inspectors/mcts/playout_painter.h"
#include "ui/inspectors/mcts/top_of_tree.h"
#include "ui/inspectors/mcts/ucb_painter.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/line_chart.h"

#include <QAction>
#include <QEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <iterator>
#include <span>

namespace glasstable::ui {

namespace {

using Phase = MctsTrace::Phase;

constexpr int replayMsPerStep = 55;
constexpr int movesCharted = 3;
/// The chooser's range is the same for every run, so that it does not reveal a run's length.
constexpr int maxPlayoutNumber = 1'000'000;

} // namespace

MctsInspector::MctsInspector()
    : m_playout(makeSpinBox("playoutNumber", translated("Playout"), 1, maxPlayoutNumber, 1)),
      m_chooser(makePlayoutChooser()), m_deals(new QWidget),
      m_tree(new Picture({},
                         [this](QPainter& painter, const QRectF& box) {
                             paintTopOfTree(painter, box, *m_trace, m_step);
                         })),
      m_canvas(new RowCanvas), m_chart(new LineChart)
{
    m_deals->setLayout(makeRow({}, grid / 2));
    auto* switches = new FlowLayout(grid);
    switches->addWidget(m_chooser);
    switches->addWidget(m_deals);
    m_tree->setAccessibleName(translated("The top of the tree"));
    m_canvas->setAccessibleName(translated("The moves, with their playouts and means"));
    m_chart->setAccessibleName(translated("The means of the best moves, by playouts"));
    m_tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_canvas->setMinimumHeight(104);
    setFocusProxy(m_canvas);

    QVBoxLayout* picture = makeColumn({makeDetail(switches), m_tree, m_canvas}, 3);
    picture->setStretchFactor(m_tree, 4);
    picture->setStretchFactor(m_canvas, 5);
    arrange(picture, m_chart);

    m_replay.setInterval(replayMsPerStep);
    connect(&m_replay, &QTimer::timeout, this, [this] {
        do
            ++m_step;
        while (m_trace->steps[m_step].phase < Phase::Progress);
        if (m_step == lastStep())
            m_replay.stop();
        refresh();
    });
    connect(m_canvas, &RowCanvas::rowPointedAt, this, &MctsInspector::pointAtRow);
    connect(m_canvas, &RowCanvas::rowClicked, this, &MctsInspector::explainRow);
    connect(&m_worker, &Worker::failed, this, &Inspector::say);
}

void MctsInspector::takeTrace(const TracePtr& trace)
{
    const bool isNew = trace != m_trace;
    // The rows point into the old trace until they are replaced.
    const auto old = m_trace;
    m_trace = std::dynamic_pointer_cast<const MctsTrace>(trace);
    // An expert's narration is longer, and has a button for its playouts below it.
    static_cast<QBoxLayout*>(layout())->setStretch(1, m_trace->samples.empty() ? 2 : 3);
    m_selected.reset();
    m_sample.reset();
    m_worker.cancel();
    m_replay.stop();
    m_step = lastStep();
    if (isNew && appearance().motion && !isWithholding() && lastStep() > 0) {
        m_step = 0;
        m_replay.start();
    }
    showCode().setChecked(false);
    m_tree->setVisible(std::ranges::any_of(
        m_trace->steps, [](const MctsTrace::Step& step) { return !step.tree.empty(); }));
    m_chooser->setVisible(m_trace->replay != nullptr);
    for (const QToolButton* button : m_chooser->findChildren<QToolButton*>())
        button->defaultAction()->setEnabled(m_trace->replay != nullptr);
    refresh();
}

Figure MctsInspector::figure(bool blank) const
{
    const MctsNarrator narrator(*m_trace);
    if (blank) {
        constexpr std::size_t maxRows = 16;
        TextTable table = m_trace->table(m_step, true);
        if (!currentStep().selections.empty())
            return captioned(table.title, tableFigure(table, 860), table.note);
        table.rows.resize(std::min(table.rows.size(), maxRows));
        return captioned(m_trace->heading.title, tableFigure(table), m_trace->method);
    }
    const QSizeF size(defaultFigureWidth, m_trace->isElimination ? 0 : 190);
    const Figure tree{size, [this, size](QPainter& painter) {
                          paintTopOfTree(painter, {{}, size}, *m_trace, m_step);
                      }};
    return captioned(narrator.heading(m_step), stacked({tree, rowsFigure(rows())}),
                     m_sample && m_selected ? narrator.sample(*m_selected, *m_sample)
                                            : narrator.step(m_step));
}

void MctsInspector::explainMove(const std::string& move)
{
    m_replay.stop();
    m_worker.cancel();
    m_sample.reset();
    m_step = lastStep();
    const auto found = std::ranges::find(m_trace->moves, move, &MoveName::notation);
    m_selected = static_cast<int>(found - m_trace->moves.begin());
    refresh();
    const std::vector<int> order = m_trace->ranking(m_step);
    if (found != m_trace->moves.end())
        m_canvas->reveal(static_cast<int>(std::ranges::find(order, *m_selected) - order.begin()));

    std::vector<Narration::Offer> offers = offerToPlay(move);
    std::ranges::copy(offerOfSamples(static_cast<int>(found - m_trace->moves.begin())),
                      std::back_inserter(offers));
    narration().setText({}, m_trace->whyNot(move), offers);
    Q_EMIT previewRequested({move});
}

/// Previews a sampled deal when the pointer is over its button, just as a click does.
bool MctsInspector::eventFilter(QObject* watched, QEvent* event)
{
    auto* button = qobject_cast<QPushButton*>(watched);
    if (!button)
        return SteppedInspector::eventFilter(watched, event);
    if (event->type() == QEvent::Enter)
        Q_EMIT button->clicked();
    else if (event->type() == QEvent::Leave)
        Q_EMIT previewEnded();
    return false;
}

void MctsInspector::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    event->setAccepted(isEnter && m_playout->hasFocus());
    if (event->isAccepted())
        followPlayout(m_playout->value());
}

QWidget* MctsInspector::makePlayoutChooser()
{
    m_playout->setButtonSymbols(QSpinBox::NoButtons);
    m_playout->setToolTip(translated("Type the number of any playout, and press Enter to step "
                                     "through it"));
    QAction* previous =
        addKeyAction("previousPlayout", translated("Previous playout"), "back", {Qt::Key_Up});
    QAction* next =
        addKeyAction("nextPlayout", translated("Next playout"), "forward", {Qt::Key_Down});
    connect(previous, &QAction::triggered, this, [this] {
        const bool isInPlayout = currentStep().phase <= Phase::BackUp;
        followPlayout(std::max(1, currentStep().playoutNumber() - (isInPlayout ? 1 : 0)));
    });
    connect(next, &QAction::triggered, this,
            [this] { followPlayout(currentStep().playoutNumber() + 1); });
    return makeWidget(makeRow({makeLabel(translated("Playout"), "muted"), makeToolButton(previous),
                               m_playout, makeToolButton(next)},
                              2),
                      "compact");
}

void MctsInspector::followPlayout(int playout)
{
    if (const auto step = m_trace->firstStepOf(playout)) {
        steps().goTo(*step);
        return;
    }
    if (!m_trace->replay)
        return;
    m_replay.stop();
    if (const int count = m_trace->steps.back().playouts; playout > count) {
        say(Text("There is no playout %1. The last one is number %2.").arg(playout).arg(count));
        return;
    }
    say(Text("Repeating the search to reach playout %1…").arg(playout));
    m_worker.start(
        [replay = m_trace->replay, playout](const Job& job) { return replay(playout, job); },
        [this, playout](const std::shared_ptr<const MctsTrace>& replayed) {
            // The rows point into the old trace until they are replaced.
            const auto old = std::exchange(m_trace, replayed);
            goToStep(m_trace->firstStepOf(playout).value_or(0));
            showCode().setChecked(true);
            steps().goTo(m_step);
        });
}

std::vector<Narration::Offer> MctsInspector::offerOfSamples(int move)
{
    if (!m_trace->samples.contains(move))
        return {};
    return {{"showSample", Text("Show a playout"), [this, move] { showSample(move, 0); }}};
}

void MctsInspector::showSample(int move, int deal)
{
    m_replay.stop();
    m_step = lastStep();
    m_selected = move;
    m_sample = deal;
    m_canvas->setFocus();
    refresh();
    m_canvas->reveal(0);
    const int next = (deal + 1) % static_cast<int>(m_trace->samples.at(move).size());
    narration().setText(
        {}, MctsNarrator(*m_trace).sample(move, deal),
        {{"nextSample", Text("Next deal"), [this, move, next] { showSample(move, next); }},
         {"allMoves", Text("Back"), [this, move] { explainMove(m_trace->moves[move].notation); }}});
    Q_EMIT dealPreviewRequested(m_trace->deals[deal]);
}

std::optional<int> MctsInspector::moveInRow(int row) const
{
    if (listedLine() || !currentStep().selections.empty())
        return std::nullopt;
    return m_trace->ranking(m_step)[row];
}

void MctsInspector::pointAtRow(std::optional<int> row)
{
    if (!row) {
        Q_EMIT previewEnded();
    } else if (const auto move = moveInRow(*row)) {
        Q_EMIT previewRequested({m_trace->moves[*move].notation});
    } else if (m_sample) {
        Q_EMIT dealPreviewRequested(m_trace->deals[*m_sample]);
    } else if (!listedLine()) {
        const auto [selection, child] = UcbPainter(*m_trace, m_step).rowAt(*row);
        // With hidden cards, a deeper move is legal only in this playout's determinization.
        if (!child || (m_trace->heading.isSampled && !selection->path.empty()))
            return;
        std::vector<std::string> path;
        path.reserve(selection->path.size() + 1);
        for (const MoveName& earlier : selection->path)
            path.push_back(earlier.notation);
        path.push_back(selection->children[*child].move.notation);
        Q_EMIT previewRequested(path);
    }
}

void MctsInspector::explainRow(int row)
{
    if (const auto move = moveInRow(row)) {
        if (m_step == lastStep() || m_replay.isActive()) {
            explainMove(m_trace->moves[*move].notation);
            return;
        }
        m_selected = move;
        refresh();
        say(MctsNarrator(*m_trace).fate(*move, m_step));
    } else if (!listedLine()) {
        if (const auto [selection, child] = UcbPainter(*m_trace, m_step).rowAt(row); child)
            say(MctsNarrator::standing(*selection, *child));
    }
}

const LineOfPlay* MctsInspector::listedLine() const
{
    if (m_sample && m_selected)
        return &m_trace->samples.at(*m_selected)[*m_sample].line;
    return currentStep().line.empty() ? nullptr : &currentStep().line;
}

std::unique_ptr<RowPainter> MctsInspector::rows() const
{
    if (const LineOfPlay* line = listedLine()) {
        const Text title =
            m_trace->deals.empty()
                ? Text("The random moves")
                : Text("A playout in sampled deal %1, whose hidden cards are a guess")
                      .arg(m_sample.value_or(currentStep().deal) + 1);
        return std::make_unique<PlayoutPainter>(title, m_trace->seatNames, *line);
    }
    if (!currentStep().selections.empty())
        return std::make_unique<UcbPainter>(*m_trace, m_step);
    return tallyRows();
}

std::unique_ptr<IntervalPainter> MctsInspector::tallyRows() const
{
    const MctsTrace::Step& step = m_trace->steps[m_step];
    std::vector<IntervalPainter::Row> listed;
    for (const int move : m_trace->ranking(m_step)) {
        const MctsTrace::Tally& tally = step.tallies[move];
        const bool isChosen = step.phase == Phase::Result && move == m_trace->chosen;
        const Text name =
            isChosen ? Text("★ %1").arg(m_trace->moves[move].phrase) : m_trace->moves[move].phrase;
        listed.push_back({translated(name), static_cast<std::uint64_t>(tally.visits), tally.mean,
                          tally.low, tally.high,
                          [isChosen] { return isChosen ? theme().best : theme().seatInk(0); },
                          translated(MctsNarrator(*m_trace).remark(move, m_step)),
                          isChosen || move == m_selected, tally.isDropped});
    }
    return std::make_unique<IntervalPainter>(
        QStringList{translated("Move"), translated("Playouts"), translated("Mean")},
        std::move(listed));
}

void MctsInspector::listDeals()
{
    const int count = m_trace->dealsUsed(m_replay.isActive() ? lastStep() : m_step);
    m_deals->setVisible(count > 0);
    if (count + 1 == m_deals->layout()->count())
        return;
    clearLayout(m_deals->layout());
    m_deals->layout()->addWidget(makeLabel(translated("Sampled deals"), "muted"));
    for (int deal = 0; deal < count; ++deal) {
        QPushButton* button = makeButton(translated(Number{deal + 1.0}), "sampledDeal", "stage");
        button->setAccessibleName(translated(Text("Sampled deal %1").arg(deal + 1)));
        button->setToolTip(
            translated("A determinization: one random guess at the hidden cards that fits what the "
                       "agent knows. The table shows it while you point here."));
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this,
                [this, deal] { Q_EMIT dealPreviewRequested(m_trace->deals[deal]); });
        m_deals->layout()->addWidget(button);
    }
}

void MctsInspector::drawChart()
{
    std::vector<int> best = m_trace->ranking(m_step);
    best.resize(std::min<std::size_t>(best.size(), movesCharted));
    std::vector<LineChart::Line> lines;
    for (const int move : best) {
        const auto place = static_cast<int>(lines.size());
        LineChart::Line line{
            translated(Text("#%1").arg(place + 1)),
            [place] { return place == 0 ? theme().best : theme().seatInk(place - 1); },
            static_cast<Qt::PenStyle>(Qt::SolidLine + place),
            {},
            true};
        for (const MctsTrace::Step& step : std::span(m_trace->steps).first(m_step + 1)) {
            if (step.phase >= Phase::Progress && step.tallies[move].visits > 0) {
                line.steps.push_back(step.playouts);
                line.values.push_back(step.tallies[move].mean);
            }
        }
        lines.push_back(std::move(line));
    }
    m_chart->setLines(std::move(lines), 0, m_trace->steps[m_step].playouts);
}

void MctsInspector::goToStep(int step)
{
    m_replay.stop();
    switchDetailsFor(step);
    m_worker.cancel();
    m_step = step;
    m_selected.reset();
    m_sample.reset();
    m_canvas->setFocus();
    refresh();
    m_canvas->reveal(0);
}

void MctsInspector::refresh()
{
    const MctsNarrator narrator(*m_trace);
    std::unique_ptr<RowPainter> listed = rows();
    const auto* playout = dynamic_cast<const PlayoutPainter*>(listed.get());
    m_canvas->setAccessibleDescription(playout ? playout->words() : QString());
    m_canvas->setRows(std::move(listed));
    m_playout->setValue(currentStep().playoutNumber());
    listDeals();
    drawChart();
    m_chart->setMarker(m_trace->steps[m_step].playouts);
    showStep(m_step, lastStep());
    m_tree->update();
    // During the replay the text would change too fast to read, so it describes the last step.
    const int told = m_replay.isActive() ? lastStep() : m_step;
    narration().setText(narrator.heading(told), narrator.step(told),
                        told == lastStep() ? offerOfSamples(m_trace->chosen)
                                           : std::vector<Narration::Offer>());
}

SteppedInspector::Pseudocode MctsInspector::pseudocode() const
{
    const MctsNarrator narrator(*m_trace);
    return {narrator.pseudocode(), narrator.lineOf(m_step)};
}

} // namespace glasstable::ui
