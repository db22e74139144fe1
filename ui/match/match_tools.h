#pragma once

#include "ui/match/disclosure.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace glasstable::ui {

/// A game's part of the top bar: Play or Inspect, View as, Undo, Hint and Panels.
class MatchTools : public QWidget {
    Q_OBJECT

public:
    MatchTools(MatchController& match, Viewpoint& viewpoint, Disclosure& disclosure);

    void refresh(bool isPersonsTurn);
    bool showsPanels() const;
    /// Opens the panels for this game only. The saved preference stays as it is.
    void showPanels();
    /// Closes them in the same way.
    void hidePanels();

Q_SIGNALS:
    void viewpointChanged();
    void hintRequested();
    void panelsToggled();

private:
    QWidget* makeModeSwitch();
    void chooseMode(Mode mode);
    void setMode(Mode mode);

    MatchController& m_match;
    Viewpoint& m_viewpoint;
    Disclosure& m_disclosure;
    QAction* m_play;
    QAction* m_inspect;
    QAction* m_undo;
    QAction* m_hint;
    QAction* m_panels;
    QComboBox* m_viewAs;
    /// The observers for each item of `m_viewAs`.
    std::vector<std::optional<Observers>> m_viewChoices;
    QLabel* m_practice;
    QLabel* m_forCards;
};

} // namespace glasstable::ui
