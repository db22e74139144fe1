#include "ai/evaluation/audit/examination.h"

#include "ai/evaluation/audit/mcts_audit.h"
#include "ai/evaluation/audit/population_audit.h"
#include "ai/evaluation/audit/tree_audit.h"
#include "ai/trace/kinds/read_traces.h"

#include <algorithm>

namespace glasstable {

void Evidence::add(const std::string& question, double vote)
{
    m_votes[question].sum += vote;
    ++m_votes[question].count;
}

void Evidence::add(const Evidence& other)
{
    for (const auto& [question, votes] : other.m_votes) {
        m_votes[question].sum += votes.sum;
        m_votes[question].count += votes.count;
    }
}

bool Evidence::confirms(const std::string& question) const
{
    constexpr double maxMeanVote = -0.2;
    const auto found = m_votes.find(question);
    return question.empty()
           || (found != m_votes.end() && found->second.sum < maxMeanVote * found->second.count);
}

void Examination::suspect(AuditFinding finding, std::string question)
{
    Suspicion added{std::move(finding), std::move(question)};
    if (std::ranges::none_of(suspicions, std::bind_front(&Suspicion::isSameKind, &added)))
        suspicions.push_back(std::move(added));
}

bool Examination::suspects(AuditFault fault) const
{
    return std::ranges::any_of(
        suspicions, [&](const Suspicion& each) { return faultOf(each.finding) == fault; });
}

AuditFinding Examination::completed(AuditFinding finding) const
{
    finding.observation = observation;
    finding.decision = decision;
    return finding;
}

Examination examine(const Observation& observation, Decision decision)
{
    Examination found{observation, std::move(decision)};
    if (const ExchangePtr& exchange = found.decision.exchange;
        exchange && !exchange->traceError.empty())
        found.suspect(findingOf(AuditFault::BadTrace, traceNotice(*exchange)));

    auditTrees(found);
    if (found.decision.move.empty())
        return found;
    const Traces& traces = found.decision.traces;
    for (int index = 0; index < std::ssize(traces); ++index) {
        if (const auto* search = dynamic_cast<const MctsTrace*>(traces[index].get()))
            auditMcts(*search, index, found);
        else if (const auto* run = dynamic_cast<const PopulationTrace*>(traces[index].get()))
            auditPopulation(*run, index, found);
    }
    return found;
}

} // namespace glasstable
