#pragma once

#include "ai/trace/tree/tree_trace.h"

namespace glasstable {

/// Passes on to a recorder only the part of a search that lies at the end of a path. What a search
/// with a transposition table does in a branch depends on all that came before, so the branch can
/// only be seen by running the whole search again.
template <class Problem, class Recorder>
class BranchTracer {
public:
    BranchTracer(const Problem& problem, TreeTrace::Path path, Recorder& recorder)
        : m_problem(problem), m_path(std::move(path)), m_recorder(recorder)
    {
    }

    void enter(bool isLeaf, bool isMax, const auto& window)
    {
        ++m_depth;
        if (isInside())
            m_recorder.enter(isLeaf, isMax, window);
    }

    void tryMove(const typename Problem::Move& move)
    {
        if (isInside())
            m_recorder.tryMove(move);
        else if (!m_isDone && m_matched == m_depth
                 && m_problem.name(move).notation == m_path[m_matched])
            ++m_matched;
    }

    void weigh(bool isNewBest, auto best, const auto& window)
    {
        if (isInside())
            m_recorder.weigh(isNewBest, best, window);
    }

    void prune(const auto& moves)
    {
        if (isInside())
            m_recorder.prune(moves);
    }

    void leave(auto value)
    {
        if (isInside())
            m_recorder.leave(value);
        m_isDone = m_isDone || m_depth == m_matched;
        --m_depth;
    }

    int currentNode() const { return isInside() ? m_recorder.currentNode() : TreeNode::none; }

    void recall(int twin, ValueBound bound)
    {
        if (isInside())
            m_recorder.recall(twin, bound);
    }

private:
    bool isInside() const { return !m_isDone && m_matched == std::ssize(m_path); }

    const Problem& m_problem;
    TreeTrace::Path m_path;
    Recorder& m_recorder;
    int m_depth = -1;
    /// How many moves of the path the search has followed.
    int m_matched = 0;
    bool m_isDone = false;
};

} // namespace glasstable
