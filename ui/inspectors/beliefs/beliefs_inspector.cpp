#include "ui/inspectors/beliefs/beliefs_inspector.h"

#include "ui/inspectors/beliefs/belief_painters.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/line_chart.h"
#include "ui/widgets/text_table_painter.h"

#include <QButtonGroup>

namespace glasstable::ui {
namespace {

LineChart::Line beliefLine(const BeliefsTrace& trace, const std::vector<int>& marks, Seat seat,
                           int role, std::size_t index)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    LineChart::Line line{{}, {}, styles.at(index % styles.size()), {}, true};
    for (const int moment : marks)
        line.values.push_back(trace.moments[moment].beliefs[seat][role]);
    return line;
}

} // namespace

BeliefsInspector::BeliefsInspector()
    : m_strip(new FlowLayout(2)), m_pages(new QButtonGroup(this)), m_rows(new RowCanvas),
      m_grid(new RowCanvas), m_chartTitle(makeLabel({}, "muted")), m_chart(new LineChart)
{
    m_rows->setObjectName("guesses");
    m_rows->setAccessibleName(translated("Chromosomes"));
    m_grid->setObjectName("beliefGrid");
    m_grid->setAccessibleName(translated("Beliefs"));
    m_chart->setAccessibleName(translated("Beliefs by round"));
    setFocusProxy(m_rows);
    QHBoxLayout* tables = makeRow({m_rows, m_grid});
    tables->setStretch(0, 12);
    tables->setStretch(1, 13);
    QVBoxLayout* picture = makeColumn({}, 3);
    picture->addWidget(makeDetail(m_strip));
    picture->addLayout(tables, 1);
    m_chartTitle->setAlignment(Qt::AlignCenter);
    m_chartTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* summary = new QWidget;
    summary->setLayout(makeColumn({m_chartTitle, m_chart}, 0));
    arrange(picture, summary);
    addJumps();

    connect(m_pages, &QButtonGroup::idClicked, this, [this](int page) {
        m_page = page;
        refresh();
    });
    connect(m_grid, &RowCanvas::rowClicked, this,
            [this](int row) { select(row == m_selected ? std::nullopt : std::optional(row)); });
}

void BeliefsInspector::takeTrace(const TracePtr& trace)
{
    m_trace = std::dynamic_pointer_cast<const BeliefsTrace>(trace);
    m_trueRoles.resize(m_trace->seats.size());
    m_step = lastStep();
    listPages();
    select(m_selected < std::ssize(m_trace->seats) ? m_selected : std::nullopt);
}

Figure BeliefsInspector::figure(bool blank) const
{
    if (m_page >= FirstRule) {
        const TextTable& rule = m_trace->rules[m_page - FirstRule];
        return captioned(rule.title, tableFigure(rule), rule.note);
    }
    if (blank) {
        TextTable seen = moment().evidence;
        seen.columns.resize(2);
        for (std::vector<Text>& row : seen.rows)
            row.resize(2);
        TextTable chances{{}, {Text("Chance")}};
        for (const int role : m_trace->hiddenRoles())
            chances.columns.push_back(m_trace->roles[role].name);
        for (Seat seat = 0; seat < std::ssize(m_trace->seats); ++seat) {
            if (!moment().isKnown[seat])
                chances.rows.emplace_back(chances.columns.size(), Text::plain("……")).front() =
                    m_trace->seats[seat];
        }
        constexpr double width = 480;
        return captioned(
            moment().title,
            stacked({seen.rows.empty() ? wordsFigure(
                         translated("No action so far gives any evidence about the roles."), width)
                                       : tableFigure(seen, width),
                     tableFigure(chances, width)}),
            {});
    }
    if (m_page == Evidence)
        return captioned(moment().title, tableFigure(moment().evidence), narration().body());
    // With more rows, the figure would be too small to read on a slide or a page.
    constexpr int maxRows = 16;
    constexpr double guessesWidth = 310;
    std::vector guesses{rowsFigure(
        std::make_shared<GuessPainter>(*m_trace, m_step, m_selected, maxRows), guessesWidth)};
    if (std::ssize(moment().guesses) > maxRows) {
        const Text note =
            Text("These are the first %1 of %2 rows.").arg(maxRows).arg(moment().guesses.size());
        guesses.push_back(wordsFigure(translated(note), guessesWidth, 12));
    }
    const Figure tables = sideBySide(
        stacked(guesses, 4),
        rowsFigure(std::make_shared<BeliefGridPainter>(*m_trace, m_step, m_selected, m_trueRoles),
                   340));
    return captioned(
        moment().title,
        stacked({tables, wordsFigure(m_chartTitle->text(), defaultFigureWidth, 13, QFont::DemiBold),
                 m_chart->figure()}),
        narration().body());
}

void BeliefsInspector::setTrueRoles(const std::vector<std::optional<int>>& roles)
{
    if (std::exchange(m_trueRoles, roles) == roles || !m_trace)
        return;
    m_trueRoles.resize(m_trace->seats.size());
    select(m_selected);
}

void BeliefsInspector::addJumps()
{
    steps().addJump("previousRound", translated("Previous round"), "out", Qt::Key_Up,
                    [this](int step) {
                        const std::vector<int> marks = m_trace->roundMarks();
                        return step == 0 ? 0 : *(std::ranges::lower_bound(marks, step) - 1);
                    });
    steps().addJump("nextRound", translated("Next end of a round"), "over", Qt::Key_Down,
                    [this](int step) {
                        const std::vector<int> marks = m_trace->roundMarks();
                        return step == lastStep() ? step : *std::ranges::upper_bound(marks, step);
                    });
    addKey(Text("Pick the next seat"), Qt::SHIFT | Qt::Key_Down, [this] {
        const Seat next = m_selected.value_or(-1) + 1;
        select(next < std::ssize(m_trace->seats) ? std::optional(next) : std::nullopt);
    });
}

void BeliefsInspector::listPages()
{
    std::vector<Text> titles{Text("Beliefs"), Text("Evidence")};
    for (const TextTable& rule : m_trace->rules)
        titles.push_back(rule.title);
    if (std::ssize(titles) == m_pages->buttons().size())
        return;
    qDeleteAll(m_pages->buttons());
    m_page = Beliefs;
    for (int page = 0; page < std::ssize(titles); ++page) {
        QPushButton* button = makeButton(translated(titles[page]), "", "stage");
        button->setObjectName("page" + QString::number(page));
        button->setCheckable(true);
        button->setChecked(page == m_page);
        m_pages->addButton(button, page);
        m_strip->addWidget(button);
    }
}

void BeliefsInspector::goToStep(int step)
{
    if (isWithholding())
        switchDetailsFor(step);
    m_step = step;
    m_rows->setFocus();
    refresh();
}

void BeliefsInspector::select(std::optional<Seat> seat)
{
    m_selected = seat;
    refresh();
}

/// Charts the selected seat's roles or, if no seat is selected, one role for every hidden seat.
void BeliefsInspector::drawChart()
{
    const BeliefsTrace& trace = *m_trace;
    const std::vector<int> marks = trace.roundMarks(m_step);
    std::vector<LineChart::Line> lines;
    for (const int role : m_selected ? trace.hiddenRoles() : std::vector<int>()) {
        lines.push_back(beliefLine(trace, marks, m_selected.value(), role, lines.size()));
        lines.back().name =
            translated((m_trueRoles[m_selected.value()] == role ? Text("%1 (true)") : Text("%1"))
                           .arg(trace.roles[role].name));
        lines.back().colour = [colour = roleColour(trace, role)] {
            return theme().isDark ? colour : colour.darker(120);
        };
    }
    for (Seat seat = 0; !m_selected && seat < std::ssize(trace.seats); ++seat) {
        if (trace.moments.front().isKnown[seat])
            continue;
        lines.push_back(beliefLine(trace, marks, seat, trace.suspectRole, lines.size()));
        lines.back().name = translated(trace.seats[seat]);
        lines.back().colour = [seat] { return theme().seatInk(seat); };
    }
    m_chartTitle->setText(translated(
        m_selected ? Text("%1's role, by round").arg(trace.seats[*m_selected])
                   : Text("Chance of %1, by round").arg(trace.roles[trace.suspectRole].name)));
    const int first = trace.moments.front().round - 1;
    const int last = first + static_cast<int>(marks.size()) - 1;
    m_chart->setLines(std::move(lines), first, last);
    m_chart->setMarker(last);
}

void BeliefsInspector::refresh()
{
    m_grid->setVisible(m_page == Beliefs);
    m_grid->setRows(std::make_unique<BeliefGridPainter>(*m_trace, m_step, m_selected, m_trueRoles));
    if (m_page == Beliefs)
        m_rows->setRows(std::make_unique<GuessPainter>(*m_trace, m_step, m_selected));
    else
        m_rows->setRows(std::make_unique<TextTablePainter>(
            m_page == Evidence ? moment().evidence : m_trace->rules[m_page - FirstRule]));
    showStep(m_step, lastStep());
    drawChart();
    narrate();
}

SteppedInspector::Pseudocode BeliefsInspector::pseudocode() const
{
    return {m_trace->pseudocode, m_page == Evidence ? 1 : 2};
}

void BeliefsInspector::narrate()
{
    if (m_page >= FirstRule) {
        narration().setText({}, m_trace->rules[m_page - FirstRule].note);
        return;
    }
    if (m_page == Evidence) {
        narration().setText(moment().title,
                            moment().evidence.rows.empty()
                                ? Text("No action so far gives any evidence about the roles.")
                                : moment().evidence.note);
        return;
    }
    std::vector<Narration::Offer> offers{
        {"howToRead", Text("How to read it"), [this] {
             say(Text::sentences(
                 {m_trace->method,
                  Text("Each row guesses every player's role. A player's action adds fitness to "
                       "the rows whose guess fits that action, and a fitter row gets a larger "
                       "share. The belief in a role is the sum of the shares of the rows that "
                       "guess it. Below each belief is the exact value, from all possible "
                       "assignments. A true role is outlined once you may know it. Click a player "
                       "to chart their role.")}));
         }}};
    if (moment().evolution && moment().evolution->snapshots.size() > 1)
        offers.push_back({"toEvolution", Text("Show evolution"),
                          [this] { Q_EMIT sideTraceFound(moment().evolution); }});
    narration().setText(moment().title,
                        m_selected ? seatInWords(*m_selected) : m_trace->momentInWords(m_step),
                        offers);
}

Text BeliefsInspector::seatInWords(Seat seat) const
{
    const std::optional<int>& truth = m_trueRoles[seat];
    return Text::sentences({m_trace->beliefInWords(m_step, seat),
                            truth && !moment().isKnown[seat]
                                ? Text("The true role is %1.").arg(m_trace->roles[*truth].name)
                                : Text()});
}

} // namespace glasstable::ui
