#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace glasstable {

/// The parts of typed "key=value" rules and agent specs that may name a file: each rule's value,
/// an agent's own file, and each word of a program's command. They are the inputs that an
/// OutputFile must not replace.
std::vector<std::filesystem::path> filesNamedBy(const std::vector<std::string>& rules,
                                                const std::vector<std::string>& agents);

} // namespace glasstable
