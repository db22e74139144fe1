#include "ai/evaluation/debug/worst_decisions.h"
#include "ai/trace/kinds/comparison.h"
#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/cli/worst_report.h"
#include "core/match/game_file.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <filesystem>

// The commands that find where an agent goes wrong.
namespace glasstable::cli {
namespace {

void addEffort(Flags& flags, int& effort)
{
    flags.addNumber("--effort", effort, 1, 100'000,
                    "How much the expert searches when it reviews a move (default: 50)");
}

struct ReviewOptions {
    Path file;
    int effort = defaultEffort;
    int jobs = defaultJobs();

    explicit ReviewOptions(Flags& flags)
    {
        flags.require("FILE", file, "A game file");
        addEffort(flags, effort);
        flags.addJobs(jobs);
    }
};

struct CompareOptions : CaseOptions, AgentOptions {
    explicit CompareOptions(Flags& flags)
        : CaseOptions(flags),
          AgentOptions(flags, "Give it twice: the agent to test, then the reference agent", true)
    {
    }
};

Json toJson(const Judgement& judgement)
{
    return {{"ply", judgement.ply},
            {"seat", judgement.seat},
            {"move", judgement.moves.played},
            {"best", judgement.moves.best},
            {"chance", judgement.chance ? Json(*judgement.chance) : Json()},
            {"loss", judgement.loss},
            {"low", judgement.loss - judgement.margin},
            {"high", judgement.loss + judgement.margin},
            {"mistake", judgement.isMistake()}};
}

void printJudgements(const std::vector<Judgement>& judged, const Setup& setup, std::ostream& out)
{
    std::size_t width = std::string_view("expert").size();
    for (const Judgement& each : judged)
        width = std::max({width, each.moves.played.size(), each.moves.best.size()});
    const std::string measure = measureName(commonMeasure(judged)).english();
    fmt::print(out, "move  {:<7} {:<{}}  {:<{}}  {}   loss\n", "seat", "chose", width, "expert",
               width, measure);
    for (const Judgement& each : judged) {
        if (!each.chance)
            continue;
        const bool agrees = each.moves.played == each.moves.best;
        const bool isForced = each.measure == Appraisal::Measure::ForcedResult;
        std::string loss;
        if (isForced && each.isMistake())
            loss = "   " + each.lossHeadline().english();
        else if (!isForced && !agrees)
            loss = "   " + each.lossInWords().english();
        fmt::print(out, "{:>4}  {:<7} {:<{}}  {:<{}}  {:>{}}{}{}\n", each.ply,
                   setup.seatName(each.seat).english(), each.moves.played, width,
                   agrees ? "=" : each.moves.best, width, each.valueLeftInWords().english(),
                   measure.size(), loss, each.isMistake() ? "  mistake" : "");
    }
}

/// Saves the game of a decision in the folder, and returns the file's path.
std::string saveGame(const WorstDecisions::Entry& entry, const Path& folder,
                     const std::vector<Path>& inputs, Console& console)
{
    const Path path =
        folder / fmt::format("game-{}-move-{}.glasstable", entry.game + 1, entry.judgement.ply);
    OutputFile file(path, inputs);
    writeOutput(file, toGameFile(*entry.timeline), console);
    return path.string();
}

WorstDecisions searchUntilStopped(const ArenaPlan& plan, const GameLog& log, const AgentSpec& agent,
                                  const WorstOptions& options)
{
    const std::uint64_t batch = std::uint64_t{8} * plan.threads;
    WorstDecisions worst(options.count);
    while (worst.gamesSearched() < log.size()) {
        if (plan.progress)
            plan.progress(worst.gamesSearched(), log.size());
        try {
            worst.search(plan, agent, std::min(batch, log.size() - worst.gamesSearched()),
                         options.effort, log);
        } catch (const Cancelled&) {
            break;
        }
    }
    return worst;
}

ExitStatus runReview(const ReviewOptions& options, Console& console)
{
    const Input input = readInput(options.file, console);
    const Timeline game = fromGameFile(input.text, input.name, catalog());
    const std::vector<Judgement> judged =
        judgeAll(game, choicesOf(game), options.effort, {.threads = options.jobs});
    const std::vector<TurningPoint> points = turningPoints(judged, game.setup());
    if (console.json) {
        Json review{{"moves", Json::array()}, {"turning_points", Json::array()}};
        for (const Judgement& each : judged)
            review["moves"].push_back(toJson(each));
        for (const auto& [node, words] : points)
            review["turning_points"].push_back(
                {{"ply", game[node].ply}, {"text", words.english()}});
        printJsonLine(review, console);
        return Success;
    }
    printJudgements(judged, game.setup(), console.out);
    console.out << (points.empty() ? "\nThe game had no turning point.\n" : "\nTurning points\n");
    for (const TurningPoint& point : points)
        fmt::print(console.out, "  {}\n", point.words.english());
    return Success;
}

ExitStatus runCompare(const CompareOptions& options, Console& console)
{
    if (options.agents.size() != 2)
        throw InputError(
            Text("Give --agent twice: first the agent to test, then the reference agent."));
    ProgramPool programs;
    ExitStatus status = Success;
    for (const Case& subject : loadCases(options.files, options.seed, console)) {
        const Setup& setup = subject.timeline.setup();
        const auto decide = [&](const std::string& spec) {
            return programs.decide(options.agent(*setup.entry, spec), subject.observation(),
                                   {.tracing = true});
        };
        const Decision own = decide(options.agents[0]);
        const Decision reference = decide(options.agents[1]);
        const auto [summary, difference] = compare(own, reference, setup.game());
        const bool isSame = !difference && own.move == reference.move;
        status = isSame ? status : CheckFailed;

        Json verdict{{"case", subject.place.english()},
                     {"same", isSame},
                     {"moves", Json::array({own.move, reference.move})}};
        if (difference)
            verdict.update({{"fault", difference->name()},
                            {"path", difference->path},
                            {"text", difference->explanation.english()}});
        if (console.json)
            printJsonLine(verdict, console);
        else
            fmt::print(console.out, "{}: {}\n", subject.place.english(), summary.english());
        if (difference && !console.json)
            fmt::print(console.out, "{}. {}\n", difference->title().english(),
                       difference->explanation.english());
    }
    return status;
}

} // namespace

void WorstOptions::declare(Flags& flags)
{
    flags.addNumber("--worst", count, 1, 100,
                    "Afterwards, list the first agent's N worst decisions");
    flags.add("--out", folder, "Save the games of those decisions in this folder").needs =
        "--worst";
    addEffort(flags, effort);
}

void WorstOptions::createFolder() const
{
    if (!folder.empty())
        createOutputFolder(folder);
}

void listWorstDecisions(const ArenaPlan& plan, const GameLog& log, const std::string& agent,
                        const WorstOptions& options, const std::vector<Path>& inputs,
                        Console& console)
{
    const WorstDecisions worst =
        searchUntilStopped(plan, log, plan.setup.entry->agent(agent), options);
    if (console.errIsTerminal)
        console.err << "\r\033[K";
    if (worst.gamesSearched() < log.size())
        printNotice(Text("Interrupted after reviewing %1 of %2 games.")
                        .arg(worst.gamesSearched())
                        .arg(log.size()),
                    console);
    Json found{{"agent", agent},
               {"games", worst.gamesSearched()},
               {"decisions", worst.decisions()},
               {"mistakes", worst.mistakes()},
               {"beyond_horizon", worst.mistakesBeyondHorizon()},
               {"worst", Json::array()}};
    if (!console.json) {
        fmt::print(console.out, "\nMistakes made by {}: {} in {} decisions\n", agent,
                   worst.mistakes(), worst.decisions());
        if (const Text notice = worst.horizonNotice(); !notice.isEmpty())
            printLine(Text::sentences({notice, Text("To look for bugs, run the audit command.")}),
                      console);
    }
    for (const WorstDecisions::Entry& entry : worst.entries()) {
        Json& item = found["worst"].emplace_back(Json{{"game", entry.game + 1}});
        item.update(toJson(entry.judgement));
        item["beyond_horizon"] = entry.isBeyondHorizon();
        const std::string file =
            options.folder.empty() ? "" : saveGame(entry, options.folder, inputs, console);
        if (!file.empty())
            item["file"] = file;
        if (!console.json)
            fmt::print(console.out, "  Game {}. {}{}\n", entry.game + 1,
                       Text::sentences({entry.judgement.inWords(entry.timeline->setup()),
                                        entry.horizon ? entry.horizon->inWords() : Text()})
                           .english(),
                       file.empty() ? "" : "\n    " + file);
    }
    if (console.json)
        printJsonLine(found, console);
}

void addReviewCommands(Commands& commands)
{
    commands.add("review", "Compare each move of a saved game with the expert's choice", runReview);
    commands.add("compare", "Find the first difference between two agents' traces", runCompare);
}

} // namespace glasstable::cli
