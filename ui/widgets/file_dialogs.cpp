#include "ui/widgets/file_dialogs.h"

#include "ui/theme/translated.h"

#include <QFileDialog>

namespace glasstable::ui {
namespace {

void ask(QFileDialog* dialog, const PathTaker& chosen)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen);
    dialog->open();
}

void askToOpen(QFileDialog* dialog, const QString& filter, const PathTaker& chosen)
{
    dialog->setNameFilters({filter, translated("All files") + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    ask(dialog, chosen);
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& folder, const PathTaker& chosen)
{
    askToOpen(new QFileDialog(parent, translated("Open a game, a case, a lesson or a problem set"),
                              folder),
              translated("Glasstable files") + " (*.glasstable *.json *.jsonl)", chosen);
}

void askForTable(QWidget* parent, const QString& title, const PathTaker& chosen)
{
    askToOpen(new QFileDialog(parent, title), "CSV (*.csv *.tsv *.txt)", chosen);
}

void askForPath(QWidget* parent, const QString& title, bool mustExist, const PathTaker& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(mustExist ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    ask(dialog, chosen);
}

void askForFolder(QWidget* parent, const QString& title, const PathTaker& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    ask(dialog, chosen);
}

void askForFileToSave(QWidget* parent, const QString& title, const QString& kind,
                      const QString& suffix, const QString& suggestion, const PathTaker& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setNameFilter(kind + " (*." + suffix + ")");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestion);
    ask(dialog, chosen);
}

} // namespace glasstable::ui
