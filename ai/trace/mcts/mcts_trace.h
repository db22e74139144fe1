#pragma once

#include "ai/trace/mcts/ucb_selection.h"
#include "ai/trace/played_move.h"
#include "ai/trace/trace_kind.h"
#include "core/match/job.h"

#include <array>
#include <functional>
#include <map>

namespace glasstable {

/// Moves evaluated by playouts: either by Monte Carlo tree search, or by successive elimination on
/// common random numbers, which builds no tree.
class MctsTrace : public Trace {
public:
    enum class Phase : std::uint8_t { Select, Expand, Simulate, BackUp, Progress, Result };
    /// The names that JSON uses.
    static constexpr std::array phaseNames{"select",  "expand",   "simulate",
                                           "back_up", "progress", "result"};

    /// The results so far of one root move.
    struct Tally {
        int visits = 0;
        double mean = 0;
        /// The ends of the mean's 95% confidence interval.
        double low = 0;
        double high = 1;
        /// Successive elimination has dropped the move.
        bool isDropped = false;

        /// Makes a tally from the sum of the rewards and the sum of their squares.
        static Tally of(int visits, double total, double squares);
    };

    /// Why successive elimination dropped a move, using only what was known at that time.
    struct Drop {
        /// Short enough for a table's row.
        Text remark;
        Text explanation;
    };

    /// One of the playouts of successive elimination, move by move.
    struct Sample {
        /// It begins with the candidate.
        LineOfPlay line;
        double reward = 0;
    };

    /// A node near the top of the tree. The root is first, and a parent comes before its children.
    struct Node {
        int parent = -1;
        MoveName move = {};
        Seat mover = 0;
        int visits = 0;
        /// The mean reward of the seat that made the move.
        double mean = 0;
        /// How many of its children are left out.
        int hidden = 0;
        bool isOnPath = false;
    };

    struct Step {
        Phase phase = Phase::Progress;
        /// How many playouts have finished.
        int playouts = 0;
        /// One for each move.
        std::vector<Tally> tallies = {};
        std::vector<Node> tree = {};

        // The rest describes the playout that is being stepped through. This is an index into
        // `deals`.
        int deal = 0;
        /// The playout added the last node of its path to the tree.
        bool grewTree = false;
        int randomMoves = 0;
        /// The reward of the deciding seat.
        double reward = 0;
        /// In a Select step, the choices that UCB1 made, from the root down.
        std::vector<UcbSelection> selections = {};
        /// In a Simulate step, the random moves. Empty in a trace from another program.
        LineOfPlay line = {};

        /// Returns the number of the playout that is being stepped through, or else of the latest
        /// one. The first playout is number 1.
        int playoutNumber() const { return playouts + (phase < Phase::BackUp ? 1 : 0); }
    };

    /// One playout of another program, with the program's own numbers after backpropagation.
    struct Playout {
        struct Visit {
            std::string move;
            int visits = 0;
            /// The sum of the node's rewards, on any scale.
            double total = 0;
        };

        /// The nodes that it passed, from a child of the root down.
        std::vector<Visit> path;
        /// How it ended for each seat. Empty if that was not recorded.
        std::vector<Result> results;
    };

    /// Returns the trace of the same run, with steps for the playout that has the given number.
    using Replay = std::function<std::shared_ptr<const MctsTrace>(int playout, const Job& job)>;

    Seat seat = 0;
    std::vector<Text> seatNames;
    std::vector<MoveName> moves;
    int chosen = 0;
    bool isElimination = false;
    /// How the playouts are played, and why the chosen move won.
    Text method;
    Text verdict;
    /// Indexed by move. Empty in a trace from another program.
    std::map<int, Drop> drops;
    /// Some of the determinizations that were sampled, each with every card face up.
    std::vector<Heading> deals;
    /// The last step is always the Result.
    std::vector<Step> steps;
    /// Indexed by move, and then like `deals`. Empty if the playouts cannot be shown as moves.
    std::map<int, std::vector<Sample>> samples;
    /// Every playout from the first, which a program sends for an audit.
    std::vector<Playout> log;
    /// Set for a built-in tree search, which records only a few playouts. It repeats the search
    /// from its seed, so it takes as long as the decision did.
    Replay replay;

    /// Returns the indexes of `moves`, with the leader first.
    std::vector<int> ranking(int step) const;
    /// Counts the `deals` that have been used up to a step.
    int dealsUsed(int step) const;
    /// Returns the first step of a playout, if this trace has steps for it.
    std::optional<int> firstStepOf(int playout) const;

    static constexpr const char* kindName = "mcts";
    static std::shared_ptr<MctsTrace> fromJson(const JsonField& object, const TraceReader& read);
    TextTable table(std::optional<int> wanted, bool blank) const;
    void print(std::ostream& out) const;
    std::optional<Difference> differenceFrom(const MctsTrace& reference) const;

    std::string_view kind() const override { return kindName; }
    std::string bestMove() const override { return moves[chosen].notation; }
    Text whyNot(std::string_view move) const override;
    void addTo(Digest& digest) const override;

protected:
    void writeFacts(Json& object) const override;
};

} // namespace glasstable
