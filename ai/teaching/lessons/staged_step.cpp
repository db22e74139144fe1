#include "ai/teaching/lessons/staged_step.h"

#include "ai/teaching/exercises/typed_number.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace glasstable {

namespace {

using Asks = StagedStep::Asks;

std::set<std::string> factsOf(const LessonStep& step)
{
    std::set<std::string> names;
    for (const Passage* passage : step.passages()) {
        const std::vector<std::string> stated = passage->facts();
        names.insert(stated.begin(), stated.end());
    }
    if (step.prediction)
        names.insert(step.prediction->fact);
    return names;
}

void keepTraces(const std::string& kind, Traces& traces)
{
    if (kind.empty())
        return;
    indexOfName(
        traces, [](const TracePtr& trace) { return trace->kind(); }, kind,
        Text("This decision has no trace \"%1\"."));
    std::erase_if(traces, [&](const TracePtr& trace) { return trace->kind() != kind; });
}

/// Returns false unless the author wrote the answer down, instead of leaving it to a run.
bool takeStatedKey(const Prediction& prediction, StagedStep& staged)
{
    if (prediction.number) {
        staged.asks = Asks::Number;
        staged.key = Json(*prediction.number).dump();
        staged.keyInWords =
            Text("%1").arg(Number{*prediction.number, decimalsOf(*prediction.number)});
    }
    for (const int choice : prediction.rightChoices) {
        staged.asks = prediction.takesSeveral ? Asks::Choices : Asks::Choice;
        staged.key += (staged.key.empty() ? "" : ",") + std::to_string(choice + 1);
    }
    return staged.asks != Asks::Nothing;
}

void computeKey(const Prediction& prediction, const Scene& scene, bool namesCards,
                StagedStep& staged)
{
    const Fact::Reading* reading =
        prediction.fact.empty() ? nullptr : &staged.readings.at(prediction.fact);
    const Json answer = reading ? *reading->value : Json(staged.decision.move);

    if (!prediction.choices.empty()) {
        const auto matching = std::ranges::find_if(prediction.choices, [&](const auto& choice) {
            return choice.value && *choice.value == answer;
        });
        if (matching == prediction.choices.end())
            throw InputError(
                Text("The correct answer is %1, but none of the choices has that value.")
                    .arg(answer.dump()));
        staged.asks = Asks::Choice;
        staged.key = std::to_string(matching - prediction.choices.begin() + 1);
    } else if (answer.is_number()) {
        staged.asks = Asks::Number;
        staged.isPercent = reading->isPercent;
        staged.key = Json(answer.get<double>() * (staged.isPercent ? 100 : 1)).dump();
        staged.tolerance = reading->tolerance;
        staged.keyInWords = reading->words;
    } else {
        staged.asks = Asks::Move;
        staged.key = answer.is_string() ? answer.get<std::string>() : answer.dump();
        if (std::ranges::count(scene.legalMoves, staged.key) == 0)
            throw InputError(Text("A question without choices needs a number or a legal move for "
                                  "its answer."));
        staged.keyInWords = scene.game && !namesCards
                                ? scene.game->setup().game().describe(staged.key)
                                : scene.describe(staged.key);
    }
}

StagedStep stage(const Lesson& lesson, const LessonStep& step, const Job& job)
{
    const std::set<std::string> wanted = factsOf(step);
    const Scene& own = lesson.sceneOf(step);
    StagedStep staged;
    for (const Scene& scene : lesson.scenes) {
        const auto isWanted = [&](const Fact& fact) { return wanted.contains(fact.name()); };
        if (&scene != &own && std::ranges::none_of(scene.facts, isWanted))
            continue;
        const Scene::Run run = scene.run(job);
        for (const Fact& fact : scene.facts) {
            const Fact::Reading& reading = staged.readings[fact.name()] = fact.read(
                *run.record, scene.game ? &scene.game->setup() : nullptr, lesson.conventions());
            if (!reading.fault.isEmpty())
                staged.faults.push_back(reading.fault);
        }
        if (&scene == &own)
            staged.decision = run.decision;
    }
    keepTraces(step.trace, staged.decision.traces);
    if (step.prediction) {
        if (!takeStatedKey(*step.prediction, staged))
            computeKey(*step.prediction, own, lesson.namesCards(), staged);
        staged.tolerance = step.prediction->tolerance.value_or(staged.tolerance);
    }
    return staged;
}

} // namespace

bool StagedStep::accepts(const std::string& given) const
{
    if (asks != Asks::Number)
        return given == key;
    // In binary, 0.76 - 0.75 is slightly more than 0.01.
    const auto right = Json::parse(key).get<double>();
    const double limit = tolerance * (1 + 1e-9) + 1e-14 * std::abs(right);
    const Json number = Json::parse(given, nullptr, false);
    return number.is_number() && std::abs(number.get<double>() - right) <= limit;
}

std::optional<std::string> StagedStep::readNumber(std::string_view typed, char decimalMark) const
{
    const std::optional<TypedNumber> number = TypedNumber::read(typed, decimalMark);
    if (!number)
        return std::nullopt;
    // "40%" may answer a question whose key is 0.4 or 40, and "2/5" one whose key is 40%.
    double converted = number->value;
    if (number->hasPercentSign && !isPercent)
        converted /= 100;
    else if (number->isFraction && !number->hasPercentSign && isPercent)
        converted *= 100;
    const std::string literal = Json(number->value).dump();
    return accepts(literal) ? literal : Json(converted).dump();
}

StagedStep stageStep(const Lesson& lesson, int index, const Job& job)
{
    try {
        return stage(lesson, lesson.steps[index], job);
    } catch (const InputError& error) {
        throw InputError(Text("Step %1 of the lesson: %2").arg(index + 1).arg(error.message()));
    }
}

} // namespace glasstable
