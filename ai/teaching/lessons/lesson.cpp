#include "ai/teaching/lessons/lesson.h"

#include "ai/teaching/exercises/exercise.h"
#include "core/base/digest.h"
#include "core/base/file_format.h"
#include "core/base/strings.h"
#include "core/match/game_file.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace glasstable {

namespace {

constexpr int newestLessonVersion = 2;
/// Notes on moves are plain text, as the texts of this version are.
constexpr int plainTextVersion = 1;

std::string checkedImagePath(const std::string& path)
{
    const std::vector<std::string_view> parts = split(path, '/');
    if (path.empty() || path.front() == '/' || path.find_first_of(":\\") != std::string::npos
        || std::ranges::count(parts, std::string_view("..")) > 0)
        throw InputError(Text("An image must be a file in the lesson's folder, or in a folder "
                              "inside it, such as \"figures/tree.png\"."));
    return path;
}

/// Returns `text` with each `{name}` replaced by `replace(name)`.
std::string substitute(std::string_view text,
                       const std::function<std::string(const std::string&)>& replace)
{
    std::string result;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        result += text.substr(0, open);
        text.remove_prefix(open + 1);
        const std::size_t close = text.starts_with('{') ? 0 : text.find('}');
        if (close == std::string_view::npos)
            throw InputError(Text("A { is never closed. Write {{ for the brace itself."));
        result +=
            text.starts_with('{') ? "{" : replace(std::string(trimmed(text.substr(0, close))));
        text.remove_prefix(close + 1);
    }
    return result + std::string(text);
}

/// Reads the steps, once the scenes and their facts are known.
class StepReader {
public:
    StepReader(const std::vector<Scene>& scenes, int version) : m_scenes(scenes), m_version(version)
    {
        for (const Scene& scene : scenes) {
            for (const Fact& fact : scene.facts)
                m_facts.push_back(fact.name());
        }
    }

    LessonStep step(const JsonField& field) const
    {
        field.allowOnly(
            {"scene", "title", "text", "trace", "step", "blank", "ask", "image", "alt"});
        for (const char* key : {"image", "alt"})
            requireVersionTwo(field.find(key));
        LessonStep read{.title = passage(field.find("title")),
                        .text = passage(field.find("text")),
                        .traceStep = stepIndex(field.find("step"))};
        if (m_version == 1 || field.find("scene") || field.find("trace") || field.find("step")) {
            read.scene = static_cast<int>(field["scene"].parseWith([this](const std::string& name) {
                return indexOfName(m_scenes, &Scene::name, name, Text("There is no scene \"%1\"."));
            }));
        }
        if (const auto image = field.find("image"))
            read.image = image->parseWith(checkedImagePath);
        read.imageDescription = passage(field.find("alt"));
        if (const auto trace = field.find("trace"))
            read.trace = lowerCase(trimmed(trace->toString()));
        if (const auto blank = field.find("blank"))
            read.staysBlank = blank->toBool();
        if (const auto ask = field.find("ask")) {
            read.prediction = prediction(*ask);
            if (!read.scene && !(ask->find("text") && (ask->find("answer") || ask->find("number"))))
                ask->refuse(Text("A question without a scene needs a \"text\", and an \"answer\" "
                                 "or a \"number\"."));
        }
        return read;
    }

private:
    void requireVersionTwo(const std::optional<JsonField>& field) const
    {
        if (field && m_version < 2)
            field->refuse(Text("To use this, set the lesson's \"version\" to 2."));
    }

    static std::optional<int> stepIndex(const std::optional<JsonField>& field)
    {
        constexpr int highest = std::numeric_limits<int>::max();
        return field ? std::optional<int>(field->toInteger(1, highest) - 1) : std::nullopt;
    }

    std::string knownFact(const std::string& name) const
    {
        return m_facts[indexOfName(m_facts, std::identity(), name,
                                   Text("There is no fact \"%1\"."))];
    }

    Passage passage(const std::optional<JsonField>& field) const
    {
        if (!field)
            return {};
        Passage read(*field);
        field->blame([&] {
            for (const std::string& name : read.facts())
                knownFact(name);
        });
        return read;
    }

    void readAnswer(const JsonField& field, const JsonField& answer, Prediction& read) const
    {
        if (answer.isString()) {
            read.fact =
                answer.parseWith([this](const std::string& name) { return knownFact(name); });
            return;
        }
        read.takesSeveral = answer.isList();
        if (read.takesSeveral)
            requireVersionTwo(answer);
        const std::int64_t count = std::ssize(field["choices"].items());
        std::set<int> right;
        for (const JsonField& item : read.takesSeveral ? answer.items() : std::vector{answer})
            right.insert(static_cast<int>(item.toInteger(1, count)) - 1);
        if (right.empty())
            answer.refuse(Text("The list is empty."));
        read.rightChoices.assign(right.begin(), right.end());
    }

    void readNumber(const JsonField& field, Prediction& read) const
    {
        constexpr double largest = 1e12;
        if (const auto number = field.find("number")) {
            requireVersionTwo(number);
            if (field.find("answer") || field.find("choices"))
                number->refuse(
                    Text("A question with a \"number\" has no \"answer\" or \"choices\"."));
            read.number = number->toNumber();
            if (std::abs(number->toNumber()) >= largest)
                number->refuse(
                    Text("An answer may have at most 12 digits before the decimal point."));
        }
        if (const auto tolerance = field.find("tolerance")) {
            requireVersionTwo(tolerance);
            read.tolerance = tolerance->toNumber();
            if (tolerance->toNumber() < 0)
                tolerance->refuse(Text("A tolerance cannot be negative."));
        }
    }

    Prediction prediction(const JsonField& field) const
    {
        field.allowOnly({"text", "choices", "answer", "number", "tolerance", "explain", "step"});
        Prediction read{.text = passage(field.find("text")),
                        .explanation = passage(field.find("explain")),
                        .shownStep = stepIndex(field.find("step"))};
        readNumber(field, read);
        if (const auto answer = field.find("answer"))
            readAnswer(field, *answer, read);

        const auto choices = field.find("choices");
        for (const JsonField& choice : choices ? choices->items() : std::vector<JsonField>()) {
            if (!read.rightChoices.empty()) {
                read.choices.push_back({passage(choice), {}});
                continue;
            }
            choice.allowOnly({"text", "value"});
            read.choices.push_back(
                {passage(choice["text"]), std::make_shared<const Json>(choice["value"].json())});
        }
        return read;
    }

    const std::vector<Scene>& m_scenes;
    int m_version;
    std::vector<std::string> m_facts;
};

void requireDistinctFacts(const std::vector<Scene>& scenes, const JsonField& field)
{
    std::map<std::string, std::string> sceneOfFact;
    for (const Scene& scene : scenes) {
        for (const Fact& fact : scene.facts) {
            const auto [first, isNew] = sceneOfFact.emplace(fact.name(), scene.name);
            if (!isNew)
                field[scene.name]["facts"][fact.name()].refuse(
                    Text("The scenes \"%1\" and \"%2\" both have a fact called \"%3\". Rename "
                         "one, because any step may quote any scene's facts.")
                        .arg(excerpt(first->second))
                        .arg(excerpt(scene.name))
                        .arg(excerpt(fact.name())));
        }
    }
}

Lesson readLesson(const JsonField& root, const Catalog& catalog)
{
    root.allowOnly({"format", "version", "id", "title", "summary", "minutes", "exercise", "record",
                    "scenes", "steps", "former_steps"});
    Digest digest;
    digest.add(root.json().dump());
    const auto id = root.find("id");
    Lesson lesson{id ? id->toString() : digest.toString(), Passage(root["title"])};
    lesson.version = static_cast<int>(root["version"].toInteger(1, newestLessonVersion));
    if (const auto summary = root.find("summary"))
        lesson.summary = Passage(*summary);
    if (const auto minutes = root.find("minutes"))
        lesson.minutes = static_cast<int>(minutes->toInteger(1, 1000));
    if (const auto exercise = root.find("exercise"))
        lesson.exercise = exercise->parseWith(exerciseKind).name;

    std::optional<Timeline> record;
    if (const auto game = root.find("record"))
        record = readGame(*game, catalog);
    if (const auto scenes = root.find("scenes")) {
        for (const std::string& name : scenes->keys())
            lesson.scenes.push_back(
                Scene::read(name, (*scenes)[name], record ? &*record : nullptr, catalog));
        requireDistinctFacts(lesson.scenes, *scenes);
    }

    const StepReader reader(lesson.scenes, lesson.version);
    for (const JsonField& step : root["steps"].items())
        lesson.steps.push_back(reader.step(step));
    if (lesson.steps.empty())
        root["steps"].refuse(Text("A lesson needs at least one step."));
    if (const auto former = root.find("former_steps"))
        lesson.formerSteps = static_cast<int>(former->toInteger(1, std::ssize(lesson.steps)));
    return lesson;
}

std::string withBracesDoubled(const std::string& note)
{
    std::string text;
    for (const char letter : note)
        text.append(letter == '{' ? 2 : 1, letter);
    return text;
}

} // namespace

Passage::Passage(const JsonField& field)
{
    if (!field.isObject()) {
        m_versions.emplace_back("", field.toString());
        return;
    }
    for (const std::string& language : field.keys())
        m_versions.emplace_back(lowerCase(language), field[language].toString());
}

std::string Passage::in(std::string_view language) const
{
    for (const auto& [code, text] : m_versions) {
        if (code == language)
            return text;
    }
    return isEmpty() ? std::string() : m_versions.front().second;
}

std::string Passage::filled(std::string_view language, const Readings& readings,
                            const std::function<std::string(const Text&)>& spell) const
{
    return substitute(in(language),
                      [&](const std::string& name) { return spell(readings.at(name).words); });
}

std::vector<std::string> Passage::facts() const
{
    std::vector<std::string> names;
    for (const auto& [code, text] : m_versions)
        substitute(text, [&](const std::string& name) { return names.emplace_back(name); });
    return names;
}

std::vector<const Passage*> LessonStep::passages() const
{
    std::vector all{&title, &text, &imageDescription};
    if (prediction) {
        all.push_back(&prediction->text);
        for (const Prediction::Choice& choice : prediction->choices)
            all.push_back(&choice.text);
        all.push_back(&prediction->explanation);
    }
    return all;
}

std::optional<int> LessonStep::shownTraceStep(bool isAsking) const
{
    if (isAsking && prediction)
        return prediction->shownStep;
    if (staysBlank)
        return std::nullopt;
    return traceStep.value_or(std::numeric_limits<int>::max());
}

Lesson Lesson::fromFile(std::string_view text, const std::string& fileName, const Catalog& catalog)
{
    Lesson lesson = openFormat(text, fileName, formatName, newestLessonVersion)
                        .read([&](const JsonField& root) { return readLesson(root, catalog); });
    lesson.fileName = fileName;
    return lesson;
}

const Scene& Lesson::sceneOf(const LessonStep& step) const
{
    static const Scene none;
    return step.scene ? scenes[*step.scene] : none;
}

std::string lessonFileOf(const Timeline& game, const std::string& title)
{
    Json file{{"format", Lesson::formatName}, {"version", plainTextVersion}, {"title", title}};
    for (const NodeId id : game.line()) {
        const TimelineNode& node = game[id];
        if (node.note.empty())
            continue;
        const std::string name = "move" + std::to_string(node.ply);
        const std::string note = withBracesDoubled(node.note);
        if (node.chooser.agent) {
            file["scenes"][name] = {{"node", node.parent.value()},
                                    {"agent", node.chooser.agent->toString()},
                                    {"facts", {{name, {{"at", "move"}, {"is", node.move}}}}}};
            file["steps"].push_back({{"scene", name}, {"ask", {{"explain", note}}}});
        } else {
            file["scenes"][name] = {{"node", id}, {"seat", node.mover}};
            file["steps"].push_back({{"scene", name}, {"text", note}});
        }
    }
    if (!file.contains("steps"))
        throw InputError(Text("Each note becomes a step of the lesson, and this game has none. Add "
                              "notes to its moves on the timeline."));
    file["record"] = Json::parse(toGameFile(game));
    return file.dump(1) + "\n";
}

} // namespace glasstable
