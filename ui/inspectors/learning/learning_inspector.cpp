#include "ui/inspectors/learning/learning_inspector.h"

#include "ai/trace/learning/learning_narrator.h"
#include "ui/inspectors/details_box.h"
#include "ui/inspectors/learning/value_map_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/line_chart.h"

#include <QStackedWidget>

#include <span>

namespace glasstable::ui {
namespace {

using Line = LearningNarrator::Line;

std::vector<LineChart::Line> curveLines(const LearningTrace& trace)
{
    std::vector<LineChart::Line> lines{
        {translated("Greedy policy"), [] { return theme().best; }, Qt::SolidLine, {}, trace.isGame},
        {translated("While training"),
         [] { return theme().muted; },
         Qt::DashLine,
         {},
         trace.isGame}};
    for (const LearningTrace::Point& point : trace.curve) {
        lines[0].values.push_back(point.score);
        lines[1].values.push_back(point.trainingScore);
        for (LineChart::Line& line : lines)
            line.steps.push_back(point.episodes);
    }
    return lines;
}

void paintLines(QPainter& painter, const QRectF& box, std::span<const Line> lines)
{
    const double pitch =
        std::min<double>(box.height() / static_cast<double>(lines.size()), scaled(38));
    const double longestInEms = lines.back().isComputed ? 28 : 23;
    const int pixels = std::clamp(
        static_cast<int>(std::min(pitch * 0.8, box.width() / longestInEms)), 8, scaled(17));
    double labels = 0;
    for (const Line& line : lines)
        labels = std::max(
            labels, QFontMetricsF(fontOf(pixels)).horizontalAdvance(translated(line.label)) + 10);
    QRectF row(box.left(), box.center().y() - pitch * static_cast<double>(lines.size()) / 2,
               box.width(), pitch);
    for (const Line& line : lines) {
        const bool isAnswer = line.isComputed && &line == &lines.back();
        if (isAnswer)
            paintLineMark(painter, row, theme().active);
        paintText(painter, row.adjusted(2, 0, 0, 0), translated(line.label), fontOf(pixels),
                  theme().muted, Qt::AlignLeft);
        paintText(painter, row.adjusted(labels + 2, 0, 0, 0), translated(line.working),
                  fontOf(pixels, isAnswer ? QFont::DemiBold : QFont::Normal), theme().text,
                  Qt::AlignLeft);
        row.translate(0, pitch);
    }
}

/// In a wide box, what was observed is at the left, and the calculation is at the right.
void paintWorking(QPainter& painter, const QRectF& box, const std::vector<Line>& lines)
{
    paintRounded(painter, box, 8, theme().window);
    const QRectF room = box.adjusted(12, 5, -12, -5);
    if (box.width() < 3 * box.height()) {
        paintLines(painter, room, lines);
        return;
    }
    const auto middle = lines.begin() + (std::ssize(lines) + 1) / 2;
    paintLines(painter, partOf(room, 0, 0.43), {lines.begin(), middle});
    paintLines(painter, partOf(room, 0.45, 1), {middle, lines.end()});
}

Text workingInWords(const std::vector<Line>& lines)
{
    std::vector<Text> sentences;
    for (const Line& line : lines) {
        const Text sentence = Text("%1: %2").arg(line.label).arg(line.working);
        sentences.push_back(sentence);
    }
    return Text::lines(sentences);
}

Figure figureOf(QSizeF size, const Picture::Painter& paint)
{
    return {size, [size, paint](QPainter& painter) { paint(painter, {{}, size}); }};
}

} // namespace

LearningInspector::LearningInspector()
    : m_map(new Picture({},
                        [this](QPainter& painter, const QRectF& box) {
                            paintValueMap(painter, box, m_trace->map, m_trace->valuesAt(m_step),
                                          m_trace->updateAt(m_step));
                        })),
      m_working(new Picture({},
                            [this](QPainter& painter, const QRectF& box) {
                                if (const auto* update = m_trace->updateAt(m_step))
                                    paintWorking(painter, box,
                                                 LearningNarrator(*m_trace).working(
                                                     *update, LearningTrace::isSolved(m_step)));
                            })),
      m_chart(new LineChart(true)), m_side(new QStackedWidget), m_layout(makeRow({m_map, m_side}))
{
    withName(m_map, "valueMap", translated("The learned values"));
    withName(m_working, "working", translated("The numbers of this update"));
    withName(m_chart, "learningCurve", translated("Learning curve"));
    m_map->setFocusPolicy(Qt::StrongFocus);
    m_side->setFocusPolicy(Qt::ClickFocus);
    m_side->setFocusProxy(m_map);
    m_side->addWidget(m_working);
    m_side->addWidget(m_chart);
    for (QWidget* part : std::initializer_list<QWidget*>{m_map, m_side})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_map);
    auto* summary = new Picture({}, [this](QPainter& painter, const QRectF& box) {
        paintRounded(painter, box, 8, theme().window);
        paintWrappedText(painter, box.adjusted(10, 8, -10, -8),
                         translated(Text::lines(
                             {m_trace->map.caption, LearningNarrator(*m_trace).parameters()})),
                         fontOf(scaled(13)), theme().muted, Qt::AlignLeft | Qt::AlignTop);
    });
    addJumps();
    arrange(m_layout, summary);
}

void LearningInspector::addJumps()
{
    // Each button goes to the first step of the next update that passes a test.
    const auto nextWhere = [this](auto passes) {
        return [this, passes](int step) -> std::optional<int> {
            for (int later = step / 2 * 2 + 2; later < m_trace->lastStep(); later += 2) {
                if (passes(*m_trace->updateAt(later)))
                    return later;
            }
            return std::nullopt;
        };
    };
    using Update = LearningTrace::Update;
    steps().label(
        steps().addJump("nextEpisode", translated("Next recorded episode"), "over", Qt::Key_N,
                        nextWhere([](const Update& update) { return update.number == 1; })));
    steps().addJump("nextChange", translated("Next update that changes a value"), "best", Qt::Key_C,
                    nextWhere([](const Update& update) {
                        return briefNumber(update.numbers.error).value != 0;
                    }));
}

void LearningInspector::takeTrace(const TracePtr& trace)
{
    m_trace = std::dynamic_pointer_cast<const LearningTrace>(trace);
    m_step = m_trace->lastStep();
    m_chart->setAxes({true, translated(m_trace->isGame ? Text("Score") : Text("Reward")),
                      translated(m_trace->isGame ? Text("Games") : Text("Episodes"))});
    m_chart->setLines(curveLines(*m_trace), 0, m_trace->plannedEpisodes);
    showCode().setChecked(false);
    fitLayout();
    refresh();
}

void LearningInspector::fitLayout()
{
    const bool isStacked = isWide(m_trace->map) || width() < height();
    m_layout->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_layout->setStretch(0, isStacked ? 5 : 6);
    m_layout->setStretch(1, 5);
}

Figure LearningInspector::figure(bool blank) const
{
    const int step = blank && m_step < m_trace->lastStep() ? m_step / 2 * 2 : m_step;
    const LearningNarrator narrator(*m_trace);
    const LearningTrace::Update* update = m_trace->updateAt(step);
    const QSizeF size = isWide(m_trace->map) ? QSizeF(880, 220) : QSizeF(540, 370);
    LearningTrace::Values values = m_trace->valuesAt(step);
    if (blank && !update)
        std::ranges::fill(values, std::nullopt);
    const Figure map =
        figureOf(size, [trace = m_trace, values, update](QPainter& painter, const QRectF& box) {
            paintValueMap(painter, box, trace->map, values, update);
        });
    if (!update) {
        const auto withCurve = [&] {
            return isWide(m_trace->map) ? stacked({map, m_chart->figure({size.width(), 160})})
                                        : sideBySide(map, m_chart->figure({360, size.height()}));
        };
        return captioned(m_trace->heading.title, blank ? map : withCurve(),
                         Text::sentences({blank ? Text() : narrator.result(), m_trace->map.caption,
                                          narrator.parameters()}));
    }
    const Figure working =
        figureOf(isWide(m_trace->map) ? QSizeF(size.width(), 140) : QSizeF(500, size.height()),
                 [lines = narrator.working(*update, LearningTrace::isSolved(step))](
                     QPainter& painter, const QRectF& box) { paintWorking(painter, box, lines); });
    return captioned(Text("%1: %2").arg(m_trace->heading.title).arg(narrator.heading(step)),
                     isWide(m_trace->map) ? stacked({map, working}) : sideBySide(map, working),
                     Text::sentences({narrator.sentence(step), narrator.parameters()}));
}

void LearningInspector::goToStep(int step)
{
    switchDetailsFor(step);
    m_step = step;
    m_map->setFocus();
    refresh();
}

void LearningInspector::refresh()
{
    const LearningNarrator narrator(*m_trace);
    const LearningTrace::Update* update = m_trace->updateAt(m_step);
    m_side->setCurrentWidget(update ? m_working : m_chart);
    const Text words =
        update ? workingInWords(narrator.working(*update, LearningTrace::isSolved(m_step)))
               : m_trace->map.caption;
    m_map->setAccessibleDescription(translated(words));
    m_map->update();
    m_working->update();
    showStep(m_step, m_trace->lastStep());
    narration().setText(narrator.heading(m_step), narrator.sentence(m_step));
}

SteppedInspector::Pseudocode LearningInspector::pseudocode() const
{
    return {LearningNarrator::pseudocode(), LearningNarrator(*m_trace).pseudocodeLine(m_step)};
}

} // namespace glasstable::ui
