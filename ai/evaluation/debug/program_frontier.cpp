#include "ai/evaluation/debug/program_frontier.h"

#include "ai/trace/tree/tree_trace.h"

#include <algorithm>
#include <mutex>

namespace glasstable {
namespace {

/// Whether `full` has the same nodes as `recorded`, from these two nodes down to the frontier.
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

bool repeatsTrace(const TracePtr& again, const TracePtr& original)
{
    const auto* full = dynamic_cast<const TreeTrace*>(again.get());
    const auto* recorded = dynamic_cast<const TreeTrace*>(original.get());
    return !recorded
           || (full && containsRecord(*full, TreeTrace::root, *recorded, TreeTrace::root));
}

/// The program's second answer, which serves every frontier node of one decision.
class FullAnswer {
public:
    FullAnswer(AgentSpec program, Observation observation, Traces original)
        : m_program(std::move(program)), m_observation(std::move(observation)),
          m_original(std::move(original))
    {
    }

    /// `index` is that of a search tree among the original traces. Throws InputError.
    const TreeTrace& treeAt(std::size_t index, const Job& job)
    {
        const std::scoped_lock lock(m_guard);
        if (m_full.empty())
            m_full = askAgain(job);
        return dynamic_cast<const TreeTrace&>(*m_full[index]);
    }

private:
    Traces askAgain(const Job& job) const
    {
        const Decision again = m_program.create()->decide(
            m_observation, {.tracing = true, .stop = job.stop, .tracesInFull = true});
        if (again.exchange && !again.exchange->traceError.empty())
            throw InputError(Text("The program's whole search could not be read. %1")
                                 .arg(again.exchange->traceError));
        if (!std::ranges::equal(again.traces, m_original, repeatsTrace))
            throw InputError(
                Text("The program was asked again, but searched differently, so this branch cannot "
                     "be shown. It uses unseeded randomness, keeps state between moves, or has "
                     "been edited."));
        return again.traces;
    }

    AgentSpec m_program;
    Observation m_observation;
    Traces m_original;
    std::mutex m_guard;
    Traces m_full;
};

TreeTrace branchAt(const TreeTrace& tree, const TreeTrace::Path& path)
{
    TreeNode::Id top = TreeTrace::root;
    for (const std::string& move : path) {
        // A move may have been searched again with another window. Its last search counts.
        for (const TreeNode::Id child : tree.children(top))
            top = tree.moveTo(child).notation == move ? child : top;
    }
    if (tree[top].depth != std::ssize(path) || tree[top].end == top + 1)
        throw InputError(Text("This node cannot be opened, because the program does not send this "
                              "level. The search may be too large."));
    return tree.branch(top);
}

} // namespace

Decision withOpenableFrontiers(Decision decision, const AgentSpec& program,
                               const Observation& observation)
{
    const auto answer = std::make_shared<FullAnswer>(program, observation, decision.traces);
    for (std::size_t index = 0; index < decision.traces.size(); ++index) {
        const auto* shown = dynamic_cast<const TreeTrace*>(decision.traces[index].get());
        if (!shown || std::ranges::none_of(shown->nodes, &TreeNode::isFrontier))
            continue;
        const auto tree = std::make_shared<TreeTrace>(*shown);
        tree->replayBranch = [answer, index](const TreeTrace::Path& path, const Job& job) {
            return branchAt(answer->treeAt(index, job), path);
        };
        decision.traces[index] = tree;
    }
    return decision;
}

} // namespace glasstable
