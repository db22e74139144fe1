#pragma once

#include "ui/widgets/host.h"

#include <QWidget>

#include <functional>
#include <vector>

// The dialogs return at once, and call `chosen` later, unless the person cancels.
namespace glasstable::ui {

using PathCallback = std::function<void(const QString&)>;

/// A kind of file that can be saved.
struct FileFormat {
    /// What the dialog calls such files.
    QString title;
    /// In lower case, without the dot.
    QString suffix;
};

void askForFileToOpen(QWidget* parent, const QString& folder, const PathCallback& chosen);
void askForTable(QWidget* parent, const QString& title, const PathCallback& chosen);
/// Asks for a file, which need not exist unless `mustExist` is true. It does not warn about
/// replacing one.
void askForPath(QWidget* parent, const QString& title, bool mustExist, const PathCallback& chosen);
void askForFolder(QWidget* parent, const QString& title, const PathCallback& chosen);

/// The window's one save dialog. The path given to `chosen` always ends in the suffix of one of
/// `formats`: the suffix that was typed, or else that of the selected format. If that file exists,
/// the person has agreed to replace it.
void askForFileToSave(QWidget* parent, const QString& title, const std::vector<FileFormat>& formats,
                      const QString& suggestion, const PathCallback& chosen);
/// The same for a single format. `kind` names the files that end in `suffix`.
void askForFileToSave(QWidget* parent, const QString& title, const QString& kind,
                      const QString& suffix, const QString& suggestion, const PathCallback& chosen);

/// Writes the file, and returns the notice to show: its path, and the path of any backup. Throws
/// InputError.
Text saveFile(UserFile& file, std::string_view contents);

} // namespace glasstable::ui
