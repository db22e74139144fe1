#include "ai/trace/candidates/candidates_narrator.h"

#include <algorithm>

namespace glasstable {

using enum CandidatesTrace::Part;

std::vector<CandidatesNarrator::Step> CandidatesNarrator::steps() const
{
    std::vector<Step> all{{0, Candidates}};
    for (int rule = 0; rule <= m_trace.firedRule; ++rule) {
        for (const auto part : {Selection, Feasibility, Objective, Solution}) {
            if (m_trace.countReaching(rule, part) > 0)
                all.push_back({rule, part});
        }
    }
    return all;
}

Text CandidatesNarrator::headline() const
{
    return Text("Chooses %1, by the first of its rules that finds a move: \"%2\".")
        .arg(phrase(m_trace.chosen))
        .arg(m_trace.rules[m_trace.firedRule].name);
}

Text CandidatesNarrator::ruleNames(int lastRule) const
{
    std::vector<Text> names;
    for (int rule = 0; rule <= lastRule; ++rule) {
        const Text name = Text("Rule %1: %2").arg(rule + 1).arg(m_trace.rules[rule].name);
        names.push_back(Text("%1.").arg(name));
    }
    return Text::sentences(names);
}

Text CandidatesNarrator::rules() const
{
    std::vector<Text> lines;
    lines.reserve(m_trace.rules.size());
    for (const CandidatesTrace::Rule& rule : m_trace.rules)
        lines.push_back(Text("Rule %1 selects %2. Its score is %3.")
                            .arg(lines.size() + 1)
                            .arg(rule.selection)
                            .arg(rule.objective));
    return Text::lines(lines);
}

Text CandidatesNarrator::heading(const Step& step) const
{
    const Text part = CandidatesTrace::partTitle(step.part);
    return step.part == Candidates ? part : Text("Rule %1: %2").arg(step.rule + 1).arg(part);
}

Text CandidatesNarrator::step(const Step& step) const
{
    const CandidatesTrace::Rule& rule = m_trace.rules[step.rule];
    const int before = m_trace.countReaching(step.rule, step.part);
    const int after =
        m_trace.countReaching(step.rule, static_cast<CandidatesTrace::Part>(step.part + 1));
    const Text next = after == 0 ? Text("So the next rule is tried.") : Text();
    switch (step.part) {
    case Candidates:
        return Text::sentences(
            {m_trace.situation,
             Text("Every possible move is a candidate, whether it is legal or not. There are %1. "
                  "The agent tries its rules on them in order.")
                 .arg(m_trace.candidates.size())});
    case Selection:
        return Text::sentences({Text("This rule looks only at %1. Candidates selected: %2.")
                                    .arg(rule.selection)
                                    .arg(after),
                                next});
    case Feasibility:
        return Text::sentences(
            {Text("A candidate is feasible if %1. Feasible candidates: %2 of %3.")
                 .arg(m_trace.feasibility)
                 .arg(after)
                 .arg(before),
             next});
    case Objective:
        return Text("Each remaining candidate is scored by %1. A higher score is better.")
            .arg(rule.objective);
    case Solution:
        break;
    }
    return solution();
}

Text CandidatesNarrator::solution() const
{
    const int fired = m_trace.firedRule;
    const CandidatesTrace::Rule& rule = m_trace.rules[fired];
    const int score = rule.verdicts[m_trace.chosen].score;
    const auto ties = std::ranges::count_if(rule.verdicts, [score](const auto& verdict) {
        return verdict.reached == Objective && verdict.score == score;
    });
    const Text earlier = fired == 0 ? Text()
                         : fired == 1
                             ? Text("Rule 1 found nothing to play.")
                             : Text("The first %1 rules found nothing to play.").arg(fired);
    const Text pick = m_trace.countReaching(fired, Objective) == 1
                          ? Text("Among %1, only %3 is feasible.")
                          : Text("Among %1, %3 scores highest. The score is %2.");
    return Text::sentences(
        {m_trace.situation, earlier,
         pick.arg(rule.selection).arg(rule.objective).arg(phrase(m_trace.chosen)).arg(score),
         ties > 0 ? Text("A tie goes to the earlier candidate.") : Text()});
}

Text CandidatesNarrator::fate(int candidate, const Step& step) const
{
    const int rule = m_trace.lastRuleSelecting(candidate, step.rule);
    const CandidatesTrace::Rule& tried = m_trace.rules[rule];
    const auto [reached, score] = tried.verdicts[candidate];
    const Text name = phrase(candidate);
    // Only the Solution step may reveal whether a scored candidate has won.
    if (rule == step.rule && step.part < (reached == Objective ? Solution : reached))
        return Text("%1 is still a candidate at this step.").arg(name);
    if (reached == Selection) {
        return Text::sentences({Text("Rule %1 looks only at %2, so it skips %3.")
                                    .arg(rule + 1)
                                    .arg(tried.selection)
                                    .arg(name),
                                whyNoLaterRule(step)});
    }
    if (reached == Feasibility) {
        return Text("Rule %1 selects %2, but the move is not feasible: it %3.")
            .arg(rule + 1)
            .arg(name)
            .arg(m_trace.candidates[candidate].effect);
    }
    const int best = tried.verdicts[m_trace.chosen].score;
    Text verdict =
        Text("The score is %1. %2 is chosen because it scores %3, and no candidate scores more.");
    if (reached == Objective) {
        verdict = score == best ? Text("The score is %1. Both %2 and %4 score %3, and a tie goes "
                                       "to the earlier candidate.")
                                : Text("The score is %1. %2 scores %3, which is %5 less than %4.");
    }
    return verdict.arg(tried.objective)
        .arg(name)
        .arg(score)
        .arg(phrase(m_trace.chosen))
        .arg(best - score);
}

Text CandidatesNarrator::whyNoLaterRule(const Step& step) const
{
    if (step.part != Solution)
        return {};
    return Text("That rule finds %1, so no later rule is tried.").arg(phrase(m_trace.chosen));
}

Text CandidatesNarrator::inPaper(int rule) const
{
    std::vector<Text> lines;
    for (const auto part : {Candidates, Selection, Feasibility, Objective, Solution}) {
        lines.push_back(Text("%1: %2")
                            .arg(CandidatesTrace::partTitle(part))
                            .arg(m_trace.rules[rule].inPaper.value().at(part)));
    }
    return Text::lines({Text::lines(lines),
                        Text("What the paper calls the objective, a textbook calls feasibility. "
                             "What the paper calls feasibility, a textbook calls selection.")});
}

std::vector<Text> CandidatesNarrator::pseudocode()
{
    return {Text("C = all candidate moves"),
            Text("for each rule, in order:"),
            Text("  S = moves in C that the rule selects"),
            Text("  F = moves in S that are feasible"),
            Text("  score each move in F"),
            Text("  if F is not empty: return its best")};
}

int CandidatesNarrator::pseudocodeLine(const Step& step)
{
    return step.part == Candidates ? 0 : step.part + 1;
}

} // namespace glasstable
