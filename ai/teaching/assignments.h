#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

// A programming assignment is the starter kit without its examples: a skeleton to fill in, public
// tests and instructions.
namespace glasstable {

inline constexpr std::array<std::string_view, 3> assignmentNames{"minimax", "alphabeta", "mcts"};

/// The name and the text of each file that a student gets. Throws InputError for an unknown name.
std::vector<std::pair<std::string, std::string>> assignmentFiles(std::string_view name);

} // namespace glasstable
