#pragma once

#include "ui/match/explainer.h"
#include "ui/tables/game_ui.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace glasstable::ui {

class Picture;
class PlayerEditor;
class TraceView;

/// The right-hand side of a game. It shows who made a decision, with which parameters and why, and
/// the traces of that decision.
class InspectorPanel : public QFrame {
    Q_OBJECT

public:
    InspectorPanel(MatchController& match, Disclosure& disclosure, Explainer& explainer,
                   const GameUi& gameUi);

    TraceView& traces() const { return *m_traces; }
    /// Shows only this bot's decisions.
    void follow(Seat bot);
    /// Call this before a move is shown. The table is then painted, the panel updated and the panel
    /// painted in three separate frames, so that the window can answer input in between.
    void letTableGoFirst();

Q_SIGNALS:
    void floatRequested(bool floating);
    /// Enter was pressed in a parameter's field, so the focus should return to the table.
    void editingFinished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeFollowBox();
    QWidget* makeDetailsButton();
    QWidget* makeMenuButton();
    QWidget* makeCaveat();
    QWidget* makePlaceholder(const GameUi& gameUi);
    void runEditedAgent();
    void searchPosition();
    void offerSearch();
    void refresh();
    void showHeader();
    void showPlaceholder();
    void listMoves();
    void showWhyNot();
    void explain(const QString& typed);
    void play(const std::string& move, const Chooser& chooser);
    Text headline() const;
    Text ownMoveHeadline() const;

    MatchController& m_match;
    Disclosure& m_disclosure;
    Explainer& m_explainer;
    Text m_introduction;
    bool m_isWaitingForTable = false;
    bool m_isOutOfDate = false;
    Picture* m_mark = nullptr;
    QLabel* m_title = nullptr;
    PlayerEditor* m_agent = nullptr;
    QComboBox* m_follow = nullptr;
    QAction* m_details = nullptr;
    QToolButton* m_detailsButton = nullptr;
    QLabel* m_headline;
    QComboBox* m_whyNot;
    QWidget* m_caveatBox = nullptr;
    QLabel* m_caveat = nullptr;
    QPushButton* m_playTrial = nullptr;
    QPushButton* m_restore = nullptr;
    QStackedWidget* m_body;
    TraceView* m_traces;
    QLabel* m_placeholder = nullptr;
    QPushButton* m_stopOrRetry = nullptr;
    QAction* m_search;
    QPushButton* m_searchButton = nullptr;
    /// Gives a quick search time to finish before the old trace is replaced by a progress count.
    QTimer m_placeholderDelay;
};

} // namespace glasstable::ui
