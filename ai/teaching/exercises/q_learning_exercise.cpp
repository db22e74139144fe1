#include "ai/algorithms/q_learning.h"
#include "ai/teaching/exercises/kinds.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr int maxStates = 6;
constexpr int maxTransitions = 8;
constexpr std::size_t actionsPerState = 2;
constexpr double largestQ = 1e6;

/// One step that the learner took. `next` is empty if the episode ended.
struct QTransition {
    std::size_t state = 0;
    std::size_t action = 0;
    double reward = 0;
    std::optional<std::size_t> next = {};
};

std::string qEntry(std::size_t state, std::size_t action)
{
    return idAt(letterAt(state), action);
}

Text actionTitle(std::size_t action)
{
    return action == 0 ? Text("Left") : Text("Right");
}

/// An environment that makes the learner take one given step.
class OneStepEnvironment {
public:
    explicit OneStepEnvironment(const QTransition& step) : m_step(step) {}

    void start() { m_isTaken = false; }
    bool isCutShort() const { return m_isTaken; }

    std::vector<std::string> actions() const
    {
        if (!m_isTaken)
            return {qEntry(m_step.state, m_step.action)};
        if (!m_step.next)
            return {};
        return {qEntry(*m_step.next, 0), qEntry(*m_step.next, 1)};
    }

    double take(std::size_t /*action*/)
    {
        m_isTaken = true;
        return m_step.reward;
    }

private:
    QTransition m_step;
    bool m_isTaken = false;
};

struct UpdateKeeper {
    ValueUpdate last;

    void choose(const std::vector<double>& /*values*/, std::size_t /*action*/, bool /*explores*/) {}
    void update(const std::vector<double>& /*nextValues*/, const ValueUpdate& made) { last = made; }
};

ValueUpdate learnFromStep(const QTransition& step, ActionValues& q,
                          const LearningParameters& parameters)
{
    OneStepEnvironment environment(step);
    UpdateKeeper keeper;
    Rng rng(0);
    learnFromEpisode(environment, q, parameters, rng, keeper);
    return keeper.last;
}

struct QProblem {
    LearningParameters parameters = {};
    std::size_t states = 0;
    ActionValues start = {};
    std::vector<QTransition> steps = {};

    /// The update at `index`, from the table as the student's earlier updates left it.
    ValueUpdate followUpdate(std::size_t index, const EarlierAnswers& earlier) const
    {
        ActionValues q = start;
        for (std::size_t before = 0; before < index; ++before)
            q[qEntry(steps[before].state, steps[before].action)].value =
                earlier.number(idAt("q", before));
        return learnFromStep(steps[index], q, parameters);
    }
};

QProblem readQProblem(const JsonField& problem)
{
    problem.allowOnly({"learning_rate", "discount", "q", "steps"});
    QProblem read{
        {numberBetween(problem["learning_rate"], 0, 1), numberBetween(problem["discount"], 0, 1)}};
    for (const JsonField& row : itemsBetween(problem["q"], 1, maxStates)) {
        for (std::size_t action = 0; action < actionsPerState; ++action)
            read.start[qEntry(read.states, action)].value =
                numberBetween(row.items(actionsPerState)[action], -largestQ, largestQ);
        ++read.states;
    }
    const auto indexIn = [](const JsonField& field, std::size_t count) {
        return static_cast<std::size_t>(field.toInteger(1, static_cast<std::int64_t>(count)) - 1);
    };
    for (const JsonField& item : itemsBetween(problem["steps"], 1, maxTransitions)) {
        item.allowOnly({"state", "action", "reward", "next"});
        QTransition step{indexIn(item["state"], read.states),
                         indexIn(item["action"], actionsPerState),
                         numberBetween(item["reward"], -largestQ, largestQ)};
        if (const auto next = item.find("next"))
            step.next = indexIn(*next, read.states);
        read.steps.push_back(step);
    }
    return read;
}

/// Counts the updates that use the result of an earlier one.
int countChainedUpdates(const QProblem& problem)
{
    ActionValues q = problem.start;
    return static_cast<int>(std::ranges::count_if(problem.steps, [&](const QTransition& step) {
        ActionValues fresh = problem.start;
        return learnFromStep(step, q, problem.parameters).newValue
               != learnFromStep(step, fresh, problem.parameters).newValue;
    }));
}

/// Generates a walk through the states. Beyond the easy level, it ends in a terminal state.
Json generateQLearning(const Catalog& /*catalog*/, Seed seed, Difficulty level)
{
    const bool isEasy = level == Difficulty::Easy;
    const int states = byLevel(level, 4, 3, 3);
    const int steps = byLevel(level, 3, 4, 6);
    for (Rng rng(seed);;) {
        Json problem{{"learning_rate", isEasy ? 0.5 : drawBetween(rng, 1, 8) / 10.0},
                     {"discount", isEasy ? 0.5 : drawBetween(rng, 5, 9) / 10.0}};
        for (int state = 0; state < states; ++state) {
            const std::array row{drawBetween(rng, -9, 20), drawBetween(rng, -9, 20)};
            problem["q"].push_back(row);
        }
        int state = drawBetween(rng, 1, states);
        for (int step = 1; step <= steps; ++step) {
            Json item{{"state", state},
                      {"action", drawBetween(rng, 1, 2)},
                      {"reward", drawBetween(rng, -5, 10)}};
            state = (state - 1 + drawBetween(rng, 1, states - 1)) % states + 1;
            if (isEasy || step < steps)
                item["next"] = state;
            problem["steps"].push_back(std::move(item));
        }
        if (countChainedUpdates(readQProblem(JsonField(problem))) == byLevel(level, 0, 2, 4))
            return problem;
    }
}

std::vector<Sheet::Cell> askQUpdate(const std::shared_ptr<const QProblem>& problem,
                                    std::size_t index, const ValueUpdate& update,
                                    Exercise& exercise)
{
    const QTransition step = problem->steps[index];
    const int number = static_cast<int>(index) + 1;
    const auto bestNext = [=](const EarlierAnswers& earlier) {
        return problem->followUpdate(index, earlier).bestNext;
    };
    const auto target = [=](const EarlierAnswers& earlier) {
        return step.reward + problem->parameters.discount * earlier.number(idAt("best", index));
    };
    const auto newValue = [=](const EarlierAnswers& earlier) {
        const ValueUpdate own = problem->followUpdate(index, earlier);
        return std::lerp(own.oldValue, earlier.number(idAt("target", index)), own.learningRate);
    };
    return {
        {Text::plain(letterAt(step.state))},
        {actionTitle(step.action)},
        numberCell(step.reward),
        {step.next ? Text::plain(letterAt(*step.next)) : Text("terminal")},
        exercise.ask({.id = idAt("best", index),
                      .label = Text("the best next value in update %1").arg(number),
                      .step = number,
                      .key = spellAnswer(update.bestNext, 3),
                      .reason = step.next ? Text("The highest value in row %1 is now %2.")
                                                .arg(letterAt(*step.next))
                                                .arg(shortNumber(update.bestNext))
                                          : Text("A terminal state is worth 0."),
                      .topic = step.next ? Text("the best value in the next state")
                                         : Text("the value of a terminal state"),
                      .weight = easyToGuess,
                      .tolerance = twoDecimals,
                      .follow = followNumber(bestNext)}),
        exercise.ask({.id = idAt("target", index),
                      .label = Text("the target in update %1").arg(number),
                      .step = number,
                      .key = spellAnswer(update.target, 3),
                      .reason = Text("%1 + %2 × %3 = %4.")
                                    .arg(shortNumber(update.reward))
                                    .arg(shortNumber(problem->parameters.discount))
                                    .arg(shortNumber(update.bestNext))
                                    .arg(shortNumber(update.target)),
                      .topic = Text("an update's target"),
                      .tolerance = twoDecimals,
                      .follow = followNumber(target)}),
        exercise.ask({.id = idAt("q", index),
                      .label = Text("the new Q-value in update %1").arg(number),
                      .step = number,
                      .key = spellAnswer(update.newValue, 3),
                      .reason = Text("The old value is %1 and the error is %2, so the new value "
                                     "is %1 + %3 × %2 = %4.")
                                    .arg(shortNumber(update.oldValue))
                                    .arg(shortNumber(update.error))
                                    .arg(shortNumber(update.learningRate))
                                    .arg(shortNumber(update.newValue)),
                      .topic = Text("a new Q-value"),
                      .tolerance = twoDecimals,
                      .follow = followNumber(newValue)})};
}

Exercise buildQLearning(const JsonField& field, const Catalog& /*catalog*/)
{
    const auto problem = std::make_shared<const QProblem>(readQProblem(field));
    ActionValues q = problem->start;
    Sheet table{Text("Q at the start"), {Text("State"), actionTitle(0), actionTitle(1)}};
    for (std::size_t state = 0; state < problem->states; ++state) {
        table.rows.push_back({{Text::plain(letterAt(state))},
                              numberCell(q[qEntry(state, 0)].value),
                              numberCell(q[qEntry(state, 1)].value)});
    }

    Exercise exercise;
    exercise.statement = Text::lines(
        {Text("A Q-learner takes the steps in the second table, in order. In each step it takes "
              "the action a in the state s, gets the reward r, and arrives in s′."),
         Text(
             "The target is r + γ × max Q(s′), and the new Q(s, a) is the old one plus α × (target "
             "− old one). A terminal state is worth 0."),
         Text(
             "Here α = %1 and γ = %2. Each update uses the table as the earlier ones left it. Give "
             "two decimals.")
             .arg(shortNumber(problem->parameters.learningRate))
             .arg(shortNumber(problem->parameters.discount))});
    Sheet updates{Text("The updates"),
                  {Text("State, s"), Text("Action, a"), Text("Reward, r"), Text("Next, s′"),
                   Text::plain("max Q(s′)"), Text("Target"), Text("New Q(s, a)")}};
    for (const QTransition& step : problem->steps) {
        updates.rows.push_back(askQUpdate(problem, updates.rows.size(),
                                          learnFromStep(step, q, problem->parameters), exercise));
    }
    exercise.sheets = {table, updates};
    return exercise;
}

} // namespace

ExerciseKind qLearningKind()
{
    return {"qlearning",   Text("Q-updates"), Text("Update a table of Q-values, step by step."),
            "learning",    generateQLearning, nullptr,
            buildQLearning};
}

} // namespace glasstable
