#include "ui/match/prompter.h"

#include "core/match/rules.h"
#include "ui/cards/game_table.h"
#include "ui/match/dialog_watcher.h"

namespace glasstable::ui {
namespace {

/// A shorter search ends before anyone could read its node count.
constexpr std::uint64_t minNodesToShow = 200'000;

} // namespace

Prompter::Prompter(MatchController& match, const Viewpoint& viewpoint, const Disclosure& disclosure,
                   const Explainer& explainer, const GameTable& table, const DialogWatcher& dialogs)
    : m_match(match), m_viewpoint(viewpoint), m_disclosure(disclosure), m_explainer(explainer),
      m_table(table), m_dialogs(dialogs)
{
}

PromptBar::Prompt Prompter::promptFor(Seat seat)
{
    if (m_match.trouble())
        return {Text("The game is waiting for %1.").arg(m_match.setup().seatName(seat)), seat};
    if (m_match.areAllPeopleOut() && (!m_match.isPaused() || m_match.isSkipping()))
        return eliminatedPrompt(seat);
    return m_match.personToMove(m_match.timeline().current()) ? personsPrompt(seat)
                                                              : botsPrompt(seat);
}

PromptBar::Prompt Prompter::personsPrompt(Seat seat) const
{
    const Setup& setup = m_match.setup();
    const Timeline& timeline = m_match.timeline();
    const bool isAlone = setup.humans().size() == 1;
    Text turn = isAlone ? Text("Your turn.") : Text("%1's turn.");
    if (m_table.isAnswering())
        turn = isAlone ? Text() : Text("%1 must answer.");
    if (!turn.isEmpty())
        turn = turn.arg(setup.seatName(seat));
    Text advice = m_table.instruction();
    if (m_viewpoint.awaitedSeat())
        advice = {};
    else if (!m_viewpoint.observers().include(seat))
        advice = Text("To play, choose your own seat in the “View as” list.");
    else if (m_match.clock().millisecondsLeft() && !m_match.clock().isRunning())
        advice = Text("The clock is stopped. Your next move starts it.");
    else if (hint())
        advice = Text("Hint: %1.").arg(setup.describe(hint()->move));
    else if (m_explainer.question().kind == Question::Kind::Hint && m_explainer.worker().isBusy())
        advice = Text("Working out a hint…");
    else if (timeline[timeline.current()].next && !m_disclosure.allows(Disclosure::Aid::TakeBack))
        return earlierPrompt({}, seat);
    else if (timeline[timeline.current()].next && m_viewpoint.mode() == Mode::Play)
        return earlierPrompt(m_viewpoint.isInProgress() ? Text::sentences({turn, advice}) : Text(),
                             seat);
    else if (timeline[timeline.current()].next)
        advice = Text::sentences(
            {advice, Text("If you play differently, the old moves stay on the timeline.")});
    return {Text::sentences({turn, advice}), seat};
}

/// Offers the way back from an earlier position, because Play may have no timeline on the screen.
PromptBar::Prompt Prompter::earlierPrompt(const Text& words, Seat seat) const
{
    return {Text::sentences({Text("This is an earlier position."), words}), seat, false,
            Text("Latest move"), [this] { m_match.goTo(m_match.latest()); }};
}

PromptBar::Prompt Prompter::eliminatedPrompt(Seat seat)
{
    if (m_match.isSkipping())
        return {.text = Text("The bots are finishing the game…"),
                .offer = Text("Watch"),
                .accept = [this] { m_match.setPaused(false); }};
    return {Text("You are out. Watch the others play on, or skip to the end."), seat, false,
            Text("Skip to the end"), [this] { m_match.skipToEnd(); }};
}

/// Once a deal is over, the bots' traces no longer hold a secret, so they are offered.
PromptBar::Prompt Prompter::betweenDealsPrompt()
{
    const Text words = Text("This deal is over. The next one is about to start.");
    if (!m_match.setup().hasBots() || m_viewpoint.mode() != Mode::Play)
        return {words};
    return {.text = words, .offer = Text("See the bots' thinking"), .accept = [this] {
                m_match.setPaused(true);
                Q_EMIT thinkingRequested();
            }};
}

PromptBar::Prompt Prompter::botsPrompt(Seat seat)
{
    const Text& name = m_match.setup().seatName(seat);
    const Worker& worker = m_match.worker();
    const std::string firstMove = m_match.timeline().state().legalMoves().front();
    const bool isBetweenDeals = firstMove == dealMove;
    if (m_match.isLookingBack() && m_viewpoint.mode() == Mode::Play
        && m_match.latest() != m_match.timeline().current())
        return earlierPrompt({}, seat);
    if (m_match.isPaused() && !worker.isBusy()) {
        return {isBetweenDeals ? Text("Paused before the next deal.")
                               : Text("Paused. It is %1's turn.").arg(name),
                seat, false, Text("Resume"), [this] { m_match.setPaused(false); }};
    }
    if (m_match.isHeldBy(&m_dialogs))
        return {Text("The game waits until you close the other window."), seat};
    if (isBetweenDeals)
        return betweenDealsPrompt();
    if (m_match.setup().isHuman(seat) && m_table.isAnswering())
        return {m_table.instruction(), seat};
    if (m_match.isHeldBy(&m_table))
        return {.text = Text("The game waits while you read."),
                .offer = Text("Continue"),
                .accept = [this] { m_match.setHeld(&m_table, false); }};
    if (m_match.setup().humans() == std::vector{seat})
        return {Text("Your only legal move is played for you: %1.")
                    .arg(m_match.setup().describe(firstMove)),
                seat};
    if (m_match.setup().isHuman(seat))
        return {Text("%1 has only one legal move, so it is played automatically.").arg(name), seat};
    if (!worker.isBusy() || worker.progress() < minNodesToShow)
        return {Text("%1 is thinking…").arg(name), seat};

    // The node count depends on the bot's cards, so it can give them away.
    const bool isSecret = !m_disclosure.mayShow(m_match.timeline().current(), Observers::of(seat));
    const Text thinking =
        isSecret ? Text("%1 is thinking…") : Text("%1 is thinking: %2 positions so far.");
    return {thinking.arg(name).arg(worker.progress()), seat, false, Text("Stop"),
            [this] { m_match.setPaused(true); }};
}

const Decision* Prompter::hint() const
{
    const Question& question = m_explainer.question();
    const bool isForHere =
        question.kind == Question::Kind::Hint && question.position == m_match.timeline().current();
    const Decision* answer = m_explainer.answer();
    return isForHere && answer && !answer->move.empty() ? answer : nullptr;
}

} // namespace glasstable::ui
