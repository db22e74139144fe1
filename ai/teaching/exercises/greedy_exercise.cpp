#include "ai/teaching/exercises/kinds.h"
#include "ai/trace/candidates/candidates_narrator.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <set>

namespace glasstable {
namespace {

constexpr int maxCandidates = 16;
constexpr int turnsPerExercise = 3;

Json greedyFromTrace(const Trace& trace, const Setup& setup)
{
    return {{"game", setup.entry->info().id},
            {"agent", setup.entry->courseware.exerciseAgent},
            {"players", setup.seatCount()},
            {"rules", setup.rules.toJson()},
            {"position", *trace.heading.position}};
}

/// Plays up to `maxMoves` random moves, avoiding any that ends the game while there are others.
Timeline playLongRandomGame(const GameEntry& entry, Seed seed, int maxMoves)
{
    Timeline game(Setup::parse(entry, {}, {}, seed));
    Rng rng(seed);
    for (int ply = 0; ply < maxMoves; ++ply) {
        const NodeId here = game.current();
        std::vector<std::string> moves = game.state().legalMoves();
        shuffle(moves, rng);
        const bool goesOn = std::ranges::any_of(moves, [&](const std::string& move) {
            game.playFrom(here, move, Chooser::person());
            return game.state().actor().has_value();
        });
        if (!goesOn)
            break;
    }
    return game;
}

/// A harder position has more candidates, and more of them are infeasible.
bool suitsLevel(const CandidatesTrace& trace, Difficulty level)
{
    const auto refused =
        std::ranges::count(trace.candidates, false, &CandidatesTrace::Candidate::isFeasible);
    const auto extra = std::ssize(trace.candidates) - byLevel(level, 4, 5, 6);
    return (extra == 0 || extra == 1) && refused >= byLevel(level, 1, 2, 2)
           && (level != Difficulty::Hard || trace.firedRule > 0);
}

/// Takes positions from random games, such that a different rule decides each of them.
Json generateGreedy(const Catalog& catalog, Seed seed, Difficulty level)
{
    const GameEntry& entry =
        *std::ranges::find(catalog.games, std::string_view(CandidatesTrace::kindName),
                           [](const GameEntry& each) { return each.courseware.exerciseKind; });
    std::set<int> rulesUsed;
    std::vector<Json> positions;
    for (Rng rng(seed);;) {
        const Timeline game = playLongRandomGame(entry, Seed{rng.next()} << 32U, 30);
        for (const NodeId node : game.pathTo(game.current())) {
            const auto trace =
                std::dynamic_pointer_cast<const CandidatesTrace>(exerciseTrace(game, node));
            if (!trace || !suitsLevel(*trace, level) || !rulesUsed.insert(trace->firedRule).second)
                continue;
            positions.push_back(*trace->heading.position);
            if (std::ssize(positions) < turnsPerExercise)
                continue;
            shuffle(positions, rng);
            Json problem = greedyFromTrace(*trace, game.setup());
            problem.erase("position");
            problem["positions"] = positions;
            return problem;
        }
    }
}

std::shared_ptr<const CandidatesTrace>
rerunGreedyAgent(const JsonField& problem, const JsonField& position, const Catalog& catalog)
{
    const GameEntry& entry =
        *problem["game"].parseWith([&](const std::string& id) { return &catalog.find(id); });
    Setup setup = Setup::parse(entry, {}, {}, 0);
    setup.setSeatCount(static_cast<int>(
        problem["players"].toInteger(entry.info().minSeats, entry.info().maxSeats)));
    setup.rules.read(problem["rules"]);
    setup.position = std::make_shared<const Json>(position.json());
    const Timeline game(setup);
    const auto seat = game.state().actor();
    if (!seat || entry.courseware.exerciseKind != "candidates")
        problem.refuse(Text("A greedy exercise cannot be made from this position."));
    const auto traceOf = [&](const std::string& spec) {
        const AgentSpec agent = entry.agent(spec);
        const Traces traces =
            agent.create()
                ->decide(game.observation(Timeline::root, *seat), {.tracing = true})
                .traces;
        const auto found =
            std::ranges::find(traces, std::string_view(CandidatesTrace::kindName), &Trace::kind);
        auto trace = std::dynamic_pointer_cast<const CandidatesTrace>(
            found == traces.end() ? nullptr : *found);
        if (!trace)
            throw InputError(
                Text("The agent \"%1\" does not use a greedy algorithm in this position.")
                    .arg(excerpt(spec)));
        return trace;
    };
    return problem["agent"].parseWith([&](const std::string& spec) {
        // The file may name any agent. Try it first without its parameters, when it is quick and
        // cannot start a program, so that an agent that is not greedy is refused safely.
        if (const std::size_t colon = spec.find(':'); colon != std::string::npos)
            traceOf(spec.substr(0, colon));
        return traceOf(spec);
    });
}

/// One position of the exercise.
struct GreedyTurn {
    std::shared_ptr<const CandidatesTrace> trace;
    /// Counted from 1, or 0 if the exercise has only this position.
    std::size_t number = 0;

    std::string id(const std::string& part) const
    {
        return number == 0 ? part : std::to_string(number) + "." + part;
    }

    Text label(const Text& what) const
    {
        return number == 0 ? what : Text("%1 in turn %2").arg(what).arg(number);
    }

    /// A single position has too few blanks to mark them in groups.
    std::string group(const std::string& part) const { return number == 0 ? "" : id(part); }

    /// The candidates that a rule selects, among those that the student found feasible.
    std::vector<std::size_t> contenders(int rule, const EarlierAnswers& earlier) const
    {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < trace->candidates.size(); ++index) {
            const auto selects = [&](const CandidatesTrace::Rule& each) {
                return !each.verdicts.empty()
                       && each.verdicts[index].reached != CandidatesTrace::Selection;
            };
            // The agent never tried the later rules, which may select whatever is left.
            const bool isSelected = rule <= trace->firedRule
                                        ? selects(trace->rules[rule])
                                        : std::ranges::none_of(trace->rules, selects);
            if (isSelected && earlier.is(id(letterAt(index)), yesMark))
                found.push_back(index);
        }
        return found;
    }

    std::vector<std::string> followRule(const EarlierAnswers& earlier) const
    {
        std::vector<std::string> numbers;
        for (int rule = 0; rule < std::ssize(trace->rules); ++rule) {
            if (contenders(rule, earlier).empty())
                continue;
            numbers.push_back(std::to_string(rule + 1));
            if (rule <= trace->firedRule)
                break;
        }
        return numbers;
    }

    /// Returns the contender with the best score, and any that the agent never scored.
    std::vector<std::string> followMove(const EarlierAnswers& earlier) const
    {
        const auto rule = earlier.place(id("rule"), trace->rules.size());
        if (!rule)
            return {};
        const auto& verdicts = trace->rules[*rule].verdicts;
        std::vector<std::string> letters;
        std::optional<std::size_t> best;
        for (const std::size_t index : contenders(static_cast<int>(*rule), earlier)) {
            if (verdicts.empty() || verdicts[index].reached < CandidatesTrace::Objective)
                letters.push_back(letterAt(index));
            else if (!best || verdicts[index].score > verdicts[*best].score)
                best = index;
        }
        if (best)
            letters.push_back(letterAt(*best));
        return letters;
    }
};

/// Adds a turn's table of candidates to the exercise, and its row to the table of choices.
void askGreedyTurn(const GreedyTurn& turn, Sheet& choices, Exercise& exercise)
{
    const CandidatesTrace& trace = *turn.trace;
    int step = exercise.blanks.empty() ? 0 : exercise.blanks.back().step;
    Sheet candidates{turn.number == 0 ? trace.situation
                                      : Text("Turn %1. %2").arg(turn.number).arg(trace.situation),
                     {Text("Candidate"), Text("Move"), Text("Feasible?")}};
    for (const CandidatesTrace::Candidate& each : trace.candidates) {
        const std::string name = letterAt(candidates.rows.size());
        candidates.rows.push_back(
            {{Text::plain(name)},
             {.move = each.move},
             exercise.ask({.id = turn.id(name),
                           .label = turn.label(Text("the feasibility of %1").arg(each.move.phrase)),
                           .step = ++step,
                           .type = Blank::Type::Word,
                           .key = each.isFeasible ? yesMark : noMark,
                           .reason = Text("This move %1.").arg(each.effect),
                           .choices = {yesMark, noMark},
                           .topic = Text("whether a move is feasible"),
                           .group = turn.group("feasible")})});
    }
    exercise.sheets.push_back(std::move(candidates));

    const CandidatesNarrator narrator(trace);
    const Text why = narrator.step(narrator.steps().back());
    choices.rows.push_back(
        {numberCell(static_cast<double>(choices.rows.size() + 1)),
         exercise.ask({.id = turn.id("rule"),
                       .label = turn.label(Text("the rule used")),
                       .step = step + 1,
                       .key = std::to_string(trace.firedRule + 1),
                       .reason = why,
                       .topic = Text("the rule used"),
                       .group = turn.group("choice"),
                       .follow = std::bind_front(&GreedyTurn::followRule, turn)}),
         exercise.ask({.id = turn.id("move"),
                       .label = turn.label(Text("the candidate played")),
                       .step = step + 2,
                       .type = Blank::Type::Word,
                       .key = letterAt(trace.chosen),
                       .reason = why,
                       .topic = Text("the candidate played"),
                       .group = turn.group("choice"),
                       .follow = std::bind_front(&GreedyTurn::followMove, turn)})});
}

Exercise buildGreedy(const JsonField& problem, const Catalog& catalog)
{
    const bool hasTurns = problem.find("positions").has_value();
    problem.allowOnly({"game", "agent", "players", "rules", hasTurns ? "positions" : "position"});
    const std::vector<JsonField> positions =
        hasTurns ? itemsBetween(problem["positions"], 1, turnsPerExercise)
                 : std::vector{problem["position"]};
    Exercise exercise;
    Sheet choices{Text("The choice"), {Text("Turn"), Text("Rule's number"), Text("Move's letter")}};
    std::vector<Text> lines;
    for (const JsonField& position : positions) {
        const GreedyTurn turn{rerunGreedyAgent(problem, position, catalog),
                              hasTurns ? choices.rows.size() + 1 : 0};
        const CandidatesTrace& trace = *turn.trace;
        if (std::ssize(trace.candidates) > maxCandidates)
            problem.refuse(Text("This position has %1 candidates, but an exercise can have at most "
                                "%2. Try another position.")
                               .arg(trace.candidates.size())
                               .arg(maxCandidates));
        if (lines.empty()) {
            lines = {Text::sentences({Text("A candidate is feasible if %1.").arg(trace.feasibility),
                                      Text("Mark it ✓ if it is feasible, or x if it is not."),
                                      Text("Use the first rule that selects any feasible "
                                           "candidate, and play its top-scoring one."),
                                      Text("A tie goes to the earlier candidate.")}),
                     CandidatesNarrator(trace).rules()};
        }
        lines.push_back(hasTurns ? Text("Turn %1. %2").arg(turn.number).arg(trace.legend)
                                 : trace.legend);
        askGreedyTurn(turn, choices, exercise);
    }
    exercise.statement = Text::lines(lines);
    exercise.sheets.push_back(std::move(choices));
    return exercise;
}

} // namespace

ExerciseKind greedyKind()
{
    return {"greedy",     Text("Greedy choice"), Text("Work out which card a greedy bot plays."),
            "candidates", generateGreedy,        greedyFromTrace,
            buildGreedy};
}

} // namespace glasstable
