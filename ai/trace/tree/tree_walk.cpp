#include "ai/trace/tree/tree_walk.h"

#include <cassert>

namespace glasstable {

TreeWalk::TreeWalk(const TreeTrace& tree)
    : m_tree(tree), m_reached(tree.nodes.size()), m_finished(tree.nodes.size())
{
    addSteps(TreeTrace::root);
}

void TreeWalk::addSteps(Id id)
{
    const TreeNode& node = m_tree[id];
    if (!node.isInner()) {
        // In a typed tree, a position that is found in the table has nodes below it.
        addStep(Step::Kind::Score, id);
        for (Id below = id; below < node.end; ++below)
            m_reached[below] = m_finished[below] = lastStep();
        return;
    }
    m_reached[id] = addStep(Step::Kind::Enter, id);
    const std::vector<Id> children = m_tree.children(id);
    for (const Id child : children) {
        if (m_tree[child].isPruned()) {
            for (Id below = child; below < m_tree[child].end; ++below)
                m_reached[below] = m_finished[below] = lastStep() + 1;
        } else {
            addSteps(child);
            addStep(Step::Kind::Weigh, child);
        }
    }
    if (node.isCut() && !node.isFrontier)
        addStep(Step::Kind::Cut, id);
    m_finished[id] = addStep(Step::Kind::Return, id);
}

int TreeWalk::addStep(Step::Kind kind, Id id)
{
    m_steps.push_back({kind, id});
    return lastStep();
}

TreeWalk::Id TreeWalk::activeNode(int step) const
{
    assert(step >= 0 && step <= lastStep());
    const auto [kind, node] = m_steps[step];
    return kind == Step::Kind::Weigh ? m_tree[node].parent : node;
}

TreeWalk::NodeState TreeWalk::stateOf(Id id, int step) const
{
    const TreeNode& node = m_tree[id];
    if (step < m_reached[id])
        return {};
    if (node.isPruned())
        return {NodeState::Phase::Pruned};
    if (step >= m_finished[id])
        return {NodeState::Phase::Done, node.value, node.onExit, node.bestChild, node.isCut()};

    NodeState open{NodeState::Phase::Open, std::nullopt, node.onEntry};
    for (const Id child : m_tree.children(id)) {
        const TreeNode& weighed = m_tree[child];
        if (weighed.isPruned()) {
            open.isCut = step >= m_reached[child];
        } else if (step > m_finished[child]) {
            open.value = weighed.parentBest;
            open.window = weighed.parentWindow;
            open.bestChild = weighed.wasNewBest ? child : open.bestChild;
        }
    }
    return open;
}

bool TreeWalk::showsChildren(Id id, int step) const
{
    const bool hasChildren = m_tree[id].end > id + 1;
    return hasChildren && (step < m_reached[id] ? m_tree.isTyped : m_tree[id].isInner());
}

int TreeWalk::over(int step) const
{
    if (step == lastStep())
        return step;
    const auto [kind, node] = m_steps[step + 1];
    return kind == Step::Kind::Enter || kind == Step::Kind::Score ? m_finished[node] + 1 : step + 1;
}

int TreeWalk::out(int step) const
{
    const Id active = activeNode(step);
    const bool hasReturned = step == m_finished[active] && active != TreeTrace::root;
    return m_finished[hasReturned ? m_tree[active].parent : active];
}

std::optional<int> TreeWalk::nextCut(int step) const
{
    return findAfter(step, [](const Step& later) { return later.kind == Step::Kind::Cut; });
}

std::optional<int> TreeWalk::nextTableHit(int step) const
{
    return findAfter(step, [this](const Step& later) {
        return later.kind == Step::Kind::Score && m_tree[later.node].type == TreeNode::Type::Table;
    });
}

std::optional<int> TreeWalk::nextChangeOfBestMove(int step) const
{
    return findAfter(step, [this](const Step& later) {
        const TreeNode& node = m_tree[later.node];
        return later.kind == Step::Kind::Weigh && node.parent == TreeTrace::root && node.wasNewBest;
    });
}

std::optional<int> TreeWalk::findAfter(int step,
                                       const std::function<bool(const Step&)>& wanted) const
{
    const int count = lastStep() + 1;
    for (int ahead = 1; ahead <= count; ++ahead) {
        if (wanted(m_steps[(step + ahead) % count]))
            return (step + ahead) % count;
    }
    return std::nullopt;
}

Window displayedWindow(const TreeTrace& tree, const TreeNode& node,
                       const TreeWalk::NodeState& state)
{
    return tree.problem ? state.window : node.onEntry;
}

} // namespace glasstable
