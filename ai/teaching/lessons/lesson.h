#pragma once

#include "ai/teaching/lessons/scene.h"

#include <functional>
#include <map>

namespace glasstable {

// The format is described in docs/teaching.md.

/// The key of the map is a fact's name.
using Readings = std::map<std::string, Fact::Reading>;

/// An author's text in one language or more. `{name}` stands for a fact, and `{{` for a brace.
class Passage {
public:
    Passage() = default;
    /// A string, or an object of strings by language. Throws InputError.
    explicit Passage(const JsonField& field);

    bool isEmpty() const { return m_versions.empty(); }
    /// The text in that language, or else in its first language, with its facts not filled in.
    std::string in(std::string_view language) const;
    std::string filled(std::string_view language, const Readings& readings,
                       const std::function<std::string(const Text&)>& spell) const;
    /// The names of the facts that the text quotes, in any language.
    std::vector<std::string> facts() const;

private:
    std::vector<std::pair<std::string, std::string>> m_versions;
};

/// The question that the learner answers before a step reveals what the algorithm did.
struct Prediction {
    struct Choice {
        Passage text;
        /// The choice is correct if this equals the value of `fact`.
        std::shared_ptr<const Json> value;
    };

    /// The question. If it is empty, the learner is asked which move the agent will choose.
    Passage text;
    /// The answer is this fact, or `rightChoices`, or `number`, or else the agent's move.
    std::string fact = {};
    /// Indices into `choices`, in ascending order.
    std::vector<int> rightChoices = {};
    /// Whether the learner ticks every correct choice, instead of picking one.
    bool takesSeveral = false;
    std::optional<double> number = {};
    /// How far off a typed number may be.
    std::optional<double> tolerance = {};
    std::vector<Choice> choices = {};
    Passage explanation = {};
    /// The step of the trace to show during the question. Without one, the trace is blank.
    std::optional<int> shownStep = {};
};

struct LessonStep {
    /// An index into Lesson::scenes, if the step has a scene.
    std::optional<int> scene = {};
    Passage title = {};
    Passage text = {};
    /// The kind of trace to show; empty for all that the decision has.
    std::string trace = {};
    /// The step of the trace to show, counted from 0. Without one, the last step is shown.
    std::optional<int> traceStep = {};
    std::optional<Prediction> prediction = {};
    /// The trace stays blank even after the answer, as it holds the answer to a later question.
    bool staysBlank = false;
    /// The path of a picture inside the lesson's folder, or empty, and a description of it.
    std::string image = {};
    Passage imageDescription = {};

    std::vector<const Passage*> passages() const;
    /// The step of the trace to show, which may be past its end. Without one, the trace is blank.
    std::optional<int> shownTraceStep(bool isAsking) const;
};

struct Lesson {
    static constexpr std::string_view formatName = "glasstable-lesson";

    /// The profile stores the learner's progress under this id.
    std::string id;
    Passage title = {};
    Passage summary = {};
    /// How long the lesson takes, or 0 if the file does not say.
    int minutes = 0;
    /// The kind of exercise to offer at the end, if any.
    std::string exercise = {};
    std::vector<Scene> scenes = {};
    std::vector<LessonStep> steps = {};
    /// The file that the lesson was read from. Its images are in the same folder.
    std::string fileName = {};
    int version = 1;
    /// How many steps the lesson had when profiles did not yet record that a lesson is finished.
    std::optional<int> formerSteps = {};

    bool usesMarkdown() const { return version >= 2; }
    /// Whether the texts call a card by its name, where version 1 gave its ranks.
    bool namesCards() const { return version >= 2; }
    /// Version 1 rounds a fact to a whole number, unless the fact states its decimals.
    Fact::Conventions conventions() const
    {
        return {namesCards(), version >= 2 ? std::nullopt : std::optional(0)};
    }
    /// For a step without a scene, returns an empty scene, which cannot be run.
    const Scene& sceneOf(const LessonStep& step) const;

    /// Runs no agent. Throws InputError with the file, line and field.
    static Lesson fromFile(std::string_view text, const std::string& fileName,
                           const Catalog& catalog);
};

/// Makes a lesson file with a step for each note on the game's current line of play. A note on a
/// bot's move is shown once the learner has predicted that move. Throws InputError if there is no
/// note.
std::string lessonFileOf(const Timeline& game, const std::string& title);

} // namespace glasstable
