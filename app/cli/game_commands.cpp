#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/platform/files.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "core/match/game_file.h"
#include "core/match/turn.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

namespace glasstable::cli {
namespace {

struct PlayOptions : GameOptions {
    Path out;

    explicit PlayOptions(Flags& flags) : GameOptions(flags)
    {
        flags.add("--out", out, "Save the game to this file");
    }
};

struct ReplayOptions {
    Path file;

    explicit ReplayOptions(Flags& flags) { flags.require("FILE", file, "A game file"); }
};

/// Gives the moves of the timeline's current line, and the result if that line ends the game.
Json gameJson(const Timeline& timeline)
{
    const std::vector<NodeId> line = timeline.line();
    Json game{{"moves", Json::array()}, {"scores", nullptr}, {"results", nullptr}};
    for (const NodeId id : std::span(line).subspan(1))
        game["moves"].push_back(timeline[id].move);
    if (const AnyState& end = *timeline[line.back()].state; !end.actor()) {
        for (const SeatOutcome& seat : end.outcome().seats) {
            game["scores"].push_back(seat.points);
            game["results"].push_back(nameOf(seat.result));
        }
    }
    game["seed"] = std::to_string(timeline.setup().seed);
    return game;
}

void printMove(const TimelineNode& node, Observers observers, std::ostream& out)
{
    std::vector<Text> happened;
    happened.reserve(node.events().size());
    for (const EventPtr& event : node.events())
        happened.push_back(event->seenBy(observers)->describe());
    fmt::print(out, "{:>3}. {}\n", node.ply, Text::sentences(happened).english());
}

void printGame(const Timeline& timeline, std::ostream& out)
{
    const Setup& setup = timeline.setup();
    const std::vector<NodeId> line = timeline.line();
    fmt::print(out, "{}, seed {}\n", setup.entry->info().title.english(), setup.seed);
    for (const NodeId id : std::span(line).subspan(1))
        printMove(timeline[id], Observers::all(), out);

    const AnyState& end = *timeline[line.back()].state;
    if (const auto seat = end.actor()) {
        fmt::print(out, "Unfinished: {} is to move.\n", setup.seatName(*seat).english());
        return;
    }
    const Outcome outcome = end.outcome();
    for (Seat seat = 0; seat < setup.seatCount(); ++seat) {
        fmt::print(out, "{} ({}): {}, score {}\n", setup.seatName(seat).english(),
                   toString(setup.seats[seat]), nameOf(outcome.seats[seat].result),
                   outcome.seats[seat].points);
    }
}

void report(const Timeline& timeline, Console& console)
{
    if (console.json)
        printJsonLine(gameJson(timeline), console);
    else
        printGame(timeline, console.out);
}

/// Writes JSON without its punctuation. A list of nulls, such as a hidden hand, becomes "? x 5".
std::string withoutPunctuation(const Json& value)
{
    if (!value.is_structured())
        return value.is_string() ? value.get<std::string>() : value.dump();
    if (std::ranges::all_of(value, [](const Json& item) { return item.is_null(); }))
        return value.empty() ? "" : "? x " + std::to_string(value.size());
    std::vector<std::string> items;
    for (const Json& item : value) {
        const std::string inner = item.is_null() ? "-" : withoutPunctuation(item);
        items.push_back(item.is_structured() ? "[" + inner + "]" : inner);
    }
    return join(items, " ");
}

/// Asks a person for one move. The prompts go to standard error, so they stay out of the results.
void askPerson(Timeline& timeline, Seat seat, Console& console)
{
    const Observation observation = timeline.observation(timeline.current(), seat);
    const std::string name = timeline.setup().seatName(seat).english();
    const Json position = observation.view->toJson();
    for (const auto& field : position.items()) {
        if (!field.value().empty())
            fmt::print(console.err, "  {:<11}{}\n", field.key(), withoutPunctuation(field.value()));
    }
    fmt::print(console.err, "Moves: {}\n", join(observation.moves, ", "));
    constexpr std::size_t maxMoveBytes = 1000;
    for (std::string typed;
         console.err << name << "> ", readLine(console.in, typed, maxMoveBytes);) {
        try {
            timeline.play(observation.view->complete(typed), Chooser::person());
            return;
        } catch (const InputError& error) {
            console.err << error.what() << '\n';
        }
    }
    throw InputError(Text("The input ended while %1 was to move.").arg(name));
}

ExitStatus runPlay(const PlayOptions& options, Console& console)
{
    Setup setup = Setup::parse(catalog().find(options.game), options.rules, options.agents,
                               options.seed.value_or(freshSeed()));
    options.approve(setup.seats);
    Timeline timeline(setup);
    OutputFile output(options.out, inputsOf({}, options.rules, options.agents));
    const bool isPrinted = options.out == "-";
    const auto save = [&] {
        if (!options.out.empty() && !isPrinted)
            writeOutput(output, toGameFile(timeline), console);
    };
    // A game file stores a digest of each trace, so saving a game needs tracing.
    const Job job{.tracing = !options.out.empty()};
    ProgramPool programs;
    const auto playBots = [&] {
        try {
            playAgents(timeline, job, &programs);
        } catch (const AgentFailure&) {
            save();
            if (job.tracing)
                printNotice(timeline.droppedTracesNotice(), console);
            throw;
        }
    };

    playBots();
    for (NodeId printed = Timeline::root; const auto seat = timeline.state().actor();) {
        save();
        while (printed < timeline.current())
            printMove(timeline[++printed], Observers::of(*seat), console.err);
        askPerson(timeline, *seat, console);
        playBots();
    }

    if (isPrinted)
        console.out << toGameFile(timeline);
    else
        report(timeline, console);
    save();
    if (job.tracing)
        printNotice(timeline.droppedTracesNotice(), console);
    return Success;
}

ExitStatus runReplay(const ReplayOptions& options, Console& console)
{
    const Input input = readInput(options.file, console);
    report(fromGameFile(input.text, input.name, catalog()), console);
    return Success;
}

} // namespace

void addGameCommands(Commands& commands)
{
    commands.add("play", "Play one game", runPlay);
    commands.add("replay", "Check a saved game and print its moves", runReplay);
}

} // namespace glasstable::cli
