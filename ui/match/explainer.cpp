#include "ui/match/explainer.h"

#include "ai/evaluation/debug/program_frontier.h"
#include "ai/trace/kinds/read_traces.h"
#include "core/match/rules.h"
#include "ui/widgets/host.h"

#include <algorithm>

namespace glasstable::ui {
namespace {

using Aid = Disclosure::Aid;
using Kind = Question::Kind;

constexpr std::size_t maxCachedAnswers = 6;

/// The key under which an answer is cached. A built-in agent's decision depends only on the
/// position, the seat and the agent. An external program may answer differently each time, so its
/// key also includes the resulting node.
Question keyOf(Question question)
{
    if (!question.agent || !question.agent->program)
        question.result = Timeline::root;
    return question;
}

Decision answerOf(const Question& question, Observation observation, const Job& job)
{
    if (question.kind == Kind::Spectator)
        observation.moves.clear(); // A spectator chooses no move, even on the person's turn.
    try {
        if (question.isAnalysis())
            return {{}, {}, 0, question.agent.value().create()->analyse(observation, job)};
        return takeTurn(question.agent, observation, job).decision;
    } catch (const AgentFailure& failure) {
        return {{},
                Text::sentences({failure.message(), host().saveFailedCase(failure)}),
                0,
                {},
                failure.exchange()};
    }
}

} // namespace

std::optional<Seat> featuredSeat(const Setup& setup)
{
    const GameEntry& entry = *setup.entry;
    std::optional<Seat> featured;
    int highestLevel = -1;
    for (Seat seat = 0; seat < setup.seatCount(); ++seat) {
        const Player& bot = setup.seats[seat];
        if (!bot || bot->program || !bot->type->hasTraces)
            continue;
        int level = 0;
        for (int index = 0; index < std::ssize(entry.levels); ++index) {
            if (entry.agent(entry.levels[index].agent).type == bot->type)
                level = index;
        }
        if (level > highestLevel)
            std::tie(featured, highestLevel) = std::tie(seat, level);
    }
    return featured;
}

Explainer::Explainer(const MatchController& match, const Viewpoint& viewpoint,
                     Disclosure& disclosure)
    : m_match(match), m_viewpoint(viewpoint), m_disclosure(disclosure)
{
    connect(&match, &MatchController::decided, this, [this](NodeId position, const Turn& turn) {
        const Seat seat = m_match.timeline()[position].state->actor().value();
        if (!turn.chooser.exchange)
            remember({Kind::Move, position, seat, turn.chooser.agent}, turn.decision);
    });
    connect(&m_worker, &Worker::failed, this, &Explainer::changed);
}

bool Explainer::hasChanged() const
{
    if (m_shown.kind != Kind::Move || !m_answer || m_answer->move.empty() || isRunAgain())
        return false;
    const TimelineNode& node = m_match.timeline()[m_shown.result];
    return m_answer->move != node.move
           || (!node.chooser.digest.empty() && m_answer->digest() != node.chooser.digest);
}

Text Explainer::caveat() const
{
    const Text& seat = m_match.setup().seatName(m_shown.seat);
    const bool replacesBotsTraces =
        m_shown.kind == Kind::Spectator || (m_shown.kind == Kind::OwnMove && followsOwnMoves());
    if (replacesBotsTraces)
        return Text(
            "The bots' thinking would reveal their cards, so you can see it when this deal ends.");

    std::vector<Text> notes;
    if (m_shown.kind == Kind::Move) {
        const TimelineNode& node = m_match.timeline()[m_shown.result];
        const Text played = m_match.setup().describe(node.move);
        if (isRunAgain())
            notes.push_back(
                Text("This is a trial run. In the game, %1 chose %2.").arg(seat).arg(played));
        const bool isNewRun = m_shown.agent && m_shown.agent->program && !node.chooser.exchange;
        if (isNewRun && !isRunAgain()) {
            notes.push_back(Text("Only the move was recorded: %1 chose %2. The program was asked "
                                 "again, so this trace is from a new run.")
                                .arg(seat)
                                .arg(played));
            if (hasChanged() && m_answer->move != node.move) {
                notes.push_back(Text("This time the program chose %1, so it uses unseeded "
                                     "randomness, keeps state between moves, or has been edited.")
                                    .arg(m_match.setup().describe(m_answer->move)));
            }
        } else if (hasChanged()) {
            notes.push_back(
                Text("This agent has changed since it chose %1, so this is not the original run.")
                    .arg(played));
        }
    }
    if (showsSecrets()) {
        const Text shown = m_match.setup().entry->info().roles.empty()
                               ? Text("This shows %1's hidden cards.")
                               : Text("This shows %1's role and hidden cards.");
        notes.push_back(
            (m_shown.agent ? shown : Text("This tells you something about %1's hidden cards."))
                .arg(seat));
    }
    if (const TimelineNode& latest = m_match.timeline()[m_match.timeline().current()];
        m_shown.kind == Kind::Move && m_shown.agent && latest.chooser.forced
        && latest.move != dealMove)
        notes.push_back(Text("On the latest move, %1 had no choice.")
                            .arg(m_match.setup().seatName(latest.mover)));
    return Text::sentences(notes);
}

bool Explainer::showsSecrets() const
{
    if (m_shown.kind == Kind::Watching || m_shown.kind == Kind::Search)
        return m_disclosure.isSecret(m_shown.position, Observers::of(m_shown.seat));
    return m_shown.kind == Kind::Move && m_disclosure.isSecretMove(m_shown.result);
}

Observers Explainer::boardObservers() const
{
    const Observers seat = Observers::of(m_shown.seat);
    return showsSecrets() || !m_disclosure.isSecret(m_shown.position, seat) ? seat : Observers();
}

bool Explainer::followsOwnMoves() const
{
    const Setup& setup = m_match.setup();
    const NodeId here = m_match.timeline().current();
    return setup.hasBots() && setup.entry->panel.commentator.empty()
           && !m_disclosure.mayShow(here, Observers::all());
}

std::vector<std::optional<int>> Explainer::trueRoles() const
{
    const ViewPtr view = m_match.timeline().state().view(
        m_viewpoint.isInProgress() ? m_viewpoint.observers() : Observers::all());
    std::vector<std::optional<int>> roles(m_match.setup().seats.size());
    for (Seat seat = 0; seat < std::ssize(roles); ++seat)
        roles[seat] = view->role(seat);
    return roles;
}

void Explainer::follow()
{
    if (!chosenQuestion())
        m_chosen.reset();
    const Question question = isRequestCurrent() ? m_asked : currentQuestion();
    if (question != std::exchange(m_asked, question))
        show(question);
    else if (mustWithholdAdvice() != m_withholdsAdvice)
        publish();
    Q_EMIT followed();
}

void Explainer::setPanelsVisible(bool visible)
{
    m_arePanelsVisible = visible;
    follow();
}

void Explainer::pinTo(std::optional<Seat> seat)
{
    m_pinned = seat;
    m_chosen.reset();
    m_asked = currentQuestion();
    restore();
}

void Explainer::showMove(NodeId result)
{
    m_chosen = {result, m_match.timeline().current()};
    m_asked = currentQuestion();
    restore();
}

void Explainer::askForHint()
{
    if (!m_disclosure.request(Aid::Advice))
        return;
    const NodeId here = m_match.timeline().current();
    const GameEntry& entry = *m_match.setup().entry;
    m_asked = {Kind::Hint, here, m_match.personToMove(here).value(), entry.strongestAgent()};
    restore();
}

void Explainer::dismissHint()
{
    if (m_asked.kind == Kind::Hint)
        pinTo(m_pinned);
}

Text Explainer::whyNoSearch() const
{
    const Timeline& timeline = m_match.timeline();
    const std::optional<Seat> seat = timeline.state().actor();
    if (!seat || timeline.state().legalMoves() == std::vector{std::string(dealMove)})
        return Text("Nobody has a move to choose in this position.");
    if (!m_disclosure.whyPanelIsClosed().isEmpty())
        return m_disclosure.whyPanelIsClosed();
    const bool isSecret = m_disclosure.isSecret(timeline.current(), Observers::of(*seat));
    return m_disclosure.refusal(isSecret && m_disclosure.allows(Aid::Advice) ? Aid::Secrets
                                                                             : Aid::Advice);
}

void Explainer::searchPosition()
{
    if (!whyNoSearch().isEmpty() || !m_disclosure.request(Aid::Advice))
        return;
    const Seat seat = m_match.timeline().state().actor().value();
    m_asked = {Kind::Search, m_match.timeline().current(), seat, searchingAgent(seat)};
    restore();
}

bool Explainer::isRequestCurrent() const
{
    if (m_asked.position != m_match.timeline().current())
        return false;
    return m_asked.kind == Kind::Hint || (m_asked.kind == Kind::Search && whyNoSearch().isEmpty());
}

void Explainer::retry()
{
    Question question = m_shown;
    question.attempt = question.agent && question.agent->program ? ++m_attempts : 0;
    show(question);
}

void Explainer::runAgain(const AgentSpec& agent)
{
    Question question = m_asked;
    question.agent = agent;
    question.attempt = agent.program ? ++m_attempts : 0;
    if (m_disclosure.allows(Aid::Advice))
        show(question);
    // This comes last, because it redraws the controls in which the new agent is being edited.
    m_disclosure.request(Aid::Advice);
}

void Explainer::askAgain(NodeId result)
{
    const TimelineNode& node = m_match.timeline()[result];
    if (!m_disclosure.request(Aid::StudyTool))
        return;
    m_asked = {Kind::Move, node.parent.value(), node.mover, node.chooser.agent, result};
    runAgain(node.chooser.agent.value());
}

void Explainer::restore()
{
    show(m_asked);
}

void Explainer::stop()
{
    m_worker.cancel();
    Q_EMIT changed();
}

Question Explainer::currentQuestion() const
{
    if (!m_arePanelsVisible || !m_disclosure.whyPanelIsClosed().isEmpty())
        return {};
    if (const auto question = chosenQuestion())
        return *question;
    if (const auto question = commentaryQuestion())
        return *question;
    if (const auto question = watchingQuestion())
        return *question;
    if (followsOwnMoves())
        return ownMoveQuestion();
    return latestBotQuestion();
}

/// Looks back along the line for the latest move that a followed bot made.
Question Explainer::latestBotQuestion() const
{
    const auto isKeyMove = m_match.setup().entry->panel.isKeyMove;
    const Timeline& timeline = m_match.timeline();
    // While a game is running, and at its end in Play, a forced move does not replace the last real
    // choice on the screen. In a game whose agents learn from every move it never does, because the
    // trace of that choice shows all that the bot has learned.
    const bool isFollowing = timeline.state().actor() || m_viewpoint.mode() == Mode::Play;
    const bool skipsForced = timeline.setup().entry->panel.followsEveryMove
                             || (isFollowing && !timeline[timeline.current()].next);
    Question lastForced;
    for (NodeId id = timeline.current(); const auto position = timeline[id].parent;) {
        const TimelineNode& node = timeline[id];
        const NodeId result = std::exchange(id, position.value());
        const bool isByBot =
            node.chooser.agent || (node.chooser.forced && !timeline.setup().isHuman(node.mover));
        if (!isByBot || node.move == dealMove || m_pinned.value_or(node.mover) != node.mover)
            continue;
        if (isKeyMove && !isKeyMove(node.move))
            continue;
        if (!m_disclosure.allows(Aid::Secrets) && m_disclosure.isSecretMove(result))
            return ownMoveQuestion();
        Question question{Kind::Move, id, node.mover, node.chooser.agent, result};
        if (node.chooser.agent || !skipsForced)
            return question;
        if (lastForced.kind == Kind::Nothing)
            lastForced = question;
    }
    return lastForced;
}

std::optional<Question> Explainer::chosenQuestion() const
{
    if (!m_chosen || m_chosen->current != m_match.timeline().current()
        || !m_disclosure.whyReasonMustWait(m_chosen->result).isEmpty())
        return std::nullopt;
    const TimelineNode& node = m_match.timeline()[m_chosen->result];
    return Question{Kind::Move, node.parent.value(), node.mover, node.chooser.agent,
                    m_chosen->result};
}

/// In a game with a commentary, the panel analyses the current position between the bots' important
/// moves.
std::optional<Question> Explainer::commentaryQuestion() const
{
    const GameEntry& entry = *m_match.setup().entry;
    const NodeId here = m_match.timeline().current();
    const TimelineNode& node = m_match.timeline()[here];
    if (entry.panel.commentator.empty() || m_pinned)
        return std::nullopt;
    const bool isKeyMove = node.parent && entry.panel.isKeyMove(node.move);
    if (isKeyMove && node.chooser.agent && !m_disclosure.isSecretMove(here))
        return std::nullopt;
    // The verdict on a decision appears once the person has made it.
    if (isKeyMove && node.mover == m_viewpoint.ownSeat() && !node.chooser.forced
        && !m_disclosure.isUndecided(*node.parent))
        return Question{Kind::OwnMove, *node.parent, node.mover,
                        entry.agent(entry.panel.commentator), here};
    return Question{Kind::Position, here, m_viewpoint.ownSeat().value_or(0),
                    entry.agent(entry.panel.commentator)};
}

/// In a game whose agents learn from every move, the panel is updated after every move too.
std::optional<Question> Explainer::watchingQuestion() const
{
    const Setup& setup = m_match.setup();
    const NodeId here = m_match.timeline().current();
    const TimelineNode& node = m_match.timeline()[here];
    if (!setup.entry->panel.followsEveryMove)
        return std::nullopt;
    if (!m_disclosure.allows(Aid::Secrets)) {
        const auto own = m_viewpoint.ownSeat();
        return own ? Question{Kind::Spectator, here, *own, setup.entry->defaultOpponent()}
                   : Question();
    }
    if (!m_pinned || (node.chooser.agent && node.mover == m_pinned))
        return std::nullopt;
    return Question{Kind::Watching, here, *m_pinned, setup.seats[*m_pinned]};
}

/// Asks about the person's latest move in this deal that was not forced.
Question Explainer::ownMoveQuestion() const
{
    const Timeline& timeline = m_match.timeline();
    for (NodeId id = timeline.current(); timeline[id].parent && timeline[id].move != dealMove;
         id = *timeline[id].parent) {
        const TimelineNode& node = timeline[id];
        if (node.mover == m_viewpoint.ownSeat()
            && timeline[*node.parent].state->legalMoves().size() > 1)
            return {Kind::OwnMove, *node.parent, node.mover, substituteAgent(), id};
    }
    return {};
}

/// The algorithm that is run on the person's own hand. It is never an opponent's program, which
/// must not be sent the person's cards.
AgentSpec Explainer::substituteAgent() const
{
    const Setup& setup = m_match.setup();
    if (m_pinned && !setup.seats[*m_pinned]->program)
        return *setup.seats[*m_pinned];
    if (const std::optional<Seat> seat = featuredSeat(setup))
        return *setup.seats[*seat];
    const Setup oneClick = Setup::parse(*setup.entry, {}, {}, 0);
    return *oneClick.seats[featuredSeat(oneClick).value()];
}

/// The seat's own bot if it is built in and has something to show, and otherwise the best such bot.
AgentSpec Explainer::searchingAgent(Seat seat) const
{
    const Setup& setup = m_match.setup();
    for (const Player& bot : {setup.seats[seat], setup.seats[featuredSeat(setup).value_or(seat)],
                              Player(setup.entry->defaultOpponent())}) {
        if (bot && !bot->program && bot->type->hasTraces)
            return *bot;
    }
    return setup.entry->strongestAgent();
}

void Explainer::show(const Question& question)
{
    m_worker.cancel();
    m_shown = question;
    const auto known =
        std::ranges::find(m_recent, keyOf(question), &std::pair<Question, Answer>::first);
    m_answer = known == m_recent.end() ? nullptr : known->second;

    if (!m_answer && question.kind != Kind::Nothing) {
        const TimelineNode& made = m_match.timeline()[question.result];
        Question ready = question;
        if (ready.agent)
            ready.agent = m_match.configured(*ready.agent);
        const auto work =
            [ready, move = made.move, recorded = isRunAgain() ? nullptr : made.chooser.exchange,
             observation =
                 m_match.timeline().observation(question.position, question.seat)](const Job& job) {
                const Decision decision = recorded ? recallDecision(move, recorded, observation)
                                                   : answerOf(ready, observation, job);
                return ready.agent && ready.agent->program
                           ? withOpenableFrontiers(decision, *ready.agent, observation)
                           : decision;
            };
        m_worker.start(work, [this](const Decision& decision) {
            remember(m_shown, decision);
            m_answer = m_recent.back().second;
            if (decision.move.empty() && !m_shown.isAnalysis())
                m_recent.pop_back();
            publish();
        });
    }
    publish();
}

bool Explainer::mustWithholdAdvice() const
{
    if (m_shown.kind == Kind::Nothing || m_shown.kind == Kind::Hint || isRunAgain())
        return false;
    if (m_shown.kind == Kind::Spectator)
        return true;
    // A bot's trace may evaluate the decision that the person now faces, such as an offer.
    if (m_shown.kind == Kind::Move)
        return m_match.personToMove(m_shown.result) && m_disclosure.isUndecided(m_shown.result);
    return m_shown.kind == Kind::Position && m_disclosure.isUndecided(m_shown.position);
}

void Explainer::publish()
{
    m_withholdsAdvice = mustWithholdAdvice();
    m_traces = m_answer ? m_answer->traces : Traces();
    if (m_withholdsAdvice) {
        const Seat person = m_viewpoint.ownSeat().value_or(m_match.setup().humans().front());
        for (TracePtr& trace : m_traces) {
            if (TracePtr shortened = trace->withoutAdviceFor(person))
                trace = std::move(shortened);
        }
    }
    Q_EMIT changed();
}

void Explainer::remember(Question question, const Decision& decision)
{
    if (m_recent.size() == maxCachedAnswers)
        m_recent.pop_front();
    m_recent.emplace_back(keyOf(std::move(question)), std::make_shared<const Decision>(decision));
}

} // namespace glasstable::ui
