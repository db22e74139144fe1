#include "ai/algorithms/mcts.h"
#include "ai/evaluation/audit/ucb1_terms.h"
#include "ai/teaching/exercises/kinds.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr int maxArms = 6;

/// The children of one node of a Monte Carlo search.
struct Bandit {
    std::vector<MctsNode<int>> arms = {};
    double exploration = 0;

    std::vector<double> bounds() const
    {
        std::vector<double> values(arms.size());
        std::ranges::transform(arms, values.begin(),
                               [this](const auto& arm) { return arm.upperBound(exploration); });
        return values;
    }

    /// An arm's exploration term, given a student's own value of ln N.
    double bonusWith(double logarithm, std::size_t arm) const
    {
        return explorationBonus(exploration, logarithm, arms[arm].visits);
    }

    std::size_t selected() const { return placesOfHighest(bounds()).front(); }

    Bandit afterPlayout(std::size_t arm, double reward) const
    {
        Bandit next = *this;
        ++next.arms[arm].visits;
        next.arms[arm].total += reward;
        for (MctsNode<int>& each : next.arms)
            ++each.availability;
        return next;
    }

    /// Whether rounding to two decimals cannot change the selection.
    bool hasClearChoice() const
    {
        std::vector<double> values = bounds();
        std::ranges::sort(values, std::greater());
        return values[0] - values[1] > 0.04;
    }

    /// The wins, not necessarily whole, at which an arm's bound equals the best of the others.
    double winsToTie(std::size_t arm, std::vector<double> values, double bonus) const
    {
        values[arm] = -infinity;
        return (std::ranges::max(values) - bonus) * arms[arm].visits;
    }

    double winsToTie(std::size_t arm) const
    {
        return winsToTie(arm, bounds(), arms[arm].explorationTerm(exploration));
    }
};

Bandit readBandit(const JsonField& problem)
{
    Bandit bandit{.exploration = numberBetween(problem["c"], 0, 10)};
    int visits = 0;
    for (const JsonField& item : itemsBetween(problem["moves"], 2, maxArms)) {
        item.allowOnly({"visits", "wins"});
        MctsNode<int>& arm = bandit.arms.emplace_back();
        arm.visits = static_cast<int>(item["visits"].toInteger(1, 1'000'000));
        arm.total = numberBetween(item["wins"], 0, arm.visits);
        visits += arm.visits;
    }
    for (MctsNode<int>& arm : bandit.arms)
        arm.availability = visits;
    return bandit;
}

Json generateUcb(const Catalog& /*catalog*/, Seed seed, Difficulty level)
{
    constexpr std::array constants{0.5, 0.7, 1.0, 1.4, 2.0};
    for (Rng rng(seed);;) {
        Json problem{{"c", constants.at(rng.below(constants.size()))}};
        for (int arm = 0; arm < byLevel(level, 3, 4, 4); ++arm) {
            const int visits = drawBetween(rng, 3, byLevel(level, 12, 25, 25));
            const int wins = drawBetween(rng, 1, visits - 1);
            problem["moves"].push_back({{"visits", visits}, {"wins", wins}});
        }
        const Bandit bandit = readBandit(JsonField(problem));
        if (!bandit.hasClearChoice())
            continue;
        if (level == Difficulty::Easy)
            return problem;

        const std::size_t rival = rng.below(bandit.arms.size());
        const double tie = bandit.winsToTie(rival);
        // Rounding must not change the answer, and the move must be able to win that often.
        if (rival == bandit.selected() || tie >= bandit.arms[rival].visits
            || std::abs(tie - std::round(tie)) < 0.25)
            continue;
        problem["what_if"] = rival + 1;
        if (level == Difficulty::Medium)
            return problem;
        const int reward = drawBetween(rng, 0, 1);
        problem["reward"] = reward;
        if (bandit.afterPlayout(bandit.selected(), reward).hasClearChoice())
            return problem;
    }
}

std::vector<double> writtenBounds(const std::string& name, std::size_t count,
                                  const EarlierAnswers& earlier)
{
    std::vector<double> values(count);
    for (std::size_t arm = 0; arm < count; ++arm)
        values[arm] = earlier.number(idAt(name, arm));
    return values;
}

Text boundWorking(const Bandit& bandit, std::size_t index)
{
    const MctsNode<int>& arm = bandit.arms[index];
    const Ucb1Terms terms{arm.total, arm.visits, arm.availability, bandit.exploration};
    return Text("%1.").arg(terms.workedSum(shortNumber(terms.total), shortNumber(terms.constant)));
}

/// Every exploration term depends on these two, so a slip in them must be a step of its own.
Sheet askTotalVisits(const Bandit& bandit, Exercise& exercise)
{
    const int total = bandit.arms.front().availability;
    const auto logarithm = [](const EarlierAnswers& earlier) {
        return std::log(earlier.number("visits"));
    };
    return {Text("All the visits"),
            {Text::plain("N"), Text::plain("ln N")},
            {{exercise.ask({.id = "visits",
                            .label = Text::plain("N"),
                            .key = spellAnswer(total),
                            .reason = Text("The moves' visits add up to %1.").arg(total),
                            .topic = Text("the total number of visits"),
                            .weight = easyToGuess}),
              exercise.ask({.id = "logarithm",
                            .label = Text::plain("ln N"),
                            .key = spellAnswer(std::log(total), 3),
                            .reason = Text("The natural logarithm of %1 is %2.")
                                          .arg(total)
                                          .arg(Number{std::log(total), 3}),
                            .topic = Text("the natural logarithm of the visits"),
                            .weight = easyToGuess,
                            .tolerance = twoDecimals,
                            .follow = followNumber(logarithm)})}}};
}

Sheet askBounds(const Bandit& bandit, Exercise& exercise)
{
    Sheet table{Text("The moves"),
                {Text("Move"), Text("Visits, n"), Text("Wins, w"), Text("Mean"),
                 Text("Exploration term"), Text::plain("UCB1")}};
    for (std::size_t index = 0; index < bandit.arms.size(); ++index) {
        const MctsNode<int>& arm = bandit.arms[index];
        const double bonus = arm.explorationTerm(bandit.exploration);
        const std::string name = letterAt(index);
        const int step = static_cast<int>(index) + 2;
        const auto ownBonus = [bandit, index](const EarlierAnswers& earlier) {
            return bandit.bonusWith(earlier.number("logarithm"), index);
        };
        const auto sum = [index](const EarlierAnswers& earlier) {
            return earlier.number(idAt("mean", index)) + earlier.number(idAt("bonus", index));
        };
        table.rows.push_back(
            {{Text::plain(name)},
             numberCell(arm.visits),
             numberCell(arm.total),
             exercise.ask({.id = idAt("mean", index),
                           .label = Text("the mean of %1").arg(name),
                           .step = step,
                           .key = spellAnswer(arm.mean(), 3),
                           .reason = Text("%1 / %2 = %3.")
                                         .arg(shortNumber(arm.total))
                                         .arg(arm.visits)
                                         .arg(Number{arm.mean(), 3}),
                           .topic = Text("a move's mean"),
                           .tolerance = twoDecimals}),
             exercise.ask({.id = idAt("bonus", index),
                           .label = Text("the exploration term of %1").arg(name),
                           .step = step,
                           .key = spellAnswer(bonus, 3),
                           .reason = Text("%1 × √(ln %2 / %3) = %4.")
                                         .arg(shortNumber(bandit.exploration))
                                         .arg(arm.availability)
                                         .arg(arm.visits)
                                         .arg(Number{bonus, 3}),
                           .topic = Text("a move's exploration term"),
                           .tolerance = twoDecimals,
                           .follow = followNumber(ownBonus)}),
             exercise.ask({.id = idAt("ucb", index),
                           .label = Text("the UCB1 value of %1").arg(name),
                           .step = step,
                           .key = spellAnswer(arm.upperBound(bandit.exploration), 3),
                           .reason = boundWorking(bandit, index),
                           .topic = Text("a move's UCB1 value"),
                           .tolerance = twoDecimals,
                           .follow = followNumber(sum)})});
    }
    return table;
}

/// Asks for the move with the highest of the values in the blanks that `bounds` names.
Sheet::Cell askSelectedArm(const Bandit& bandit, const std::string& bounds, const Text& label,
                           Exercise& exercise)
{
    std::vector<std::string> letters(bandit.arms.size());
    for (std::size_t arm = 0; arm < letters.size(); ++arm)
        letters[arm] = letterAt(arm);
    const auto follow = [bounds, letters](const EarlierAnswers& earlier) {
        std::vector<std::string> best;
        for (const std::size_t arm :
             placesOfHighest(writtenBounds(bounds, letters.size(), earlier)))
            best.push_back(letters[arm]);
        return best;
    };
    const std::string& key = letters[bandit.selected()];
    return exercise.ask({.id = bounds + ".move",
                         .label = label,
                         .step = exercise.blanks.back().step + 1,
                         .type = Blank::Type::Word,
                         .key = key,
                         .reason = Text("%1 has the highest UCB1 value.").arg(key),
                         .choices = letters,
                         .topic = Text("the move selected"),
                         .weight = easyToGuess,
                         .follow = follow});
}

Sheet::Cell askWinsNeeded(const Bandit& bandit, std::size_t arm, Exercise& exercise)
{
    const auto fewest = [](double tie) { return std::max(std::floor(tie) + 1, 0.0); };
    const auto follow = [=](const EarlierAnswers& earlier) {
        return fewest(bandit.winsToTie(arm, writtenBounds("ucb", bandit.arms.size(), earlier),
                                       earlier.number(idAt("bonus", arm))));
    };
    const double tie = bandit.winsToTie(arm);
    return exercise.ask({.id = "what_if",
                         .label = Text("the wins that %1 would need").arg(letterAt(arm)),
                         .step = exercise.blanks.back().step + 1,
                         .key = spellAnswer(fewest(tie)),
                         .reason = Text("%1 would tie with the best other move at %2 wins, so it "
                                        "needs %3.")
                                       .arg(letterAt(arm))
                                       .arg(Number{tie, 2})
                                       .arg(Number{fewest(tie)}),
                         .topic = Text("the wins that another move would need"),
                         .follow = followNumber(follow)});
}

Sheet askNextPlayout(const Bandit& bandit, double reward, Exercise& exercise)
{
    const Bandit next = bandit.afterPlayout(bandit.selected(), reward);
    const int step = exercise.blanks.back().step + 1;
    Sheet table{Text("After the playout"), {}, {{}}};
    for (std::size_t arm = 0; arm < next.arms.size(); ++arm) {
        const auto follow = [=](const EarlierAnswers& earlier) {
            // A blank with choices always holds one of them, unless its stored key was edited.
            const auto played = static_cast<std::size_t>(earlier.word("ucb.move")[0] - 'A');
            if (played >= bandit.arms.size())
                return std::nan("");
            // A student who took a logarithm to another base will do so again.
            const double visits = earlier.number("visits");
            const double logarithm =
                earlier.number("logarithm") * std::log(visits + 1) / std::log(visits);
            const Bandit own = bandit.afterPlayout(played, reward);
            return own.arms[arm].mean() + own.bonusWith(logarithm, arm);
        };
        table.columns.push_back(Text("UCB1 of %1").arg(letterAt(arm)));
        table.rows[0].push_back(
            exercise.ask({.id = idAt("next", arm),
                          .label = Text("the new UCB1 value of %1").arg(letterAt(arm)),
                          .step = step,
                          .key = spellAnswer(next.bounds()[arm], 3),
                          .reason = boundWorking(next, arm),
                          .topic = Text("a UCB1 value after a playout"),
                          .tolerance = twoDecimals,
                          .follow = followNumber(follow)}));
    }
    table.columns.insert(table.columns.end(), Text("Move selected"));
    table.rows[0].push_back(askSelectedArm(next, "next", Text("the move selected next"), exercise));
    return table;
}

Exercise buildUcb(const JsonField& problem, const Catalog& /*catalog*/)
{
    problem.allowOnly({"c", "moves", "what_if", "reward"});
    const Bandit bandit = readBandit(problem);
    Exercise exercise;
    std::vector<Text> lines{
        Text("Monte Carlo tree search selects the move with the highest UCB1 value. That value is "
             "the mean, w / n, plus the exploration term, c × √(ln N / n)."),
        Text("Here c = %1, N is the sum of all the moves' visits, and ln is the natural logarithm. "
             "Give two decimals.")
            .arg(shortNumber(bandit.exploration))};
    exercise.sheets.push_back(askTotalVisits(bandit, exercise));
    exercise.sheets.push_back(askBounds(bandit, exercise));
    exercise.sheets.push_back(
        {Text("The choice"),
         {},
         {{{Text("Move selected")},
           askSelectedArm(bandit, "ucb", Text("the move selected"), exercise)}}});
    if (const auto field = problem.find("what_if")) {
        const auto arm = static_cast<std::size_t>(field->toInteger(1, std::ssize(bandit.arms)) - 1);
        lines.push_back(Text("Then find the fewest wins that %1 would have needed, in the same "
                             "number of visits, to be selected instead.")
                            .arg(letterAt(arm)));
        exercise.sheets.push_back({Text("What if?"),
                                   {},
                                   {{{Text("Wins that %1 needs").arg(letterAt(arm))},
                                     askWinsNeeded(bandit, arm, exercise)}}});
    }
    if (const auto field = problem.find("reward")) {
        const bool isWin = field->toInteger(0, 1) == 1;
        lines.push_back(Text::sentences(
            {isWin ? Text("The move that was really selected is played out, and wins.")
                   : Text("The move that was really selected is played out, and loses."),
             Text("Update the counts, and select again.")}));
        exercise.sheets.push_back(askNextPlayout(bandit, isWin ? 1 : 0, exercise));
    }
    exercise.statement = Text::lines(lines);
    return exercise;
}

} // namespace

ExerciseKind ucbKind()
{
    return {
        "ucb",   Text::plain("UCB1"), Text("Select the move that a Monte Carlo search tries next."),
        "mcts",  generateUcb,         nullptr,
        buildUcb};
}

} // namespace glasstable
