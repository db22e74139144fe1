#include "ai/trace/learning/learning_narrator.h"
#include "ai/trace/learning/learning_trace.h"
#include "ai/trace/trace_table.h"

namespace glasstable {
namespace {

std::vector<Text> rowOf(const LearningTrace::Update& update, bool isSolved)
{
    const ValueUpdate& numbers = update.numbers;
    const auto answer = [isSolved](double value) {
        return isSolved ? numberCell(briefNumber(value)) : Text();
    };
    return {numberCell(update.episode),
            update.state.name,
            update.taken().name,
            numberCell(briefNumber(numbers.reward)),
            update.next.name,
            numberCell(briefNumber(numbers.bestNext)),
            numberCell(briefNumber(numbers.oldValue)),
            numberCell(briefNumber(numbers.learningRate)),
            answer(numbers.target),
            answer(numbers.error),
            answer(numbers.newValue)};
}

} // namespace

TextTable LearningTrace::table(std::optional<int> wanted, bool blank) const
{
    const int step = checkedStep(wanted, lastStep());
    TextTable result{heading.title,
                     {Text("Episode"), Text("State"), Text("Action"), Text("Reward"),
                      Text("Next state"), Text("max Q′"), Text("Old Q"), Text::plain("α"),
                      Text("Target"), Text("Error"), Text("New Q")},
                     {},
                     LearningNarrator(*this).parameters()};
    if (blank) {
        // A blank has one row, because a later row's old Q can be an earlier row's answer.
        if (const Update* update = updateAt(step == lastStep() ? 0 : step))
            result.rows.push_back(rowOf(*update, false));
        return result;
    }
    for (int index = 0; index < std::ssize(updates) && 2 * index <= step; ++index)
        result.rows.push_back(rowOf(updates[index], 2 * index < step));
    return result;
}

void LearningTrace::print(std::ostream& out) const
{
    printTextTable(table(std::nullopt, false), out);
}

} // namespace glasstable
