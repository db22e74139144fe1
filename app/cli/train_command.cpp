#include "ai/learning/parameters.h"
#include "ai/learning/training.h"
#include "ai/trace/learning/learning_narrator.h"
#include "ai/trace/trace_table.h"
#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/platform/interrupt.h"
#include "core/base/seeds.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace glasstable::cli {
namespace {

/// A flag that takes a decimal number from 0 to 1.
struct ShareFlag {
    std::string name;
    std::optional<std::string> typed = {};

    void declare(Flags& flags, const std::string& help, double otherwise)
    {
        flags.add(name, typed, help + " (default: " + Wording().spell(briefNumber(otherwise)) + ")")
            .valueName = "X";
    }

    double valueOr(double otherwise) const
    {
        const double value = typed ? parseReal(*typed).value_or(-1) : otherwise;
        checkRange(Text::plain(name), value, 0, 1);
        return value;
    }
};

struct TrainOptions : GameOptions {
    int games = 0;
    /// 0 if --players was not given.
    int players = 0;
    Path out;
    ShareFlag learningRate{"--learning-rate"};
    ShareFlag discount{"--discount"};
    ShareFlag epsilon{"--epsilon"};
    bool isRateConstant = false;
    bool trace = false;

    explicit TrainOptions(Flags& flags) : GameOptions(flags, "The opponent, in every other seat")
    {
        const LearningParameters defaults = defaultGameParameters();
        flags.addGames(games, "The number of training games").isRequired = true;
        flags.addPlayers(players, "The number of seats (default: the fewest that the game allows)");
        flags.require("--out", out, "The policy file to write").valueName = "FILE";
        learningRate.declare(flags, "The share of the error that an update corrects",
                             defaults.learningRate);
        flags.add("--constant-rate", isRateConstant,
                  "Keep the learning rate from falling during the run");
        discount.declare(flags, "What a reward is worth one step later", defaults.discount);
        epsilon.declare(flags, "The chance of a random move in training", defaults.epsilon);
        flags.add("--trace", trace, "Also print the updates of some of the games");
    }

    LearningParameters parameters() const
    {
        const LearningParameters defaults = defaultGameParameters();
        return {learningRate.valueOr(defaults.learningRate), discount.valueOr(defaults.discount),
                epsilon.valueOr(defaults.epsilon), !isRateConstant};
    }
};

/// Prints every fourth point of the curve, and the last one.
void printCurve(const LearningTrace& trace, std::ostream& out)
{
    const LearningNarrator narrator(trace);
    TextTable table{Text("Learning curve"),
                    {Text("Games"), Text("While training"), Text("Greedy policy")}};
    for (std::size_t count = 1; count <= trace.curve.size(); ++count) {
        const LearningTrace::Point& point = trace.curve[count - 1];
        if (count % 4 == 0 || count == trace.curve.size())
            table.rows.push_back({numberCell(point.episodes), narrator.score(point.trainingScore),
                                  narrator.score(point.score)});
    }
    printTextTable(table, out);
}

void reportTraining(const TrainOptions& options, const TrainingPlan& plan,
                    const LearningTrace& trace, Console& console)
{
    if (console.json) {
        Json object{{"games", trace.episodes},           {"planned_games", plan.episodes},
                    {"seed", std::to_string(plan.seed)}, {"entries", trace.entries},
                    {"test_games", trace.testEpisodes},  {"curve", trace.curveJson()}};
        if (options.trace)
            object["traces"] = Json::array({trace.toJson()});
        printJsonLine(object, console);
        return;
    }
    if (options.trace)
        trace.print(console.out);
    printCurve(trace, console.out);
    printLine(trace.summary(), console);
    printLine(Text("The seed was %1. To play the policy, name the agent learned:file=%2")
                  .arg(std::to_string(plan.seed))
                  .arg(options.out.string()),
              console);
}

ExitStatus runTrain(const TrainOptions& options, Console& console)
{
    options.rejectSeveralAgents();
    const GameEntry& entry = catalog().find(options.game);
    Options rules = entry.info().defaultRules();
    rules.assignAll(options.rules, entry.host.readFile);
    const TrainingPlan plan{
        trainingSetup(entry, rules, options.agent(entry, options.agents.front()),
                      options.players == 0 ? entry.info().minSeats : options.players),
        options.parameters(), options.games, options.seed.value_or(freshSeed())};
    plan.check();
    OutputFile output(options.out, inputsOf({}, options.rules, options.agents));

    const InterruptWatch interrupt;
    const auto showProgress = [&console](const LearningTracePtr& trace) {
        if (console.errIsTerminal)
            console.err << '\r'
                        << Text("%1 of %2 games")
                               .arg(trace->episodes)
                               .arg(trace->plannedEpisodes)
                               .english();
    };
    const TrainingResult result = train(plan, interrupt.token(), showProgress);
    if (console.errIsTerminal)
        console.err << "\r\033[K";

    const int played = result.trace->episodes;
    if (played == 0) {
        printNotice(Text("Interrupted before the first game ended, so no file was written."),
                    console);
        return interruptedStatus;
    }
    writeOutput(output, result.policy->toFile(), console);
    if (options.out != "-")
        reportTraining(options, plan, *result.trace, console);
    if (played == plan.episodes)
        return Success;
    printNotice(Text("Interrupted after %1 of %2 games. The file holds what was learned so far.")
                    .arg(played)
                    .arg(plan.episodes),
                console);
    return interruptedStatus;
}

} // namespace

void addTrainCommand(Commands& commands)
{
    commands.add("train", "Learn a policy by Q-learning, for the agent learned:file=FILE",
                 runTrain);
}

} // namespace glasstable::cli
