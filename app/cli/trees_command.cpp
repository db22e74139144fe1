#include "app/cli/trees_command.h"

#include "ai/teaching/trees/tree_suite.h"
#include "ai/tree_game/tree_entry.h"
#include "app/catalog.h"
#include "core/base/strings.h"
#include "core/match/protocol.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace glasstable::cli {
namespace {

struct TreesOptions : AgentOptions {
    Path folder;

    explicit TreesOptions(Flags& flags)
        : AgentOptions(flags, "The agent to test (default: just list the trees)", false)
    {
        flags.add("--out", folder, "Save a case for each fault in this folder").needs = "--agent";
    }
};

void listTestTrees(Console& console)
{
    for (const TestTree& test : testTrees()) {
        if (console.json) {
            printJsonLine(toJson(test), console);
            continue;
        }
        const TreeSolution solved = solveTree(test.tree);
        fmt::print(console.out, "{}: {}\n  {}\n  Value {}, best move {}, pruned: {}\n  {}\n\n",
                   test.name, test.title.english(), test.tree.toString(),
                   TypedTree::formatValue(solved.value), join(solved.moves, " or "),
                   solved.pruned.empty() ? "nothing" : join(solved.pruned, ", "),
                   test.mistake.english());
    }
}

void printTreeVerdicts(const TreeSuiteReport& report, Console& console)
{
    for (const TreeVerdict& verdict : report.verdicts) {
        fmt::print(console.out, "{:<8} {:<14} {}\n",
                   TreeVerdict::statusNames.at(static_cast<std::size_t>(verdict.status)),
                   verdict.test->name, verdict.test->title.english());
    }
    for (const AuditFinding& finding : report.audit.findings) {
        fmt::print(console.out, "\n{}\n  In {}\n  {}\n  {}\n", finding.title.english(),
                   finding.observation.view->as<TreePosition>().tree->toString(),
                   finding.text.english(), finding.cause.english());
        if (finding.decision.move.empty() && finding.decision.exchange)
            console.out << finding.decision.exchange->errors;
    }
    console.out << '\n';
    for (const Text& remark : report.audit.remarks)
        printLine(remark, console);
    printLine(report.summary(), console);
}

void saveTreeCases(const AuditReport& report, const Path& folder, const AgentOptions& options,
                   Console& console)
{
    createOutputFolder(folder);
    for (const AuditFinding& finding : report.findings) {
        OutputFile file(folder / (finding.fault + ".json"), inputsOf({}, {}, options.agents));
        writeOutput(file, messageLine(*finding.testCase), console);
    }
}

ExitStatus runTrees(const TreesOptions& options, Console& console)
{
    if (!options.agents.empty())
        return runTestTrees(options, options.folder, console);
    listTestTrees(console);
    return Success;
}

} // namespace

ExitStatus runTestTrees(const AgentOptions& options, const Path& folder, Console& console)
{
    options.rejectSeveralAgents();
    const TreeSuiteReport report =
        runTreeSuite(options.agent(treeEntry(catalog()), options.agents.front()), {});
    if (console.json)
        printJsonLine(report.toJson(), console);
    else
        printTreeVerdicts(report, console);
    if (!folder.empty())
        saveTreeCases(report.audit, folder, options, console);
    return report.audit.isOk() ? Success : CheckFailed;
}

void addTreesCommand(Commands& commands)
{
    commands.add("trees", "Test a search on small trees, each of which exposes one mistake",
                 runTrees);
}

} // namespace glasstable::cli
