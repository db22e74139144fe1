#pragma once

#include <string>

namespace glasstable {

/// Returns the absolute form of a path. Throws InputError unless it leads to an ordinary file of at
/// most `maxMiB`, so that reading it can neither wait for ever nor fill the memory.
std::string locateFile(const std::string& path, int maxMiB);

} // namespace glasstable
