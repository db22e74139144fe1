#pragma once

#include "ai/algorithms/search_problem.h"

#include <unordered_map>

namespace glasstable {

/// A hash of a position. As in chess programs, two positions with the same 64-bit hash are taken to
/// be the same.
using PositionKey = std::uint64_t;

/// A search remembers at most this many positions, which take about 30 MB.
inline constexpr std::size_t maxRememberedPositions = 500'000;

/// A transposition table (Greenblatt and others, 1967). Different orders of moves often lead to the
/// same position, and the table saves searching it twice.
///
/// Alpha-beta often proves only a bound on a value, so each entry says what it is. An entry is
/// reused only with the same depth left to search, so the result is still exactly minimax's.
template <class Value>
class TranspositionTable {
public:
    struct Entry {
        Value value = 0;
        ValueBound bound = ValueBound::Exact;
        /// The tracer's number for the node that was searched.
        int node = 0;
    };

    explicit TranspositionTable(const SearchSettings& settings)
        : m_byDepthLeft(settings.depth + 1), m_cutsOnEqual(settings.cutsOnEqual)
    {
    }

    /// Returns an entry that settles the position for this window: an exact value, or a bound that
    /// lies outside the window on the right side.
    std::optional<Entry> find(PositionKey key, int depthLeft, BasicWindow<Value> window) const
    {
        const auto found = m_byDepthLeft[depthLeft].find(key);
        if (found == m_byDepthLeft[depthLeft].end())
            return std::nullopt;
        const Entry& entry = found->second;
        if (entry.bound == ValueBound::Exact || entry.bound == boundOf(entry.value, window))
            return entry;
        return std::nullopt;
    }

    /// Stores the value that a search with this window returned, unless the table is full.
    void store(PositionKey key, int depthLeft, BasicWindow<Value> window, Value value, int node)
    {
        if (m_size == maxRememberedPositions)
            return;
        const Entry entry{value, boundOf(value, window), node};
        m_size += m_byDepthLeft[depthLeft].insert_or_assign(key, entry).second ? 1 : 0;
    }

private:
    ValueBound boundOf(Value value, BasicWindow<Value> window) const
    {
        using Range = BasicWindow<Value>;
        constexpr Value highest = unlimited<Value>;
        if (value != -highest && Range{window.alpha, value}.isClosed(m_cutsOnEqual))
            return ValueBound::AtMost;
        if (value != highest && Range{value, window.beta}.isClosed(m_cutsOnEqual))
            return ValueBound::AtLeast;
        return ValueBound::Exact;
    }

    std::vector<std::unordered_map<PositionKey, Entry>> m_byDepthLeft;
    std::size_t m_size = 0;
    bool m_cutsOnEqual;
};

} // namespace glasstable
