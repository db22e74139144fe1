#pragma once

#include "core/match/turn.h"
#include "ui/shell/match/match_clock.h"
#include "ui/widgets/worker.h"

namespace glasstable::ui {

/// Owns a game's timeline on the GUI thread, and makes the bots' and the forced moves in their
/// turn.
class MatchController : public QObject {
    Q_OBJECT

public:
    explicit MatchController(Timeline timeline);

    const Timeline& timeline() const { return m_timeline; }
    const Setup& setup() const { return m_timeline.setup(); }
    /// The person who has a choice to make at a node, if any has.
    std::optional<Seat> personToMove(NodeId id) const;

    /// Makes a move from any position. Throws InputError for an illegal one, and changes nothing.
    void play(NodeId position, const std::string& move, const Chooser& chooser);
    /// Going to an earlier position pauses the bots.
    void goTo(NodeId id);
    /// Along the line, or at its end by letting a bot move once.
    void stepForward();
    /// The last position before this one at which a person chose.
    std::optional<NodeId> undoTarget() const;
    void setNote(NodeId id, const std::string& note);
    void markAsPractice();

    bool isPaused() const { return m_isPaused || m_isLookingBack; }
    void setPaused(bool paused);
    /// Nothing moves while the game is off the screen.
    void setOnScreen(bool onScreen);
    /// A clock stops while the window has no focus.
    void setFocused(bool focused);
    MatchClock& clock() { return m_clock; }
    /// The wait between moves.
    void setPace(int milliseconds) { m_pace = milliseconds; }
    /// Lets an animation finish before that wait begins.
    void holdFor(int milliseconds, bool isBrisk = false);

    /// Whether people sat down to this game, and it now goes on without any of them.
    bool areAllPeopleOut() const;
    /// Lets the bots play the rest unseen. Pausing, or going elsewhere, calls it off.
    void skipToEnd();
    bool isSkipping() const { return m_isSkipping && m_worker.isBusy(); }

    const Worker& worker() const { return m_worker; }

Q_SIGNALS:
    /// Comes just before the move is made.
    void decided(NodeId position, const glasstable::Turn& turn);
    /// `isNextMove`: the new position follows straight on from the old one.
    void positionChanged(bool isNextMove);
    /// A move that was not in the timeline has ended the game. Comes before the other two.
    void finished();
    /// The end that was skipped to is now the position.
    void skipped();
    /// Something that a game file holds has changed.
    void edited();
    void statusChanged();

private:
    void arrive(bool isNextMove);
    void adopt(const Timeline& played);
    void runClock();
    void think();
    void moveIfReady();

    Timeline m_timeline;
    Worker m_worker;
    MatchClock m_clock;
    QTimer m_wait;
    std::optional<Turn> m_ready;
    int m_pace = 0;
    bool m_isPaused = false;
    bool m_isLookingBack = false;
    bool m_isStepping = false;
    bool m_isSkipping = false;
    bool m_isOnScreen = false;
    bool m_isFocused = true;
};

} // namespace glasstable::ui
