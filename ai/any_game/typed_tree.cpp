#include "ai/any_game/typed_tree.h"

#include "ai/any_game/search_parameters.h"
#include "ai/trace/tree/expectimax_recorder.h"
#include "ai/trace/tree/search_run.h"
#include "ai/trace/tree/tree_values.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <set>
#include <utility>

namespace glasstable {
namespace {

/// A, B, ... Z, AA, AB, ...
std::string letters(int index)
{
    const std::string last(1, static_cast<char>('A' + index % 26));
    return index < 26 ? last : letters(index / 26 - 1) + last;
}

} // namespace

std::string TypedTree::formatValue(double value)
{
    return fmt::format("{}", value);
}

TypedTree TypedTree::generate(int depth, int branching, int spread, Rng& rng)
{
    TypedTree tree;
    tree.add({}, -1);
    for (int node = 0; node < std::ssize(tree.m_nodes); ++node) {
        if (tree.m_nodes[node].depth == depth)
            tree.setValue(node, static_cast<int>(rng.below(2 * spread + 1)) - spread);
        for (int child = 0; child < branching && tree.m_nodes[node].depth < depth; ++child)
            tree.add({}, node);
        if (std::ssize(tree.m_nodes) > maxNodes)
            throw InputError(Text("A tree may have at most %1 nodes.").arg(maxNodes));
    }
    tree.nameTheRest();
    return tree;
}

TypedTree TypedTree::figureOne()
{
    return read("(((-1 3) (5 9)) ((-6 -4) (7 8)))");
}

int TypedTree::add(const std::string& name, int parent, double value)
{
    const auto id = static_cast<int>(m_nodes.size());
    assert(parent < id && (parent < 0) == (id == 0));
    m_nodes.push_back({name,
                       {},
                       value,
                       parent < 0 ? 0 : m_nodes[parent].depth + 1,
                       defaultMoverBelow(parent),
                       std::nullopt,
                       parent});
    if (parent >= 0)
        m_nodes[parent].children.push_back(id);
    return id;
}

Mover TypedTree::defaultMoverBelow(int parent) const
{
    while (parent >= 0 && moverAt(parent) == Mover::Chance)
        parent = m_nodes[parent].parent;
    return parent >= 0 && isMaxToMove(parent) ? Mover::Min : Mover::Max;
}

bool TypedTree::hasChance() const
{
    return std::ranges::find(m_nodes, Mover::Chance, &Node::mover) != m_nodes.end();
}

bool TypedTree::isPlain() const
{
    return std::ranges::all_of(m_nodes, [this](const Node& node) {
        return node.mover == defaultMoverBelow(node.parent) && std::isfinite(node.value)
               && node.value == std::round(node.value);
    });
}

double TypedTree::probability(int node, int outcome) const
{
    return m_nodes[outcome].probability.value_or(
        1 / static_cast<double>(m_nodes[node].children.size()));
}

void TypedTree::nameTheRest()
{
    std::set<std::string> taken;
    for (const Node& node : m_nodes)
        taken.insert(node.name);
    int nextLetters = 0;
    std::vector<std::pair<int, std::string>> queue{{0, {}}}; // A node, and its name if a leaf.
    for (std::size_t next = 0; next < queue.size(); ++next) {
        Node& node = m_nodes[queue[next].first];
        std::string wanted = queue[next].second;
        while (node.name.empty()) {
            if (!node.children.empty())
                wanted = letters(nextLetters++);
            if (taken.insert(wanted).second)
                node.name = wanted;
            wanted += "'";
        }
        for (std::size_t place = 0; place < node.children.size(); ++place)
            queue.emplace_back(node.children[place], node.name + std::to_string(place + 1));
    }
}

std::string TypedTree::toString(int node) const
{
    std::vector<std::string> children;
    for (const int child : m_nodes[node].children) {
        const bool hasDefaultName =
            m_nodes[child].name == m_nodes[node].name + std::to_string(children.size() + 1);
        const std::string value = formatValue(m_nodes[child].value);
        if (!isOver(child))
            children.push_back(toString(child));
        else
            children.push_back(hasDefaultName ? value : m_nodes[child].name + "=" + value);
        if (const auto probability = m_nodes[child].probability) {
            const std::string shown = probabilityText(*probability).english();
            children.back().insert(
                0,
                (shown.find('/') == std::string::npos ? formatValue(*probability) : shown) + "*");
        }
    }
    std::string head = m_nodes[node].name;
    if (moverAt(node) != defaultMoverBelow(m_nodes[node].parent)
        || std::ranges::count(moverNames, lowerCase(head)) > 0)
        head += "=" + std::string(moverNames.at(static_cast<std::size_t>(moverAt(node))));
    return head + "(" + join(children, " ") + ")";
}

PositionKey TypedTree::key(int node) const
{
    std::string shape = isOver(node)
                            ? formatValue(evaluate(node))
                            : std::string(moverNames.at(static_cast<std::size_t>(moverAt(node))));
    for (const int child : m_nodes[node].children)
        shape += " " + std::to_string(key(child));
    return std::hash<std::string>()(shape);
}

SearchRun<int> TypedTree::run(SearchSettings settings) const
{
    if (hasChance() && !settings.isExpectimax)
        throw InputError(Text("This tree has a chance node, which minimax and alpha-beta cannot "
                              "search. Use expectimax."));
    settings.depth = std::ranges::max_element(m_nodes, {}, &Node::depth)->depth;
    if (!settings.isExpectimax) {
        SearchRun<int> searched = runSearch(*this, 0, settings, {.tracing = true}, settings.depth);
        for (const auto& tree : searched.trees)
            tree->isTyped = true;
        return searched;
    }
    const auto tree = std::make_shared<TreeTrace>();
    const auto result = recordExpectimax(*this, 0, settings.depth, {}, *tree, settings.depth);
    if (std::ranges::any_of(tree->nodes,
                            [](const TreeNode& node) { return std::isnan(node.value); }))
        throw InputError(Text("A chance node has both inf and -inf as outcomes, so it has no "
                              "expected value. Use large numbers instead."));
    tree->isTyped = true;
    return {result.move.value_or(0), result.nodes, {tree}};
}

Decision TypedTree::decide(SearchSettings settings) const
{
    const SearchRun<int> searched = run(settings);
    return {searched.trees.back()->bestMove(),
            searched.reason(),
            searched.nodes,
            {searched.trees.begin(), searched.trees.end()}};
}

std::shared_ptr<TreeTrace> TypedTree::search(const SearchSettings& settings) const
{
    return run(settings).trees.back();
}

std::span<const OptionSpec> TypedTree::searchOptions()
{
    static const std::vector<OptionSpec> options = [] {
        std::vector<OptionSpec> specs = searchSwitches();
        specs.insert(specs.begin(), orderParameter());
        return specs;
    }();
    return options;
}

SearchSettings TypedTree::settingsOf(std::string_view agent)
{
    const std::size_t colon = agent.find(':');
    constexpr std::array names{"minimax", "alphabeta", "expectimax"};
    const auto algorithm =
        indexOfName(names, std::identity(), lowerCase(trimmed(agent.substr(0, colon))),
                    Text("There is no agent \"%1\"."));
    if (algorithm == 2 && colon != std::string_view::npos)
        throw InputError(
            Text("Expectimax has no parameters on a typed tree. It visits every node."));

    // On a typed tree, the orders `best` and `worst` are other names for `optimal` and `pessimal`.
    std::vector<OptionSpec> specs(searchOptions().begin(), searchOptions().end());
    specs.front().choices.insert(specs.front().choices.end(), {{"best", {}}, {"worst", {}}});
    Options options(specs);
    if (colon != std::string_view::npos) {
        for (const std::string_view assignment : split(agent.substr(colon + 1), ','))
            options.assign(assignment);
    }
    SearchSettings settings = searchSettingsFrom(options, algorithm == 1);
    settings.isExpectimax = algorithm == 2;
    if (settings.order == MoveOrder::BestFirst || settings.order == MoveOrder::WorstFirst)
        settings.order =
            settings.order == MoveOrder::BestFirst ? MoveOrder::Optimal : MoveOrder::Pessimal;
    return settings;
}

MoveName TypedTree::name(int move) const
{
    const std::string& label = m_nodes[move].name;
    return {label, label, Text::plain(label)};
}

void TypedTree::describe(int root, TreeTrace& tree) const
{
    tree.heading.title = tree.settings.pruning ? Text("Alpha-beta") : Text("Minimax");
    if (tree.settings.isExpectimax)
        tree.heading.title = Text("Expectimax");
    tree.max = {0, Text("Max")};
    tree.min = {1, Text("Min")};
    tree.valueMeaning = Text("Max's payoff");
    std::vector<int> level{root};
    while (!level.empty() && std::ssize(tree.minimaxByDepth) <= tree.settings.depth) {
        tree.minimaxByDepth.push_back(level.size());
        std::vector<int> below;
        for (const int node : level)
            below.insert(below.end(), m_nodes[node].children.begin(), m_nodes[node].children.end());
        level = std::move(below);
    }
    tree.reachesEnd = level.empty();
    if (tree.settings.isExpectimax) // It visits every node, so there is nothing to compare.
        tree.minimaxByDepth.clear();
    if (!tree.reachesEnd)
        tree.valueMeaning = Text("Max's payoff, or 0 where the search stops early");
}

} // namespace glasstable
