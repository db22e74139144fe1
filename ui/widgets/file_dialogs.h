#pragma once

#include <QWidget>

#include <functional>

// All return at once, and call `chosen` later, unless the person cancels.
namespace glasstable::ui {

using PathTaker = std::function<void(const QString&)>;

void askForFileToOpen(QWidget* parent, const QString& folder, const PathTaker& chosen);
void askForTable(QWidget* parent, const QString& title, const PathTaker& chosen);
/// Any file, which need not exist unless `mustExist`. Nobody is asked about replacing it.
void askForPath(QWidget* parent, const QString& title, bool mustExist, const PathTaker& chosen);
void askForFolder(QWidget* parent, const QString& title, const PathTaker& chosen);
/// `kind` names the files that end in `suffix`.
void askForFileToSave(QWidget* parent, const QString& title, const QString& kind,
                      const QString& suffix, const QString& suggestion, const PathTaker& chosen);

} // namespace glasstable::ui
