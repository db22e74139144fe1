#include "ai/trace/tree/program_frontiers.h"

#include "ai/trace/tree/tree_trace.h"

#include <algorithm>

namespace glasstable {
namespace {

/// A move may have been searched again with another window. Its last search counts.
std::optional<TreeNode::Id> lastNodeAt(const TreeTrace& tree, const TreeTrace::Path& path)
{
    std::optional<TreeNode::Id> found = TreeTrace::root;
    for (const std::string& move : path) {
        const std::vector<TreeNode::Id> children = tree.children(*found);
        found.reset();
        for (const TreeNode::Id child : children) {
            if (tree.moveTo(child).notation == move)
                found = child;
        }
        if (!found)
            break;
    }
    return found;
}

TreeTrace branchOfFullTrace(const Decision& full, std::size_t index, const TreeNode& shownRoot,
                            const TreeTrace::Path& path)
{
    const auto* tree = index < full.traces.size()
                           ? dynamic_cast<const TreeTrace*>(full.traces[index].get())
                           : nullptr;
    const bool isSameRun = tree && tree->nodes.front().visited == shownRoot.visited
                           && tree->nodes.front().value == shownRoot.value;
    const auto top = isSameRun ? lastNodeAt(*tree, path) : std::nullopt;
    if (!top)
        throw InputError(Text("This node cannot be opened, because the program searched "
                              "differently when it was asked again."));
    if ((*tree)[*top].end == *top + 1)
        throw InputError(Text("This node cannot be opened, because the program does not send this "
                              "level. The search may be too large."));
    return tree->branch(*top);
}

} // namespace

void letFrontiersOpen(Decision& decision, const Observation& observation, const AskProgram& ask)
{
    for (std::size_t index = 0; index < decision.traces.size(); ++index) {
        const auto* shown = dynamic_cast<const TreeTrace*>(decision.traces[index].get());
        if (!shown || std::ranges::none_of(shown->nodes, &TreeNode::isFrontier))
            continue;
        const auto tree = std::make_shared<TreeTrace>(*shown);
        tree->replayBranch = [observation, ask, index, root = shown->nodes.front()](
                                 const TreeTrace::Path& path, const Job& job) {
            const Job inFull{.tracing = true, .stop = job.stop, .tracesInFull = true};
            return branchOfFullTrace(ask(observation, inFull), index, root, path);
        };
        decision.traces[index] = tree;
    }
}

} // namespace glasstable
