#pragma once

#include <QWidget>

class QMenu;

namespace glasstable::ui {

/// Along the top: the window's own commands, with room between them for a game's.
class TopBar : public QWidget {
public:
    TopBar();

    /// They stay until their game deletes them.
    void setTools(QWidget* tools);
    void setInGame(bool inGame);

    QAction* const home;
    QAction* const newGame;
    QAction* const open;
    QAction* const save;
    QAction* const saveAs;
    QAction* const rules;
    QAction* const keys;
    QAction* const about;
    QAction* const quit;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void addAppearanceActions(QMenu* menu);
    void fitLabels();

    QWidget* m_toolSlot;
};

} // namespace glasstable::ui
