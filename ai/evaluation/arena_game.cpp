#include "ai/evaluation/arena_game.h"

#include "ai/any_game/random_agent.h"
#include "ai/evaluation/printed_output.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <map>
#include <sstream>

namespace glasstable {
namespace {

/// Gives the turn of the program that is to play, or nothing if the program forfeits.
using ProgramMoves =
    std::function<std::optional<Turn>(const AgentSpec&, const Observation&, int ply)>;

/// Playing and replaying share this loop, and differ only in where the programs' moves come from.
Timeline playOut(const Setup& setup, const Job& job, const ProgramMoves& askProgram)
{
    static const AgentType standIn = randomAgent();
    Timeline timeline(setup);
    std::vector<std::unique_ptr<Agent>> agents(setup.seats.size());
    while (const auto seat = timeline.state().actor()) {
        const Observation observation = timeline.observation(timeline.current(), *seat);
        const Player& player = timeline.setup().seats[*seat];
        const int ply = timeline[timeline.current()].ply;
        if (!player.value().program || observation.moves.size() == 1) {
            const Turn turn = takeTurn(player, observation, job, &agents[*seat]);
            timeline.play(turn.decision.move, turn.chooser);
        } else if (const auto turn = askProgram(*player, observation, ply)) {
            timeline.play(turn->decision.move, turn->chooser);
        } else if (setup.seatCount() > 2) {
            timeline.setPlayer(*seat, AgentSpec{&standIn, {}});
        } else {
            break;
        }
    }
    for (Seat seat = 0; !timeline.state().actor() && seat < setup.seatCount(); ++seat) {
        if (agents[seat])
            agents[seat]->hearResult(timeline.observation(timeline.current(), seat),
                                     timeline.state().outcome());
    }
    return timeline;
}

/// Returns the outcome as it is scored. If a forfeit ended the game, nobody has points.
Outcome recordOutcome(const Timeline& timeline, ArenaGame& game)
{
    Outcome outcome{std::vector(timeline.setup().seats.size(), SeatOutcome{Result::Win})};
    if (!timeline.state().actor())
        outcome = timeline.state().outcome();
    for (const ProgramRecord::Exit& forfeit : game.record.forfeits)
        outcome.seats[forfeit.seat].result = Result::Loss;
    game.results.resize(outcome.seats.size());
    std::ranges::transform(outcome.seats, game.results.begin(), &SeatOutcome::result);
    game.isCapped = outcome.capped;
    game.roles = rolesDealt(timeline);
    game.moves = timeline[timeline.current()].ply;
    return outcome;
}

/// Returns the failure's message and the last line of the program's standard error. For a Python
/// program, that line names the exception.
Text causeOf(const AgentFailure& failure)
{
    const std::string_view errors =
        failure.exchange() ? trimmed(failure.exchange()->errors) : std::string_view();
    if (errors.empty())
        return failure.message();
    constexpr std::size_t maxLength = 200;
    return Text::sentences(
        {failure.message(),
         Text::plain(printable(errors.substr(errors.rfind('\n') + 1), maxLength))});
}

void notePrinted(ArenaGame& game, Seat seat, const ExchangePtr& exchange)
{
    if (!exchange || exchange->errors.empty())
        return;
    auto printout = std::ranges::find(game.printed, seat, &Printout::seat);
    if (printout == game.printed.end())
        printout = game.printed.insert(printout, {seat, {}});
    if (printout->text.size() < PrintedOutput::maxKiB << 10U)
        printout->text += exchange->errors;
}

} // namespace

ArenaGame playArenaGame(const ArenaPlan& plan, std::uint64_t game, const Job& job,
                        ArenaProcesses& processes, const Timeouts& timeouts)
{
    const Setup setup = plan.gameAt(game);
    const std::uint64_t deal = game / plan.rotations();
    ArenaGame played{game};
    std::map<Seat, std::unique_ptr<Agent>> running;

    const auto askProgram = [&](const AgentSpec& program, const Observation& observation,
                                int ply) -> std::optional<Turn> {
        const Seat seat = observation.seat;
        if (timeouts.isGivenUp(program)) {
            played.record.forfeits.push_back({ply, seat, nullptr});
            return std::nullopt;
        }
        if (!running.contains(seat))
            running.emplace(seat, processes.take(program, deal));
        try {
            Turn turn = takeTurn(program, observation, job, &running[seat]);
            played.record.moves += turn.decision.move + '\n';
            notePrinted(played, seat, turn.decision.exchange);
            return turn;
        } catch (const AgentFailure& failure) {
            played.record.forfeits.push_back(
                {ply, seat, std::make_shared<const Text>(causeOf(failure))});
            played.failures.push_back({game, seat, program, failure});
            running.erase(seat);
            return std::nullopt;
        }
    };
    Timeline timeline = playOut(setup, job, askProgram);
    const Outcome outcome = recordOutcome(timeline, played);

    for (auto& [seat, process] : running) {
        process->hearResult(timeline.observation(timeline.current(), seat), outcome);
        processes.giveBack(setup.seats[seat].value(), deal, std::move(process));
    }
    if (plan.keepsTimelines)
        played.timeline = std::make_shared<const Timeline>(std::move(timeline));
    return played;
}

void GameLog::add(const ArenaPlan& plan, const ArenaGame& game)
{
    assert(game.results.size() <= std::numeric_limits<std::uint8_t>::digits);
    Entry& entry = m_games.emplace_back();
    entry.isCapped = game.isCapped;
    for (std::size_t seat = 0; seat < game.results.size(); ++seat) {
        if (game.results[seat] == Result::Win)
            entry.wins |= 1U << seat;
        if (game.results[seat] == Result::Draw)
            entry.draws |= 1U << seat;
    }
    if (plan.hasPrograms())
        m_records.push_back(game.record);
}

void GameLog::append(const GameLog& later)
{
    m_games.insert(m_games.end(), later.m_games.begin(), later.m_games.end());
    m_records.insert(m_records.end(), later.m_records.begin(), later.m_records.end());
}

bool GameLog::hasWon(Seat seat, std::uint64_t game) const
{
    return result(seat, game) == Result::Win;
}

Result GameLog::result(Seat seat, std::uint64_t game) const
{
    assert(seat >= 0 && game < size());
    const unsigned bit = 1U << static_cast<unsigned>(seat);
    if ((m_games[game].wins & bit) != 0)
        return Result::Win;
    return (m_games[game].draws & bit) != 0 ? Result::Draw : Result::Loss;
}

ArenaGame GameLog::game(std::uint64_t number, int seatCount) const
{
    ArenaGame logged{.number = number, .isCapped = isCapped(number), .record = record(number)};
    logged.results.reserve(seatCount);
    for (Seat seat = 0; seat < seatCount; ++seat)
        logged.results.push_back(result(seat, number));
    return logged;
}

const ProgramRecord& GameLog::record(std::uint64_t game) const
{
    static const ProgramRecord none;
    return m_records.empty() ? none : m_records.at(game);
}

Text forfeitNote(const ProgramRecord::Exit& forfeit, const Setup& setup)
{
    return Text::sentences(
        {Text("%1 forfeited the game here.").arg(setup.seats[forfeit.seat].value().title()),
         setup.seatCount() > 2 ? Text("A random player took its seat.") : Text(),
         forfeit.cause
             ? *forfeit.cause
             : Text(
                 "The program was not asked to move, because it had run out of time too often.")});
}

Timeline replayArenaGame(const ArenaPlan& plan, std::uint64_t game, const ProgramRecord& record)
{
    const Setup setup = plan.gameAt(game);
    std::istringstream moves(record.moves);
    auto forfeit = record.forfeits.begin();

    const auto recall = [&](const AgentSpec& program, const Observation&,
                            int ply) -> std::optional<Turn> {
        if (forfeit != record.forfeits.end() && forfeit->ply == ply) {
            ++forfeit;
            return std::nullopt;
        }
        Turn turn{.decision = {}, .chooser = {.agent = program}};
        std::getline(moves, turn.decision.move);
        return turn;
    };
    Timeline timeline = playOut(setup, plan.job(), recall);

    const std::vector<NodeId> line = timeline.line();
    for (const ProgramRecord::Exit& exit : record.forfeits) {
        if (exit.ply >= std::ssize(line))
            throw InputError(Text("The game has only %1 moves.").arg(line.size() - 1));
        timeline.setNote(line[exit.ply], forfeitNote(exit, setup).english());
    }
    return timeline;
}

} // namespace glasstable
