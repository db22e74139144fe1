#pragma once

#include "ui/study/class/class_report.h"

#include <stop_token>

namespace glasstable::ui {

struct RosterOrder {
    std::filesystem::path file = {};
    ColumnChoice columns = {};
    /// A student who was typed in. If this has a name, the file is not read.
    Student late = {};
};

struct MarkOrder {
    std::filesystem::path assignment = {};
    std::filesystem::path answers = {};
    /// Files that are to count, in conflicts that the lecturer is settling now.
    std::vector<std::string> chosen = {};
};

/// What grading and a league have in common.
struct ProgramOrder {
    /// In grading, the last seat has the opponent.
    Setup setup = {};
    std::filesystem::path submissions = {};
    int games = 0;
    /// As it was typed. If it is empty, a seed is drawn.
    std::string seed = {};
    std::string programName = {};
    int timeLimitSeconds = Program::defaultTimeLimitMs / 1000;
    bool isUnconfined = false;
};

struct GradeOrder {
    ProgramOrder programs = {};
    std::filesystem::path cases = {};
    int caseWeight = 1;
    int gameWeight = 1;
    int auditWeight = 0;
    int treeWeight = 0;
    std::string algorithm = "any";
};

struct LeagueOrder {
    ProgramOrder programs = {};
    std::vector<AgentSpec> agents = {};
    int opponents = 0;
    /// Where the games are kept.
    std::filesystem::path folder = {};
};

/// How the Class page reaches the code of `assign`, `mark`, `grade` and `league`. The program
/// around the window supplies this, as it does the Host. Any thread may call it, and every function
/// throws InputError.
class ClassHost {
public:
    virtual ~ClassHost() = default;

    /// The plan of the assignment that the folder holds, if it holds one.
    virtual std::optional<AssignPlan> earlierPlan(const std::filesystem::path& folder) const = 0;
    virtual ClassReport assign(const RosterOrder& roster, const AssignPlan& plan,
                               const ProgressReport& report) const = 0;
    virtual ClassReport mark(const MarkOrder& order, const ProgressReport& report) const = 0;
    /// `name` is one of the `assignmentNames`.
    virtual ClassReport writeAssignment(const std::filesystem::path& folder,
                                        std::string_view name) const = 0;
    // After a stop, these two return the results so far. Their `report` must not throw.
    virtual ClassReport grade(const GradeOrder& order, const std::stop_token& stop,
                              const ProgressReport& report) const = 0;
    virtual ClassReport playLeague(const LeagueOrder& order, const std::stop_token& stop,
                                   const ProgressReport& report) const = 0;
    virtual ClassReport openLeague(const std::filesystem::path& folder) const = 0;
};

/// The program calls this once, before it makes any widget. `programHost` must outlive them all.
void setClassHost(const ClassHost& programHost);
const ClassHost& classHost();

} // namespace glasstable::ui
