#pragma once

#include "ai/teaching/exercises/roster.h"

#include <optional>

// Finds the same people in two class lists, such as last week's roster and today's gradebook.
namespace glasstable {

/// The name's words in alphabetical order, so that "Lestari, Ayu" and "AYU LESTARI" are equal.
std::string nameKey(const std::string& name);

/// For each student, the index of the one person in `others` who has the student's ids. Nobody is
/// matched twice. A name never makes a match, but it can show that two ids are equal by chance.
std::vector<std::optional<std::size_t>> matchByIds(const std::vector<Student>& students,
                                                   const std::vector<Student>& others);

/// The students on the roster who are not among the `earlier` ones. Throws InputError if the two
/// lists seem to be the same class with different ids.
std::vector<Student> newcomers(const std::vector<Student>& roster,
                               const std::vector<Student>& earlier);

} // namespace glasstable
