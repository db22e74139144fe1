#pragma once

#include "ai/study/arena.h"

namespace glasstable {

/// Arena runs that answer one question together, all on the same deals.
class Contest {
public:
    enum class Kind : std::uint8_t {
        /// The agents in the seats, against one another.
        Match,
        /// The first seat's agent at several values of one parameter, against the other seats.
        Sweep,
        /// Each agent against a table of each other one.
        League,
    };

    enum class Edge : std::uint8_t { Behind, TooClose, Ahead };

    struct Bout {
        ArenaPlan plan;
        ArenaResult result;
        /// In a league: who sits first, and who in all other seats.
        int home = 0;
        int away = 0;
    };

    /// One who is judged: a seat of a match, a value of a sweep, or a member of a league.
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
    /// In each bout.
    std::uint64_t deals() const { return m_bouts.front().plan.deals(); }
    std::uint64_t dealsPlayed() const { return m_dealsPlayed; }
    /// Takes, for each bout, the results of its next `count` deals.
    void add(std::uint64_t count, const std::vector<ArenaResult>& results);

    std::vector<Standing> standings() const;
    /// How one member of a league has fared against a table of another. Null against itself.
    const ScoreTally* tallyOf(int home, int away) const;
    /// How the two compare in that pairing.
    Edge edgeOf(int home, int away) const;
    Text verdict() const;

    /// A row for each agent of each bout.
    std::string toCsv() const;
    Json toJson() const;

private:
    Contest(Kind kind, std::vector<Text> names) : m_kind(kind), m_names(std::move(names)) {}
    void addBout(const Setup& setup, std::uint64_t games, int home = 0, int away = 0);
    /// Two seats with no roles: one bout then tells of both.
    bool isSymmetric() const;

    Kind m_kind;
    std::vector<Text> m_names;
    std::vector<Bout> m_bouts;
    std::uint64_t m_dealsPlayed = 0;
};

/// Its title, and the parameters that are not at their defaults.
Text shortTitle(const AgentSpec& agent);

} // namespace glasstable
