#pragma once

#include "ai/teaching/exercises/class_plans.h"

// Gives each student on a roster a problem set, for `assign` and for the Class page.
namespace glasstable {

/// A roster, with what is needed to read its gradebook and write its marks in the same way.
struct RosterFile {
    Roster roster;
    ColumnChoice columns = {};
    bool hasDecimalComma = false;

    /// Throws InputError.
    static RosterFile read(const std::string& text, const std::string& fileName,
                           const ColumnChoice& columns);
};

/// The plan of the assignment that the folder holds, if it holds one. Throws InputError.
std::optional<AssignPlan> earlierPlan(const std::filesystem::path& folder, const Catalog& catalog);

struct Assigned {
    /// The sets that were written now.
    std::vector<ProblemSet> sets;
    /// The number of sets that the folder had before.
    std::size_t earlier = 0;
    /// Says why the sets have no web pages. It is empty if they have.
    Text notice = {};

    std::vector<Text> describe(const AssignPlan& plan) const;
};

/// Writes a set for each student who has none in the plan's folder. The sets that are there stay as
/// they are. Throws InputError, also if nobody is new, or if the folder has a different assignment.
Assigned assignClass(const RosterFile& file, const AssignPlan& plan, const Catalog& catalog,
                     const ProgressReport& report);

} // namespace glasstable
