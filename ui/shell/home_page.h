#pragma once

#include "core/match/timeline.h"
#include "ui/shell/library.h"

#include <QFileInfo>

class QBoxLayout;

namespace glasstable::ui {

/// A tile for each game, and the games that can be continued.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(const Library& library);

    /// Newest first.
    void showSavedGames(const QFileInfoList& files);

Q_SIGNALS:
    void gameChosen(const glasstable::GameEntry& entry);
    void rulesRequested(const glasstable::GameEntry& entry);
    void setUpRequested(const glasstable::GameEntry& entry);
    void savedGameChosen(const QString& path);

private:
    QWidget* makeTile(const GameEntry& entry);
    QWidget* makeSavedGame(const QFileInfo& file);

    const Library& m_library;
    QWidget* m_continueTitle;
    QBoxLayout* m_savedGames;
};

} // namespace glasstable::ui
