#pragma once

#include "ui/inspectors/inspector.h"

namespace glasstable::ui {

struct ExportOptions {
    /// svg, png, pdf, csv or dot.
    QString format;
    bool blank = false;
    bool dark = false;
    /// Whether a picture has its heading and its caption.
    bool hasCaption = true;
    /// A picture of the game's table, to go beside the figure. It may be null.
    QImage board = {};
};

QImage imageOf(const Inspector& inspector, const ExportOptions& options);
/// Returns a figure as the contents of an svg, png or pdf file, in the current theme. Throws
/// InputError for another format.
QByteArray figureFile(const Figure& figure, const QString& format);
/// Returns the contents of a file that holds what an inspector shows. Throws InputError.
QByteArray exported(const Inspector& inspector, const Trace& trace, const ExportOptions& options);
/// Does the same for a trace that is not displayed. The default step is the last.
QByteArray exported(const TracePtr& trace, std::optional<int> step, const ExportOptions& options);

/// Returns a PDF of A4 pages, in the current theme. Each list of figures starts a new page, and no
/// figure is split between pages.
QByteArray printedPages(const std::vector<std::vector<Figure>>& sheets);

} // namespace glasstable::ui
