#include "ui/inspectors/population/population_inspector.h"

#include "ai/trace/population/population_narrator.h"
#include "ui/inspectors/population/chromosome_painter.h"
#include "ui/inspectors/population/population_details.h"
#include "ui/inspectors/population/solution_gallery.h"
#include "ui/inspectors/population/solution_painter.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

#include <QButtonGroup>
#include <QEvent>

namespace glasstable::ui {
namespace {

/// The first rows of a table.
class FirstRows final : public RowPainter {
public:
    FirstRows(ChromosomePainter rows, int count)
        : RowPainter(rows), m_rows(std::move(rows)), m_count(count)
    {
    }

    int rowCount() const override { return m_count; }
    void paintHeader(QPainter& painter, const QRectF& box) const override
    {
        m_rows.paintHeader(painter, box);
    }
    void paintRow(QPainter& painter, const QRectF& box, int row) const override
    {
        m_rows.paintRow(painter, box, row);
    }

private:
    ChromosomePainter m_rows;
    int m_count;
};

Figure chromosomesFigure(const ChromosomePainter& rows, int count)
{
    Figure table = rowsFigure(std::make_shared<FirstRows>(rows, count));
    if (count == rows.rowCount())
        return table;
    const Text note = Text("These are the first %1 of %2 rows.").arg(count).arg(rows.rowCount());
    return stacked({table, wordsFigure(translated(note), defaultFigureWidth)}, 4);
}

} // namespace

PopulationInspector::PopulationInspector()
    : m_shelves(
        new Picture({}, [this](QPainter& painter,
                               const QRectF& box) { paintShelves(painter, box, *m_trace); })),
      m_generation(makeLabel({}, "caption")), m_stages(new QButtonGroup(this)),
      m_canvas(new RowCanvas), m_gallery(new SolutionGallery(*m_canvas)),
      m_families(new Picture({},
                             [this](QPainter& painter, const QRectF& box) {
                                 paintFamilies(painter, box, *m_trace, snapshot());
                             })),
      m_chart(new LineChart)
{
    m_canvas->setAccessibleName(translated("Chromosomes"));
    m_chart->setAccessibleName(translated("Fitness by generation"));
    setFocusProxy(m_canvas);
    m_shelves->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_families->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The least height belongs to the whole area, so that the table gives way if the stages wrap.
    m_canvas->setMinimumHeight(0);
    m_generation->setObjectName("generation");
    m_tableArea = makeWidget(makeColumn({makeDetail(makeStageStrip()),
                                         {makeRow({{m_canvas, 1}, {m_gallery, 1}}), 1},
                                         makeRow({{m_families, 1}, m_generation})},
                                        3));
    arrange(makeColumn({m_shelves, {m_tableArea, 1}}, 3), m_chart);
    addJumps();
    addSelectionKeys();

    connect(m_canvas, &RowCanvas::rowPointedAt, this,
            [this](std::optional<int> row) { preview(row ? row : selectedRow()); });
    const auto toggle = [this](int row) {
        follow(row == selectedRow() ? std::nullopt : std::optional(Place{snapshot(), row}));
    };
    connect(m_canvas, &RowCanvas::rowClicked, this, toggle);
    connect(m_gallery, &SolutionGallery::rowClicked, this, toggle);
}

void PopulationInspector::takeTrace(const TracePtr& trace)
{
    m_trace = std::dynamic_pointer_cast<const PopulationTrace>(trace);
    m_step = lastStep();
    m_followed.reset();
    showCode().setChecked(false);
    fitPictures();
    refresh();
}

Figure PopulationInspector::figure(bool blank) const
{
    const PopulationNarrator narrator(*m_trace);
    // A large population would be too small to read.
    const int population = m_trace->settings.population;
    int count = population > 24 ? 16 : population;
    const auto table = [this, &count](int index, ChromosomePainter::Marks marks) {
        return chromosomesFigure({*m_trace, index, std::move(marks)}, count);
    };
    const auto key = [this](int index) {
        return Figure{{defaultFigureWidth, 16}, [this, index](QPainter& painter) {
                          paintFamilies(painter, {0, 0, defaultFigureWidth, 16}, *m_trace, index);
                      }};
    };
    if (!blank) {
        const ChromosomePainter::Marks marks{selectedRow(), ancestors()};
        const Figure rows = stacked({table(snapshot(), marks), key(snapshot())});
        std::vector parts{solutionsFigure(*m_trace, snapshot(), marks, count)};
        if (m_step == lastStep())
            parts.push_back(m_chart->figure());
        const Figure rest = stacked(parts);
        const bool isTall = rest.size.height() > 0 && rows.size.height() + rest.size.height() > 700;
        return captioned(narrator.heading(snapshot()),
                         isTall ? sideBySide(rows, rest) : stacked({rows, rest}),
                         narration().body());
    }

    const int asked = m_trace->blankSnapshot(m_step);
    const PopulationTrace::Snapshot& stage = m_trace->snapshots[asked];
    // New genes can be worked out only from the old ones, and elites from the last generation.
    const bool needsElites = stage.stage == Stage::Elitism && stage.generation > 0;
    const bool needsParents = stage.makesGenes() && asked > 0;
    if (needsElites || needsParents || stage.stage == Stage::Wheel
        || stage.stage == Stage::Selection)
        count = population; // The answer may depend on any row.
    std::vector<Figure> parts;
    if (needsElites)
        parts.push_back(table(m_trace->endOf(stage.generation - 1), {}));
    if (needsParents)
        parts.push_back(table(asked - 1, {}));
    parts.insert(parts.end(),
                 {table(asked, {.isBlank = true}), key(needsParents ? asked - 1 : asked)});
    if (!stage.makesGenes())
        parts.push_back(solutionsFigure(*m_trace, asked, {.isBlank = true}, count));
    return captioned(narrator.heading(asked), stacked(parts),
                     Text::lines({m_trace->encoding, narrator.fitness()}));
}

void PopulationInspector::explainMove(const std::string& move)
{
    m_step = lastStep();
    follow(m_trace->bestWith(move));
    Q_EMIT previewRequested({move});
    narration().setText({}, m_trace->whyNot(move), offerToPlay(move));
}

std::set<int> PopulationInspector::ancestors() const
{
    return m_followed ? m_trace->ancestorsOf(*m_followed, snapshot()) : std::set<int>();
}

void PopulationInspector::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && m_trace)
        fitPictures();
    SteppedInspector::changeEvent(event);
}

QLayout* PopulationInspector::makeStageStrip()
{
    auto* strip = new FlowLayout(2);
    for (const Stage stage : {Stage::Wheel, Stage::Selection, Stage::Crossover, Stage::Mutation,
                              Stage::Fitness, Stage::Elitism, Stage::Variety}) {
        QPushButton* button =
            makeButton(translated(PopulationNarrator::stageTitle(stage)), "", "stage");
        button->setObjectName("stage" + QString::number(static_cast<int>(stage)));
        button->setCheckable(true);
        m_stages->addButton(button, static_cast<int>(stage));
        strip->addWidget(button);
    }
    m_stages->setExclusive(false);
    connect(m_stages, &QButtonGroup::idClicked, this,
            [this](int stage) { goToStage(static_cast<Stage>(stage)); });
    return strip;
}

void PopulationInspector::addJumps()
{
    const auto endOf = [this](int wanted) {
        const bool exists = wanted >= 0 && wanted <= m_trace->settings.generations;
        return exists ? std::optional(m_trace->endOf(wanted)) : std::nullopt;
    };
    steps().addJump("previousGeneration", translated("Previous generation"), "out", Qt::Key_Up,
                    [this, endOf](int) { return endOf(generation() - 1); });
    steps().addJump("nextGeneration", translated("Next end of a generation"), "over", Qt::Key_Down,
                    [this, endOf](int step) {
                        return endOf(generation() + (endOf(generation()) > step ? 0 : 1));
                    });
    steps().addJump("nextBest", translated("Next improvement in the best fitness"), "best",
                    Qt::Key_B, [this](int) { return m_trace->nextRecordAfter(snapshot()); });
}

void PopulationInspector::addSelectionKeys()
{
    const auto pickNext = [this](int direction) {
        const int row = selectedRow().value_or(-direction) + direction;
        follow(Place{snapshot(), std::clamp(row, 0, m_trace->settings.population - 1)});
    };
    addKey(Text("Pick the chromosome above"), Qt::SHIFT | Qt::Key_Up, [=] { pickNext(-1); });
    addKey(Text("Pick the chromosome below"), Qt::SHIFT | Qt::Key_Down, [=] { pickNext(1); });
    addKey(Text("Back to the finished run"), Qt::Key_Escape, [this] {
        m_followed.reset();
        showCode().setChecked(false);
        displayStep(lastStep());
    });
}

SteppedInspector::Pseudocode PopulationInspector::pseudocode() const
{
    const std::vector<Text> lines = PopulationNarrator(*m_trace).pseudocode();
    if (m_step == lastStep())
        return {lines, static_cast<int>(lines.size()) - 1};
    return {lines, PopulationNarrator::pseudocodeLine(m_trace->snapshots[m_step].stage)};
}

void PopulationInspector::fitPictures()
{
    m_shelves->setFixedHeight(shelvesHeight(*m_trace));
    m_families->setFixedHeight(scaled(16));
    m_tableArea->setMinimumHeight(150 + scaled(isCalm() ? 20 : 44));
    m_stages->button(static_cast<int>(Stage::Variety))->setVisible(m_trace->settings.variety > 0);
    m_stages->button(static_cast<int>(Stage::Elitism))
        ->setText(m_trace->settings.elites == 0 ? translated("New population")
                                                : translated("Elitism"));
    m_shelves->update();
    m_families->update();
}

std::optional<int> PopulationInspector::selectedRow() const
{
    return m_followed && m_followed->snapshot == snapshot() ? std::optional(m_followed->row)
                                                            : std::nullopt;
}

void PopulationInspector::goToStep(int step)
{
    switchDetailsFor(step);
    displayStep(step);
}

void PopulationInspector::displayStep(int step)
{
    m_step = step;
    if (m_followed && m_followed->snapshot < snapshot())
        m_followed.reset();
    m_canvas->setFocus();
    refresh();
    preview(selectedRow());
}

/// Goes to a stage of the displayed generation. Generation 0 has no stages, so from there it goes
/// to generation 1.
void PopulationInspector::goToStage(Stage stage)
{
    int step = m_trace->endOf(std::max(generation(), 1));
    while (step > 0 && m_trace->snapshots[step].stage > stage)
        --step;
    displayStep(step);
}

void PopulationInspector::follow(std::optional<Place> place)
{
    m_followed = place;
    displayStep(place && place->snapshot != snapshot() ? place->snapshot : m_step);
}

void PopulationInspector::preview(std::optional<int> row)
{
    if (row && !m_trace->bestMove().empty())
        Q_EMIT previewRequested({m_trace->chromosomeAt({snapshot(), *row}).move});
    else
        Q_EMIT previewEnded();
}

void PopulationInspector::refresh()
{
    const bool isAtEnd = m_step == lastStep();
    m_shelves->setVisible(isAtEnd);
    const std::set<int> marked = ancestors();
    m_canvas->setRows(std::make_unique<ChromosomePainter>(
        *m_trace, snapshot(), ChromosomePainter::Marks{selectedRow(), marked}));
    m_gallery->showSnapshot(m_trace, snapshot(), {selectedRow(), marked});
    if (isAtEnd || !marked.empty())
        m_canvas->reveal(marked.empty() ? m_trace->winner().row : *marked.begin());

    m_generation->setText(translated(Text("Generation %1").arg(generation())));
    for (QAbstractButton* button : m_stages->buttons()) {
        const auto stage = static_cast<Stage>(m_stages->id(button));
        button->setChecked(!isAtEnd && stage == m_trace->snapshots[snapshot()].stage);
        button->setEnabled(
            std::ranges::count(m_trace->snapshots, stage, &PopulationTrace::Snapshot::stage) > 0);
    }
    showStep(m_step, lastStep());
    m_chart->setAxes({.isFitted = m_trace->backdrop.has_value()});
    m_chart->setLines(chartLines(*m_trace, snapshot()), 0, m_trace->settings.generations);
    m_chart->setMarker(generation());
    m_families->update();
    narrate();
}

void PopulationInspector::narrate()
{
    const PopulationNarrator narrator(*m_trace);
    if (selectedRow()) {
        narration().setText({}, narrator.row(*m_followed), offersFor(*m_followed));
    } else if (m_step == lastStep()) {
        narration().setText(
            {}, narrator.result(),
            {{"howToRead", Text("How to read the table"), [this] {
                  say(Text::lines({m_trace->encoding, PopulationNarrator(*m_trace).fitness()}));
              }}});
    } else {
        const Text following = m_followed
                                   ? Text("Dashed rows are ancestors of row %1 of generation %2.")
                                         .arg(m_followed->row + 1)
                                         .arg(m_trace->snapshots[m_followed->snapshot].generation)
                                   : Text();
        narration().setText(narrator.heading(m_step),
                            Text::sentences({narrator.step(m_step), following}));
    }
}

std::vector<Narration::Offer> PopulationInspector::offersFor(Place place)
{
    std::vector<Narration::Offer> offers;
    if (const Place birth = m_trace->birthOf(place); birth != place) {
        offers.push_back({"toBirth", Text("Go to its origin"), [this, birth] { follow(birth); }});
    } else {
        for (const Place parent : m_trace->parentsOf(place)) {
            offers.push_back({offers.empty() ? "toParent" : "toMate",
                              Text("Parent #%1").arg(parent.row + 1),
                              [this, parent] { follow(parent); }});
        }
    }
    if (mayPlay() && !m_trace->bestMove().empty()) {
        offers.push_back(
            {"playIt", Text("Play its move"),
             [this, move = m_trace->chromosomeAt(place).move] { Q_EMIT playRequested(move); }});
    }
    return offers;
}

} // namespace glasstable::ui
