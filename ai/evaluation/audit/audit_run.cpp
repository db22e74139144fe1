#include "ai/evaluation/audit/audit_run.h"

#include "ai/evaluation/audit/random_games.h"
#include "ai/trace/tree/tree_values.h"
#include "core/base/seeds.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace glasstable {
namespace {

/// A search that takes values from the table of an earlier decision may seem to have these faults.
bool mayComeFromTable(const Suspicion& suspicion)
{
    using enum AuditFault;
    constexpr std::array faults{WrongDepth, StaleTable, WrongBounds, MissingMove,
                                WrongCut,   WrongValue, WrongVisits, InconsistentEvaluation};
    return std::ranges::count(faults, faultOf(suspicion.finding)) > 0;
}

Text answerInWords(const Examination& found)
{
    if (found.decision.move.empty())
        return Text("fails");
    const Text move = moveInWords(*found.observation.game, found.decision.move);
    if (!found.value)
        return Text("plays %1").arg(move);
    return Text("plays %1 with the value %2").arg(move).arg(treeValue(*found.value));
}

/// Returns a late, and therefore quick, position from another game. It is for another seat, unless
/// the seats have different roles.
std::optional<Observation> warmUpFor(const Observation& observation)
{
    Rng rng(observation.seed);
    const std::vector<RandomPosition> choices = playAtRandom(dealLike(observation, rng), rng);
    const bool keepsSeat = observation.game->info().hasFixedRoles;
    const auto backwards = choices | std::views::reverse;
    const auto last = std::ranges::find_if(backwards, [&](const auto& choice) {
        return (choice.state->actor() == observation.seat) == keepsSeat;
    });
    if (last == backwards.end())
        return std::nullopt;
    return observeAsCase(*last->state, observation);
}

} // namespace

AuditRun::AuditRun(const AgentSpec& spec, Job job)
    : m_spec(spec), m_job(std::move(job)), m_player(spec, m_job)
{
}

void AuditRun::playGame(const Setup& setup, int number)
{
    // Late positions are quick to search and show most faults, so most games start with some random
    // moves. These are their shares of a game's length, in ninths.
    constexpr std::array openings{0, 2, 4, 3, 6, 2, 4, 3, 5, 7};
    constexpr int maxDecisions = 8;
    constexpr int probedGames = 6;

    Setup dealt = setup;
    dealt.seed = dealSeed(setup.seed, number);
    dealt.seats.assign(setup.seats.size(), std::nullopt);
    Timeline game(dealt);
    Rng rng(dealt.seed);
    const std::vector<RandomPosition> trial = playAtRandom(game[Timeline::root].state, rng);
    const int length = trial.empty() ? 0 : trial.front().movesLeft;
    const int opening = length * openings.at(number / 2 % openings.size()) / 9;
    const Seat seat = setup.entry->info().hasFixedRoles ? 0 : number % setup.seatCount();

    ++m_games;
    std::optional<Observation> previous;
    for (int decisions = 0, ply = 0; game.state().actor() && decisions < maxDecisions; ++ply) {
        const std::vector<std::string> moves = game.state().legalMoves();
        std::string move = moves[rng.below(moves.size())];
        if (game.state().actor() == seat && moves.size() > 1 && ply >= opening) {
            const Examination found = ask(m_player, game.observation(game.current(), seat));
            m_tally.count(found);
            judge(found, number < probedGames && decisions == 1,
                  previous.value_or(found.observation));
            if (found.decision.move.empty())
                return;
            move = found.decision.move;
            previous = found.observation;
            ++decisions;
        }
        game.play(move, Chooser::person());
    }
}

void AuditRun::checkPosition(const Observation& observation)
{
    const Examination fresh = askFresh(observation);
    m_tally.count(fresh);
    for (const Suspicion& suspicion : fresh.suspicions)
        m_tally.keep(fresh, suspicion);
    if (fresh.decision.move.empty() || !m_spec.program)
        return;

    const std::size_t changes = m_changes.size();
    AuditedAgent& agent = m_others.emplace_back(m_spec, m_job);
    if (const auto warmUp = warmUpFor(observation))
        agent.ask(*warmUp);
    const Examination used = agent.ask(observation);
    noteChange(agent, used, fresh, observation);
    playOn(agent, used);
    if (m_changes.size() == changes)
        m_others.pop_back();
}

/// A table that is wrongly kept shows only in the decisions that follow.
void AuditRun::playOn(AuditedAgent& agent, const Examination& first)
{
    constexpr int maxDecisions = 2;
    const Observation& start = first.observation;
    if (!first.traits.contains(AgentTrait::TreeSearch))
        return;
    Rng rng(start.seed);
    Chance chance(start.seed);
    StatePtr state = start.view->sample(rng)->after(first.decision.move, chance).state;
    for (int decisions = 0; state->actor() && decisions < maxDecisions;) {
        const std::vector<std::string> moves = state->legalMoves();
        std::string move = moves[rng.below(moves.size())];
        if (state->actor() == start.seat && moves.size() > 1) {
            const Examination used = agent.ask(observeAsCase(*state, start));
            if (used.unexplainedHit || !used.suspicions.empty())
                noteChange(agent, used, askFresh(used.observation), start);
            if (used.decision.move.empty())
                return;
            move = used.decision.move;
            ++decisions;
        }
        state = state->after(move, chance).state;
    }
}

Examination AuditRun::ask(AuditedAgent& agent, const Observation& observation)
{
    Examination found = agent.ask(observation);
    if (found.decision.move.empty())
        m_strikes += found.suspicions.front().finding.fault == "timeout" ? 3 : 1;
    return found;
}

Examination AuditRun::askFresh(const Observation& observation)
{
    AuditedAgent fresh(m_spec, m_job);
    return ask(fresh, observation);
}

void AuditRun::judge(const Examination& found, bool isProbed, const Observation& start)
{
    constexpr int maxRechecks = 30;
    constexpr int maxHitChecks = 12;
    std::vector<Suspicion> novel = found.suspicions;
    std::erase_if(novel, [&](const Suspicion& each) { return m_tally.countIfKnown(each); });
    const bool isFresh = m_player.timesAsked() == 1 || !m_spec.program || isGivenUp();
    const bool isRechecked = !isFresh
                             && (isProbed || (!novel.empty() && ++m_rechecks <= maxRechecks)
                                 || (found.unexplainedHit && ++m_hitChecks <= maxHitChecks));
    if (isRechecked) {
        const Examination fresh = askFresh(found.observation);
        noteChange(m_player, found, fresh,
                   found.unexplainedHit || !novel.empty() ? start : found.observation);
        for (const Suspicion& suspicion : fresh.suspicions) {
            const auto isSame = std::bind_front(&Suspicion::isSameKind, &suspicion);
            if (std::erase_if(novel, isSame) > 0)
                m_tally.keep(fresh, suspicion);
        }
    }
    for (const Suspicion& suspicion : novel) {
        if (isFresh || !mayComeFromTable(suspicion))
            m_tally.keep(found, suspicion);
    }
}

void AuditRun::noteChange(const AuditedAgent& agent, const Examination& used,
                          const Examination& fresh, const Observation& start)
{
    constexpr std::size_t maxChanges = 8;
    const bool isSame = used.value && fresh.value ? answerOf(used) == answerOf(fresh)
                                                  : used.decision.move == fresh.decision.move;
    if (isSame || fresh.decision.move.empty() || m_changes.size() == maxChanges)
        return;
    const Text text = Text("After earlier decisions the agent %1 here, but a fresh process %2.")
                          .arg(answerInWords(used))
                          .arg(answerInWords(fresh));
    AuditFinding finding = findingOf(AuditFault::StateKept, text);
    if (used.unexplainedHit && !fresh.unexplainedHit) {
        finding = *used.unexplainedHit;
        finding.text = Text::sentences({finding.text, text});
    } else if (used.isTraced) {
        finding.trace = 0;
    }
    m_changes.push_back({&agent,
                         agent.timesAsked(),
                         answerOf(fresh),
                         {{used.completed(finding)}, used.size, start}});
}

/// An agent that uses the clock or unseeded random numbers also changes its answers. But it does
/// not then repeat them when all the same questions are asked again.
bool AuditRun::isConfirmed(const Change& change) const
{
    constexpr std::size_t minAnswers = 16;
    const std::size_t count =
        std::min(std::max(change.timesAsked, minAnswers), change.used->timesAsked());
    for (std::size_t repeated = 0; repeated < minAnswers; repeated += count + 1) {
        AuditedAgent fresh(m_spec, m_job);
        if (answerOf(fresh.ask(change.example.suspicion.finding.observation)) != change.freshAnswer
            || !change.used->isRepeatable(count))
            return false;
    }
    return true;
}

/// A few positions say too little about an evaluation, so this asks about more.
void AuditRun::gatherEvidence(const Observation& observation)
{
    constexpr int games = 8;
    constexpr std::size_t positionsPerGame = 3;
    AuditedAgent agent(m_spec, m_job);
    Rng rng(observation.seed);
    for (int game = 0; game < games; ++game) {
        std::vector<RandomPosition> choices = playAtRandom(dealLike(observation, rng), rng);
        std::erase_if(choices,
                      [&](const auto& each) { return each.state->actor() != observation.seat; });
        for (std::size_t back = 1; back <= std::min(positionsPerGame, choices.size()); ++back) {
            const AnyState& state = *choices[choices.size() - back].state;
            m_tally.addEvidence(agent.ask(observeAsCase(state, observation)));
        }
    }
}

bool AuditRun::lacksEvidence(const AuditExample& fault) const
{
    constexpr int gamesWithEnoughEvidence = 8;
    return !fault.suspicion.question.empty() && m_games < gamesWithEnoughEvidence;
}

void AuditRun::finish()
{
    if (!m_changes.empty() && !isConfirmed(m_changes.front())) {
        m_tally.notice(AgentTrait::NotRepeatable);
        m_changes.clear();
    }
    for (const Change& change : m_changes)
        m_tally.keep(change.example);
    for (const AuditExample& example : m_tally.faults()) {
        if (lacksEvidence(example))
            gatherEvidence(example.start);
    }
}

} // namespace glasstable
