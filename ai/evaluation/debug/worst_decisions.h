#pragma once

#include "ai/evaluation/arena.h"
#include "ai/evaluation/debug/horizon.h"
#include "ai/evaluation/debug/review.h"

namespace glasstable {

/// An agent's worst decisions in the games of an arena run.
class WorstDecisions {
public:
    struct Entry {
        /// Counted from 0.
        std::uint64_t game = 0;
        Judgement judgement;
        /// The game, with its current node just after the move.
        std::shared_ptr<const Timeline> timeline;
        std::optional<HorizonCheck> horizon = {};

        bool isBeyondHorizon() const { return horizon && horizon->isBeyond; }
    };

    explicit WorstDecisions(std::size_t maxEntries) : m_maxEntries(maxEntries) {}

    /// Reviews the next `count` games on the plan's threads. If the plan has programs, `log` must
    /// hold their moves.
    void search(const ArenaPlan& plan, const AgentSpec& agent, std::uint64_t count, int effort,
                const GameLog& log = {});

    /// Returns the decisions, with the worst first. Those beyond the search horizon come last.
    const std::vector<Entry>& entries() const { return m_entries; }
    std::uint64_t gamesSearched() const { return m_games; }
    std::uint64_t decisions() const { return m_decisions; }
    std::uint64_t mistakes() const { return m_mistakes; }
    std::uint64_t mistakesBeyondHorizon() const { return m_beyondHorizon; }
    /// Says how many mistakes only a deeper search would avoid. Empty if there are none.
    Text horizonNotice() const;

    void add(const WorstDecisions& other);

private:
    void keepWorst();

    std::size_t m_maxEntries;
    std::vector<Entry> m_entries;
    std::uint64_t m_games = 0;
    std::uint64_t m_decisions = 0;
    std::uint64_t m_mistakes = 0;
    std::uint64_t m_beyondHorizon = 0;
};

} // namespace glasstable
