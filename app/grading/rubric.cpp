#include "app/grading/rubric.h"

#include "ai/learning/parameters.h"
#include "ai/teaching/trees/tree_suite.h"
#include "core/base/strings.h"

#include <cmath>
#include <set>

namespace glasstable {
namespace {

/// Whether the audit recognised the agent by this phrase, or by a longer one that ends with it.
bool isRecognisedAs(const AuditReport& report, std::string_view phrase)
{
    return std::ranges::any_of(report.recognised,
                               [&](const Text& each) { return each.english().ends_with(phrase); });
}

/// Plain minimax counts as alpha-beta search with a fault, and not as another algorithm.
bool isAlgorithm(const AuditReport& report, Rubric::Algorithm algorithm)
{
    using enum Rubric::Algorithm;
    switch (algorithm) {
    case Minimax:
    case AlphaBeta:
        return isRecognisedAs(report, "alpha-beta") || isRecognisedAs(report, "plain minimax");
    case Expectimax:
        return isRecognisedAs(report, "expectimax");
    case Mcts:
        return isRecognisedAs(report, "Monte Carlo tree search");
    case Genetic:
        return isRecognisedAs(report, "genetic algorithm");
    case Any:
        break;
    }
    return true;
}

std::optional<double> parseWeight(std::string_view text)
{
    constexpr double maxWeight = 1'000'000;
    if (text.ends_with('%'))
        text = trimmed(text.substr(0, text.size() - 1));
    const std::optional<double> weight = parseReal(text);
    return weight && *weight >= 0 && *weight <= maxWeight ? weight : std::nullopt;
}

/// How the agent first failed to give a move in a test tree, and the usual cause.
Text whyNoTreeMove(const AuditReport& report)
{
    const auto failure = std::ranges::find_if(
        report.findings, [](const AuditFinding& each) { return each.decision.move.empty(); });
    if (failure == report.findings.end())
        return {};
    const ExchangePtr& exchange = failure->decision.exchange;
    const std::string_view errors = exchange ? trimmed(exchange->errors) : std::string_view();
    const Text lastError = Text("Its standard error ended with \"%1\".")
                               .arg(printable(errors.substr(errors.rfind('\n') + 1), 200));
    return Text::sentences(
        {failure->titleAsSentence(), errors.empty() ? failure->text : lastError, failure->cause});
}

} // namespace

void Rubric::setWeights(std::string_view weights)
{
    constexpr std::array<std::string_view, 4> names{"cases", "games", "audit", "trees"};
    const std::array parts{&cases, &games, &audit, &trees};
    cases = games = audit = trees = 0;
    std::set<std::size_t> seen;
    for (const std::string_view item : split(weights, ',')) {
        const std::vector<std::string_view> sides = split(item, '=');
        const std::optional<double> weight =
            sides.size() == 2 ? parseWeight(sides.back()) : std::nullopt;
        if (!weight)
            throw InputError(Text("\"%1\" is not a weight. Write the weights as in "
                                  "cases=20,games=30,audit=40,trees=10.")
                                 .arg(excerpt(item)));
        const std::size_t part = indexOfName(names, std::identity(), lowerCase(sides.front()),
                                             Text("There is no part \"%1\" to give a weight to."));
        if (!seen.insert(part).second)
            throw InputError(
                Text("The weight of %1 is given twice.").arg(std::string(names[part])));
        *parts[part] = *weight;
    }
}

void Rubric::setAlgorithm(std::string_view name)
{
    std::string plain = lowerCase(trimmed(name));
    std::erase(plain, '-');
    algorithm = static_cast<Algorithm>(
        indexOfName(algorithmNames, std::identity(), plain, Text("There is no algorithm \"%1\".")));
}

PartMark Rubric::markOf(const AuditReport& report) const
{
    std::vector<Text> titles(report.findings.size());
    std::ranges::transform(report.findings, titles.begin(), &AuditFinding::titleAsSentence);
    const Text faults =
        titles.empty() ? Text() : Text("The audit found: %1").arg(Text::sentences(titles));
    if (report.tracedDecisions == 0)
        return {0, Text::sentences({faults, Text("The agent sent no trace that the audit could "
                                                 "check, so the audit earns no marks.")})};
    if (!isAlgorithm(report, algorithm))
        return {0, Text("The audit did not recognise the agent as %1, so it earns no marks.")
                       .arg(std::string(algorithmNames.at(static_cast<std::size_t>(algorithm))))};

    const bool neverPrunes =
        algorithm != Algorithm::Minimax && isRecognisedAs(report, "plain minimax");
    const double tracedShare = static_cast<double>(report.tracedDecisions) / report.decisions;
    const auto faultCount = static_cast<int>(titles.size()) + (neverPrunes ? 1 : 0);
    return {tracedShare * std::pow(0.5, faultCount),
            Text::sentences({faults, neverPrunes ? Text("The search never prunes.") : Text(),
                             tracedShare < 1 ? Text("Only %1 of %2 audited decisions had a trace.")
                                                   .arg(report.tracedDecisions)
                                                   .arg(report.decisions)
                                             : Text()})};
}

PartMark Rubric::markOf(const TreeSuiteReport& report) const
{
    std::size_t counted = 0;
    std::vector<std::string> unanswered;
    std::vector<std::string> wrong;
    for (const TreeVerdict& verdict : report.verdicts) {
        const TestTree& test = *verdict.test;
        if (test.isOptional || (test.tree.hasChance() && algorithm != Algorithm::Expectimax))
            continue;
        ++counted;
        // A tree that was skipped is not passed, or a search of depth 1 would get full marks.
        if (verdict.status != TreeVerdict::Status::Passed)
            (verdict.decision.move.empty() ? unanswered : wrong).push_back(test.name);
    }
    if (unanswered.size() == counted)
        return {0,
                Text::sentences({Text("The agent cannot play typed trees, so the test trees say "
                                      "nothing about its search."),
                                 whyNoTreeMove(report.audit)}),
                true};

    std::vector<Text> remarks;
    if (!unanswered.empty())
        remarks = {
            Text("The agent gave no move in these test trees: %1.").arg(join(unanswered, ", ")),
            whyNoTreeMove(report.audit)};
    if (!wrong.empty())
        remarks.push_back(Text("The search was wrong or too shallow in these test trees: %1.")
                              .arg(join(wrong, ", ")));
    const std::size_t missed = unanswered.size() + wrong.size();
    return {1 - static_cast<double>(missed) / static_cast<double>(counted),
            Text::sentences(remarks)};
}

} // namespace glasstable
