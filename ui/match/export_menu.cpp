#include "ui/match/export_menu.h"

#include "ai/trace/kinds/trace_export.h"
#include "core/base/input_error.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/inspectors/catalog/slide_dialogs.h"
#include "ui/theme/translated.h"
#include "ui/widgets/file_dialogs.h"

#include <QClipboard>
#include <QFileInfo>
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
    addAction(translated("Export steps as slides…"), this, [this] {
        if (const TracePtr trace = m_source().second)
            askToSaveSlides(parentWidget(), trace,
                            [this](const Text& news) { Q_EMIT announced(news); });
    })->setObjectName("exportTraceSlides");
    connect(this, &QMenu::aboutToShow, this, &ExportMenu::aboutToAsk);
}

void ExportMenu::saveTo(const QString& path, bool blank)
{
    const auto [inspector, trace] = m_source();
    try {
        if (!inspector)
            throw InputError(Text("There is no figure to export yet."));
        const QByteArray contents =
            exported(*inspector, *trace, {QFileInfo(path).suffix().toLower(), blank});
        const UserFilePtr file = host().outputFile(path.toStdString(), {});
        Q_EMIT announced(saveFile(*file, contents.toStdString()));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

void ExportMenu::askForFile(bool blank)
{
    const TracePtr trace = m_source().second;
    if (!trace)
        return;
    std::vector<FileFormat> formats{{"SVG", "svg"}, {"PNG", "png"}, {"PDF", "pdf"}, {"CSV", "csv"}};
    if (canWriteDot(*trace))
        formats.push_back({"Graphviz", "dot"});
    askForFileToSave(parentWidget(), translated("Export this figure"), formats,
                     QString::fromStdString(std::string(trace->kind())),
                     [this, blank](const QString& path) { saveTo(path, blank); });
}

void ExportMenu::showEvent(QShowEvent* event)
{
    QMenu::showEvent(event);
    // A menu opens with nothing selected, and Enter would then only close it.
    setActiveAction(actions().constFirst());
}

} // namespace glasstable::ui
