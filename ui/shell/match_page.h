#pragma once

#include "ui/match/explainer.h"
#include "ui/tables/library.h"

#include <QPointer>

namespace glasstable::ui {

class DebugDrawer;
class InspectorPanel;
class LogPanel;
class MatchTools;
class PlayControls;
class TablePresenter;
class TimelineBar;

/// The page for one game. It only lays out the parts and tells each one when to refresh.
class MatchPage : public QWidget {
    Q_OBJECT

public:
    MatchPage(Timeline timeline, const Library& library, Mode mode, bool isForCards);
    ~MatchPage() override;

    MatchController& match() { return m_match; }
    Mode mode() const { return m_viewpoint.mode(); }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    const Explainer& explainer() const { return m_explainer; }
    Disclosure& disclosure() { return m_disclosure; }
    DebugDrawer& drawer() const { return *m_drawer; }
    /// The game's controls for the top bar. The page deletes them when it is destroyed.
    QWidget* tools() const;
    /// Says with the result what the game means for a campaign, and offers the way back there.
    void showCampaignNews(const Text& news, const Text& campaignTitle);
    /// If the bots use different algorithms, makes the inspector follow the bot of the highest
    /// level.
    void followFeaturedBot();
    /// Pauses the bots and takes any hint off the screen.
    void prepareToPresent();

Q_SIGNALS:
    void rematchRequested();
    void campaignRequested();
    void failed(const glasstable::Text& cause);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void connectParts();
    void showPosition(bool isNextMove);
    void showViewpoint();
    void followViewpoint();
    void showRecord();
    void showControls();
    void fitPanel();
    void showPanels();
    void setFloating(bool floating);
    void showFirstBotMove();

    /// Declared first, because `event` uses them while the other members are being constructed.
    QWidget* m_panelDock = new QWidget;
    bool m_favoursTable = false;
    MatchController m_match;
    Viewpoint m_viewpoint;
    Disclosure m_disclosure;
    Explainer m_explainer;
    TablePresenter* m_table;
    InspectorPanel* m_panel;
    LogPanel* m_log;
    QAction* m_toggleLog;
    DebugDrawer* m_drawer;
    TimelineBar* m_timeline;
    QPointer<MatchTools> m_tools;
    PlayControls* m_playControls;
    /// The person has gone back through a finished game. The timeline then stays, even in Play.
    bool m_isLookingBack = false;
    bool m_hasBeenShown = false;
};

} // namespace glasstable::ui
