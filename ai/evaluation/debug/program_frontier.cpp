#include "ai/evaluation/debug/program_frontier.h"

#include "ai/trace/tree/program_frontiers.h"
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
struct FullAnswer {
    std::mutex guard;
    std::optional<Decision> decision;
};

} // namespace

Decision withOpenableFrontiers(Decision decision, const AgentSpec& program,
                               const Observation& observation)
{
    const auto ask = [program, original = decision, kept = std::make_shared<FullAnswer>()](
                         const Observation& known, const Job& job) {
        const std::scoped_lock lock(kept->guard);
        if (kept->decision)
            return *kept->decision;
        Decision again = program.create()->decide(known, job);
        if (again.exchange && !again.exchange->traceError.empty())
            throw InputError(Text("The program's whole search could not be read. %1")
                                 .arg(again.exchange->traceError));
        if (!std::ranges::equal(again.traces, original.traces, repeatsTrace))
            throw InputError(
                Text("The program was asked again, but searched differently, so this branch cannot "
                     "be shown. It uses unseeded randomness, keeps state between moves, or has "
                     "been edited."));
        kept->decision = again;
        return again;
    };
    letFrontiersOpen(decision, observation, ask);
    return decision;
}

} // namespace glasstable
