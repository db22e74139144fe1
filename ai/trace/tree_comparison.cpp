#include "ai/trace/comparison.h"
#include "ai/trace/tree_story.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

using Fault = Difference::Fault;
using Found = std::optional<Difference>;
using Id = TreeNode::Id;

/// Walks two searches in step. Whatever has been walked is the same in both, so the first thing
/// that differs is the cause, and not an effect.
class TreeComparer {
public:
    TreeComparer(const TreeTrace& tree, const TreeTrace& reference)
        : m_tree(tree), m_reference(reference)
    {
    }

    Found atNode(Id own, Id other) const
    {
        if (Found found = onEntry(own, other))
            return found;
        const bool areRecorded = !m_tree[own].isFrontier && !m_reference[other].isFrontier;
        if (Found found = areRecorded ? amongChildren(own, other) : std::nullopt)
            return found;
        return onReturn(own, other);
    }

private:
    Found onEntry(Id own, Id other) const
    {
        const TreeNode& node = m_tree[own];
        const TreeNode& expected = m_reference[other];
        if (node.isInner() != expected.isInner()) {
            const Text fault =
                node.isInner()
                    ? Text("It searches on at depth %1, where the reference stops and scores the "
                           "position. Look at the test that ends the search.")
                    : Text("It stops at depth %1 and scores the position, where the reference "
                           "looks further. Look at the test that ends the search.");
            return found(Fault::Depth, own, other, fault.arg(node.depth));
        }
        if (node.type != expected.type) {
            return found(Fault::Swapped, own, other,
                         (node.type == TreeNode::Type::Max
                              ? Text("It takes this for a MAX node, but %1 is to move, and wants "
                                     "the lowest value.")
                              : Text("It takes this for a MIN node, but %1 is to move, and wants "
                                     "the highest value."))
                             .arg(m_reference.chooserAt(other).name));
        }
        const bool bothPrune = m_tree.settings.pruning && m_reference.settings.pruning;
        if (bothPrune && node.onEntry != expected.onEntry) {
            return swappedAt(node.parent)
                .value_or(found(Fault::BoundsNotPassed, own, other,
                                Text("It comes here with α %1 and β %2, but the moves before had "
                                     "made them %3 and %4. Each call must be given the α and β "
                                     "that its parent holds by then.")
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
                             Text("It tries %1 where the reference tries %2. Another order is no "
                                  "fault, but changes the cuts from here on.")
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

    /// Both have searched the same `searched` moves, and then only one of them goes on.
    Difference cutDiffers(Id own, Id other, std::size_t searched, bool goesOn) const
    {
        const TreeNode& last = m_reference[m_reference.children(other)[searched - 1]];
        const auto [alpha, beta] = last.parentWindow;
        if (goesOn && !m_reference[other].isCut())
            return found(Fault::MoveOrder, own, other,
                         Text("It tries a move that the reference does not have."));
        Text fault = Text("After %1 of its moves α is %2 and β is %3, so the window is still open. "
                          "Yet it cuts the rest, and one of them may be the best.");
        if (goesOn && alpha == beta)
            fault = Text("After %1 of its moves α and β are both %2, yet it searches on. The "
                         "reference cuts when β ≤ α, and not only when β < α.");
        else if (goesOn)
            fault = Text("After %1 of its moves α is %2 and β is %3. The window has closed, so the "
                         "rest cannot matter, yet it searches on.");
        else if (!m_reference.settings.pruning || last.parentWindow.isClosed())
            return found(Fault::Other, own, other,
                         Text("It cuts here, and the reference is set to search on."));
        return found(goesOn ? Fault::MissedCut : Fault::WrongCut, own, other,
                     fault.arg(searched).arg(treeValue(alpha)).arg(treeValue(beta)));
    }

    Found onReturn(Id own, Id other) const
    {
        const TreeNode& node = m_tree[own];
        const TreeNode& expected = m_reference[other];
        // Outside the window, a value says only on which side of it the truth lies.
        const auto withinWindow = [&](int value) {
            return std::max(expected.onEntry.alpha, std::min(value, expected.onEntry.beta));
        };
        if (node.isInner() ? withinWindow(node.value) == withinWindow(expected.value)
                           : node.value == expected.value)
            return std::nullopt;

        Fault fault = Fault::WrongValue;
        Text words =
            Text("From the same values below, it returns %1 where the reference returns %2.");
        if (node.isFrontier || expected.isFrontier) {
            words = Text("It returns %1 where the reference returns %2. The cause lies further "
                         "down than was recorded: try a smaller depth.");
        } else if (!node.isInner() && node.value == -expected.value) {
            fault = Fault::Swapped;
            words = Text("It scores this position %1, and the reference %2. It seems to count for "
                         "the wrong side: every leaf is scored for MAX, whoever is to move.");
        } else if (!node.isInner()) {
            fault = Fault::Evaluation;
            words = Text("It scores this position %1, and the reference %2, counting %3.");
        }
        return swappedAt(own).value_or(found(fault, own, other,
                                             words.arg(treeValue(node.value))
                                                 .arg(treeValue(expected.value))
                                                 .arg(m_reference.valueMeaning)));
    }

    /// A swap first shows as a wrong window or cut. Among equal values it cannot be seen, so the
    /// proof may be a later node.
    Found swappedAt(Id own) const
    {
        Id proof = std::max(own, TreeTrace::root);
        while (proof < m_tree.size() && !m_tree.takesWrongEnd(proof))
            ++proof;
        if (own == TreeNode::none || proof == m_tree.size())
            return std::nullopt;
        const Text fault = m_tree[proof].type == TreeNode::Type::Max
                               ? Text("This MAX node returns %1, the lowest of its children's "
                                      "values. It should take the highest.")
                               : Text("This MIN node returns %1, the highest of its children's "
                                      "values. It should take the lowest.");
        // The reference's nearest node on the same line.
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

std::optional<Difference> firstDifference(const TreeTrace& tree, const TreeTrace& reference)
{
    const Trace::Heading& from = reference.heading;
    if (tree.heading.imagined && from.imagined && *tree.heading.position != *from.position)
        return Difference{.explanation =
                              Text("They imagine different hidden cards, so they search "
                                   "different positions. Compare them with open hands.")};
    return TreeComparer(tree, reference).atNode(TreeTrace::root, TreeTrace::root);
}

} // namespace glasstable
