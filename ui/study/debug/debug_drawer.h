#pragma once

#include "ui/match/explainer.h"
#include "ui/tables/library.h"

#include <QFrame>

class QActionGroup;
class QStackedWidget;

namespace glasstable::ui {

class ProgramPanel;
class ReviewPanel;
class StudyPage;

/// The drawer under the table, which shows the review, the breakpoints or a program's messages. It
/// also owns the commands that compare, save, edit and copy a position.
class DebugDrawer : public QFrame {
    Q_OBJECT

public:
    /// Only one of its panels and the log is open at a time.
    DebugDrawer(const Library& library, MatchController& match, const Viewpoint& viewpoint,
                Disclosure& disclosure, Explainer& explainer, QAction* toggleLog);

    // The timeline places these widgets in its own layout.
    QWidget* chart() const;
    QWidget* makeButtons();

    /// In Play, this opens the coach's page instead of the drawer.
    void showReview(std::optional<Seat> seat = {});
    void editPosition();
    /// Call when the position or the viewpoint has changed.
    void refresh();
    QSize sizeHint() const override;

Q_SIGNALS:
    void pageRequested(glasstable::ui::StudyPage* page);
    void announced(const glasstable::Text& news);
    void panelsNeeded();

private:
    /// The panel opens only if `aid` is allowed.
    QAction* addPanel(QWidget* panel, Disclosure::Aid aid, QAction* toggle);
    /// The node after the move that the inspector shows, or nothing if it has not been played yet.
    std::optional<NodeId> choiceInView() const;
    std::optional<NodeId> openChoice(std::optional<NodeId> result);
    void compare(std::optional<NodeId> result);
    /// Audits the program whose move is in view, or else the first program in the game.
    void audit();
    void keepAsTest(std::optional<NodeId> result);
    void copyPosition();
    void openCoach();

    const Library& m_library;
    MatchController& m_match;
    const Viewpoint& m_viewpoint;
    Disclosure& m_disclosure;
    const Explainer& m_explainer;
    QActionGroup* m_toggles;
    QStackedWidget* m_panels;
    ReviewPanel* m_review;
    ProgramPanel* m_program;
    QAction* m_toggleReview;
    QList<QAction*> m_menuActions;
};

} // namespace glasstable::ui
