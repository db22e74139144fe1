#include "ui/inspectors/catalog/figure_files.h"

#include "ai/trace/kinds/trace_export.h"
#include "ai/trace/trace_table.h"
#include "core/base/input_error.h"
#include "ui/inspectors/catalog/make_inspector.h"
#include "ui/inspectors/catalog/outlined_text_device.h"
#include "ui/inspectors/step_bar.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace glasstable::ui {
namespace {

constexpr int pixelsPerInch = 96;

Figure boardFigure(const QImage& board)
{
    constexpr double width = 560;
    const QSizeF size(width, width * board.height() / board.width());
    return {size, [=](QPainter& painter) {
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.drawImage(QRectF({}, size), board);
            }};
}

Figure chosenParts(const Inspector& inspector, const ExportOptions& options)
{
    const Figure whole = inspector.figure(options.blank);
    const Figure& figure = options.hasCaption || !whole.picture ? whole : *whole.picture;
    return options.board.isNull() ? figure : sideBySide(boardFigure(options.board), figure);
}

Figure onPaper(const Figure& figure)
{
    constexpr double margin = 16;
    const QSizeF size = figure.size + QSizeF(2 * margin, 2 * margin);
    return {size, [=](QPainter& painter) {
                painter.setRenderHint(QPainter::Antialiasing);
                painter.fillRect(QRectF({}, size), theme().panel);
                painter.translate(margin, margin);
                figure.paint(painter);
            }};
}

void writeSvg(const Figure& figure, QIODevice& file)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(figure.size.toSize());
    svg.setViewBox(QRectF({}, figure.size));
    svg.setResolution(pixelsPerInch);
    QPainter svgPainter(&svg);
    OutlinedTextDevice outlines(svgPainter);
    QPainter painter(&outlines);
    figure.paint(painter);
}

void writePdf(const Figure& figure, QIODevice& file)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("Glasstable");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(
        QPageSize(figure.size / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    figure.paint(painter);
}

QImage rasterised(const Figure& figure)
{
    constexpr double maxImageSide = 8000;
    return paintImage(
        figure.size,
        std::min(3.0, maxImageSide / std::max(figure.size.width(), figure.size.height())),
        figure.paint);
}

} // namespace

QImage imageOf(const Inspector& inspector, const ExportOptions& options)
{
    const PaintingAppearance look(options.dark);
    return rasterised(onPaper(chosenParts(inspector, options)));
}

QByteArray exported(const Inspector& inspector, const Trace& trace, const ExportOptions& options)
{
    const std::optional<int> step =
        inspector.stepBar() ? std::optional(inspector.stepBar()->step()) : std::nullopt;
    const Trace& stepped = inspector.steppedTrace() ? *inspector.steppedTrace() : trace;
    if (options.format == "csv" || options.format == "dot")
        return QByteArray::fromStdString(
            (options.format == "csv" ? toCsv : toDot)(stepped, step, options.blank));

    const PaintingAppearance look(options.dark);
    return figureFile(chosenParts(inspector, options), options.format);
}

QByteArray figureFile(const Figure& figure, const QString& format)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == "png")
        rasterised(onPaper(figure)).save(&file, "PNG");
    else if (format == "svg")
        writeSvg(onPaper(figure), file);
    else if (format == "pdf")
        writePdf(onPaper(figure), file);
    else
        throw InputError(Text("A figure's name must end in .svg, .png, .pdf, .csv or .dot."));
    return file.data();
}

QByteArray exported(const TracePtr& trace, std::optional<int> step, const ExportOptions& options)
{
    const std::unique_ptr<Inspector> inspector(makeInspector(trace->kind()));
    inspector->setWithholding(true); // Otherwise a run of playouts would replay from its start.
    inspector->setTrace(trace);
    StepBar* steps = inspector->stepBar();
    const int shown = checkedStep(step, steps ? steps->lastStep() : 0);
    if (steps && step)
        steps->goTo(shown);
    return exported(*inspector, *trace, options);
}

QByteArray printedPages(const std::vector<std::vector<Figure>>& sheets)
{
    constexpr double gap = 22;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setCreator("Glasstable");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    double top = 0;
    for (const std::vector<Figure>& sheet : sheets) {
        for (const Figure& figure : sheet) {
            const double scale = std::min(
                {1.0, pdf.width() / figure.size.width(), pdf.height() / figure.size.height()});
            const QSizeF size = figure.size * scale;
            if (top > 0 && (&figure == &sheet.front() || top + size.height() > pdf.height())) {
                pdf.newPage();
                top = 0;
            }
            paintFitted(painter, {{0, top}, size}, figure, scale);
            top += size.height() + gap;
        }
    }
    painter.end();
    return file.data();
}

} // namespace glasstable::ui
