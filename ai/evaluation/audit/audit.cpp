#include "ai/evaluation/audit/audit.h"

#include "ai/evaluation/audit/audit_run.h"
#include "ai/evaluation/audit/shrinking.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

AuditFinding withTestCase(const AuditExample& example)
{
    AuditFinding finding = example.suspicion.finding;
    Json made = caseOf(example.start);
    made["expect"] = {{"audit", true}};
    made["note"] = finding.title.english();
    finding.testCase = std::make_shared<const Json>(std::move(made));
    return finding;
}

Json findingJson(const AuditFinding& finding)
{
    Json object{{"fault", finding.fault},
                {"title", finding.title.english()},
                {"path", finding.path},
                {"text", finding.text.english()},
                {"cause", finding.cause.english()},
                {"count", finding.count},
                {"case", finding.testCase ? *finding.testCase : Json()}};
    if (finding.trueBoard && finding.ownBoard)
        object.update({{"true_board", *finding.trueBoard}, {"own_board", *finding.ownBoard}});
    return object;
}

Json englishList(const std::vector<Text>& texts)
{
    Json list = Json::array();
    for (const Text& text : texts)
        list.push_back(text.english());
    return list;
}

} // namespace

Text AuditReport::summary() const
{
    if (!isOk())
        return Text("Faults found: %1. Decisions checked: %2.").arg(findings.size()).arg(decisions);
    return (tracedDecisions > 0 ? Text("No fault was found. Decisions checked: %1.")
                                : Text("There was no trace to check. Decisions played: %1."))
        .arg(decisions);
}

Json AuditReport::toJson() const
{
    Json object{{"ok", isOk()},
                {"decisions", decisions},
                {"traced_decisions", tracedDecisions},
                {"recognised", englishList(recognised)},
                {"remarks", englishList(remarks)},
                {"findings", Json::array()}};
    for (const AuditFinding& finding : findings)
        object["findings"].push_back(findingJson(finding));
    return object;
}

AuditReport runAudit(const AuditPlan& plan, const Job& job)
{
    const auto announce = [&](AuditProgress::Stage stage, std::size_t done, std::size_t total) {
        if (plan.onProgress)
            plan.onProgress({stage, static_cast<int>(done), static_cast<int>(total)});
    };
    AuditRun run(plan.agent, job);
    const std::size_t total = plan.cases.size() + plan.games;
    for (std::size_t done = 0; done < total && !run.isGivenUp(); ++done) {
        announce(AuditProgress::Stage::Checking, done, total);
        if (done < plan.cases.size())
            run.checkPosition(plan.cases[done].observation());
        else
            run.playGame(plan.setup, static_cast<int>(done - plan.cases.size()));
    }
    run.finish();
    announce(AuditProgress::Stage::Checking, total, total);

    AuditReport report = run.tally().report();
    const std::vector<AuditExample> faults = run.tally().faults();
    for (const AuditExample& fault : faults) {
        std::optional<AuditExample> smallest = fault;
        if (plan.shrinks) {
            announce(AuditProgress::Stage::Shrinking, report.findings.size(), faults.size());
            smallest = shrink(fault, plan.agent, plan.games > 0, job);
        }
        report.findings.push_back(withTestCase(smallest.value_or(fault)));
        if (!smallest) {
            report.remarks.push_back(
                Text("The fault \"%1\" did not show again when its position was tried alone, so "
                     "its case may not work as a test.")
                    .arg(fault.suspicion.finding.title));
        }
    }
    return report;
}

AuditReport auditDecision(const Observation& observation, const Decision& decision)
{
    const Examination found = examine(observation, decision);
    AuditTally tally;
    tally.count(found);
    for (const Suspicion& suspicion : found.suspicions)
        tally.keep(found, suspicion);
    AuditReport report = tally.report();
    for (const AuditExample& fault : tally.faults())
        report.findings.push_back(fault.suspicion.finding);
    return report;
}

} // namespace glasstable
