#pragma once

#include "core/base/seeds.h"

#include <filesystem>
#include <string>

namespace glasstable {

/// A new path beside `file`, for contents that get their real name only when they are whole. A kill
/// leaves the draft behind, so it is hidden, and commands that read a folder skip it. It leaves out
/// the file's own name, which may already be as long as a name can be.
inline std::filesystem::path draftPathFor(const std::filesystem::path& file)
{
    return file.parent_path()
           / ("." + std::to_string(freshSeed()) + file.extension().string() + ".part");
}

} // namespace glasstable
