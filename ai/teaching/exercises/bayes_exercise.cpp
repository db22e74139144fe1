#include "ai/algorithms/bayes.h"
#include "ai/teaching/exercises/kinds.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr int maxHypotheses = 5;
constexpr int maxObservations = 3;
/// Accepts a probability that was rounded to a whole percentage.
constexpr double wholePercent = 0.0051;

/// One turn of the opponent's.
struct ObservedTurn {
    /// The probability of an attack in this turn, under each hypothesis.
    std::vector<double> chances = {};
    bool attacks = true;

    double likelihood(std::size_t hypothesis) const
    {
        return attacks ? chances[hypothesis] : 1 - chances[hypothesis];
    }
};

Json generateBayes(const Catalog& /*catalog*/, Seed seed, Difficulty level)
{
    for (Rng rng(seed);;) {
        std::vector<double> weights;
        for (const int twentieths : drawParts(rng, byLevel(level, 3, 3, 4), 20))
            weights.push_back(twentieths / 20.0);
        Json problem{{"priors", weights}};
        double least = 1;
        for (int index = 0; index < byLevel(level, 1, 2, 2); ++index) {
            // At the hard level, the student must see that a pass has the likelihood 1 − p.
            ObservedTurn turn{.attacks = level != Difficulty::Hard || index == 0};
            while (turn.chances.size() < weights.size())
                turn.chances.push_back(drawBetween(rng, 1, 9) / 10.0);
            problem["turns"].push_back({{"chances", turn.chances}, {"attacks", turn.attacks}});
            updateOnEvidence(weights, std::bind_front(&ObservedTurn::likelihood, turn));
            least = std::min(least, std::ranges::min(weights));
            normalise(weights);
        }
        // A smaller product would be lost in rounding.
        if (least >= 0.025)
            return problem;
    }
}

std::vector<double> probabilitiesIn(const std::vector<JsonField>& items)
{
    std::vector<double> numbers(items.size());
    std::ranges::transform(items, numbers.begin(),
                           [](const JsonField& item) { return numberBetween(item, 0, 1); });
    return numbers;
}

/// Adds the blanks of one update, and turns `beliefs` from its priors into its posteriors.
void askBayesUpdate(const ObservedTurn& turn, std::size_t index, std::vector<double>& beliefs,
                    Exercise& exercise)
{
    const auto id = [](const char* name, std::size_t update, std::size_t hypothesis) {
        return idAt(name, update) + "." + letterAt(hypothesis);
    };
    const int step = 3 * static_cast<int>(index);
    const std::vector<double> priors = beliefs;
    updateOnEvidence(beliefs, std::bind_front(&ObservedTurn::likelihood, turn));
    const double total = totalWeight(beliefs);

    Sheet table{(turn.attacks ? Text("Turn %1: the opponent attacks")
                              : Text("Turn %1: the opponent does not attack"))
                    .arg(index + 1),
                {Text("Role"), Text("Prior"), Text("Chance of an attack"),
                 Text("Prior × likelihood"), Text("Posterior")}};
    for (std::size_t role = 0; role < beliefs.size(); ++role) {
        const double likelihood = turn.likelihood(role);
        const auto product = [=, prior = priors[role]](const EarlierAnswers& earlier) {
            return (index == 0 ? prior : earlier.number(id("posterior", index - 1, role)))
                   * likelihood;
        };
        table.rows.push_back(
            {{Text::plain(letterAt(role))},
             index == 0 ? numberCell(priors[role]) : Sheet::Cell{Text("from turn %1").arg(index)},
             numberCell(turn.chances[role]),
             exercise.ask(
                 {.id = id("product", index, role),
                  .label =
                      Text("the product for role %1 in turn %2").arg(letterAt(role)).arg(index + 1),
                  .step = step + 1,
                  .key = spellAnswer(beliefs[role], 4),
                  .reason = Text("The prior is %1 and the likelihood is %2, so the "
                                 "product is %3.")
                                .arg(shortNumber(priors[role]))
                                .arg(shortNumber(likelihood))
                                .arg(shortNumber(beliefs[role])),
                  .topic = Text("a prior times its likelihood"),
                  .tolerance = wholePercent,
                  .follow = followNumber(product)})});
    }

    const auto sum = [=, count = beliefs.size()](const EarlierAnswers& earlier) {
        double written = 0;
        for (std::size_t role = 0; role < count; ++role)
            written += earlier.number(id("product", index, role));
        return written;
    };
    const Sheet::Cell totalCell =
        exercise.ask({.id = idAt("total", index),
                      .label = Text("the sum of the products in turn %1").arg(index + 1),
                      .step = step + 2,
                      .key = spellAnswer(total, 4),
                      .reason = Text("The products add up to %1, which is the probability of what "
                                     "was seen.")
                                    .arg(shortNumber(total)),
                      .topic = Text("the probability of the evidence"),
                      .tolerance = wholePercent,
                      .follow = followNumber(sum)});

    for (std::size_t role = 0; role < beliefs.size(); ++role) {
        const auto share = [=](const EarlierAnswers& earlier) {
            return earlier.number(id("product", index, role))
                   / earlier.number(idAt("total", index));
        };
        table.rows[role].push_back(exercise.ask(
            {.id = id("posterior", index, role),
             .label =
                 Text("the posterior of role %1 in turn %2").arg(letterAt(role)).arg(index + 1),
             .step = step + 3,
             .key = spellAnswer(posteriorOf(beliefs, role), 4),
             .reason = Text("%1 / %2 = %3.")
                           .arg(shortNumber(beliefs[role]))
                           .arg(shortNumber(total))
                           .arg(shortNumber(posteriorOf(beliefs, role))),
             .topic = Text("a posterior"),
             .tolerance = wholePercent,
             .follow = followNumber(share)}));
    }
    table.rows.push_back({{Text("Sum")}, {}, {}, totalCell, {}});
    exercise.sheets.push_back(std::move(table));
    normalise(beliefs);
}

Exercise buildBayes(const JsonField& problem, const Catalog& /*catalog*/)
{
    problem.allowOnly({"priors", "turns"});
    std::vector<double> beliefs =
        probabilitiesIn(itemsBetween(problem["priors"], 2, maxHypotheses));
    if (std::abs(totalWeight(beliefs) - 1) > 1e-6)
        problem["priors"].refuse(Text("The priors must add up to 1."));

    Exercise exercise;
    for (const JsonField& item : itemsBetween(problem["turns"], 1, maxObservations)) {
        item.allowOnly({"chances", "attacks"});
        const ObservedTurn turn{probabilitiesIn(item["chances"].items(beliefs.size())),
                                item["attacks"].toBool()};
        std::vector<double> products = beliefs;
        updateOnEvidence(products, std::bind_front(&ObservedTurn::likelihood, turn));
        if (totalWeight(products) <= 0)
            item.refuse(Text("No role could have played this turn."));
        askBayesUpdate(turn, exercise.sheets.size(), beliefs, exercise);
    }
    exercise.statement = Text::lines(
        {Text("An opponent has one hidden role. Use Bayes' rule to find how probable each role is, "
              "after what you see the opponent do."),
         Text("The likelihood is the probability that a role would do what you saw. Multiply each "
              "prior by its likelihood, add up the products, and divide each product by the sum."),
         exercise.sheets.size() > 1 ? Text("The posteriors of one turn are the priors of the next.")
                                    : Text(),
         Text("Give three decimals, a percentage or a fraction.")});
    return exercise;
}

} // namespace

ExerciseKind bayesKind()
{
    return {"bayes",   Text("Bayes' rule"), Text("Update your belief about a hidden role."),
            "bayes",   generateBayes,       nullptr,
            buildBayes};
}

} // namespace glasstable
