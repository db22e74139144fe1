#include "ai/evaluation/audit/tally.h"

#include <algorithm>

namespace glasstable {
namespace {

std::vector<Text> textsThatApply(std::initializer_list<std::pair<bool, Text>> candidates)
{
    std::vector<Text> texts;
    for (const auto& [applies, text] : candidates) {
        if (applies)
            texts.push_back(text);
    }
    return texts;
}

} // namespace

void AuditTally::count(const Examination& found)
{
    ++m_decisions;
    m_tracedDecisions += found.isTraced ? 1 : 0;
    m_traits.insert(found.traits.begin(), found.traits.end());
    addEvidence(found);
}

void AuditTally::keep(const Examination& found, const Suspicion& suspicion)
{
    keep({{found.completed(suspicion.finding), suspicion.question}, found.size, found.observation});
}

void AuditTally::keep(AuditExample example)
{
    for (AuditExample& kept : m_examples) {
        if (!kept.suspicion.isSameKind(example.suspicion))
            continue;
        const int count = kept.suspicion.finding.count + 1;
        if (example.size < kept.size)
            kept = std::move(example);
        kept.suspicion.finding.count = count;
        return;
    }
    m_examples.push_back(std::move(example));
}

bool AuditTally::countIfKnown(const Suspicion& suspicion)
{
    const auto kept = std::ranges::find_if(
        m_examples, [&](const AuditExample& each) { return each.suspicion.isSameKind(suspicion); });
    if (kept == m_examples.end())
        return false;
    ++kept->suspicion.finding.count;
    return true;
}

std::vector<AuditExample> AuditTally::faults() const
{
    const auto findingIn = [](const AuditExample& example) -> const AuditFinding& {
        return example.suspicion.finding;
    };
    std::vector<AuditExample> confirmed;
    for (const AuditExample& example : m_examples) {
        if (!m_evidence.confirms(example.suspicion.question))
            continue;
        const auto same = std::ranges::find_if(confirmed, [&](const AuditExample& each) {
            return findingIn(each).fault == findingIn(example).fault;
        });
        if (same == confirmed.end())
            confirmed.push_back(example);
        else
            same->suspicion.finding.count += findingIn(example).count;
    }
    // A program's failures come first, because they have no AuditFault.
    std::ranges::stable_sort(confirmed, {},
                             [&](const AuditExample& each) { return faultOf(findingIn(each)); });

    // A finding that has been explained away explains nothing, so one always remains.
    for (std::size_t at = 0; at < confirmed.size();) {
        const bool isExplained = std::ranges::any_of(confirmed, [&](const AuditExample& other) {
            return explains(findingIn(other), findingIn(confirmed[at]));
        });
        if (isExplained)
            confirmed.erase(confirmed.begin() + static_cast<std::ptrdiff_t>(at));
        else
            ++at;
    }
    return confirmed;
}

AuditReport AuditTally::report() const
{
    return {m_decisions,  m_tracedDecisions,
            recognised(), {},
            remarks(),    has(AgentTrait::TreeSearch) || has(AgentTrait::Expectimax)};
}

std::vector<Text> AuditTally::recognised() const
{
    using enum AgentTrait;
    using enum AuditFault;
    // A trait that some decisions show is not claimed if a finding puts it in doubt.
    const std::vector<AuditExample> found = faults();
    const auto isFreeOf = [&](std::initializer_list<AuditFault> doubts) {
        return std::ranges::none_of(found, [&](const AuditExample& each) {
            const auto fault = faultOf(each.suspicion.finding);
            return fault && std::ranges::count(doubts, *fault) > 0;
        });
    };
    const bool cutsSoundly =
        has(Cuts)
        && isFreeOf({WrongBounds, WrongCut, WrongValue, MissingNegation, BoundsNotPassed});
    const bool isFailHard = cutsSoundly && has(FailHard);
    const bool isFailSoft = cutsSoundly && has(FailSoft) && !isFailHard;
    return textsThatApply(
        {{isFailSoft, Text("fail-soft alpha-beta")},
         {isFailHard, Text("fail-hard alpha-beta")},
         {has(Cuts) && !isFailSoft && !isFailHard, Text("alpha-beta")},
         {has(TreeSearch) && !has(Cuts) && !has(Expectimax) && !has(MaxN), Text("plain minimax")},
         {has(MaxN), Text("max^n")},
         {has(Expectimax), Text("expectimax")},
         {has(Negamax), Text("negamax")},
         {cutsSoundly && has(StrictCuts) && isFreeOf({MissedCut}), Text("strict cut-offs")},
         {has(Table), Text("a transposition table")},
         {has(RepeatedSearches), Text("re-searches")},
         {has(Deepening), Text("iterative deepening")},
         {has(Determinizations), Text("several determinizations")},
         {has(Selective), Text("a selective search")},
         {has(OtherTieBreak) && isFreeOf({TiedBound, WrongMove}),
          Text("its own or random tie-breaks")},
         {has(Mcts), Text("Monte Carlo tree search")},
         {has(Ucb1) && isFreeOf({WrongVisits, WrongPlayout, WrongReward, WrongSelection}),
          Text("selection by UCB1")},
         {has(Genetic), Text("a genetic algorithm")},
         {has(Elitism) && isFreeOf({LostElite}), Text("elitism")}});
}

std::vector<Text> AuditTally::remarks() const
{
    using enum AgentTrait;
    return textsThatApply(
        {{m_decisions > 0 && m_tracedDecisions == 0 && faults().empty(),
          Text("The agent sent no search tree, MCTS trace or population, so the audit could check "
               "only that its moves are legal and repeatable.")},
         {has(ClosedWindow) && !has(Cuts) && faults().empty(),
          Text("The search records α and β, but never cuts off. Its moves are right, but it is no "
               "faster than plain minimax.")},
         {has(FullWindowAtRoot) && faults().empty(),
          Text("The root does not pass its best value so far to its later moves. That is correct, "
               "but the search prunes less than it could.")},
         {has(LevelsLeftOut),
          Text("Some searches were not recorded in full, so only their top levels were checked.")},
         {has(UnknownCards),
          Text("Below a drawn or hidden card the true position is not known, so the values there "
               "were checked, but the lists of moves were not.")},
         {has(UnprovenVote),
          Text("The move played was sometimes not the best in the recorded searches. That is "
               "correct if it comes from a vote or an average over several determinizations.")},
         {has(OtherBoardFormat),
          Text("The agent's own boards were not checked, because they do not have the form of the "
               "request's view.")},
         {has(NoPlayoutLog),
          Text("The trace does not record single playouts, so selection was not checked. The "
               "kit's Mcts helper records them.")},
         {has(NotRepeatable),
          Text("The agent does not always give the same answer in the same position. Take all "
               "random numbers from request.random, so that games can be replayed.")}});
}

} // namespace glasstable
