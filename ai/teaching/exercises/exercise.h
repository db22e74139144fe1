#pragma once

#include "ai/any_game/typed_tree.h"
#include "core/match/timeline.h"

#include <array>
#include <functional>
#include <map>

// An exercise is built from a problem, which is plain JSON. Its answer key comes from running the
// real algorithm on that problem. Files store the problem and the answers but no wording, so any
// sentence may change without affecting the sets that have been handed out.
namespace glasstable {

/// The key of the map is a blank's id.
using Answers = std::map<std::string, std::string>;

class EarlierAnswers;

/// One box that the student fills in. A page that is handed out may show only its `id`, `label`,
/// `type` and `choices`: the other members give the answer away.
struct Blank {
    enum class Type : std::uint8_t {
        /// A number, ∞, or x.
        Number,
        /// A percentage, which may also be written as a fraction of 1.
        Share,
        /// Letters or digits, in any case and with any spaces.
        Word,
    };

    std::string id;
    /// Names the blank inside a sentence, such as "the value of D".
    Text label;
    /// Blanks that the algorithm fills in together share a step. Counted from 1.
    int step = 1;
    Type type = Type::Number;
    std::string key = {};
    /// Explains the correct answer to a student who got it wrong.
    Text reason = {};
    /// The possible answers of a multiple-choice blank. A click cycles through them.
    std::vector<std::string> choices = {};
    /// Names the sort of step in the same words for every problem, such as "a Min node's value".
    Text topic = {};
    /// What the blank counts for. An ordinary step has 1, and one that is easy to guess has less.
    double weight = 1;
    /// Blanks with the same group are marked as one step, which has the highest of their weights.
    std::string group = {};
    /// How far a number may be from the key.
    double tolerance = 0;
    /// Works out the answers that follow from the student's earlier ones. There are several if
    /// textbooks differ, or if there is a tie. Null if the blank depends only on the problem.
    std::function<std::vector<std::string>(const EarlierAnswers&)> follow = {};

    /// Whether the text is the key, however it is spelt.
    bool accepts(std::string_view typed) const;
};

inline const std::string yesMark = "✓";
inline const std::string noMark = "x";

/// A table, some of whose cells are blanks.
struct Sheet {
    struct Cell {
        Text words = {};
        /// The id of the blank that this cell shows, if it shows one.
        std::string blank = {};
        std::optional<MoveName> move = {};
        /// A chromosome, drawn as one coloured square for each letter.
        std::string genes = {};
    };

    Text title;
    /// The column headings. Empty if the table has none.
    std::vector<Text> columns;
    std::vector<std::vector<Cell>> rows = {};
};

struct Exercise {
    std::string kind;
    std::shared_ptr<const Json> problem;
    Text title;
    /// The instructions, including every convention that the student needs.
    Text statement;
    /// In the order of their steps.
    std::vector<Blank> blanks = {};
    std::vector<Sheet> sheets = {};
    /// Drawn before the sheets. A node has a box for each of the blanks NAME.value, NAME.alpha,
    /// NAME.beta and NAME.visited that exists.
    std::optional<TypedTree> tree = {};

    /// Adds a blank, and returns the cell that shows it.
    Sheet::Cell ask(Blank blank);
};

struct Marks {
    enum class Verdict : std::uint8_t {
        Right,
        /// Not the key, but worked out correctly from the student's own earlier answers.
        FollowedThrough,
        Wrong,
        Empty,
    };

    /// The number of blanks that are right or followed through.
    int right = 0;
    int all = 0;
    /// The index of the first blank that is wrong or empty. Its `topic` names the mistake.
    std::optional<int> firstWrong = {};
    /// Says which blank is the first wrong one, and explains its answer.
    Text verdict = {};
    /// One for each of the exercise's blanks, which hold the key's answers.
    std::vector<Verdict> verdicts = {};
    /// The weighted mark, from 0 to 1.
    double score = 0;

    double share() const { return score; }
};

/// docs/homework.md explains how the steps are weighted and followed through.
Marks mark(const Exercise& exercise, const Answers& answers);
Answers keyOf(const Exercise& exercise);

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array difficultyNames{"easy", "medium", "hard"};

/// Reads a name, or a number from 1 to 3. Throws InputError.
Difficulty parseDifficulty(std::string_view name);
Text titleOf(Difficulty level);

struct ExerciseKind {
    std::string name;
    Text title;
    Text summary;
    /// The kind of trace that the algorithm records, and that `fromTrace` turns into a problem.
    std::string traceKind;
    /// Makes a random problem. All problems of one kind and level are about equally difficult.
    Json (*generate)(const Catalog&, Seed, Difficulty);
    // These two throw InputError. `fromTrace` is null if no game's position gives this kind.
    Json (*fromTrace)(const Trace&, const Setup&);
    Exercise (*build)(const JsonField& problem, const Catalog&);
};

/// In the order of a course: greedy, tpk, tree, expectimax, ucb, genetic, bayes, qlearning.
const std::vector<ExerciseKind>& exerciseKinds();

// All of these throw InputError.
const ExerciseKind& exerciseKind(std::string_view name);
Exercise buildExercise(const ExerciseKind& kind, const JsonField& problem, const Catalog& catalog);
Exercise generateExercise(const ExerciseKind& kind, const Catalog& catalog, Seed seed,
                          Difficulty level = Difficulty::Medium);
/// Builds an exercise from a tree in the sandbox's notation: expectimax if the tree has a chance
/// node, and otherwise alpha-beta.
Exercise exerciseOfTree(const std::string& tree, const Catalog& catalog);
/// Builds an exercise from the game's current position, as the player to move sees it.
Exercise exerciseAt(const Timeline& game, const Catalog& catalog);

} // namespace glasstable
