#pragma once

#include "ai/teaching/exercises/exercise.h"

// Reads what a student typed into a blank.
namespace glasstable {

/// Writes a number as a key does, with no zeros at the end. Returns an empty string for NaN.
std::string spellAnswer(double number, int maxDecimals = 6);

/// Whether `typed` means `wanted`, to within the blank's tolerance.
bool meansAnswer(const Blank& blank, std::string_view typed, const std::string& wanted);

/// Returns `typed` as a key would spell it, or nothing if it is not the sort of answer that the
/// blank asks for. If a number has two readings, the one nearer to `expected` is taken.
std::optional<std::string> readAnswer(const Blank& blank, std::string_view typed,
                                      const std::string& expected);

/// The answers from which a later step is worked out. Every blank of the exercise has one.
class EarlierAnswers {
public:
    explicit EarlierAnswers(Answers answers) : m_answers(std::move(answers)) {}

    void set(const std::string& id, const std::string& answer) { m_answers[id] = answer; }

    const std::string& word(const std::string& id) const { return m_answers.at(id); }
    bool is(const std::string& id, std::string_view answer) const { return word(id) == answer; }
    /// Returns NaN if the answer is not a number.
    double number(const std::string& id) const;
    /// Reads a whole number from 1 to `count`, and returns it as an index.
    std::optional<std::size_t> place(const std::string& id, std::size_t count) const;

private:
    Answers m_answers;
};

} // namespace glasstable
