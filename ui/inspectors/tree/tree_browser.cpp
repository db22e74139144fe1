#include "ui/inspectors/tree/tree_browser.h"

#include "ai/trace/tree/tree_outline.h"

#include <algorithm>

namespace glasstable::ui {
namespace {

constexpr int unfoldedAtOnce = 6;

TreeNode::Id firstHitWithTwin(const TreeTrace& tree)
{
    const auto hit = std::ranges::find_if(
        tree.nodes, [](const TreeNode& node) { return node.twin != TreeNode::none; });
    return hit == tree.nodes.end() ? TreeNode::none
                                   : static_cast<TreeNode::Id>(hit - tree.nodes.begin());
}

} // namespace

TreeBrowser::TreeBrowser(std::shared_ptr<const TreeTrace> tree)
    : m_tree(tree->isTyped ? std::make_shared<const TreeTrace>(withUnsearchedNodes(*tree))
                           : std::move(tree)),
      m_walk(std::make_unique<TreeWalk>(*m_tree)),
      m_exampleCut(narrator().clearestCut().value_or(TreeNode::none)),
      m_exampleHit(firstHitWithTwin(*m_tree)), m_step(m_walk->lastStep()),
      m_everything(m_tree->isTyped && m_tree->size() <= maxDrawnWhole)
{
}

void TreeBrowser::setStep(int step)
{
    m_step = std::clamp(step, 0, m_walk->lastStep());
    m_selected = TreeNode::none;
    m_unfolded.clear();
}

void TreeBrowser::select(Id id)
{
    // If the node is not visible at this step, select its nearest visible ancestor instead.
    for (Id above = id; above > TreeTrace::root; above = tree()[above].parent) {
        if (!walk().showsChildren(tree()[above].parent, m_step))
            id = tree()[above].parent;
    }
    m_selected = id;
    // Forget nodes that were unfolded on other branches, or those branches would stay open.
    std::erase_if(m_unfolded, [&](Id other) {
        return tree()[other].parent == id || !tree().contains(tree()[other].parent, id);
    });
}

void TreeBrowser::keep(const TreeLayout& drawn)
{
    if (m_everything)
        return;
    for (const TreeLayout::Row& row : drawn.rows()) {
        for (const TreeLayout::Item& item : row) {
            if (item.folded == 0 && item.node != TreeTrace::root)
                m_unfolded.insert(item.node);
        }
    }
}

void TreeBrowser::unfold(Id first, int count)
{
    Id sibling = first;
    for (int left = std::min(count, unfoldedAtOnce); left > 0; --left) {
        m_unfolded.insert(sibling);
        sibling = tree()[sibling].end;
    }
}

void TreeBrowser::graft(Id frontier, const TreeTrace& subtree)
{
    auto whole = std::make_shared<const TreeTrace>(m_tree->grafted(frontier, subtree));
    const int stepsFromEnd = m_walk->lastStep() - m_step;
    m_walk = std::make_unique<TreeWalk>(*whole);
    m_tree = std::move(whole);
    m_exampleCut = narrator().clearestCut().value_or(TreeNode::none);
    m_exampleHit = firstHitWithTwin(*m_tree);
    // Only a finished node can be opened, so all the new steps lie before this one.
    m_step = m_walk->lastStep() - stepsFromEnd;
    std::set<Id> renumbered;
    for (const Id id : m_unfolded)
        renumbered.insert(id > frontier ? id + subtree.size() - 1 : id);
    m_unfolded = std::move(renumbered);
    select(frontier);
}

TreeBrowser::Id TreeBrowser::subject() const
{
    return m_selected != TreeNode::none ? m_selected : walk().activeNode(m_step);
}

TreeBrowser::Id TreeBrowser::cutInView() const
{
    if (m_selected == TreeNode::none && isAtEnd())
        return m_exampleHit == TreeNode::none ? m_exampleCut : TreeNode::none;
    const TreeWalk::NodeState now = stateOf(subject());
    if (now.phase == TreeWalk::NodeState::Phase::Pruned)
        return tree()[subject()].parent;
    return now.isCut ? subject() : TreeNode::none;
}

TreeBrowser::Id TreeBrowser::hitInView() const
{
    if (m_selected == TreeNode::none && isAtEnd())
        return m_exampleHit;
    const bool isHit =
        tree()[subject()].type == TreeNode::Type::Table && walk().stepOf(subject()) <= m_step;
    return isHit ? subject() : TreeNode::none;
}

int TreeBrowser::countInView() const
{
    int count = 0;
    for (Id id = 0; id < tree().size();
         id = walk().showsChildren(id, m_step) ? id + 1 : tree()[id].end)
        ++count;
    return count;
}

TreeFocus TreeBrowser::focus() const
{
    TreeFocus focus{m_unfolded, {}, m_everything};
    const auto open = [&](Id id) {
        focus.shown.insert(id);
        if (walk().stepOf(id) <= m_step)
            focus.opened.insert(id);
    };
    open(subject());
    focus.shown.insert(walk()[m_step].node);
    // Show the best line from the selected node, or from the root if no node is selected.
    if (stateOf(subject()).phase == TreeWalk::NodeState::Phase::Done
        && (isAtEnd() || m_selected != TreeNode::none)) {
        for (const Id id : tree().bestLine(subject())) {
            focus.shown.insert(id);
            if (tree()[id].isChance())
                open(id);
        }
    }
    if (const Id hit = hitInView(); hit != TreeNode::none)
        focus.shown.insert({hit, std::max(tree()[hit].twin, TreeTrace::root)});
    if (const Id cut = cutInView(); cut != TreeNode::none) {
        open(cut);
        focus.shown.insert(narrator().rivalOf(cut).value_or(cut));
    }
    return focus;
}

} // namespace glasstable::ui
