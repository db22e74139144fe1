#pragma once

#include "app/grading/class_marking.h"
#include "core/base/text_table.h"

// What the students and the lecturer can learn from the marked answers.
namespace glasstable {

struct FirstMistake {
    std::string kind;
    Text exercise;
    /// The sort of step at which the work first went wrong.
    Text step;
    /// The number of students who made this their first mistake in some exercise.
    std::size_t students = 0;
};

/// The commonest comes first.
std::vector<FirstMistake> firstMistakes(const ClassMarks& marks);
TextTable firstMistakesTable(const ClassMarks& marks);

/// Whether writeFeedback wrote this file, or kept it as a backup.
bool isFeedbackFile(const std::filesystem::path& path);

/// Writes a web page for each student, and one with the class's first mistakes. `word` puts a Text
/// in the reader's language. Returns a sentence for the lecturer. Throws InputError.
Text writeFeedback(const ClassMarks& marks, const std::filesystem::path& folder,
                   const std::function<std::string(const Text&)>& word,
                   const ProgressReport& report);

} // namespace glasstable
