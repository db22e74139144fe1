#include "ui/study/training/training_request.h"

#include "ai/learning/parameters.h"
#include "ai/trace/learning/learning_narrator.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "ui/theme/translated.h"

#include <limits>

namespace glasstable::ui {
namespace {

std::string typedForm(double value)
{
    return translated(briefNumber(value)).toStdString();
}

/// Takes a decimal point or a decimal comma. Text that is no number fails every check of its range.
double numberIn(std::string typed)
{
    std::ranges::replace(typed, ',', '.');
    return parseReal(typed).value_or(std::numeric_limits<double>::infinity());
}

TrainingRequest withParameters(TrainingRequest request, const LearningParameters& parameters)
{
    request.learningRate = typedForm(parameters.learningRate);
    request.decays = parameters.decays;
    request.discount = typedForm(parameters.discount);
    request.epsilon = typedForm(parameters.epsilon);
    return request;
}

} // namespace

TrainingRequest TrainingRequest::forGame(const GameEntry& entry)
{
    return withParameters({.game = &entry,
                           .opponent = entry.agent(entry.learning->opponent),
                           .players = entry.info().minSeats,
                           .episodes = entry.learning->games},
                          defaultGameParameters());
}

TrainingRequest TrainingRequest::forGrid(const GridExample& example)
{
    return withParameters({.example = &example,
                           .cells = example.text,
                           .stepReward = typedForm(example.stepReward),
                           .slip = typedForm(example.slip),
                           .episodes = example.episodes},
                          example.parameters);
}

Text TrainingRequest::title() const
{
    if (game)
        return Text("%1 against %2").arg(game->info().title).arg(opponent.value().title());
    return cells == example->text ? example->title : Text("Your own grid");
}

TrainingPlan TrainingRequest::toPlan() const
{
    TrainingPlan plan{{},
                      {numberIn(learningRate), numberIn(discount), numberIn(epsilon), decays},
                      episodes,
                      trimmed(seed).empty() ? freshSeed() : parseSeed(trimmed(seed))};
    if (game)
        plan.world = trainingSetup(*game, game->info().defaultRules(), opponent.value(), players);
    else
        plan.world = GridWorld::parse(cells, numberIn(stepReward), numberIn(slip));
    plan.check();
    return plan;
}

} // namespace glasstable::ui
