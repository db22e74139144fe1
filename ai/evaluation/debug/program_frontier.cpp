#include "ai/evaluation/debug/program_frontier.h"

#include "ai/trace/tree/tree_trace.h"

#include <algorithm>
#include <mutex>

namespace glasstable {
namespace {

/// The program's second answer, which all the trees of one decision share.
class FullAnswer {
public:
    FullAnswer(AgentSpec program, Observation observation)
        : m_program(std::move(program)), m_observation(std::move(observation))
    {
    }

    /// Null if the answer has no search tree at that index.
    std::shared_ptr<const TreeTrace> treeAt(std::size_t index, Job job)
    {
        const std::scoped_lock lock(m_guard);
        job.tracing = job.tracesInFull = true;
        if (m_traces.empty()) {
            const Decision again = m_program.create()->decide(m_observation, job);
            if (again.exchange && !again.exchange->traceError.empty())
                throw InputError(Text("The program's whole search could not be read. %1")
                                     .arg(again.exchange->traceError));
            m_traces = again.traces;
        }
        return index < m_traces.size() ? std::dynamic_pointer_cast<const TreeTrace>(m_traces[index])
                                       : nullptr;
    }

private:
    std::mutex m_guard;
    AgentSpec m_program;
    Observation m_observation;
    Traces m_traces;
};

/// Whether `full` has the same nodes as `recorded` from these two nodes down to the frontier.
bool containsRecord(const TreeTrace& full, TreeNode::Id fullId, const TreeTrace& recorded,
                    TreeNode::Id id)
{
    const TreeNode& again = full[fullId];
    const TreeNode& node = recorded[id];
    if (again.type != node.type || again.value != node.value || again.onEntry != node.onEntry
        || again.visited != node.visited
        || full.moveTo(fullId).notation != recorded.moveTo(id).notation)
        return false;
    return node.isFrontier
           || std::ranges::equal(full.children(fullId), recorded.children(id),
                                 [&](TreeNode::Id fullChild, TreeNode::Id child) {
                                     return containsRecord(full, fullChild, recorded, child);
                                 });
}

TreeTrace branchOf(const TreeTrace& tree, TreeNode::Id top)
{
    TreeTrace branch;
    branch.moves = tree.moves;
    branch.nodes.assign(tree.nodes.begin() + top, tree.nodes.begin() + tree[top].end);
    for (TreeNode& node : branch.nodes) {
        for (TreeNode::Id* link : {&node.parent, &node.end, &node.bestChild, &node.twin})
            *link = *link < top ? TreeNode::none : *link - top;
        node.depth -= tree[top].depth;
    }
    return branch;
}

TreeTrace openBranch(const TreeTrace* full, const TreeTrace& recorded, const TreeTrace::Path& path)
{
    if (!full || !containsRecord(*full, TreeTrace::root, recorded, TreeTrace::root))
        throw InputError(
            Text("The program was asked again, but searched differently, so this branch cannot be "
                 "shown. It uses unseeded randomness, keeps state between moves, or has been "
                 "edited."));
    TreeNode::Id top = TreeTrace::root;
    for (const std::string& move : path)
        top = full->child(top, move).value_or(top);
    if ((*full)[top].depth != std::ssize(path) || (*full)[top].end == top + 1)
        throw InputError(Text("The program was asked for its whole search, but it does not record "
                              "the levels below this node."));
    return branchOf(*full, top);
}

} // namespace

Decision withOpenableFrontiers(Decision decision, const AgentSpec& program,
                               const Observation& observation)
{
    const auto answer = std::make_shared<FullAnswer>(program, observation);
    for (std::size_t index = 0; index < decision.traces.size(); ++index) {
        const auto recorded = std::dynamic_pointer_cast<const TreeTrace>(decision.traces[index]);
        if (!recorded || std::ranges::none_of(recorded->nodes, &TreeNode::isFrontier))
            continue;
        auto openable = std::make_shared<TreeTrace>(*recorded);
        openable->replayBranch = [answer, index, recorded](const TreeTrace::Path& path,
                                                           const Job& job) {
            return openBranch(answer->treeAt(index, job).get(), *recorded, path);
        };
        decision.traces[index] = std::move(openable);
    }
    return decision;
}

} // namespace glasstable
