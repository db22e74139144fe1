#include "ui/inspectors/catalog/slides.h"

#include "core/base/input_error.h"
#include "ui/inspectors/catalog/make_inspector.h"
#include "ui/inspectors/step_bar.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QRegularExpression>

namespace glasstable::ui {
namespace {

constexpr QRectF slidePage(0, 0, 1280, 720);
constexpr double slideMargin = 48;
constexpr double slideGap = 24;
constexpr double slideColumn = 470;
constexpr double maxSlideScale = 1.8;
constexpr int slideWordPixels = 24;

SlideLayout besideColumn(const QRectF& body, double width)
{
    return {{body.topLeft(), QSizeF(width, body.height())},
            body.adjusted(width + slideGap, 0, 0, 0)};
}

/// Paints the words at the top of the box, in the largest font that fits. Returns their height.
double paintSlideWords(QPainter& painter, const QRectF& box, const Slide::Words& words, int pixels)
{
    constexpr int smallest = 14;
    Figure figure = words(box.width(), pixels);
    while (figure.size.height() > box.height() && pixels > smallest)
        figure = words(box.width(), --pixels);
    const double height = std::min(figure.size.height(), box.height());
    if (height <= 0)
        return 0;
    paintFitted(painter, {box.topLeft(), QSizeF(box.width(), height)}, figure, 1);
    return height;
}

void paintSlideBody(QPainter& painter, const QRectF& body, const Slide& slide)
{
    if (slide.figures.empty() && !slide.board) {
        if (slide.words)
            paintSlideWords(painter, body, slide.words, 28);
        return;
    }
    const Figure figure = slide.figures.empty() ? *slide.board : stacked(slide.figures, slideGap);
    if (slide.figures.empty() || !slide.board) {
        const SlideLayout layout = slideLayout(body, slide.words, figure.size);
        if (!layout.words.isEmpty())
            paintSlideWords(painter, layout.words, slide.words, slideWordPixels);
        paintFitted(painter, layout.figure, figure, maxSlideScale);
        return;
    }

    constexpr double smallestBoard = 250;
    auto [column, rest] = besideColumn(body, slideColumn);
    if (slide.words) {
        const QRectF room = column.adjusted(0, 0, 0, -smallestBoard);
        column.setTop(column.top() + paintSlideWords(painter, room, slide.words, 20) + 12);
    }
    paintFitted(painter, column, *slide.board, 1);
    paintFitted(painter, rest, figure, maxSlideScale);
}

} // namespace

SlideLayout slideLayout(const QRectF& body, const Slide::Words& words, QSizeF figure)
{
    const auto heightAt = [&](double width) { return words(width, slideWordPixels).size.height(); };
    if (!words || heightAt(body.width()) <= 0)
        return {{}, body};

    const auto scaleIn = [figure](const SlideLayout& layout) {
        return std::min({layout.figure.width() / figure.width(),
                         layout.figure.height() / figure.height(), maxSlideScale});
    };
    SlideLayout best = besideColumn(body, slideColumn);
    // A slight gain is not worth moving the words from one slide to the next.
    const auto consider = [&](const SlideLayout& layout) {
        if (scaleIn(layout) > 1.05 * scaleIn(best))
            best = layout;
    };
    constexpr double narrowColumn = 340;
    const QSizeF narrow = words(narrowColumn, slideWordPixels).size;
    if (narrow.width() <= narrowColumn && narrow.height() <= body.height())
        consider(besideColumn(body, narrowColumn));
    const double height = heightAt(body.width());
    consider({{body.topLeft(), QSizeF(body.width(), height + 1)},
              body.adjusted(0, height + slideGap / 2, 0, 0)});
    return best;
}

StepRange StepRange::parse(const QString& text, int stepCount)
{
    StepRange range{0, stepCount - 1};
    if (text != "all") {
        const auto match = QRegularExpression(R"(^(\d{1,9})(?:-(\d{1,9}))?$)").match(text);
        range = {match.captured(1).toInt() - 1,
                 match.captured(match.lastCapturedIndex()).toInt() - 1};
    }
    if (range.first < 0 || range.last < range.first || range.last >= stepCount)
        throw InputError(Text("Choose steps from 1 to %1: write one step, a range such as 2-5, or "
                              "\"all\".")
                             .arg(stepCount));
    if (range.last - range.first >= maxSteps)
        throw InputError(
            Text("At most %1 steps can be exported at once, and there are %2. Choose a "
                 "range of them, such as --steps 1-%1.")
                .arg(maxSteps)
                .arg(stepCount));
    return range;
}

SlideDeck::SlideDeck() : m_pdf(&m_file)
{
    constexpr int resolution = 96;
    m_file.open(QIODevice::WriteOnly);
    m_pdf.setCreator("Glasstable");
    m_pdf.setResolution(resolution);
    m_pdf.setPageSize(
        QPageSize(slidePage.size() / resolution, QPageSize::Inch, {}, QPageSize::ExactMatch));
    m_pdf.setPageMargins({});
    m_painter.begin(&m_pdf);
}

void SlideDeck::addStep(const Maker& maker, int step)
{
    const PaintingAppearance look(false);
    maker(*this, step);
}

void SlideDeck::add(const Slide& slide)
{
    if (m_count++ > 0)
        m_pdf.newPage();
    const PainterScope scope(m_painter);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_painter.fillRect(slidePage, theme().panel);
    m_painter.fillRect(QRectF(0, 0, slidePage.width(), 8), theme().accent);

    QRectF body = slidePage.adjusted(slideMargin, 32, -slideMargin, -slideMargin);
    if (!slide.title.isEmpty()) {
        const auto title = [&](double width, int pixels) {
            return wordsFigure(slide.title, width, pixels, QFont::Bold);
        };
        paintSlideWords(m_painter, {body.topLeft(), QSizeF(body.width(), 56)}, title, 36);
        body.setTop(body.top() + 68);
    }
    paintSlideBody(m_painter, body, slide);

    const QRectF foot(slideMargin, body.bottom() + 8, body.width(), 28);
    m_painter.setFont(fontOf(14));
    m_painter.setPen(theme().muted);
    m_painter.drawText(foot.adjusted(0, 0, -slideMargin, 0), Qt::AlignVCenter, slide.footer);
    m_painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, QString::number(m_count));
}

QByteArray SlideDeck::finish()
{
    m_painter.end();
    return m_file.data();
}

QByteArray slidesOf(const SlideDeck::Maker& maker, StepRange range)
{
    SlideDeck deck;
    for (int step = range.first; step <= range.last; ++step)
        deck.addStep(maker, step);
    return deck.finish();
}

TraceSlides::TraceSlides(const TracePtr& trace)
{
    const std::shared_ptr<Inspector> inspector(makeInspector(trace->kind()));
    inspector->setWithholding(true);
    inspector->setTrace(trace);
    if (const StepBar* steps = inspector->stepBar())
        stepCount = steps->lastStep() + 1;
    maker = [inspector](SlideDeck& deck, int step) {
        if (StepBar* steps = inspector->stepBar())
            steps->goTo(step);
        deck.add({.title = {},
                  .footer = translated(Text("Step %1").arg(step + 1)),
                  .figures = {inspector->figure(false)}});
    };
}

} // namespace glasstable::ui
