#pragma once

#include "ai/trace/tree_recorder.h"

namespace glasstable::test {

/// A game tree given node by node, as in a textbook.
class TypedTree {
public:
    using Position = int;
    using Move = int;

    /// The first node added is the root, and has no parent.
    int add(const std::string& name, int parent, int value = 0)
    {
        const int id = static_cast<int>(m_nodes.size());
        m_nodes.push_back({name, {}, value, parent < 0 || !m_nodes[parent].isMax});
        if (parent >= 0)
            m_nodes[parent].children.push_back(id);
        return id;
    }

    bool isOver(int node) const { return m_nodes[node].children.empty(); }
    bool isMaxToMove(int node) const { return m_nodes[node].isMax; }
    std::vector<int> moves(int node) const { return m_nodes[node].children; }
    static int after(int /*node*/, int move) { return move; }
    int evaluate(int node) const { return m_nodes[node].value; }

    MoveName name(int move) const
    {
        const std::string& label = m_nodes[move].name;
        return {label, label, Text::plain(label)};
    }

    int parse(const std::string& name) const
    {
        return static_cast<int>(std::ranges::find(m_nodes, name, &Node::name) - m_nodes.begin());
    }

    static void describe(int /*root*/, TreeTrace& tree)
    {
        tree.max = {0, Text::plain("Max")};
        tree.min = {1, Text::plain("Min")};
        tree.valueMeaning = Text::plain("the leaf's number");
    }

    std::shared_ptr<TreeTrace> search(SearchSettings settings) const
    {
        auto tree = std::make_shared<TreeTrace>();
        recordSearch(*this, 0, settings, {}, {}, *tree);
        return tree;
    }

private:
    struct Node {
        std::string name;
        std::vector<int> children;
        int value = 0;
        bool isMax = true;
    };

    std::vector<Node> m_nodes;
};

/// Figure 1 of the Triple Triad paper. It gives no values to the leaves that are pruned, so these
/// are large ones, easy to spot if they ever show.
inline TypedTree figureOne()
{
    TypedTree tree;
    const int a = tree.add("A", -1);
    const int b = tree.add("B", a);
    const int c = tree.add("C", a);
    const auto addPair = [&tree](const std::string& name, int parent, int left, int right) {
        const int node = tree.add(name, parent);
        tree.add(name + "1", node, left);
        tree.add(name + "2", node, right);
    };
    addPair("D", b, -1, 3);
    addPair("E", b, 5, 99);
    addPair("F", c, -6, -4);
    addPair("G", c, 50, 60);
    return tree;
}

} // namespace glasstable::test
