#include "ui/match/export_menu.h"

#include "ai/trace/kinds/trace_export.h"
#include "core/base/input_error.h"
#include "ui/inspectors/catalog/slide_dialogs.h"
#include "ui/theme/translated.h"
#include "ui/widgets/file_dialogs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMouseEvent>

namespace glasstable::ui {

ExportMenu::ExportMenu(QWidget* parent, Source source) : QMenu(parent), m_source(std::move(source))
{
    addAction(translated("Save as shown…"), this, [this] { askForFile(false); });
    addAction(translated("Save a blank to fill in…"), this, [this] { askForFile(true); });
    addAction(translated("Copy as a picture"), this, [this] {
        if (const Inspector* inspector = m_source().first)
            QGuiApplication::clipboard()->setImage(imageOf(*inspector, optionsFor("png", false)));
    })->setObjectName("copyFigure");
    addAction(translated("Export steps as slides or a web page…"), this, [this] {
        if (const TracePtr trace = m_source().second)
            askToSaveSlides(parentWidget(), trace,
                            [this](const Text& news) { Q_EMIT announced(news); });
    })->setObjectName("exportTraceSlides");
    addSeparator();
    m_withCaption = addSwitch("withCaption", translated("Include the heading and caption"), true);
    connect(this, &QMenu::aboutToShow, this, &ExportMenu::aboutToAsk);
}

void ExportMenu::offerBoard(std::function<QImage()> drawBoard)
{
    m_drawBoard = std::move(drawBoard);
    if (!m_withBoard)
        m_withBoard = addSwitch("withBoard", translated("Include the board"), false);
}

QAction* ExportMenu::addSwitch(const char* name, const QString& text, bool isOn)
{
    QAction* action = addAction(text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isOn);
    return action;
}

ExportOptions ExportMenu::optionsFor(const QString& format, bool blank) const
{
    return {.format = format,
            .blank = blank,
            .hasCaption = m_withCaption->isChecked(),
            .board = m_withBoard && m_withBoard->isChecked() ? m_drawBoard() : QImage()};
}

void ExportMenu::saveTo(const QString& path, bool blank)
{
    const auto [inspector, trace] = m_source();
    try {
        if (!inspector)
            throw InputError(Text("There is no figure to export yet."));
        const QByteArray contents =
            exported(*inspector, *trace, optionsFor(QFileInfo(path).suffix().toLower(), blank));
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

/// A click on a switch leaves the menu open, because the user has yet to choose where to export.
void ExportMenu::mouseReleaseEvent(QMouseEvent* event)
{
    if (QAction* action = actionAt(event->position().toPoint()); action && action->isCheckable())
        action->toggle();
    else
        QMenu::mouseReleaseEvent(event);
}

} // namespace glasstable::ui
