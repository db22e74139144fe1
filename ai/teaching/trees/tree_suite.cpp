#include "ai/teaching/trees/tree_suite.h"

#include "ai/teaching/trees/tree_check.h"
#include "ai/trace/kinds/read_traces.h"
#include "ai/tree_game/tree_entry.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {
namespace {

using Status = TreeVerdict::Status;

bool askedForOutcomes(const ExchangePtr& exchange)
{
    return exchange && std::ranges::any_of(exchange->messages, [](const Exchange::Message& each) {
               return each.isFromProgram && each.text.find("\"outcomes\"") != std::string::npos;
           });
}

bool handlesChance(const Decision& decision)
{
    const TreeTrace* search = lastSearchOf(decision);
    return askedForOutcomes(decision.exchange) || (search && search->has(TreeNode::Type::Chance));
}

void addOnce(std::vector<Text>& list, const Text& added)
{
    if (std::ranges::count(list, added.english(), &Text::english) == 0)
        list.push_back(added);
}

/// One process answers every tree, as it answers every move of a game.
class SuiteRun {
public:
    SuiteRun(const AgentSpec& agent, Job job)
        : m_agent(agent.create()), m_isProgram(agent.program.has_value()), m_job(std::move(job))
    {
        m_job.tracing = m_job.tracesInFull = true;
    }

    void ask(const TestTree& test)
    {
        if (m_job.stop.stop_requested())
            throw Cancelled();
        TreeVerdict verdict{&test};
        if (m_strikes >= AgentFailure::maxStrikes) {
            verdict.text = Text("The agent ran out of time too often to be asked again.");
        } else {
            const AuditReport checked = answer(test, verdict.decision);
            if (test.tree.hasChance() && !handlesChance(verdict.decision))
                verdict.text = Text("The agent does not ask for a move's outcomes, so the tree "
                                    "with chance nodes was skipped.");
            else
                judge(checked, verdict);
        }
        if (verdict.status == Status::Skipped)
            addOnce(m_report.audit.remarks, verdict.text);
        m_report.verdicts.push_back(std::move(verdict));
    }

    TreeSuiteReport finish()
    {
        AuditReport& audit = m_report.audit;
        if (audit.tracedDecisions == 0 && !audit.isOk() && m_report.count(Status::Passed) > 0)
            audit.remarks.insert(
                audit.remarks.end(),
                Text("The agent sent no trace, so only its moves were judged. If its search has a "
                     "depth limit, the limit must be at least 3."));
        return std::move(m_report);
    }

private:
    AuditReport answer(const TestTree& test, Decision& decision)
    {
        const Observation observation = observeTree(test.tree);
        try {
            decision = m_agent->decide(observation, m_job);
        } catch (const AgentFailure& failure) {
            using Kind = AgentFailure::Kind;
            if (failure.kind() == Kind::Missing || failure.kind() == Kind::NotApproved)
                throw;
            m_strikes += failure.strikes();
            decision.exchange = failure.exchange();
            return reportOfFailure(test, observation, failure);
        } catch (const InputError&) {
            // The built-in minimax and alpha-beta refuse a chance node.
            if (m_isProgram || !test.tree.hasChance())
                throw;
            return {};
        }
        return checkAnswerOnTree(test.tree, observation, decision);
    }

    AuditReport reportOfFailure(const TestTree& test, const Observation& observation,
                                const AgentFailure& failure) const
    {
        const Text firstCause =
            Text("A typed tree has no board. Stop the search when state.actor is None, and score a "
                 "leaf as float(state.view[\"values\"][seat]).");
        const Decision decision = recallFailure(failure, observation);
        const bool hasSearched = m_report.count(Status::Passed) > 0 || !decision.traces.empty();
        AuditFinding finding{failure.name(), failure.title(), failure.detail(),
                             hasSearched ? test.mistake : firstCause};
        finding.observation = observation;
        finding.decision = decision;
        if (const AuditReport audit = auditDecision(observation, decision); !audit.isOk())
            finding.cause =
                Text::sentences({audit.findings.front().text, audit.findings.front().cause});
        finding.testCase = std::make_shared<const Json>(caseOfTree(test.tree, observation));
        return {.decisions = 1, .findings = {finding}};
    }

    void judge(const AuditReport& checked, TreeVerdict& verdict)
    {
        const TestTree& test = *verdict.test;
        AuditReport& audit = m_report.audit;
        ++audit.decisions;
        audit.tracedDecisions += checked.tracedDecisions;
        if (checked.isOk() && depthLimitReached(test.tree, verdict.decision)) {
            verdict.text = checked.remarks.back();
        } else if (checked.isOk()) {
            verdict.status = Status::Passed;
        } else if (test.isOptional) {
            verdict.status = Status::Remark;
            verdict.text = checked.findings.front().text;
            if (audit.isOk())
                audit.remarks.push_back(Text("%1: %2").arg(test.title).arg(test.mistake));
        } else {
            verdict.status = Status::Failed;
            verdict.text = checked.findings.front().text;
            addFinding(checked.findings.front(), test);
        }
    }

    void addFinding(AuditFinding finding, const TestTree& test)
    {
        // A wrong move alone does not show its cause, so it is named after the tree.
        if (finding.fault == "not-best-move") {
            finding.fault = test.name;
            finding.title = test.title;
            finding.cause = Text("This tree exposes a common mistake. %1").arg(test.mistake);
        }
        std::vector<AuditFinding>& findings = m_report.audit.findings;
        const auto same = std::ranges::find(findings, finding.fault, &AuditFinding::fault);
        if (same == findings.end())
            findings.push_back(std::move(finding));
        else
            ++same->count;
    }

    std::unique_ptr<Agent> m_agent;
    bool m_isProgram;
    Job m_job;
    int m_strikes = 0;
    TreeSuiteReport m_report;
};

} // namespace

int TreeSuiteReport::count(Status status) const
{
    return static_cast<int>(std::ranges::count(verdicts, status, &TreeVerdict::status));
}

Text TreeSuiteReport::summary() const
{
    const int others = count(Status::Remark) + count(Status::Skipped);
    return Text::sentences({Text("Test trees passed: %1. Failed: %2.")
                                .arg(count(Status::Passed))
                                .arg(count(Status::Failed)),
                            others > 0 ? Text("Not counted: %1.").arg(others) : Text()});
}

Json TreeSuiteReport::toJson() const
{
    Json object = audit.toJson();
    object["passed"] = count(Status::Passed);
    object["failed"] = count(Status::Failed);
    for (const auto& [test, status, text, decision] : verdicts) {
        const TreeTrace* search = lastSearchOf(decision);
        object["trees"].push_back(
            {{"name", test->name},
             {"status", TreeVerdict::statusNames.at(static_cast<std::size_t>(status))},
             {"move", decision.move.empty() ? Json() : Json(decision.move)},
             {"value", search ? treeValueJson(valueForMax(*search)) : Json()},
             {"nodes", search ? Json((*search)[TreeTrace::root].visited) : Json()},
             {"text", text.english()}});
    }
    return object;
}

Json toJson(const TestTree& test)
{
    const TreeSolution solved = solveTree(test.tree);
    return {{"name", test.name},
            {"tree", test.tree.toString()},
            {"mistake", test.mistake.english()},
            {"optional", test.isOptional},
            {"value", treeValueJson(solved.value)},
            {"moves", solved.moves},
            {"pruned", solved.pruned}};
}

TreeSuiteReport runTreeSuite(const AgentSpec& agent, const Job& job,
                             const std::function<void(const AuditProgress&)>& onProgress)
{
    SuiteRun run(agent, job);
    AuditProgress progress{.stage = AuditProgress::Stage::TestTrees,
                           .total = static_cast<int>(testTrees().size())};
    for (const TestTree& test : testTrees()) {
        if (onProgress)
            onProgress(progress);
        try {
            run.ask(test);
        } catch (const Cancelled&) {
            throw AuditStopped(run.finish().audit);
        }
        ++progress.done;
    }
    return run.finish();
}

} // namespace glasstable
