#include "ai/evaluation/audit/audit.h"

#include "ai/evaluation/audit/audit_run.h"
#include "ai/evaluation/audit/shrinking.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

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

void announceProgress(const AuditPlan& plan, AuditProgress::Stage stage, std::size_t done,
                      std::size_t total)
{
    if (plan.onProgress)
        plan.onProgress({stage, static_cast<int>(done), static_cast<int>(total)});
}

void checkCasesAndGames(const AuditPlan& plan, AuditRun& run)
{
    for (std::size_t done = 0; done < plan.cases.size() && !run.isGivenUp(); ++done) {
        announceProgress(plan, AuditProgress::Stage::Cases, done, plan.cases.size());
        run.checkPosition(plan.cases[done].observation());
    }
    for (int done = 0; done < plan.games && !run.isGivenUp(); ++done) {
        announceProgress(plan, AuditProgress::Stage::Games, done, plan.games);
        run.playGame(plan.setup, done);
    }
    run.finish();
}

/// Reports the faults in the positions in which they were first seen.
AuditReport reportOfFaults(const AuditTally& tally, const std::vector<AuditExample>& faults)
{
    AuditReport report = tally.report();
    report.findings.resize(faults.size());
    std::ranges::transform(faults, report.findings.begin(), withTestCase);
    return report;
}

void shrinkFindings(const AuditPlan& plan, const std::vector<AuditExample>& faults, const Job& job,
                    AuditReport& report)
{
    for (std::size_t at = 0; at < faults.size(); ++at) {
        announceProgress(plan, AuditProgress::Stage::Shrinking, at, faults.size());
        if (const auto smallest = shrink(faults[at], plan.agent, plan.games > 0, job)) {
            report.findings[at] = withTestCase(*smallest);
        } else {
            report.remarks.push_back(
                Text("The fault \"%1\" did not show again when its position was tried alone, so "
                     "its case may not work as a test.")
                    .arg(report.findings[at].title));
        }
    }
}

} // namespace

Text moveInWords(const Game& game, const std::string& move)
{
    try {
        return game.describe(move);
    } catch (const InputError&) { // The outcome of a chance node is not a move.
        return Text::plain(move);
    }
}

Text movesInWords(const Game& game, const std::vector<std::string>& moves)
{
    std::vector<Text> names(moves.size());
    std::ranges::transform(moves, names.begin(),
                           [&](const std::string& move) { return moveInWords(game, move); });
    return Text::list(names);
}

Text AuditFinding::pathInWords() const
{
    return movesInWords(*observation.game, path);
}

AuditStopped::AuditStopped(AuditReport soFar)
{
    soFar.isPartial = true;
    m_report = std::make_shared<const AuditReport>(std::move(soFar));
}

Text AuditProgress::inWords() const
{
    const std::array lines{Text("Positions checked: %1 of %2"), Text("Games checked: %1 of %2"),
                           Text("Test trees checked: %1 of %2"),
                           Text("Findings reduced to a small position: %1 of %2")};
    return lines.at(static_cast<std::size_t>(stage)).arg(done).arg(total);
}

Text AuditReport::advice() const
{
    return isOk() ? Text() : Text("One fault can hide another, so audit again after each fix.");
}

Text AuditReport::summary() const
{
    if (isPartial) {
        return Text("The audit was stopped early. Faults found so far: %1. Decisions checked: %2.")
            .arg(findings.size())
            .arg(decisions);
    }
    if (!isOk())
        return Text("Faults found: %1. Decisions checked: %2.").arg(findings.size()).arg(decisions);
    return (tracedDecisions > 0 ? Text("No fault was found. Decisions checked: %1.")
                                : Text("There was no trace to check. Decisions played: %1."))
        .arg(decisions);
}

Json AuditReport::toJson() const
{
    Json object{{"ok", isOk() && !isPartial},
                {"partial", isPartial},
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
    AuditRun run(plan.agent, job);
    try {
        checkCasesAndGames(plan, run);
    } catch (const Cancelled&) {
        std::vector<AuditExample> faults = run.tally().faults();
        std::erase_if(faults, [&](const AuditExample& each) { return run.lacksEvidence(each); });
        throw AuditStopped(reportOfFaults(run.tally(), faults));
    }

    const std::vector<AuditExample> faults = run.tally().faults();
    AuditReport report = reportOfFaults(run.tally(), faults);
    try {
        if (plan.shrinks)
            shrinkFindings(plan, faults, job, report);
    } catch (const Cancelled&) {
        throw AuditStopped(report);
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
