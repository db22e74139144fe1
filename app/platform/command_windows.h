#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace glasstable {

/// A command in the form that CreateProcess takes.
struct WindowsCommand {
    /// Empty if there is no such program.
    std::filesystem::path program;
    std::wstring line;

    /// Splits a command at the spaces that are not in single or double quotes. A backslash is an
    /// ordinary character, so that a path can be typed as it is.
    ///
    /// A program's path starts from `folder`, and a bare name is looked up on the PATH. `python3`
    /// means this computer's Python, whatever its name, so that one command works on every system.
    static WindowsCommand parse(std::string_view command, const std::filesystem::path& folder);
};

} // namespace glasstable
