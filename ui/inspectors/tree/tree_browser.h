#pragma once

#include "ai/trace/tree/tree_narrator.h"
#include "ui/inspectors/tree/tree_layout.h"

namespace glasstable::ui {

/// The user's place in a tree: the current step, the selected node, and which nodes must be drawn.
class TreeBrowser {
public:
    using Id = TreeNode::Id;

    static constexpr int maxDrawnWhole = 64;

    /// Starts at the end of the search. A typed tree gains the nodes below its pruned moves, and
    /// a small one is drawn whole, as in a textbook.
    explicit TreeBrowser(std::shared_ptr<const TreeTrace> tree);

    const TreeTrace& tree() const { return *m_tree; }
    const TreeWalk& walk() const { return *m_walk; }
    TreeNarrator narrator() const { return TreeNarrator(*m_tree); }
    TreeWalk::NodeState stateOf(Id id) const { return m_walk->stateOf(id, m_step); }

    int step() const { return m_step; }
    bool isAtEnd() const { return m_step == m_walk->lastStep(); }
    void setStep(int step);

    /// TreeNode::none if there is none.
    Id selected() const { return m_selected; }
    void select(Id id);
    /// Keeps the drawn nodes unfolded, as long as they are next to the path to the selected node.
    void keep(const TreeLayout& drawn);
    /// Draws the next few of the `count` siblings from `first` on.
    void unfold(Id first, int count);
    bool showsEverything() const { return m_everything; }
    void setShowsEverything(bool everything) { m_everything = everything; }
    /// Puts a subtree that has been searched again under its frontier node, and selects that.
    void graft(Id frontier, const TreeTrace& subtree);

    /// Returns the selected node or, if there is none, the node that the search is at.
    Id subject() const;
    /// The cut that is being explained, or TreeNode::none.
    Id cutInView() const;
    /// The position found in the transposition table that is being explained, or TreeNode::none.
    Id hitInView() const;
    TreeFocus focus() const;
    /// Counts the nodes that are visible at this step.
    int countInView() const;

private:
    std::shared_ptr<const TreeTrace> m_tree;
    std::unique_ptr<const TreeWalk> m_walk;
    /// The cut that is shown beside the best line until the user selects something else.
    Id m_exampleCut;
    /// Takes the place of that cut, if the search used a table.
    Id m_exampleHit;
    int m_step;
    Id m_selected = TreeNode::none;
    std::set<Id> m_unfolded;
    bool m_everything;
};

} // namespace glasstable::ui
