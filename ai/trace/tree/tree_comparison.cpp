#include "ai/algorithms/expectimax.h"
#include "ai/trace/tree/tree_values.h"
#include "core/base/json_equality.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

using Fault = Difference::Fault;
using Found = std::optional<Difference>;
using Id = TreeNode::Id;

/// Walks through two searches together. It says where they first differ, and leaves it to an audit
/// to say whether either is wrong.
class TreeComparer {
public:
    TreeComparer(const TreeTrace& tree, const TreeTrace& reference)
        : m_tree(tree), m_reference(reference)
    {
        for (const TreeTrace* each : {&tree, &reference}) {
            for (const TreeNode& node : each->nodes) {
                if (node.isPruned())
                    continue;
                m_lowest = std::fmin(m_lowest, node.value);
                m_highest = std::fmax(m_highest, node.value);
            }
        }
    }

    Found atNode(Id own, Id other) const
    {
        // A search that finds a position in its table can only be compared by the value there.
        if (m_tree[own].type == TreeNode::Type::Table
            || m_reference[other].type == TreeNode::Type::Table)
            return onRecall(own, other);
        if (Found found = onChance(own, other))
            return found;
        if (Found found = onEntry(own, other))
            return found;
        const bool areRecorded = !m_tree[own].isFrontier && !m_reference[other].isFrontier;
        if (Found found = areRecorded ? amongChildren(own, other) : std::nullopt)
            return found;
        return onReturn(own, other);
    }

private:
    /// A value outside the window is only a bound, so two such values on the same side count as
    /// equal.
    static bool agreeWithin(Window window, double value, double expected)
    {
        const auto clamped = [&](double each) {
            return std::max(window.alpha, std::min(each, window.beta));
        };
        return areNearlyEqual(clamped(value), clamped(expected));
    }

    /// A bound that lies beyond every value, such as 9999, stands for infinity.
    Window withInfinities(Window window) const
    {
        return {window.alpha < m_lowest ? -infinity : window.alpha,
                window.beta > m_highest ? infinity : window.beta};
    }

    Found onRecall(Id own, Id other) const
    {
        const TreeNode& node = m_tree[own];
        const TreeNode& expected = m_reference[other];
        if (agreeWithin(expected.onEntry, node.value, expected.value))
            return std::nullopt;
        const Text fault = node.type == TreeNode::Type::Table
                               ? Text("The agent takes %1 from its transposition table, but the "
                                      "reference finds %2.")
                               : Text("The agent returns %1, but the reference has %2 for this "
                                      "position in its transposition table.");
        return found(Fault::WrongValue, own, other,
                     fault.arg(treeValue(node.value)).arg(treeValue(expected.value)));
    }

    Found onChance(Id own, Id other) const
    {
        const TreeNode& node = m_tree[own];
        const TreeNode& expected = m_reference[other];
        if (node.probability && expected.probability
            && std::abs(*node.probability - *expected.probability) > 1e-6) {
            return found(Fault::Other, own, other,
                         Text("The agent gives this outcome a probability of %1, and the reference "
                              "gives it %2.")
                             .arg(probabilityText(*node.probability))
                             .arg(probabilityText(*expected.probability)));
        }
        if (!node.isInner() || !expected.isInner() || node.isChance() == expected.isChance())
            return std::nullopt;
        return found(Fault::Other, own, other,
                     node.isChance() ? Text("The agent treats this as a chance node, but in the "
                                            "reference a player chooses here.")
                                     : Text("The agent lets a player choose here, but in the "
                                            "reference this is a chance node."));
    }

    Found onEntry(Id own, Id other) const
    {
        const TreeNode& node = m_tree[own];
        const TreeNode& expected = m_reference[other];
        if (node.isInner() != expected.isInner()) {
            const Text fault = node.isInner()
                                   ? Text("The agent keeps searching at depth %1, where the "
                                          "reference stops and scores the position.")
                                   : Text("The agent stops at depth %1 and scores the position, "
                                          "where the reference searches deeper.");
            return found(Fault::Depth, own, other, fault.arg(node.depth));
        }
        if (node.type != expected.type) {
            return found(Fault::Swapped, own, other,
                         (node.type == TreeNode::Type::Max
                              ? Text("The agent treats this as a MAX node, but %1 is to move, and "
                                     "wants the lowest value.")
                              : Text("The agent treats this as a MIN node, but %1 is to move, and "
                                     "wants the highest value."))
                             .arg(m_reference.chooserAt(other).name));
        }
        const bool bothPrune = m_tree.settings.pruning && m_reference.settings.pruning;
        if (bothPrune && withInfinities(node.onEntry) != withInfinities(expected.onEntry)) {
            return found(Fault::BoundsNotPassed, own, other,
                         Text("The agent enters this node with α %1 and β %2, and the reference "
                              "with α %3 and β %4.")
                             .arg(treeValue(node.onEntry.alpha))
                             .arg(treeValue(node.onEntry.beta))
                             .arg(treeValue(expected.onEntry.alpha))
                             .arg(treeValue(expected.onEntry.beta)));
        }
        return std::nullopt;
    }

    Found amongChildren(Id own, Id other) const
    {
        const std::vector<Id> mine = searchedChildren(m_tree, own);
        const std::vector<Id> theirs = searchedChildren(m_reference, other);
        for (std::size_t at = 0; at < std::min(mine.size(), theirs.size()); ++at) {
            if (m_tree.moveTo(mine[at]).notation != m_reference.moveTo(theirs[at]).notation)
                return found(Fault::MoveOrder, mine[at], theirs[at],
                             Text("The agent tries %1 where the reference tries %2. A different "
                                  "move order is not a bug, but it changes the cuts from here on.")
                                 .arg(m_tree.moveTo(mine[at]).phrase)
                                 .arg(m_reference.moveTo(theirs[at]).phrase));
            if (Found below = atNode(mine[at], theirs[at]))
                return below;
        }
        if (mine.size() == theirs.size())
            return std::nullopt;
        return cutDiffers(own, other, std::min(mine.size(), theirs.size()),
                          mine.size() > theirs.size());
    }

    /// Explains a node where both searches tried the same `searched` moves, and then only one
    /// continued. `goesOn` is true if that one is the agent.
    Difference cutDiffers(Id own, Id other, std::size_t searched, bool goesOn) const
    {
        const TreeNode& last = m_reference[m_reference.children(other)[searched - 1]];
        const auto [alpha, beta] = last.parentWindow;
        if (goesOn && !m_reference[other].isCut())
            return found(Fault::MoveOrder, own, other,
                         Text("The agent tries a move that the reference does not have."));
        const Text fault = goesOn ? Text("The reference cuts after %1 of this node's moves, when α "
                                         "is %2 and β is %3. The agent keeps searching.")
                                  : Text("The agent cuts after %1 of this node's moves, when α is "
                                         "%2 and β is %3. The reference keeps searching.");
        if (!goesOn && (!m_reference.settings.pruning || last.parentWindow.isClosed()))
            return found(
                Fault::Other, own, other,
                Text("The agent cuts here, but the reference's settings make it keep searching."));
        return found(goesOn ? Fault::MissedCut : Fault::WrongCut, own, other,
                     fault.arg(searched).arg(treeValue(alpha)).arg(treeValue(beta)));
    }

    Found onReturn(Id own, Id other) const
    {
        const TreeNode& node = m_tree[own];
        const TreeNode& expected = m_reference[other];
        if (agreeWithin(node.isInner() ? expected.onEntry : Window(), node.value, expected.value))
            return std::nullopt;

        Fault fault = Fault::WrongValue;
        Text words = Text("The children have the same values, but the agent returns %1 where the "
                          "reference returns %2.");
        if (node.isFrontier || expected.isFrontier) {
            words = Text("The agent returns %1 where the reference returns %2. The searches first "
                         "differ below the recorded levels. An audit checks every level.");
        } else if (!node.isInner()) {
            fault = Fault::Evaluation;
            words = Text("The agent scores this leaf %1, and the reference scores it %2. The "
                         "reference's score is %3.");
        }
        return found(fault, own, other,
                     words.arg(treeValue(node.value))
                         .arg(treeValue(expected.value))
                         .arg(m_reference.valueMeaning));
    }

    static std::vector<Id> searchedChildren(const TreeTrace& tree, Id id)
    {
        std::vector<Id> children = tree.children(id);
        std::erase_if(children, [&](Id child) { return tree[child].isPruned(); });
        return children;
    }

    Difference found(Fault fault, Id own, Id other, const Text& explanation) const
    {
        const TreeTrace::Path path = m_tree.pathTo(own);
        std::vector<Text> moves(path.size());
        std::ranges::transform(path, moves.begin(), Text::plain);
        const Text place =
            path.empty() ? Text("At the root:") : Text("After %1:").arg(Text::list(moves));
        return {fault, Text::lines({place, explanation}), {{{.node = own}, {.node = other}}}, path};
    }

    const TreeTrace& m_tree;
    const TreeTrace& m_reference;
    /// The range of the values in both trees.
    double m_lowest = infinity;
    double m_highest = -infinity;
};

} // namespace

std::optional<Difference> TreeTrace::differenceFrom(const TreeTrace& reference) const
{
    const Heading& from = reference.heading;
    if (heading.isSampled && from.isSampled && !isSameJson(*heading.position, *from.position))
        return Difference{.explanation =
                              Text("The two agents sampled different hidden cards, so they "
                                   "searched different positions. Compare them with open hands.")};
    if (settings.depth != reference.settings.depth
        && visitedByDepth.size() != reference.visitedByDepth.size()) {
        return Difference{Fault::Depth,
                          Text("The agent's search has depth %1, and the reference's has depth %2. "
                               "Give both the same depth to compare them node by node.")
                              .arg(settings.depth)
                              .arg(reference.settings.depth)};
    }
    return TreeComparer(*this, reference).atNode(root, root);
}

} // namespace glasstable
