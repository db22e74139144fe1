#pragma once

#include <string>
#include <vector>

namespace glasstable {

/// Writes the files of resources/starter, and gives their names. `host` is where the kit will find
/// glasstable-cli. Throws InputError, and writes nothing, if that would change a file that is
/// there.
std::vector<std::string> writeStarterKit(const std::string& folder, const std::string& host);

} // namespace glasstable
