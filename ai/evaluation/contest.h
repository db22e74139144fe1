#pragma once

#include "ai/evaluation/printed_output.h"
#include "ai/evaluation/verdict.h"

namespace glasstable {

/// A match, a sweep or a league: one or more arena runs that all use the same deals.
class Contest {
public:
    enum class Kind : std::uint8_t {
        /// The agents in the seats play against one another.
        Match,
        /// The first seat's agent plays the other seats with each of several values of a parameter.
        Sweep,
        /// Each agent plays against each other agent, whose copies fill the remaining seats.
        League,
    };

    /// One arena run of the contest.
    struct Bout {
        ArenaPlan plan;
        ArenaResult result;
        /// In a league, `home` is the member in the first seat, and `away` fills the other seats.
        int home = 0;
        int away = 0;
    };

    /// An entrant: a seat of a match, a value of a sweep, or a member of a league.
    struct Standing {
        Text name;
        ScoreTally tally;
    };

    // These throw InputError.
    static Contest match(const Setup& setup, std::uint64_t games);
    static Contest sweep(const Setup& setup, const std::string& parameter,
                         const std::vector<std::string>& values, std::uint64_t games);
    static Contest league(const Setup& setup, const std::vector<AgentSpec>& members,
                          std::uint64_t games);

    Kind kind() const { return m_kind; }
    const std::vector<Bout>& bouts() const { return m_bouts; }
    /// The number of deals planned for each bout.
    std::uint64_t deals() const { return m_bouts.front().plan.deals(); }
    std::uint64_t dealsPlayed() const { return m_dealsPlayed; }
    bool isFinished() const { return m_dealsPlayed == deals(); }

    /// Plays up to `count` more deals of every bout, and returns each bout's new games. What the
    /// programs print is added to `printed`, unless that is null.
    std::vector<GameLog> play(std::uint64_t count, ArenaProcesses& processes, const Job& job,
                              PrintedOutput* printed = nullptr);
    /// Takes the agents of a contest that has the same plan, so that a contest that was read from a
    /// file can go on with approved programs.
    void continueWith(const Contest& approved);
    /// Scores the next deal, given its games in each bout.
    void addDeal(const std::vector<DealGames>& games);

    /// Lists the agents, without repeats.
    std::vector<AgentSpec> agents() const;
    /// Counts the agent's forfeits in all its seats and bouts.
    std::uint64_t forfeitsOf(const AgentSpec& agent) const;
    /// Returns a name for the agent that no other agent of this contest has.
    Text titleOf(const AgentSpec& agent) const;
    /// Says who plays and under which rules, with the full command of each program.
    Text description() const;
    const std::vector<Standing>& standings() const { return m_standings; }
    /// Returns a league member's results against copies of another, or null if they are the same.
    const ScoreTally* tallyOf(int home, int away) const;
    /// Compares two entrants of a sweep or a league. In a league, it compares the score of each
    /// against copies of the other.
    Edge edgeOf(int first, int second) const;
    /// Says which agent is better. It is safe to read the verdict after every deal, because it
    /// comes from a sequential test until the last deal.
    Text verdict() const;

    /// Writes a row for each agent of each bout.
    std::string toCsv() const;
    Json toJson() const;

private:
    /// Where an entrant's games are found.
    struct Place {
        std::size_t bout = 0;
        int agent = 0;
    };

    explicit Contest(Kind kind) : m_kind(kind) {}
    void addBout(const Setup& setup, std::uint64_t games, int home = 0, int away = 0);
    void addEntrants(const std::vector<Text>& names);
    /// Whether there are two seats that rotate, so that one bout gives the results of both agents.
    bool isSymmetric() const;
    /// Finds the games by which `entrant` is compared with `rival`.
    Place placeOf(int entrant, int rival) const;

    Kind m_kind;
    std::vector<Bout> m_bouts;
    std::vector<Standing> m_standings;
    /// In a sweep or a league, `[a][b]` is entrant a's score minus entrant b's, for each b < a.
    std::vector<std::vector<ScoreDifference>> m_differences;
    Timeouts m_timeouts;
    std::uint64_t m_dealsPlayed = 0;
};

/// Returns the agent's title, followed by the parameters that differ from their defaults.
Text shortTitle(const AgentSpec& agent);

} // namespace glasstable
