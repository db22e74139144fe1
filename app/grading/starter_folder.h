#pragma once

#include "app/platform/host.h"

#include <filesystem>
#include <string>
#include <vector>

namespace glasstable {

/// Writes the files of the starter kit, and returns their names. `host` is the path of
/// glasstable-cli. Throws InputError, and writes nothing, if an existing file would change.
std::vector<std::string>
writeStarterKit(const std::filesystem::path& folder,
                const std::filesystem::path& host = ownPath().replace_filename("glasstable-cli"));

/// Like writeStarterKit, but writes one of the `assignmentNames`, which has no finished example. It
/// is meant for other computers, so it holds no path of this one.
std::vector<std::string> writeAssignment(const std::filesystem::path& folder,
                                         std::string_view name);

} // namespace glasstable
