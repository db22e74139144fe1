#pragma once

#include "ai/teaching/exercises/exercise.h"
#include "ai/teaching/exercises/roster.h"
#include "ai/teaching/exercises/save_time.h"

// One student's exercises. They are stored in three files: the problems, the student's answers and
// the answer key. docs/formats.md describes the formats.
namespace glasstable {

struct ProblemSet {
    /// Whether a file has only the problems, or also the student's answers or the key.
    enum class Form : std::uint8_t { Problems, Answered, Key };
    static constexpr int version = 2;

    /// Identifies the set, and so links an answer file to its key. The set's file names start with
    /// the code, so it contains only ASCII letters, digits and dashes.
    std::string code;
    Student student;
    std::vector<Exercise> exercises = {};
    /// One for each exercise.
    std::vector<Answers> answers = {};
    /// When the answers were saved, if that is known.
    std::optional<SaveTime> saved = {};
    /// A set is written in the version that it was read in, so that the release which assigned it
    /// can read the answers.
    int fileVersion = version;

    static std::string_view formatName(Form form);
    std::string toFile(Form form) const;
    /// The answers stored in a key file replace the ones computed now, so that a later release
    /// marks a set in the same way. Throws InputError.
    static ProblemSet fromFile(std::string_view text, const std::string& fileName, Form form,
                               const Catalog& catalog);
};

/// What each student's set is to contain.
struct SetRequest {
    /// The kinds to generate. If this and `own` are both empty, they are greedy, tpk, tree and
    /// genetic.
    std::vector<std::string> kinds = {};
    /// The number of exercises of each kind.
    int count = 1;
    Difficulty level = Difficulty::Medium;
    /// The lecturer's own exercises, from `exerciseOfTree` or `exerciseAt`. Every student gets
    /// them, before the generated ones.
    std::vector<Exercise> own = {};
    Seed seed = 0;

    /// The request can be stored, so that a student who joins late gets a set like the others.
    Json toJson() const;
    /// Throws InputError.
    static SetRequest fromJson(const JsonField& field, const Catalog& catalog);
};

/// Makes a set for each student on the roster. A problem is repeated only if the generator cannot
/// find a new one. The new sets are numbered after the `earlier` ones, and avoid their problems.
/// `onProgress` is given the number of sets made so far, and may throw to stop the work. Throws
/// InputError.
std::vector<ProblemSet> assignSets(const std::vector<Student>& roster, const SetRequest& request,
                                   const Catalog& catalog,
                                   const std::vector<ProblemSet>& earlier = {},
                                   const std::function<void(std::size_t)>& onProgress = {});

} // namespace glasstable
