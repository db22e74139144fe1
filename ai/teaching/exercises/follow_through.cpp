#include "ai/teaching/exercises/typed_answer.h"
#include "core/base/strings.h"

#include <algorithm>

// Marks one exercise. An answer earns its step if it is the key, or if it follows correctly from
// the student's own earlier answers.
namespace glasstable {
namespace {

/// Judges an exercise's blanks in order, and carries each answer forward to the later ones.
class BlankJudge {
public:
    explicit BlankJudge(const Exercise& exercise)
        : m_key(keyOf(exercise)), m_written(m_key), m_unrounded(m_key)
    {
    }

    Marks::Verdict judge(const Blank& blank, std::string_view typed)
    {
        using enum Marks::Verdict;
        if (typed.empty()) {
            carry(blank, expected(blank), typed);
            return Empty;
        }
        // Whatever follows from the key is right too, by some textbook's convention.
        if (const auto answer = blank.accepts(typed) ? blank.key : match(blank, typed, m_key)) {
            carry(blank, *answer, typed);
            return Right;
        }
        for (const EarlierAnswers* earlier : {&m_unrounded, &m_written}) {
            if (const auto answer = match(blank, typed, *earlier)) {
                carry(blank, *answer, typed);
                // Before any mistake, only rounding can lead away from the key.
                return m_hasSlipped ? FollowedThrough : Right;
            }
        }
        const std::string wanted = expected(blank);
        carry(blank, readAnswer(blank, typed, wanted).value_or(wanted), typed);
        m_hasSlipped = true;
        return Wrong;
    }

private:
    static std::optional<std::string> match(const Blank& blank, std::string_view typed,
                                            const EarlierAnswers& earlier)
    {
        if (!blank.follow)
            return std::nullopt;
        for (const std::string& answer : blank.follow(earlier)) {
            if (meansAnswer(blank, typed, answer))
                return answer;
        }
        return std::nullopt;
    }

    /// What the student should have written, which stands in for an answer that cannot be read.
    std::string expected(const Blank& blank) const
    {
        if (!m_hasSlipped || !blank.follow)
            return blank.key;
        const std::vector<std::string> answers = blank.follow(m_unrounded);
        return answers.empty() ? blank.key : answers.front();
    }

    void carry(const Blank& blank, const std::string& meant, std::string_view typed)
    {
        m_unrounded.set(blank.id, meant);
        m_written.set(blank.id,
                      typed.empty() ? meant : readAnswer(blank, typed, meant).value_or(meant));
    }

    EarlierAnswers m_key;
    // A student may go on from a number as they wrote it, or from all the digits in a calculator.
    EarlierAnswers m_written;
    EarlierAnswers m_unrounded;
    bool m_hasSlipped = false;
};

/// A blank, or a group of blanks, that earns its weight as a whole.
struct MarkedStep {
    double weight = 0;
    bool isWrong = false;
    bool isUnfinished = false;
    bool isFollowed = false;
};

struct StepTotals {
    // The first three are sums of weights.
    double all = 0;
    double right = 0;
    double followed = 0;
    int slips = 0;

    /// The share of their weight that followed-through steps earn. Zeros, invented numbers and a
    /// neighbour's answers can all agree with themselves, but then little of the sheet is right.
    double trust() const { return slips <= 1 ? 1 : std::clamp(right / slips - 1, 0.0, 1.0); }
};

StepTotals totalSteps(const Exercise& exercise, const std::vector<Marks::Verdict>& verdicts)
{
    std::map<std::pair<std::string, std::size_t>, MarkedStep> steps;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const Blank& blank = exercise.blanks[index];
        MarkedStep& step = steps[{blank.group, blank.group.empty() ? index : 0}];
        step.weight = std::max(step.weight, blank.weight);
        step.isWrong = step.isWrong || verdicts[index] == Marks::Verdict::Wrong;
        step.isUnfinished = step.isUnfinished || verdicts[index] == Marks::Verdict::Empty;
        step.isFollowed = step.isFollowed || verdicts[index] == Marks::Verdict::FollowedThrough;
    }
    StepTotals totals;
    for (const auto& [name, step] : steps) {
        totals.all += step.weight;
        if (step.isWrong)
            ++totals.slips;
        else if (!step.isUnfinished)
            (step.isFollowed ? totals.followed : totals.right) += step.weight;
    }
    return totals;
}

Text mistakeAt(const Blank& blank, std::string_view typed)
{
    const Text fault = typed.empty() ? Text("Step %1: %2 is not filled in.")
                                     : Text("Step %1: %3 is the wrong answer for %2.");
    return Text::lines({fault.arg(blank.step).arg(blank.label).arg(excerpt(typed)), blank.reason});
}

Text followThroughNote(const StepTotals& totals)
{
    if (totals.followed == 0)
        return {};
    if (totals.trust() == 1)
        return Text("The later steps that follow correctly from a mistake keep their marks.");
    return Text("Some later steps follow from the mistakes, but too few steps are right for them "
                "to earn full marks.");
}

} // namespace

Marks mark(const Exercise& exercise, const Answers& answers)
{
    Marks marks{0, static_cast<int>(exercise.blanks.size()), {}, Text("All correct.")};
    BlankJudge judge(exercise);
    for (int index = 0; index < marks.all; ++index) {
        const Blank& blank = exercise.blanks[index];
        const auto given = answers.find(blank.id);
        const std::string_view typed = given == answers.end() ? "" : trimmed(given->second);
        const Marks::Verdict verdict = marks.verdicts.emplace_back(judge.judge(blank, typed));
        if (verdict == Marks::Verdict::Right || verdict == Marks::Verdict::FollowedThrough) {
            ++marks.right;
        } else if (!marks.firstWrong) {
            marks.firstWrong = index;
            marks.verdict = mistakeAt(blank, typed);
        }
    }
    const StepTotals totals = totalSteps(exercise, marks.verdicts);
    marks.score = (totals.right + totals.trust() * totals.followed) / totals.all;
    marks.verdict = Text::lines({marks.verdict, followThroughNote(totals)});
    return marks;
}

} // namespace glasstable
