#include "ai/trace/learning/learning_narrator.h"

#include <cmath>

namespace glasstable {
namespace {

using Update = LearningTrace::Update;

/// A number that follows an operator, in brackets if it is negative.
Text operand(double value)
{
    const Number number = briefNumber(value);
    return (number.value < 0 ? Text("(%1)") : Text("%1")).arg(number);
}

Text choiceSentence(const Update& update)
{
    const auto ties = std::ranges::count(update.state.actions, update.taken().value,
                                         &LearningTrace::Action::value);
    if (update.state.actions.size() == 1)
        return Text("The learner has only one action: %1.").arg(update.taken().name);
    if (update.explores)
        return Text("The learner explores, and picks an action at random: %1.")
            .arg(update.taken().name);
    if (ties > 1)
        return Text("%1 actions tie for the highest Q, and one is picked at random: %2.")
            .arg(ties)
            .arg(update.taken().name);
    return Text("The learner takes the action with the highest Q: %1.").arg(update.taken().name);
}

Text outcomeSentence(const Update& update)
{
    const Text pattern = update.next.actions.empty()
                             ? Text("The reward is %1, and the episode ends, so max Q′ is 0.")
                             : Text("The reward is %1, and the best action in the next state has "
                                    "the value %2.");
    return pattern.arg(briefNumber(update.numbers.reward))
        .arg(briefNumber(update.numbers.bestNext));
}

Text updateSentence(const ValueUpdate& numbers)
{
    if (briefNumber(numbers.error).value == 0)
        return Text("The target equals the old value, %1, so this step teaches the learner "
                    "nothing new.")
            .arg(briefNumber(numbers.oldValue));
    const double rate = briefNumber(numbers.learningRate).value;
    const Text verdict = numbers.error > 0 ? Text("The step went better than expected.")
                                           : Text("The step went worse than expected.");
    return Text::sentences(
        {verdict, Text("Q(S, A) moves %1 of the way from %2 to the target, %3, and becomes %4.")
                      .arg(Number::percent(rate, briefNumber(100 * rate).decimals))
                      .arg(briefNumber(numbers.oldValue))
                      .arg(briefNumber(numbers.target))
                      .arg(briefNumber(numbers.newValue))});
}

} // namespace

Number briefNumber(double value)
{
    constexpr int maxDecimals = 4;
    constexpr double scale = 1e4;
    std::int64_t digits = std::llround(value * scale);
    Number number{static_cast<double>(digits) / scale, maxDecimals};
    for (; number.decimals > 0 && digits % 10 == 0; digits /= 10)
        --number.decimals;
    return number;
}

Text LearningNarrator::heading(int step) const
{
    const Update* update = m_trace.updateAt(step);
    if (!update)
        return Text("What was learned");
    return (m_trace.isGame ? Text("Game %1, update %2") : Text("Episode %1, update %2"))
        .arg(update->episode)
        .arg(update->number);
}

Text LearningNarrator::sentence(int step) const
{
    const Update* update = m_trace.updateAt(step);
    if (!update)
        return result();
    if (LearningTrace::isSolved(step))
        return updateSentence(update->numbers);
    const Text rate =
        m_trace.parameters.decays
            ? Text("The learning rate is now %1.").arg(briefNumber(update->numbers.learningRate))
            : Text();
    return Text::sentences({choiceSentence(*update), outcomeSentence(*update), rate});
}

std::vector<LearningNarrator::Line> LearningNarrator::working(const Update& update,
                                                              bool isSolved) const
{
    const ValueUpdate& numbers = update.numbers;
    const auto computed = [isSolved](const Text& label, const Text& formula, const Text& sum,
                                     double answer) {
        return Line{label,
                    isSolved ? Text("%1 = %2 = %3").arg(formula).arg(sum).arg(briefNumber(answer))
                             : Text("%1 = ?").arg(formula),
                    true};
    };
    const auto best =
        std::ranges::max_element(update.next.actions, {}, &LearningTrace::Action::value);
    const Text bestNext =
        Text("%1 (%2)")
            .arg(briefNumber(numbers.bestNext))
            .arg(best == update.next.actions.end() ? Text("terminal state") : best->name);
    return {
        {Text("State S"), update.state.name},
        {Text("Action A"), update.taken().name},
        {Text("Reward R"), Text("%1").arg(briefNumber(numbers.reward))},
        {Text("Next state S′"), update.next.name},
        {Text("max Q′"), bestNext},
        {Text("Old Q"), Text("%1").arg(briefNumber(numbers.oldValue))},
        {Text("Discount γ"), Text("%1").arg(briefNumber(m_trace.parameters.discount))},
        {Text("Learning rate α"), Text("%1").arg(briefNumber(numbers.learningRate))},
        computed(Text("Target"), Text("R + γ max Q′"),
                 Text("%1 + %2 × %3")
                     .arg(briefNumber(numbers.reward))
                     .arg(briefNumber(m_trace.parameters.discount))
                     .arg(operand(numbers.bestNext)),
                 numbers.target),
        computed(Text("Error δ"), Text("target − Q"),
                 Text("%1 − %2").arg(briefNumber(numbers.target)).arg(operand(numbers.oldValue)),
                 numbers.error),
        computed(Text("New Q"), Text("Q + α δ"),
                 Text("%1 + %2 × %3")
                     .arg(briefNumber(numbers.oldValue))
                     .arg(briefNumber(numbers.learningRate))
                     .arg(operand(numbers.error)),
                 numbers.newValue)};
}

Text LearningNarrator::parameters() const
{
    const LearningParameters& first = m_trace.parameters;
    const Text pattern = first.decays ? Text("The learning rate α falls from %1 to %4, the "
                                             "discount γ is %2, and the exploration rate ε is %3.")
                                      : Text("The learning rate α is %1, the discount γ is %2, and "
                                             "the exploration rate ε is %3.");
    return pattern.arg(briefNumber(first.learningRate))
        .arg(briefNumber(first.discount))
        .arg(briefNumber(first.epsilon))
        .arg(briefNumber(first.at(1).learningRate));
}

Text LearningNarrator::score(double value) const
{
    return Text("%1").arg(m_trace.isGame ? Number::percent(value) : Number{value, 2});
}

Text LearningNarrator::result() const
{
    Text table = (m_trace.isGame ? Text("After %1 games, the table holds %2 values.")
                                 : Text("After %1 episodes, the table holds %2 values."))
                     .arg(m_trace.episodes)
                     .arg(m_trace.entries);
    if (m_trace.curve.empty())
        return table;
    const Text test = m_trace.isGame
                          ? Text("The greedy policy scored %1 in its latest test of %2 games.")
                          : Text("The greedy policy earned a mean reward of %1 in its latest test "
                                 "of %2 episodes.");
    return Text::sentences(
        {table, test.arg(score(m_trace.curve.back().score)).arg(m_trace.testEpisodes)});
}

std::vector<Text> LearningNarrator::pseudocode()
{
    return {Text("for each episode, start in a state S"),
            Text("  until S is terminal"),
            Text("    take an ε-greedy action A; observe R, S′"),
            Text("    Q(S,A) += α [R + γ max Q(S′,a) − Q(S,A)]"),
            Text("    S ← S′"),
            Text("return Q")};
}

int LearningNarrator::pseudocodeLine(int step) const
{
    constexpr int actLine = 2;
    constexpr int returnLine = 5;
    return step == m_trace.lastStep() ? returnLine : actLine + step % 2;
}

} // namespace glasstable
