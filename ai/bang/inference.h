#pragma once

#include "ai/bang/role_problem.h"
#include "core/match/agent.h"

namespace glasstable::bang {

/// How a bot guesses the roles.
struct Method {
    enum class Kind : std::uint8_t {
        /// Ignores all evidence except the roles of eliminated players.
        Blind,
        /// Scores every possible assignment of roles, which is exact Bayesian inference.
        Bayes,
        /// Keeps a population, and breeds it as each turn begins.
        Genetic,
    };

    Kind kind = Kind::Genetic;
    GeneticSettings settings = {};
    bool keepsCopies = false;
};

/// What a seat knew just after one action or elimination.
struct Revision {
    Event event;
    Evidence evidence;
    /// The genetic algorithm's population, scored on that evidence. Empty for another method.
    Population population;
};

/// One seat's guesses at one time.
struct Moment {
    enum class When : std::uint8_t { Start, TurnBegins, MidTurn };

    When when = When::Start;
    /// The turn that is beginning or in progress. At the start, its seat is `nobody`.
    TurnBegan turn = {nobody};
    Evidence evidence = {};
    /// The actions and eliminations since the previous moment.
    std::vector<Event> news = {};
    /// One for each item of news. They are recorded only by `Inference::replay`.
    std::vector<Revision> revisions = {};
    Population population = {};
    /// The run that bred the population, if the job was traced.
    std::shared_ptr<PopulationTrace> evolution = {};

    bool opensRound() const
    {
        return when == When::Start || (when == When::TurnBegins && turn.seat == evidence.sheriff());
    }
};

/// A seat's memory, which is built by reading the events that the seat has seen, in order. It
/// depends only on those events and the seat's seed. Continuing from an earlier observation of the
/// same game saves time, and changes no result.
class Inference {
public:
    explicit Inference(const Method& method) : m_method(method) {}

    /// Reads the new events, and returns the present guesses.
    const Moment& catchUp(const Observation& observation, const Job& job);
    /// Returns every moment from the start of the game to the present.
    std::vector<Moment> replay(const Observation& observation, const Job& job);
    /// How many fitness evaluations have been made since the game began.
    std::uint64_t evaluations() const { return m_evaluations + m_latestEvaluations; }

private:
    void restart(const Observation& observation, const std::vector<EventPtr>& events,
                 const Job& job);
    void take(const Event& event, const Job& job);
    void addNews(const Event& event, const Job& job);
    void closeMoment(const Job& job);
    /// Updates a moment's population, and returns how many fitness evaluations that took.
    std::uint64_t guess(Moment& moment, int generations, const Job& job) const;

    Method m_method;
    Seed m_seatSeed = 0;
    std::optional<SeenEvents> m_seen;
    /// The population as the turn began, with the evidence up to now.
    Moment m_running;
    int m_turns = 0;
    std::uint64_t m_evaluations = 0;
    /// That population, scored on that evidence.
    Moment m_latest;
    std::uint64_t m_latestEvaluations = 0;
    /// Collects the moments during `replay`, and is empty otherwise.
    std::optional<std::vector<Moment>> m_moments;
};

} // namespace glasstable::bang
