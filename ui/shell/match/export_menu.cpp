#include "ui/shell/match/export_menu.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "ui/inspectors/figure_files.h"
#include "ui/theme/translated.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace glasstable::ui {

ExportMenu::ExportMenu(QWidget* parent, Source source) : QMenu(parent), m_source(std::move(source))
{
    addAction(translated("Save as shown…"), this, [this] { askForFile(false); });
    addAction(translated("Save a blank to fill in…"), this, [this] { askForFile(true); });
    addAction(translated("Copy as a picture"), this, [this] {
        if (const Inspector* inspector = m_source().first)
            QGuiApplication::clipboard()->setImage(imageOf(*inspector, {}));
    })->setObjectName("copyFigure");
    connect(this, &QMenu::aboutToShow, this, &ExportMenu::aboutToAsk);
}

void ExportMenu::saveTo(const QString& path, bool blank)
{
    const auto [inspector, trace] = m_source();
    try {
        if (!inspector)
            throw InputError(Text("There is no trace to draw."));
        writeFileSafely(path.toStdString(),
                        exported(*inspector, *trace, {QFileInfo(path).suffix().toLower(), blank})
                            .toStdString());
        Q_EMIT announced(Text("Saved as %1").arg(path.toStdString()));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

void ExportMenu::askForFile(bool blank)
{
    const TracePtr trace = m_source().second;
    if (!trace)
        return;
    QStringList filters{"SVG (*.svg)", "PNG (*.png)", "PDF (*.pdf)", "CSV (*.csv)"};
    if (trace->kind() == "tree")
        filters << "Graphviz (*.dot)";
    auto* dialog = new QFileDialog(parentWidget(), translated("Export this figure"));
    dialog->setNameFilters(filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("svg");
    dialog->selectFile(QString::fromStdString(std::string(trace->kind())));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.right(4).left(3)); });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, blank](const QString& path) { saveTo(path, blank); });
    dialog->open();
}

} // namespace glasstable::ui
