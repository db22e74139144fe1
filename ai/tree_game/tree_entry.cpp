#include "ai/tree_game/tree_entry.h"

#include "ai/algorithms/expectimax.h"
#include "core/base/strings.h"
#include "core/match/game_finder.h"

#include <map>
#include <mutex>

namespace glasstable {
namespace {

class TypedTreeAgent final : public Agent {
public:
    explicit TypedTreeAgent(const SearchSettings& settings) : m_settings(settings) {}

    Decision decide(const Observation& observation, const Job& /*job*/) override
    {
        SearchSettings settings = m_settings;
        settings.seed = observation.seed;
        return observation.view->as<TreePosition>().subtree().decide(settings);
    }

private:
    SearchSettings m_settings;
};

AgentType typedTreeAgent(const std::string& name, const Text& title,
                         const std::vector<OptionSpec>& parameters)
{
    return {name, title, Text("Searches the tree down to its leaves."), parameters,
            [name](const Options& options) {
                const std::string values = options.toString();
                return std::make_unique<TypedTreeAgent>(
                    TypedTree::settingsOf(values.empty() ? name : name + ":" + values));
            }};
}

Solution solveTreeView(const AnyView& view, bool everyBestMove, const Job& /*job*/)
{
    const auto& at = view.as<TreePosition>();
    if (at.tree->isOver(at.node))
        return {at.tree->evaluate(at.node), {}, 1};
    TreeSolution solved = solveTree(at.subtree());
    if (!everyBestMove)
        solved.moves.resize(1);
    return {at.tree->isMaxToMove(at.node) ? solved.value : -solved.value, solved.moves,
            (*solved.search)[TreeTrace::root].visited};
}

GameEntry makeTreeEntry(const HostServices& host)
{
    std::vector<OptionSpec> options(TypedTree::searchOptions().begin(),
                                    TypedTree::searchOptions().end());
    std::vector<OptionSpec::Choice>& orders = options.front().choices;
    orders.insert(orders.end(), {{"best", Text("Best first")}, {"worst", Text("Worst first")}});
    return {.game = &treeGame(),
            .agents = {typedTreeAgent("minimax", Text("Minimax"), options),
                       typedTreeAgent("alphabeta", Text("Alpha-beta"), options),
                       typedTreeAgent("expectimax", Text("Expectimax"), {})},
            .levels = {{Text("Expectimax"), "expectimax"}},
            .defaultSeats = {std::string(humanSeat), "expectimax"},
            .analysis = {.solve = solveTreeView},
            .host = host};
}

} // namespace

const GameEntry& treeEntry(const Catalog& catalog)
{
    // Agents and cases point into their entry, so one is kept for each way of running programs.
    static std::mutex guard;
    static std::map<const AgentType*, GameEntry> entries;
    const HostServices& host = catalog.games.front().host;
    const std::scoped_lock lock(guard);
    if (!entries.contains(host.programType))
        entries.emplace(host.programType, makeTreeEntry(host));
    return entries.at(host.programType);
}

std::vector<Case> readCasesOrTrees(std::string_view text, const std::string& fileName,
                                   const Catalog& catalog, std::optional<Seed> seed)
{
    const GameFinder findGame = [&catalog](const std::string& id) -> const GameEntry& {
        return isSameWord(id, treeGame().info().id) ? treeEntry(catalog) : catalog.find(id);
    };
    return readCases(text, fileName, findGame, seed);
}

Decision decideOnTree(const TypedTree& tree, const AgentSpec& agent, Seed seed, Job job)
{
    const Observation observation = observeTree(tree, seed);
    if (agent.program && observation.moves.empty())
        throw InputError(Text("The root is a chance node, so there is no move to choose."));
    job.tracing = job.tracesInFull = true;
    return agent.create()->decide(observation, job);
}

const TreeTrace* lastSearchOf(const Decision& decision)
{
    const TreeTrace* last = nullptr;
    for (const TracePtr& trace : decision.traces) {
        if (const auto* search = dynamic_cast<const TreeTrace*>(trace.get()))
            last = search;
    }
    return last;
}

double valueForMax(const TreeTrace& search, TreeNode::Id node)
{
    return search.max.seat == 0 ? search[node].value : 0 - search[node].value;
}

TreeSolution solveTree(const TypedTree& tree)
{
    const bool hasChance = tree.hasChance();
    const auto everything = tree.search({.pruning = false, .isExpectimax = hasChance});
    TreeSolution solved{.value = (*everything)[TreeTrace::root].value,
                        .search = hasChance ? everything : tree.search({})};
    for (const TreeNode::Id child : everything->children(TreeTrace::root)) {
        if (areNearlyEqual((*everything)[child].value, solved.value))
            solved.moves.push_back(everything->moveTo(child).notation);
    }
    for (TreeNode::Id id = 0; id < solved.search->size(); ++id) {
        if ((*solved.search)[id].isPruned())
            solved.pruned.push_back(solved.search->moveTo(id).notation);
    }
    return solved;
}

} // namespace glasstable
