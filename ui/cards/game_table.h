#pragma once

#include "core/match/history.h"

#include <QWidget>

namespace glasstable::ui {

/// Everything that a table is given to show. It holds a view and never the full state, so a table
/// cannot reveal hidden information.
struct TableScene {
    ViewPtr view;
    /// The events of the last move, as the view's observers saw them.
    std::vector<EventPtr> events = {};
    /// The legal moves of the player at the screen. Empty when it is not that player's turn.
    std::vector<std::string> moves = {};
    /// The name of the person or bot in each seat.
    QStringList players = {};
    /// The move to highlight as a hint, if any.
    std::string hint = {};
    /// The events have just happened and follow from the previous scene, so they can be animated.
    bool animate = false;
    /// The seat that is drawn at the bottom of the screen.
    Seat nearSeat = 0;
    /// This is a preview of moves that were never played. Its random outcomes are not the real
    /// game's, so the table must not show them.
    bool isPreview = false;
    /// The value of each of `moves` with best play, if it is known and may be shown.
    MoveValues values = {};
    /// Each seat's portrait, as a name for `paintArt`. A seat without one has an empty name.
    QStringList portraits = {};
    /// Every event of the game so far, as the viewer saw it. A preview has none.
    SeenEvents history = {};
    /// True in Play, where the table may introduce the game, give tips and wait for a click.
    bool isPlay = false;
    /// The events have just happened. Unlike `animate`, this is true even if motion is turned off,
    /// so it tells a table when to play sounds.
    bool isLive = false;
    /// One of the bots plays at random, so its moves are no evidence of what it holds or wants.
    bool hasRandomBot = false;

    template <class Event>
    std::vector<Event> eventsAs() const
    {
        std::vector<Event> typed;
        typed.reserve(events.size());
        for (const EventPtr& event : events)
            typed.push_back(event->as<Event>());
        return typed;
    }
};

/// The widget that shows one game and takes the player's input. The game has already changed when
/// present() is called, so animations only catch up with it.
class GameTable : public QWidget {
    Q_OBJECT

public:
    /// Shows a scene. Returns how many milliseconds a viewer needs to follow what happened.
    virtual int present(const TableScene& scene) = 0;
    /// Returns the prompt that tells the player what to do next.
    virtual Text instruction() const = 0;
    /// Whether the seat to act is responding to another player's move, and not taking its own turn.
    virtual bool isAnswering() const { return false; }
    /// Returns a warning if a legal move looks like a mistake. The player must then confirm it.
    virtual Text warningAbout(const std::string& /*move*/) const { return {}; }
    /// Whether the last move was so minor that the next one may follow sooner than usual.
    virtual bool isRoutine() const { return false; }
    /// Shows the time left in a timed game. The argument is empty while no clock is running.
    virtual void showClock(std::optional<int> /*millisecondsLeft*/) {}
    /// Creates the table's own buttons, if any. The caller owns them, and shows them beside the
    /// prompt.
    virtual QWidget* makeButtons() { return nullptr; }

Q_SIGNALS:
    /// The move may be illegal. The rules then explain why, so the table need not.
    void moveChosen(const std::string& move);
    void instructionChanged();
    /// While the table holds the game, no bot moves. This gives the player time to read something.
    void holdChanged(bool isHeld);
    /// The table rejected an input. An empty reason means that the player may not move now, and the
    /// window supplies the explanation.
    void refused(const glasstable::Text& reason);
};

} // namespace glasstable::ui
