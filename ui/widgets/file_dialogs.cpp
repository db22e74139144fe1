#include "ui/widgets/file_dialogs.h"

#include "ui/theme/translated.h"
#include "ui/widgets/confirmation.h"

#include <QFileDialog>
#include <QSettings>

namespace glasstable::ui {
namespace {

void ask(QFileDialog* dialog, const PathCallback& chosen)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen);
    dialog->open();
}

void askToOpen(QFileDialog* dialog, const QString& filter, const PathCallback& chosen)
{
    dialog->setNameFilters({filter, translated("All files") + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    ask(dialog, chosen);
}

constexpr const char* saveFolderKey = "saveFolder";

bool endsInSuffixOf(const std::vector<FileFormat>& formats, const QString& name)
{
    return std::ranges::count(formats, QFileInfo(name).suffix().toLower(), &FileFormat::suffix) > 0;
}

QString withSuffix(const QString& name, const FileFormat& format)
{
    return name + (name.endsWith('.') ? "" : ".") + format.suffix;
}

void confirmReplacing(QWidget* parent, const QFileInfo& file, const std::function<void()>& goAhead)
{
    if (!file.isFile()) {
        goAhead();
        return;
    }
    askToConfirm(
        parent,
        {Text("Replace %1?").arg(file.fileName().toStdString()),
         Text("A file with this name already exists in %1.").arg(file.absolutePath().toStdString()),
         Text("Replace")},
        goAhead);
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& folder, const PathCallback& chosen)
{
    askToOpen(new QFileDialog(parent, translated("Open a game, a case, a lesson or a problem set"),
                              folder),
              translated("Glasstable files") + " (*.glasstable *.json *.jsonl)", chosen);
}

void askForTable(QWidget* parent, const QString& title, const PathCallback& chosen)
{
    askToOpen(new QFileDialog(parent, title), "CSV (*.csv *.tsv *.txt)", chosen);
}

void askForPath(QWidget* parent, const QString& title, bool mustExist, const PathCallback& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(mustExist ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    ask(dialog, chosen);
}

void askForFolder(QWidget* parent, const QString& title, const PathCallback& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    ask(dialog, chosen);
}

void askForFileToSave(QWidget* parent, const QString& title, const std::vector<FileFormat>& formats,
                      const QString& suggestion, const PathCallback& chosen)
{
    QStringList filters;
    for (const FileFormat& format : formats)
        filters << format.title + " (*." + format.suffix + ")";
    const QString lastFolder = QSettings().value(saveFolderKey).toString();
    const QFileInfo suggested(QFileInfo(lastFolder).isDir() ? QDir(lastFolder) : QDir::current(),
                              suggestion);
    auto* dialog = new QFileDialog(parent, title, suggested.absolutePath());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Native dialogs confirm the name as it was typed, before Qt adds a default suffix. So the
    // suffix is added, and the question asked, only after the dialog has closed.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setNameFilters(filters);
    // GTK does not update the suffix when another format is selected, so suggest a suffix only if
    // there is just one format.
    const QString name = suggested.fileName();
    dialog->selectFile(
        formats.size() > 1 || endsInSuffixOf(formats, name) ? name : withSuffix(name, formats[0]));
    ask(dialog, [=](const QString& typed) {
        const auto selected = std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()));
        const QString path =
            endsInSuffixOf(formats, typed) ? typed : withSuffix(typed, formats[selected]);
        QSettings().setValue(saveFolderKey, QFileInfo(path).absolutePath());
        confirmReplacing(parent, QFileInfo(path), [chosen, path] { chosen(path); });
    });
}

void askForFileToSave(QWidget* parent, const QString& title, const QString& kind,
                      const QString& suffix, const QString& suggestion, const PathCallback& chosen)
{
    askForFileToSave(parent, title, {{kind, suffix}}, suggestion, chosen);
}

Text saveFile(UserFile& file, std::string_view contents)
{
    return Text::lines({Text("Saved as %1").arg(file.path().string()), file.write(contents)});
}

} // namespace glasstable::ui
