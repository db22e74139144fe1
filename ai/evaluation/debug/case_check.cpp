#include "ai/evaluation/debug/case_check.h"

#include "ai/evaluation/audit/audit.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

constexpr double valueTolerance = 1e-5;

std::vector<std::string> without(std::vector<std::string> moves,
                                 const std::vector<std::string>& others)
{
    std::erase_if(moves, [&](const auto& move) { return std::ranges::count(others, move) > 0; });
    return moves;
}

void checkMoves(const std::vector<std::string>& expected, const std::vector<std::string>& legal,
                std::vector<Text>& faults)
{
    if (const auto missing = without(expected, legal); !missing.empty())
        faults.push_back(Text("The case expects these moves, but they are not legal: %1.")
                             .arg(join(missing, ", ")));
    if (const auto extra = without(legal, expected); !extra.empty())
        faults.push_back(Text("These moves are legal, but the case does not list them: %1.")
                             .arg(join(extra, ", ")));
}

/// Checks the expected value, and the agent's move or, without an agent, the solver's. If the case
/// gives a value but no move, the agent's move must achieve that value.
void checkAnswer(const Case& subject, const MoveSource& agent, std::vector<Text>& faults)
{
    const Case::Expectation& expect = subject.expect;
    const bool hasAgent = agent != nullptr;
    if (expect.move && !hasAgent && !subject.timeline.setup().entry->analysis.solve)
        subject.refuse(Text("This game has no exact solver. Use --agent to name the agent whose "
                            "move should be checked."));
    std::optional<Solution> exact;
    if (expect.value || (expect.move && !hasAgent))
        exact = solveCase(subject, expect.move.has_value() != hasAgent);
    if (expect.value && exact && std::abs(exact->value - *expect.value) > valueTolerance) {
        faults.push_back(Text("Expected the value %1, but the solver finds %2.")
                             .arg(valueJson(*expect.value).dump())
                             .arg(valueJson(exact->value).dump()));
    }

    const std::vector<std::string> best = exact ? exact->moves : std::vector<std::string>();
    const std::vector<std::string> acceptable = expect.move.value_or(best);
    if (hasAgent && (expect.move || !best.empty())) {
        const std::string move = agent(subject.observation());
        if (std::ranges::count(acceptable, move) == 0) {
            faults.push_back(Text("Expected %1, but the agent plays %2.")
                                 .arg(join(acceptable, " or "))
                                 .arg(move));
        }
    } else if (expect.move && without(acceptable, best) == acceptable) {
        faults.push_back(Text("Expected %1, but the best move is %2.")
                             .arg(join(acceptable, " or "))
                             .arg(join(best, " or ")));
    }
}

} // namespace

Solution solveCase(const Case& subject, bool everyBestMove)
{
    const GameEntry& entry = *subject.timeline.setup().entry;
    if (!entry.analysis.solve)
        subject.refuse(Text("%1 has no exact solver.").arg(entry.info().title));
    try {
        return entry.analysis.solve(*subject.timeline.state().view(Observers::all()), everyBestMove,
                                    {});
    } catch (const InputError& error) {
        subject.refuse(error.cause());
    }
}

Json valueJson(double value)
{
    return value == std::round(value) ? Json(std::llround(value)) : Json(value);
}

void requireExpectation(const Case& subject)
{
    if (!subject.expect.value && !subject.expect.move && !subject.expect.moves
        && !subject.expect.passesAudit)
        subject.refuse(Text("This case has no \"expect\" field, so there is nothing to check."));
}

Text faultsOf(const Case& subject, const MoveSource& agent)
{
    if (subject.expect.passesAudit && !agent)
        subject.refuse(Text("This case expects an audit. Use --agent to name the agent to check."));
    std::vector<Text> faults;
    if (subject.expect.moves)
        checkMoves(*subject.expect.moves, subject.timeline.state().legalMoves(), faults);
    checkAnswer(subject, agent, faults);
    return Text::sentences(faults);
}

Text auditFaultsOf(const Case& subject, const AgentSpec& agent, const Job& job)
{
    if (!subject.expect.passesAudit)
        return {};
    const AuditReport report =
        runAudit({subject.timeline.setup(), agent, 0, {subject}, false}, job);
    if (report.isOk())
        return {};
    const AuditFinding& first = report.findings.front();
    return Text::sentences(
        {first.titleAsSentence(),
         first.path.empty() ? Text() : Text("After %1:").arg(first.pathInWords()), first.text});
}

} // namespace glasstable
