#pragma once

#include "app/grading/assignment_folder.h"
#include "app/grading/class_assignment.h"
#include "app/grading/class_grading.h"
#include "app/grading/class_league.h"
#include "app/grading/class_marking.h"
#include "ui/study/class/class_report.h"

// Turns the results from app/grading into the tables of the Class page.
namespace glasstable {

ui::ClassReport reportOnSets(const Assigned& assigned, const AssignPlan& plan);
/// `inputs` are the files that saving must not replace.
ui::ClassReport reportOnMarks(ClassMarks classMarks, const AssignmentRecord& record,
                              const std::vector<std::filesystem::path>& inputs);
ui::ClassReport reportOnAssignment(const std::vector<std::string>& files,
                                   const std::filesystem::path& folder);
ui::ClassReport reportOnGrades(ClassGrades classGrades, const GradingRequest& request);
ui::ClassReport reportOnLeague(League played, const Text& notice);

} // namespace glasstable
