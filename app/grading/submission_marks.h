#pragma once

#include "app/grading/gradebook.h"
#include "app/grading/submissions.h"

namespace glasstable {

struct SubmissionMark {
    /// The submission's name.
    std::string submission;
    /// From 0 to 1. It has no value if the submission has no mark.
    std::optional<double> share = {};
    Text reason = {};
};

/// Fills in the marks of graded programs. A submission belongs to the student whose id its name
/// shows, or else to the only student whose whole name it shows. Throws InputError.
FilledGradebook fillFromSubmissions(const Gradebook& gradebook,
                                    const std::vector<Submission>& submissions,
                                    const std::vector<SubmissionMark>& marks);

} // namespace glasstable
