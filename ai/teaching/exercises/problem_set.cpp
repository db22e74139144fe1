#include "ai/teaching/exercises/problem_set.h"

#include "ai/teaching/exercises/answer_file.h"
#include "ai/teaching/exercises/name_words.h"
#include "core/base/file_format.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace glasstable {
namespace {

constexpr int maxExercises = 100;
constexpr std::string_view codeLetters = "abcdefghijklmnopqrstuvwxyz0123456789-";

/// Reduces a name or an id to ASCII letters, digits and dashes, which are safe in a file name.
std::string slugOf(const std::string& text)
{
    constexpr std::size_t longest = 24;
    std::string slug = join(wordsOf(text), "-");
    std::erase_if(slug,
                  [](char letter) { return codeLetters.find(letter) == std::string_view::npos; });
    slug.resize(std::min(slug.size(), longest));
    return slug.empty() || slug.ends_with('-') ? slug : slug + "-";
}

Json exerciseJson(const Exercise& exercise)
{
    return {{"kind", exercise.kind}, {"problem", *exercise.problem}};
}

const ExerciseKind& kindIn(const JsonField& field)
{
    return *field.parseWith([](const std::string& name) { return &exerciseKind(name); });
}

Exercise readExercise(const JsonField& item, ProblemSet::Form form, const Catalog& catalog)
{
    Exercise exercise = buildExercise(kindIn(item["kind"]), item["problem"], catalog);
    if (form != ProblemSet::Form::Key)
        return exercise;
    for (Blank& blank : exercise.blanks) {
        const std::string stored = item["key"][blank.id].toString();
        // A key that differs from today's was reached in some other way, which we cannot follow.
        if (std::exchange(blank.key, stored) != stored)
            blank.follow = nullptr;
    }
    return exercise;
}

/// Returns the kind of each exercise that is to be generated for one student.
std::vector<const ExerciseKind*> kindsToGenerate(const SetRequest& request)
{
    std::vector<std::string> names = request.kinds;
    if (names.empty() && request.own.empty())
        names = {"greedy", "tpk", "tree", "genetic"};
    if (request.count < 1
        || std::ssize(names) * request.count + std::ssize(request.own) > maxExercises)
        throw InputError(Text("A set may have at most %1 exercises.").arg(maxExercises));
    std::vector<const ExerciseKind*> kinds;
    for (const std::string& name : names)
        kinds.insert(kinds.end(), request.count, &exerciseKind(name));
    return kinds;
}

/// Generates an exercise whose key is not among those `given`, and adds it to them.
Exercise freshExercise(const ExerciseKind& kind, Difficulty level, Seed seed,
                       const Catalog& catalog, std::set<Answers>& given)
{
    constexpr std::uint64_t maxTries = 20;
    for (std::uint64_t tries = 1;; ++tries) {
        Exercise exercise = generateExercise(kind, catalog, dealSeed(seed, tries), level);
        if (given.insert(keyOf(exercise)).second || tries == maxTries)
            return exercise;
    }
}

} // namespace

std::string_view ProblemSet::formatName(Form form)
{
    return std::array{"glasstable-problems", "glasstable-answers", "glasstable-key"}.at(
        static_cast<std::size_t>(form));
}

std::string ProblemSet::toFile(Form form) const
{
    Json file{{"format", formatName(form)},
              {"version", fileVersion},
              {"code", code},
              {"student", {{"id", student.id}, {"name", student.name}}}};
    if (form == Form::Key && !student.otherIds.empty())
        file["student"]["other_ids"] = student.otherIds;
    if (form == Form::Answered && saved)
        file["saved"] = formatSaveTime(*saved);
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        Json item = exerciseJson(exercises[index]);
        if (form == Form::Answered)
            item["answers"] = answers[index];
        if (form == Form::Key)
            item["key"] = keyOf(exercises[index]);
        file["exercises"].push_back(std::move(item));
    }
    return file.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

ProblemSet ProblemSet::fromFile(std::string_view text, const std::string& fileName, Form form,
                                const Catalog& catalog)
{
    ProblemSet read =
        openFormat(text, fileName, formatName(form), version).read([&](const JsonField& root) {
            ProblemSet set{root["code"].toString(),
                           {root["student"]["id"].toString(), root["student"]["name"].toString()}};
            if (const auto ids = root["student"].find("other_ids"))
                set.student.otherIds = ids->toStrings();
            if (set.code.empty() || set.code.size() > 64
                || set.code.find_first_not_of(codeLetters) != std::string::npos)
                root["code"].refuse(
                    Text("A code must consist of 1 to 64 lower-case letters, digits and dashes."));
            const std::vector<JsonField> items = root["exercises"].items();
            if (items.empty() || std::ssize(items) > maxExercises)
                root["exercises"].refuse(
                    Text("This list must have 1 to %1 items.").arg(maxExercises));
            for (const JsonField& item : items)
                set.exercises.push_back(readExercise(item, form, catalog));
            set.fileVersion = static_cast<int>(root["version"].toInteger(1, version));
            set.answers.resize(set.exercises.size());
            return set;
        });
    if (form == Form::Answered) {
        const AnswerFile file(text, fileName);
        read.answers = file.answersTo(read);
        read.saved = file.saved();
    }
    return read;
}

Json SetRequest::toJson() const
{
    Json exercises = Json::array();
    for (const Exercise& exercise : own)
        exercises.push_back(exerciseJson(exercise));
    return {{"kinds", kinds},
            {"count", count},
            {"level", difficultyNames.at(static_cast<std::size_t>(level))},
            {"own", exercises},
            {"seed", std::to_string(seed)}};
}

SetRequest SetRequest::fromJson(const JsonField& field, const Catalog& catalog)
{
    SetRequest request{.count = static_cast<int>(field["count"].toInteger(1, maxExercises)),
                       .level = field["level"].parseWith(parseDifficulty),
                       .seed = field["seed"].parseWith(parseSeed)};
    for (const JsonField& item : field["kinds"].items())
        request.kinds.push_back(kindIn(item).name);
    for (const JsonField& item : field["own"].items())
        request.own.push_back(readExercise(item, ProblemSet::Form::Problems, catalog));
    return request;
}

std::vector<ProblemSet> assignSets(const std::vector<Student>& roster, const SetRequest& request,
                                   const Catalog& catalog, const std::vector<ProblemSet>& earlier,
                                   const std::function<void(std::size_t)>& onProgress)
{
    const std::vector<const ExerciseKind*> kinds = kindsToGenerate(request);
    std::set<Answers> given;
    std::multiset<std::string> slugs;
    for (const ProblemSet& set : earlier) {
        slugs.insert(slugOf(set.student.name));
        for (const Exercise& exercise : set.exercises)
            given.insert(keyOf(exercise));
    }
    for (const Student& student : roster)
        slugs.insert(slugOf(student.name));

    std::vector<ProblemSet> sets;
    for (const Student& student : roster) {
        const std::size_t number = earlier.size() + sets.size() + 1;
        ProblemSet set{{}, student, request.own};
        for (const ExerciseKind* kind : kinds) {
            const Seed seed = dealSeed(dealSeed(request.seed, number), set.exercises.size());
            set.exercises.push_back(freshExercise(*kind, request.level, seed, catalog, given));
        }
        Digest digest;
        for (const Exercise& exercise : set.exercises)
            digest.add(exercise.problem->dump());
        const std::string slug = slugOf(student.name);
        set.code = fmt::format("{:03}-{}{}{}", number, slug,
                               slugs.count(slug) > 1 ? slugOf(student.id) : "",
                               digest.toString().substr(0, 6));
        set.answers.resize(set.exercises.size());
        sets.push_back(std::move(set));
        if (onProgress)
            onProgress(sets.size());
    }
    return sets;
}

} // namespace glasstable
