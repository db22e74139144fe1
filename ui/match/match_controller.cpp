#include "ui/match/match_controller.h"

#include "core/match/rules.h"
#include "ui/widgets/host.h"

namespace glasstable::ui {
namespace {

/// Whether the bots wait at a node. They wait at an earlier position, and before a program's turn
/// that has a note, which is how the arena marks a forfeit.
bool waitsAt(const Timeline& timeline, NodeId id)
{
    const TimelineNode& node = timeline[id];
    const std::optional<Seat> seat = node.state->actor();
    const Player& mover = seat ? timeline.setup().seats[*seat] : Player();
    return !node.children.empty() || (mover && mover->program && !node.note.empty());
}

} // namespace

MatchController::MatchController(Timeline timeline)
    : m_timeline(std::move(timeline)), m_programs(setup().seatCount(), Program::defaultTimeLimitMs),
      m_playback(waitsAt(m_timeline, m_timeline.current()) ? Playback::LookingBack : Playback::Live)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &MatchController::moveIfReady);
    connect(&m_worker, &Worker::failed, this, [this] { setPaused(true); });
    connect(&m_clock, &MatchClock::ranOut, this,
            [this] { play(m_timeline.current(), std::string(timeoutMove), Chooser::nobody()); });
    m_clock.follow(m_timeline.state().clock(), false);
}

NodeId MatchController::latest() const
{
    NodeId id = m_timeline.current();
    while (const auto next = m_timeline[id].next)
        id = *next;
    return id;
}

std::optional<Seat> MatchController::personToMove(NodeId id) const
{
    const AnyState& state = *m_timeline[id].state;
    const auto seat = state.actor();
    if (!seat || !setup().isHuman(*seat))
        return std::nullopt;
    // Playing a forced move automatically would show the other people that there was no choice.
    const std::vector<std::string> moves = state.legalMoves();
    const bool mustAsk = setup().entry->info().hidesChoices && setup().humans().size() > 1;
    return moves.size() > 1 || (mustAsk && moves.front() != dealMove) ? seat : std::nullopt;
}

void MatchController::play(NodeId position, const std::string& move, const Chooser& chooser)
{
    const bool isNextMove = position == m_timeline.current();
    const int sizeBefore = m_timeline.size();
    // A person's move ends a pause, so that nobody can play while the clock is stopped.
    const bool resumes = m_timeline[position].state->clock() && personToMove(position);
    m_timeline.playFrom(position, move, chooser);
    m_isPaused = m_isPaused && !resumes;
    if (m_timeline.size() > sizeBefore && !m_timeline.state().actor()) {
        m_programs.announceResult(m_timeline);
        Q_EMIT finished();
    }
    enterPosition(Playback::Live, isNextMove);
}

void MatchController::goTo(NodeId id)
{
    const bool isNextMove = m_timeline[id].parent == m_timeline.current();
    m_timeline.goTo(id);
    enterPosition(waitsAt(m_timeline, id) ? Playback::LookingBack : Playback::Live, isNextMove);
}

void MatchController::stepForward()
{
    if (const auto next = m_timeline[m_timeline.current()].next) {
        goTo(*next);
        return;
    }
    if (isPaused())
        m_playback = Playback::Stepping;
    m_delay.start(0);
    if (!m_worker.isBusy() && !std::holds_alternative<Turn>(m_turn))
        restartTurn();
}

std::optional<NodeId> MatchController::undoTarget() const
{
    std::optional<NodeId> id = m_timeline[m_timeline.current()].parent;
    while (id && !personToMove(*id))
        id = m_timeline[*id].parent;
    return id;
}

void MatchController::setNote(NodeId id, const std::string& note)
{
    m_timeline.setNote(id, note);
    Q_EMIT edited();
}

void MatchController::markAsPractice()
{
    if (m_timeline.isPractice())
        return;
    m_timeline.markAsPractice();
    Q_EMIT becamePractice();
    Q_EMIT edited();
}

void MatchController::setPaused(bool paused)
{
    m_isPaused = paused;
    m_playback = Playback::Live;
    m_delay.start(0);
    restartTurn();
}

void MatchController::setOnScreen(bool onScreen)
{
    m_visibility = onScreen ? Visibility::Focused : Visibility::OffScreen;
    if (!m_delay.isActive())
        delayNextMove(0);
    restartTurn();
}

void MatchController::setFocused(bool focused)
{
    if (m_visibility != Visibility::OffScreen)
        m_visibility = focused ? Visibility::Focused : Visibility::Unfocused;
    updateClock();
    Q_EMIT statusChanged();
}

void MatchController::delayNextMove(int milliseconds, bool isRoutine)
{
    m_delay.start((isRoutine ? m_pace / 4 : m_pace) + milliseconds);
}

bool MatchController::areAllPeopleOut() const
{
    const std::vector<Seat> humans = setup().humans();
    const ViewPtr view = m_timeline.state().view({});
    return !humans.empty() && m_timeline.state().actor()
           && std::ranges::all_of(humans, [&view](Seat seat) { return view->isOut(seat); });
}

void MatchController::skipToEnd()
{
    m_turn = Skipping();
    m_worker.start(
        [start = m_timeline](const Job& job) {
            Timeline played = start;
            try {
                playAgents(played, job);
            } catch (const AgentFailure&) {
                return played; // The program is asked again there, and its failure is shown.
            }
            return played;
        },
        [this](const Timeline& played) { appendMoves(played); });
    Q_EMIT statusChanged();
}

/// Copies only the new moves, because a note may have been added since `played` was copied.
void MatchController::appendMoves(const Timeline& played)
{
    const int sizeBefore = m_timeline.size();
    const int plyBefore = m_timeline[m_timeline.current()].ply;
    for (const NodeId id : played.pathTo(played.current())) {
        if (played[id].ply > plyBefore)
            m_timeline.play(played[id].move, played[id].chooser);
    }
    if (m_timeline.size() > sizeBefore && !m_timeline.state().actor())
        Q_EMIT finished();
    enterPosition(Playback::Live, false);
    Q_EMIT skipped();
}

void MatchController::setHeld(const QObject* holder, bool held)
{
    if (held == isHeldBy(holder))
        return;
    if (held)
        m_holders.insert(holder);
    else
        m_holders.remove(holder);
    // A search that began before the hold is kept, and so is its answer.
    if (std::holds_alternative<Turn>(m_turn) && !m_delay.isActive())
        m_delay.start(0);
    else if (!held && std::holds_alternative<Undecided>(m_turn) && !m_worker.isBusy())
        restartTurn();
    Q_EMIT statusChanged();
}

void MatchController::setSaving(bool saving)
{
    m_isSaving = saving;
    moveIfReady();
}

void MatchController::restartPrograms()
{
    m_programs = SeatPrograms(setup().seatCount(), m_programs.timeLimitMs());
    if (std::holds_alternative<Trouble>(std::exchange(m_turn, Undecided())))
        setPaused(false);
    else
        restartTurn();
}

void MatchController::replace(Seat seat, const AgentSpec& agent)
{
    if (setup().seats[seat] != agent)
        markAsPractice();
    m_timeline.setPlayer(seat, agent);
    restartPrograms();
    Q_EMIT playersChanged();
    Q_EMIT edited();
}

void MatchController::liftTimeLimit(bool lifted)
{
    if (lifted == isTimeLimitLifted())
        return;
    m_programs = SeatPrograms(setup().seatCount(),
                              lifted ? Program::noTimeLimitMs : Program::defaultTimeLimitMs);
    restartTurn();
}

void MatchController::updateClock()
{
    m_clock.setRunning(m_visibility == Visibility::Focused && !isPaused()
                       && personToMove(m_timeline.current()));
}

void MatchController::enterPosition(Playback playback, bool isNextMove)
{
    m_playback = playback;
    m_clock.follow(m_timeline.state().clock(), isNextMove);
    delayNextMove(0);
    m_worker.cancel();
    m_turn = Undecided();
    Q_EMIT positionChanged(isNextMove);
    Q_EMIT edited();
    restartTurn();
}

void MatchController::restartTurn()
{
    m_worker.cancel();
    if (!trouble())
        m_turn = Undecided();
    updateClock();
    const auto seat = m_timeline.state().actor();
    const bool mayMove = m_visibility != Visibility::OffScreen && m_holders.isEmpty() && !trouble()
                         && (!isPaused() || m_playback == Playback::Stepping);
    if (seat && mayMove && !personToMove(m_timeline.current()))
        ask(*seat);
    Q_EMIT statusChanged();
}

void MatchController::ask(Seat seat)
{
    const Player& seated = setup().seats[seat];
    m_worker.start(
        [seat, player = seated ? Player(configured(*seated)) : seated, programs = m_programs,
         observation =
             m_timeline.observation(m_timeline.current(), seat)](const Job& job) -> TurnState {
            try {
                return programs.takeTurn(seat, player, observation, job);
            } catch (const AgentFailure& failure) {
                return Trouble{seat, failure, host().saveFailedCase(failure)};
            }
        },
        [this](const TurnState& result) {
            m_turn = result;
            if (trouble())
                Q_EMIT statusChanged();
            else
                moveIfReady();
        });
}

void MatchController::moveIfReady()
{
    if (!std::holds_alternative<Turn>(m_turn) || m_delay.isActive() || m_isSaving
        || !m_holders.isEmpty())
        return;
    const Turn turn = std::get<Turn>(std::exchange(m_turn, Undecided()));
    Q_EMIT decided(m_timeline.current(), turn);
    play(m_timeline.current(), turn.decision.move, turn.chooser);
}

} // namespace glasstable::ui
