#include "ai/evaluation/audit/audit.h"
#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/platform/files.h"
#include "app/platform/interrupt.h"
#include "core/base/seeds.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace glasstable::cli {
namespace {

struct AuditOptions : GameOptions {
    std::vector<Path> cases;
    std::vector<Path> furtherCases;
    /// -1 if --games was not given.
    int games = -1;
    /// 0 if --players was not given.
    int players = 0;
    Path folder;

    explicit AuditOptions(Flags& flags) : GameOptions(flags, "The agent to check")
    {
        flags.add("--cases", cases, "Check the positions in these files");
        flags.add("CASES", furtherCases, "Further files after --cases").needs = "--cases";
        flags.addNumber("--games", games, 0, maxCount,
                        "The number of games (default: 20, or 0 with --cases)");
        flags.addPlayers(players, "The number of seats");
        flags.add("--out", folder, "Save each fault's smallest case in this folder");
    }

    std::vector<Path> caseFiles() const
    {
        std::vector<Path> files = cases;
        files.insert(files.end(), furtherCases.begin(), furtherCases.end());
        return files;
    }
};

AuditPlan auditPlanOf(const AuditOptions& options, Console& console)
{
    options.rejectSeveralAgents();
    const GameEntry& entry = catalog().find(options.game);
    AuditPlan plan{Setup::parse(entry, options.rules, {}, options.seed.value_or(freshSeed())),
                   options.agent(entry, options.agents.front())};
    if (options.players > 0)
        plan.setup.setSeatCount(options.players);
    plan.setup.checkSeats();
    if (!options.cases.empty()) {
        plan.cases = loadCases(options.caseFiles(), {}, console);
        plan.games = 0;
    }
    if (options.games >= 0)
        plan.games = options.games;
    if (plan.games == 0 && plan.cases.empty())
        throw InputError(Text("There is nothing to check. Ask for some games, or give --cases."));
    for (const Case& subject : plan.cases) {
        if (subject.timeline.setup().entry != &entry)
            subject.refuse(
                Text("This case is for a different game, not %1.").arg(entry.info().title));
        subject.observation(); // Refuses a finished game.
    }
    return plan;
}

bool holdsSomethingElse(const Path& path, const std::string& text)
{
    std::error_code ignored;
    return std::filesystem::exists(path)
           && (std::filesystem::file_size(path, ignored) != text.size()
               || readTextFile(path) != text);
}

/// Returns the name of each finding's file.
std::vector<std::string> saveFindings(const AuditReport& report, const AuditOptions& options,
                                      Console& console)
{
    std::vector<std::string> files;
    const std::vector<Path> inputs = inputsOf(options.caseFiles(), options.rules, options.agents);
    for (const AuditFinding& finding : report.findings) {
        // The folder may hold the cases of an earlier audit, which are tests and must stay.
        const std::string text = finding.testCase->dump() + '\n';
        Path path = options.folder / (finding.fault + ".json");
        for (int number = 2; holdsSomethingElse(path, text); ++number)
            path = options.folder / (finding.fault + "-" + std::to_string(number) + ".json");
        OutputFile file(path, inputs);
        writeOutput(file, text, console);
        files.push_back(path.string());
    }
    return files;
}

void printFinding(const AuditFinding& finding, Console& console)
{
    console.out << '\n';
    printLine(Text("%1 (%2)").arg(finding.title).arg(finding.fault), console);
    printLine(Text("Position: %1").arg(finding.observation.view->toJson().dump()), console);
    if (!finding.path.empty())
        printLine(Text("After %1:").arg(finding.pathInWords()), console);
    else if (finding.node)
        printLine(Text("At the root:"), console);
    printLine(Text::lines({finding.text, finding.cause}), console);
}

void printAudit(const AuditReport& report, const std::vector<std::string>& files, Seed seed,
                Console& console)
{
    if (console.json) {
        Json object = report.toJson();
        object["seed"] = std::to_string(seed);
        for (std::size_t at = 0; at < files.size(); ++at)
            object["findings"][at]["file"] = files[at];
        printJsonLine(object, console);
        return;
    }
    printLine(Text::sentences({report.summary(), Text("Seed: %1.").arg(std::to_string(seed))}),
              console);
    if (report.isOk() && !report.isPartial && report.tracedDecisions == 0)
        printLine(Text("To record a recursive search in Python, add \"from traces import traced\" "
                       "to the script, put @traced above each function of the search, and audit "
                       "again."),
                  console);
    if (!report.recognised.empty())
        printLine(Text("Recognised: %1.").arg(Text::list(report.recognised)), console);
    for (const Text& remark : report.remarks)
        printLine(remark, console);
    for (std::size_t at = 0; at < report.findings.size(); ++at) {
        printFinding(report.findings[at], console);
        if (at < files.size())
            printLine(Text("The position is saved as a test in %1.").arg(files[at]), console);
    }
    if (!report.isOk()) {
        console.out << '\n';
        printLine(report.advice(), console);
    }
}

ExitStatus runAuditCommand(const AuditOptions& options, Console& console)
{
    AuditPlan plan = auditPlanOf(options, console);
    if (!options.folder.empty())
        createOutputFolder(options.folder);
    const char* const clearLine = console.errIsTerminal ? "\r\033[K" : "";
    if (console.errIsTerminal) {
        plan.onProgress = [&](const AuditProgress& progress) {
            console.err << clearLine << progress.inWords().english();
        };
    }
    const InterruptWatch interrupt;
    AuditReport report;
    try {
        report = runAudit(plan, {.stop = interrupt.token()});
    } catch (const AuditStopped& stopped) {
        report = stopped.report();
    }
    console.err << clearLine;
    printAudit(report,
               options.folder.empty() ? std::vector<std::string>()
                                      : saveFindings(report, options, console),
               plan.setup.seed, console);
    if (report.isPartial)
        return interruptedStatus;
    return report.isOk() ? Success : CheckFailed;
}

} // namespace

void addAuditCommand(Commands& commands)
{
    commands.add("audit", "Check an agent's traces against its own algorithm", runAuditCommand);
}

} // namespace glasstable::cli
