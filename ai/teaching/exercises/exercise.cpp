#include "ai/teaching/exercises/exercise.h"

#include "ai/teaching/exercises/kinds.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable {

Sheet::Cell Exercise::ask(Blank blank)
{
    blanks.push_back(std::move(blank));
    return {.blank = blanks.back().id};
}

Answers keyOf(const Exercise& exercise)
{
    Answers key;
    for (const Blank& blank : exercise.blanks)
        key[blank.id] = blank.key;
    return key;
}

Difficulty parseDifficulty(std::string_view name)
{
    const auto number = parseInteger<std::size_t>(trimmed(name));
    if (number && *number >= 1 && *number <= difficultyNames.size())
        return static_cast<Difficulty>(*number - 1);
    return static_cast<Difficulty>(indexOfName(difficultyNames, std::identity(),
                                               lowerCase(trimmed(name)),
                                               Text("There is no level \"%1\".")));
}

Text titleOf(Difficulty level)
{
    return byLevel(level, Text("Easy"), Text("Medium"), Text("Hard"));
}

const std::vector<ExerciseKind>& exerciseKinds()
{
    static const std::vector<ExerciseKind> kinds{greedyKind(),     tpkKind(),      treeKind(),
                                                 expectimaxKind(), ucbKind(),      geneticKind(),
                                                 bayesKind(),      qLearningKind()};
    return kinds;
}

const ExerciseKind& exerciseKind(std::string_view name)
{
    return exerciseKinds()[indexOfName(exerciseKinds(), &ExerciseKind::name,
                                       lowerCase(trimmed(name)),
                                       Text("There is no kind of exercise \"%1\"."))];
}

Exercise buildExercise(const ExerciseKind& kind, const JsonField& problem, const Catalog& catalog)
{
    Exercise exercise = kind.build(problem, catalog);
    exercise.kind = kind.name;
    exercise.title = kind.title;
    exercise.problem = std::make_shared<const Json>(problem.json());
    return exercise;
}

Exercise generateExercise(const ExerciseKind& kind, const Catalog& catalog, Seed seed,
                          Difficulty level)
{
    return buildExercise(kind, JsonField(kind.generate(catalog, seed, level)), catalog);
}

Exercise exerciseOfTree(const std::string& tree, const Catalog& catalog)
{
    const TypedTree typed = TypedTree::read(tree);
    const Json problem{{"tree", typed.toString()}};
    try {
        return buildExercise(exerciseKind(typed.hasChance() ? "expectimax" : "tree"),
                             JsonField(problem), catalog);
    } catch (const InputError& error) {
        // The user typed a tree, so the name of a JSON field would mean nothing to them.
        throw InputError(error.cause());
    }
}

Exercise exerciseAt(const Timeline& game, const Catalog& catalog)
{
    const TracePtr trace = exerciseTrace(game, game.current());
    if (!trace)
        throw InputError(Text("No exercise can be made from this position. Go to a position where "
                              "a player has more than one move to choose from."));
    const ExerciseKind& kind =
        *std::ranges::find(exerciseKinds(), trace->kind(), &ExerciseKind::traceKind);
    return buildExercise(kind, JsonField(kind.fromTrace(*trace, game.setup())), catalog);
}

TracePtr exerciseTrace(const Timeline& game, NodeId node)
{
    const GameEntry& entry = *game.setup().entry;
    const auto seat = game[node].state->actor();
    if (entry.courseware.exerciseAgent.empty() || !seat
        || game[node].state->legalMoves().size() < 2)
        return nullptr;
    const Traces traces = entry.agent(entry.courseware.exerciseAgent)
                              .create()
                              ->analyse(game.observation(node, *seat), {.tracing = true});
    const auto found = std::ranges::find(traces, entry.courseware.exerciseKind, &Trace::kind);
    return found == traces.end() ? nullptr : *found;
}

} // namespace glasstable
