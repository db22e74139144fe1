#include "ai/teaching/exercises/answer_file.h"

#include "core/base/file_format.h"
#include "core/base/json_equality.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

JsonDocument openAnswers(std::string_view text, const std::string& fileName)
{
    using Form = ProblemSet::Form;
    if (trimmed(text).empty())
        throw InputError(Text("The file is empty.")).inFile(fileName);
    if (lowerCase(trimmed(text).substr(0, 14)) == "<!doctype html") {
        throw InputError(
            Text("This file is a web page, and contains no answers. To make the file to hand in, "
                 "open the problem set's page and press \"Save my answers to hand in\"."))
            .inFile(fileName);
    }
    if (formatOf(text, fileName) == ProblemSet::formatName(Form::Problems)) {
        throw InputError(
            Text("This file is the problem set itself, and contains no answers. To make the file "
                 "to hand in, open the set and press \"Save my answers to hand in\"."))
            .inFile(fileName);
    }
    return openFormat(text, fileName, ProblemSet::formatName(Form::Answered), ProblemSet::version);
}

} // namespace

AnswerFile::AnswerFile(std::string_view text, const std::string& fileName)
    : m_document(openAnswers(text, fileName)), m_code(m_document.read([](const JsonField& root) {
          return lowerCase(trimmed(root["code"].toString()));
      }))
{
}

std::optional<SaveTime> AnswerFile::saved() const
{
    const auto field = m_document.root().find("saved");
    return field && field->isString() ? parseSaveTime(field->toFileText()) : std::nullopt;
}

std::vector<Answers> AnswerFile::answersTo(const ProblemSet& set) const
{
    return m_document.read([&](const JsonField& root) {
        const std::vector<JsonField> items = root["exercises"].items();
        std::vector<Answers> answers(set.exercises.size());
        for (std::size_t index = 0; index < std::min(items.size(), answers.size()); ++index) {
            const JsonField given = items[index]["answers"];
            for (const Blank& blank : set.exercises[index].blanks) {
                if (const auto value = given.find(blank.id))
                    answers[index][blank.id] =
                        value->isString() ? value->toString() : value->json().dump();
            }
        }
        return answers;
    });
}

std::optional<std::size_t> AnswerFile::firstChangedExercise(const ProblemSet& set) const
{
    return m_document.read([&](const JsonField& root) -> std::optional<std::size_t> {
        const std::vector<JsonField> items = root["exercises"].items();
        for (std::size_t index = 0; index < items.size(); ++index) {
            const auto problem = items[index].find("problem");
            if (index == set.exercises.size()
                || (problem && !isSameJson(problem->json(), *set.exercises[index].problem)))
                return index;
        }
        return std::nullopt;
    });
}

} // namespace glasstable
