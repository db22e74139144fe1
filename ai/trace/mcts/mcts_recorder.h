#pragma once

#include "ai/algorithms/mcts.h"
#include "ai/trace/mcts/mcts_trace.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace glasstable {

/// The tracer that turns a tree search into an MctsTrace. It records each phase of the first few
/// playouts, and of the first that go deeper than one move. After those it takes snapshots at
/// growing intervals. It can also be asked for any one playout, whose selection then takes a step
/// for each level of the tree.
///
/// `Problem` must also provide `name(move)`, and `headingOf(state)` for a determinization.
template <SampledGame Problem>
class MctsRecorder {
public:
    using Move = typename Problem::Move;
    using Tree = std::vector<MctsNode<Move>>;
    using Phase = MctsTrace::Phase;

    /// `trace.moves` must hold the names of `rootMoves`, in the same order. `wanted` is the number
    /// of a playout, counted from 1.
    MctsRecorder(const Problem& problem, const MctsSettings& settings, std::vector<Move> rootMoves,
                 MctsTrace& trace, std::optional<int> wanted = {})
        : m_problem(problem), m_constant(settings.exploration), m_rootMoves(std::move(rootMoves)),
          m_trace(trace), m_wanted(wanted)
    {
    }

    void sampled(const typename Problem::State& state)
    {
        ++m_playout;
        m_mayFollow = m_followed < maxFollowed || m_playout == m_wanted;
        if (!m_mayFollow)
            return;
        m_sample = state;
        m_compared.clear();
        m_randomMoves.clear();
    }

    void compared(int parent, int child)
    {
        if (m_mayFollow)
            m_compared.emplace_back(parent, child);
    }

    void playedAtRandom(const typename Problem::State& state, const Move& move)
    {
        if (m_mayFollow)
            m_randomMoves.emplace_back(m_problem.mover(state), move);
    }

    /// No statistic has changed since the selection, so the tree still has the compared numbers.
    void simulated(const Tree& tree, const std::vector<int>& path,
                   const std::vector<double>& rewards)
    {
        const bool isEarly = m_followed < (path.size() > 2 ? maxFollowed : maxFollowed / 2);
        m_followed += isEarly ? 1 : 0;
        m_isFollowing = isEarly || m_playout == m_wanted;
        if (!m_isFollowing)
            return;
        if (m_trace.heading.isSampled)
            m_trace.deals.push_back(m_problem.headingOf(m_sample));
        ++m_deal;
        m_reward = rewards[m_trace.seat];

        addSelection(tree, path);
        addPhase(Phase::Expand, tree, path);
        LineOfPlay& line = addPhase(Phase::Simulate, tree, path).line;
        for (const auto& [seat, move] : m_randomMoves)
            line.push_back({seat, m_problem.name(move)});
    }

    void backedUp(const Tree& tree, const std::vector<int>& path)
    {
        if (m_isFollowing) {
            addPhase(Phase::BackUp, tree, path);
        } else if (tree.front().visits >= m_nextSnapshot) {
            m_trace.steps.push_back(snapshot(Phase::Progress, tree, {}));
            m_nextSnapshot = tree.front().visits * 3 / 2;
        }
    }

    void finish(const Tree& tree, int best)
    {
        m_trace.chosen = indexOf(tree[best].move);
        m_trace.steps.push_back(snapshot(Phase::Result, tree, {0, best}));
    }

private:
    static constexpr int maxFollowed = 4;

    int indexOf(const Move& move) const
    {
        return static_cast<int>(std::ranges::find(m_rootMoves, move) - m_rootMoves.begin());
    }

    MctsTrace::Step& addPhase(Phase phase, const Tree& tree, const std::vector<int>& path)
    {
        MctsTrace::Step& step = m_trace.steps.emplace_back(snapshot(phase, tree, path));
        step.deal = m_deal;
        step.grewTree = tree[path.back()].visits == 0;
        step.randomMoves = static_cast<int>(m_randomMoves.size());
        step.reward = m_reward;
        return step;
    }

    void addSelection(const Tree& tree, const std::vector<int>& path)
    {
        // UCB1 chose every node below the root, except one that has just been added.
        const int levels = static_cast<int>(path.size()) - (tree[path.back()].visits == 0 ? 2 : 1);
        const bool isByLevel = m_playout == m_wanted && levels > 0;
        if (!isByLevel)
            addPhase(Phase::Select, tree, path);
        for (int level = 0; level < levels; ++level) {
            const std::vector<int> soFar(path.begin(), path.begin() + level + 2);
            if (isByLevel)
                addPhase(Phase::Select, tree, soFar);
            m_trace.steps.back().selections.push_back(selectionOf(tree, soFar));
        }
    }

    /// Describes how the last node of `path` was selected.
    UcbSelection selectionOf(const Tree& tree, const std::vector<int>& path) const
    {
        const int parent = path[path.size() - 2];
        UcbSelection selection{{}, tree[path.back()].mover, tree[parent].visits, m_constant};
        for (std::size_t depth = 1; depth + 1 < path.size(); ++depth)
            selection.path.push_back(m_problem.name(tree[path[depth]].move));
        for (const auto& [from, child] : m_compared) {
            if (from != parent)
                continue;
            if (child == path.back())
                selection.chosen = static_cast<int>(selection.children.size());
            const auto& node = tree[child];
            selection.children.push_back(
                {m_problem.name(node.move), node.total, node.visits, node.availability, node.mean(),
                 node.explorationTerm(m_constant), node.upperBound(m_constant)});
        }
        return selection;
    }

    MctsTrace::Step snapshot(Phase phase, const Tree& tree, const std::vector<int>& path) const
    {
        MctsTrace::Step step{phase, tree.front().visits,
                             std::vector<MctsTrace::Tally>(m_rootMoves.size())};
        for (const int id : tree.front().children)
            step.tallies[indexOf(tree[id].move)] =
                MctsTrace::Tally::of(tree[id].visits, tree[id].total, tree[id].squares);
        step.tree.push_back(
            {.mover = m_trace.seat, .visits = step.playouts, .isOnPath = !path.empty()});
        addChildren(tree, path, 0, 0, step.tree);
        return step;
    }

    /// Adds the most visited children of node `id`, and the child on the path, below the last node
    /// of `top`.
    void addChildren(const Tree& tree, const std::vector<int>& path, int id, std::size_t depth,
                     std::vector<MctsTrace::Node>& top) const
    {
        const auto isOnPath = [&](int node) {
            return depth + 1 < path.size() && path[depth + 1] == node;
        };
        std::vector<int> children = tree[id].children;
        std::ranges::stable_sort(children, std::greater(), [&](int child) {
            return std::pair(isOnPath(child), tree[child].visits);
        });
        constexpr std::array<std::size_t, 3> widths{4, 2, 0};
        const std::size_t width =
            std::max<std::size_t>(widths[std::min<std::size_t>(depth, 2)],
                                  std::ranges::any_of(children, isOnPath) ? 1 : 0);
        children.resize(std::min(children.size(), width));
        std::ranges::sort(children);

        const int parent = static_cast<int>(top.size()) - 1;
        top[parent].hidden = static_cast<int>(tree[id].children.size() - children.size());
        for (const int child : children) {
            const auto& node = tree[child];
            top.push_back({parent, m_problem.name(node.move), node.mover, node.visits, node.mean(),
                           0, isOnPath(child)});
            addChildren(tree, path, child, depth + 1, top);
        }
    }

    const Problem& m_problem;
    double m_constant;
    std::vector<Move> m_rootMoves;
    MctsTrace& m_trace;
    std::optional<int> m_wanted;
    int m_followed = 0;
    int m_nextSnapshot = 10;

    // The current playout. Whether it is followed is known only once its path is.
    int m_playout = 0;
    bool m_mayFollow = false;
    bool m_isFollowing = false;
    typename Problem::State m_sample{};
    /// Pairs of a parent and a child.
    std::vector<std::pair<int, int>> m_compared;
    std::vector<std::pair<Seat, Move>> m_randomMoves;
    int m_deal = -1;
    double m_reward = 0;
};

} // namespace glasstable
