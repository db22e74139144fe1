#include "app/gui/class_host.h"

#include "app/catalog.h"
#include "app/grading/assignment_folder.h"
#include "app/grading/starter_folder.h"
#include "app/gui/class_reports.h"
#include "app/platform/files.h"
#include "app/platform/host.h"
#include "core/base/seeds.h"

namespace glasstable {
namespace {

namespace fs = std::filesystem;

Setup seededSetup(const ui::ProgramOrder& order)
{
    Setup setup = order.setup;
    setup.seed = order.seed.empty() ? freshGradingSeed() : parseSeed(order.seed);
    return setup;
}

GradingRequest gradingRequestOf(const ui::GradeOrder& order)
{
    const ui::ProgramOrder& programs = order.programs;
    Setup setup = seededSetup(programs);
    std::ranges::fill(setup.seats, programs.setup.seats.back());
    GradingRequest request{programs.submissions,
                           {{setup, static_cast<std::uint64_t>(programs.games), availableCores()}},
                           !programs.isUnconfined};
    GradingPlan& plan = request.plan;
    if (!order.cases.empty()) {
        // Students read the remarks, which therefore name the file without its folder.
        plan.cases =
            readCases(readTextFile(order.cases), order.cases.filename().string(), catalog());
        request.inputs = {order.cases};
    }
    plan.programName = programs.programName;
    plan.timeLimitMs = programs.timeLimitSeconds * 1000;
    plan.rubric.cases = order.caseWeight;
    plan.rubric.games = order.gameWeight;
    plan.rubric.audit = order.auditWeight;
    plan.rubric.trees = order.treeWeight;
    plan.rubric.setAlgorithm(order.algorithm);
    plan.check();

    // A long run must survive the closing of the window, so its sheet is always kept.
    std::error_code ignored;
    request.sheet = userDataFolder() / "grades" / "grades.csv";
    fs::create_directories(request.sheet.parent_path(), ignored);
    return request;
}

class PlatformClassHost final : public ui::ClassHost {
public:
    std::optional<AssignPlan> earlierPlan(const fs::path& folder) const override
    {
        return glasstable::earlierPlan(folder, catalog());
    }

    ui::ClassReport assign(const ui::RosterOrder& order, const AssignPlan& plan,
                           const ProgressReport& report) const override
    {
        const RosterFile roster =
            order.late.name.empty()
                ? RosterFile::read(readTextFile(order.file), order.file.string(), order.columns)
                : RosterFile::read(csvLine({"Name", "ID"})
                                       + csvLine({order.late.name, order.late.id}),
                                   order.late.name, {});
        return reportOnSets(assignClass(roster, plan, catalog(), report), plan);
    }

    ui::ClassReport mark(const ui::MarkOrder& order, const ProgressReport& report) const override
    {
        return reportOnMarks(
            markClass({order.answers, order.assignment, order.chosen}, catalog(), report),
            AssignmentRecord::in(order.assignment, catalog()).value_or(AssignmentRecord()),
            {order.answers, openAssignment(order.assignment) / "index.csv"});
    }

    ui::ClassReport writeAssignment(const fs::path& folder, std::string_view name) const override
    {
        return reportOnAssignment(glasstable::writeAssignment(folder, name), folder);
    }

    ui::ClassReport grade(const ui::GradeOrder& order, const std::stop_token& stop,
                          const ProgressReport& report) const override
    {
        const GradingRequest request = gradingRequestOf(order);
        ClassGrades graded = gradeClass(request, stop, [&](const ClassGrades& soFar) {
            const std::size_t done = soFar.grades.size();
            report(Text("Graded %1 of %2 agents").arg(done).arg(soFar.submissions.size()),
                   static_cast<double>(done) / static_cast<double>(soFar.submissions.size()));
        });
        return reportOnGrades(std::move(graded), request);
    }

    ui::ClassReport playLeague(const ui::LeagueOrder& order, const std::stop_token& stop,
                               const ProgressReport& report) const override
    {
        const ui::ProgramOrder& programs = order.programs;
        const LeagueRequest request{.setup = seededSetup(programs),
                                    .hasChosenSeed = !programs.seed.empty(),
                                    .submissions = programs.submissions,
                                    .agents = order.agents,
                                    .games = programs.games,
                                    .opponents = order.opponents,
                                    .programName = programs.programName,
                                    .timeLimitMs = programs.timeLimitSeconds * 1000,
                                    .isConfined = !programs.isUnconfined,
                                    .jobs = availableCores(),
                                    .out = order.folder};
        LeagueRun run = runLeague(request, stop, [&](std::uint64_t done, std::uint64_t total) {
            report(Text("%1 of %2 games").arg(done).arg(total),
                   static_cast<double>(done) / static_cast<double>(total));
        });
        return reportOnLeague(std::move(run.league), run.notice);
    }

    ui::ClassReport openLeague(const fs::path& folder) const override
    {
        return reportOnLeague(glasstable::openLeague(folder, catalog()), {});
    }
};

} // namespace

const ui::ClassHost& platformClassHost()
{
    static const PlatformClassHost host;
    return host;
}

} // namespace glasstable
