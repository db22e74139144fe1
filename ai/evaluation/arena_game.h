#pragma once

#include "ai/evaluation/arena_plan.h"
#include "ai/evaluation/arena_programs.h"

// One game of an arena run: playing it, and rebuilding it afterwards.
namespace glasstable {

/// The failure by which a program lost a game.
struct Forfeit {
    /// Counted from 0.
    std::uint64_t game = 0;
    Seat seat = 0;
    AgentSpec agent;
    AgentFailure failure;

    bool operator==(const Forfeit& other) const { return game == other.game && seat == other.seat; }
};

/// What the programs did in a game. The seed determines everything else. A program may use unseeded
/// randomness or keep state, so asking it again could give a different game.
struct ProgramRecord {
    struct Exit {
        /// The number of moves that had been made when the program forfeited.
        int ply = 0;
        Seat seat = 0;
        /// Why the program forfeited. This is null if it had already been given up.
        std::shared_ptr<const Text> cause;
    };

    /// The programs' choices in the order of play, each followed by a line break.
    std::string moves;
    std::vector<Exit> forfeits;
};

/// What the program in one seat wrote to its standard error during a game.
struct Printout {
    Seat seat = 0;
    std::string text;
};

struct ArenaGame {
    /// Counted from 0.
    std::uint64_t number = 0;
    /// Each seat's result. A seat that forfeited has lost.
    std::vector<Result> results = {};
    /// Each seat's role. This is empty in a game without roles.
    std::vector<int> roles = {};
    int moves = 0;
    /// The game was stopped at a turn limit.
    bool isCapped = false;
    ProgramRecord record = {};
    /// The details of each forfeit, except those of programs that had already been given up.
    std::vector<Forfeit> failures = {};
    /// Null unless the plan keeps timelines.
    std::shared_ptr<const Timeline> timeline = {};
    /// The beginning of what each program printed during the moves that it completed.
    std::vector<Printout> printed = {};
};

/// Plays one game of the plan. A program that fails loses. With two seats, the other agent then
/// wins. With more seats, a random player takes over, so that the other agents get no free win. An
/// error other than an AgentFailure is not the program's fault, and is thrown to the caller.
ArenaGame playArenaGame(const ArenaPlan& plan, std::uint64_t game, const Job& job,
                        ArenaProcesses& processes, const Timeouts& timeouts);

/// Keeps what is needed to list and to rebuild the games of a plan: three bytes a game, and a
/// ProgramRecord if the plan has programs.
class GameLog {
public:
    /// Games must be added in the order of their numbers.
    void add(const ArenaPlan& plan, const ArenaGame& game);
    void append(const GameLog& later);

    std::uint64_t size() const { return m_games.size(); }
    bool hasWon(Seat seat, std::uint64_t game) const;
    Result result(Seat seat, std::uint64_t game) const;
    bool isCapped(std::uint64_t game) const { return m_games[game].isCapped; }
    const ProgramRecord& record(std::uint64_t game) const;
    /// Returns as much of a game as a Contest needs to score it again.
    ArenaGame game(std::uint64_t number, int seatCount) const;

private:
    struct Entry {
        // These have one bit for each seat.
        std::uint8_t wins = 0;
        std::uint8_t draws = 0;
        bool isCapped = false;
    };

    std::vector<Entry> m_games;
    std::vector<ProgramRecord> m_records;
};

/// Says which agent forfeited the game, and why.
Text forfeitNote(const ProgramRecord::Exit& forfeit, const Setup& setup);

/// Rebuilds exactly the game that was scored, without starting any program. Each forfeit is marked
/// with a note.
Timeline replayArenaGame(const ArenaPlan& plan, std::uint64_t game, const ProgramRecord& record);

} // namespace glasstable
