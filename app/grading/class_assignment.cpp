#include "app/grading/class_assignment.h"

#include "ai/teaching/exercises/roster_match.h"
#include "app/grading/assignment_folder.h"
#include "app/grading/class_marking.h"
#include "app/grading/csv_text.h"
#include "app/grading/set_pages.h"
#include "app/platform/renderer.h"
#include "core/base/json_equality.h"
#include "core/base/seeds.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

void renderWorksheets(const std::vector<ProblemSet>& sets, const AssignmentFolder& folder,
                      const AssignPlan& plan, const ProgressReport& report)
{
    constexpr std::size_t batchSize = 25;
    for (std::size_t done = 0; done < sets.size(); done += batchSize) {
        report(Text("Drawing worksheet %1 of %2").arg(done + 1).arg(sets.size()),
               static_cast<double>(done) / static_cast<double>(sets.size()));
        Json batch = Json::array();
        for (std::size_t index = done; index < std::min(done + batchSize, sets.size()); ++index) {
            batch.push_back({{"set", sets[index].toFile(ProblemSet::Form::Key)},
                             {"blank", folder.pdfPath(sets[index], false)},
                             {"solved", folder.pdfPath(sets[index], true)}});
        }
        render({"worksheets", plan.language},
               batch.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
}

/// Whether the two requests give the same sort of set. The seed makes no difference to that.
bool asksForSameSets(SetRequest one, const SetRequest& other)
{
    one.seed = other.seed;
    return isSameJson(one.toJson(), other.toJson());
}

std::vector<Student> lateStudents(const Roster& roster, const std::vector<ProblemSet>& earlier,
                                  const AssignPlan& plan, const Catalog& catalog)
{
    if (const auto first = earlierPlan(plan.folder, catalog);
        first && !asksForSameSets(first->sets, plan.sets)) {
        throw InputError(Text("This folder exists already, and has sets with other exercises. For "
                              "new homework, choose a new folder. To add a late student, leave out "
                              "the choice of exercises."))
            .inFile(plan.folder.string());
    }
    std::vector<Student> known(earlier.size());
    std::ranges::transform(earlier, known.begin(), &ProblemSet::student);
    std::vector<Student> added = newcomers(roster.students, known);
    if (added.empty()) {
        throw InputError(Text("This folder exists already, and has a set for every student on the "
                              "roster. For new homework, choose a new folder."))
            .inFile(plan.folder.string());
    }
    return added;
}

} // namespace

RosterFile RosterFile::read(const std::string& text, const std::string& fileName,
                            const ColumnChoice& columns)
{
    RosterFile file{readRoster(text, fileName, columns), columns};
    file.hasDecimalComma = usesDecimalComma(text, file.roster);
    return file;
}

std::optional<AssignPlan> earlierPlan(const std::filesystem::path& folder, const Catalog& catalog)
{
    if (!AssignmentFolder::hasAssignment(folder))
        return std::nullopt;
    if (const auto record = AssignmentRecord::in(folder, catalog))
        return record->plan;

    // Without a record, the first key shows what was asked for.
    const std::vector<std::filesystem::path> files = filesUnder(folder / "keys");
    const auto key = std::ranges::find_if(files, [](const std::filesystem::path& file) {
        return file.string().ends_with(".key.json");
    });
    if (key == files.end())
        return std::nullopt;
    const ProblemSet set = readKeys({*key}, catalog).front();
    AssignPlan plan{folder};
    for (const Exercise& exercise : set.exercises) {
        if (std::ranges::count(plan.sets.kinds, exercise.kind) == 0)
            plan.sets.kinds.push_back(exercise.kind);
    }
    plan.sets.count = static_cast<int>(set.exercises.size() / plan.sets.kinds.size());
    plan.sets.seed = freshSeed();
    plan.pdf = std::ranges::count(files, folder / "keys" / (set.code + ".key.pdf")) > 0;
    return plan;
}

std::vector<Text> Assigned::describe(const AssignPlan& plan) const
{
    std::vector<Text> lines{Text("Problem sets written: %1. They are in %2, and their answer keys "
                                 "are in %3. The seed was %4.")
                                .arg(sets.size())
                                .arg((plan.folder / "sets").string())
                                .arg((plan.folder / "keys").string())
                                .arg(std::to_string(plan.sets.seed))};
    if (!sets.empty()) {
        std::vector<Text> titles(sets.front().exercises.size());
        std::ranges::transform(sets.front().exercises, titles.begin(), &Exercise::title);
        lines.push_back(Text("Each set has these exercises: %1.").arg(Text::list(titles)));
    }
    if (earlier > 0)
        lines.push_back(Text("Sets that were there already, and are unchanged: %1.").arg(earlier));
    return lines;
}

Assigned assignClass(const RosterFile& file, const AssignPlan& plan, const Catalog& catalog,
                     const ProgressReport& report)
{
    AssignmentFolder folder(plan.folder);
    std::vector<ProblemSet> earlier;
    std::vector<Student> students = file.roster.students;
    AssignmentRecord record{plan, file.columns, file.hasDecimalComma};
    if (AssignmentFolder::hasAssignment(plan.folder)) {
        earlier = readKeys(filesUnder(plan.folder / "keys"), catalog, report);
        students = lateStudents(file.roster, earlier, plan, catalog);
        record = AssignmentRecord::in(plan.folder, catalog).value_or(record);
    }
    std::vector<ProblemSet> sets =
        assignSets(students, plan.sets, catalog, earlier, [&](std::size_t done) {
            report(Text("Made %1 of %2 sets").arg(done).arg(students.size()),
                   static_cast<double>(done) / static_cast<double>(students.size()));
        });
    folder.write(sets, record, report);
    const Text notice = writeSetPages(sets, folder, plan.language, report);
    if (plan.pdf)
        renderWorksheets(sets, folder, plan, report);
    folder.finish();
    return {std::move(sets), earlier.size(), notice};
}

} // namespace glasstable
