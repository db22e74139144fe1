#include "ai/algorithms/expectimax.h"
#include "ai/trace/tree/tree_narrator.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

using Fault = Difference::Fault;
using Found = std::optional<Difference>;
using Id = TreeNode::Id;

/// Walks through two searches together. Everything already visited is the same in both, so the
/// first difference is a cause and not the effect of an earlier one.
class TreeComparer {
public:
    TreeComparer(const TreeTrace& tree, const TreeTrace& reference)
        : m_tree(tree), m_reference(reference)
    {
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

    Found onRecall(Id own, Id other) const
    {
        const TreeNode& node = m_tree[own];
        const TreeNode& expected = m_reference[other];
        if (agreeWithin(expected.onEntry, node.value, expected.value))
            return std::nullopt;
        const Text fault = node.type == TreeNode::Type::Table
                               ? Text("The agent takes %1 from its transposition table, but the "
                                      "reference finds %2. Reuse an entry only at the same depth, "
                                      "and reuse a bound only if it lies outside the window.")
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
            const Text fault =
                node.isInner()
                    ? Text("The agent keeps searching at depth %1, where the reference stops and "
                           "scores the position. Check the condition that ends the recursion.")
                    : Text(
                        "The agent stops at depth %1 and scores the position, where the reference "
                        "searches deeper. Check the condition that ends the recursion.");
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
        if (bothPrune && node.onEntry != expected.onEntry) {
            return swappedAt(node.parent)
                .value_or(found(Fault::BoundsNotPassed, own, other,
                                Text("The agent enters this node with α %1 and β %2, but the "
                                     "earlier moves had changed them to %3 and %4. Pass the "
                                     "parent's current α and β to each recursive call.")
                                    .arg(treeValue(node.onEntry.alpha))
                                    .arg(treeValue(node.onEntry.beta))
                                    .arg(treeValue(expected.onEntry.alpha))
                                    .arg(treeValue(expected.onEntry.beta))));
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
        return swappedAt(own).value_or(cutDiffers(own, other, std::min(mine.size(), theirs.size()),
                                                  mine.size() > theirs.size()));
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
        Text fault =
            Text("After %1 of this node's moves, α is %2 and β is %3, so the window is still open. "
                 "The agent prunes the other moves anyway, although one of them may be the best.");
        if (goesOn && alpha == beta)
            fault = Text("After %1 of this node's moves, α and β are both %2, but the agent keeps "
                         "searching. The reference cuts when β ≤ α, and not only when β < α.");
        else if (goesOn)
            fault =
                Text("After %1 of this node's moves, α is %2 and β is %3. The window has closed, "
                     "so the other moves cannot matter, but the agent keeps searching.");
        else if (!m_reference.settings.pruning || last.parentWindow.isClosed())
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
            words = Text("The agent returns %1 where the reference returns %2. The cause is below "
                         "the recorded levels, so try a smaller depth.");
        } else if (!node.isInner() && node.value == -expected.value) {
            fault = Fault::Swapped;
            words = Text(
                "The agent scores this leaf %1, and the reference scores it %2, so the agent seems "
                "to score it for the wrong side. Score every leaf for MAX, whoever is to move.");
        } else if (!node.isInner()) {
            fault = Fault::Evaluation;
            words = Text("The agent scores this leaf %1, and the reference scores it %2. The "
                         "reference's score is %3.");
        }
        return swappedAt(own).value_or(found(fault, own, other,
                                             words.arg(treeValue(node.value))
                                                 .arg(treeValue(expected.value))
                                                 .arg(m_reference.valueMeaning)));
    }

    /// Looks for swapped max and min, which first appears as a wrong window or cut. A node whose
    /// children have equal values cannot show the swap, so later nodes are checked too.
    Found swappedAt(Id own) const
    {
        Id proof = std::max(own, TreeTrace::root);
        while (proof < m_tree.size() && !m_tree.swapsMaxAndMin(proof))
            ++proof;
        if (own == TreeNode::none || proof == m_tree.size())
            return std::nullopt;
        const Text fault = m_tree[proof].type == TreeNode::Type::Max
                               ? Text("This MAX node returns %1, the lowest of its children's "
                                      "values. It should take the highest.")
                               : Text("This MIN node returns %1, the highest of its children's "
                                      "values. It should take the lowest.");
        // Find the reference's deepest node along the same moves.
        Id other = TreeTrace::root;
        for (const std::string& move : m_tree.pathTo(proof))
            other = m_reference.child(other, move).value_or(other);
        return found(Fault::Swapped, proof, other, fault.arg(treeValue(m_tree[proof].value)));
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
};

} // namespace

std::optional<Difference> TreeTrace::differenceFrom(const TreeTrace& reference) const
{
    const Heading& from = reference.heading;
    if (heading.isSampled && from.isSampled && *heading.position != *from.position)
        return Difference{.explanation =
                              Text("The two agents sampled different hidden cards, so they "
                                   "searched different positions. Compare them with open hands.")};
    return TreeComparer(*this, reference).atNode(root, root);
}

} // namespace glasstable
