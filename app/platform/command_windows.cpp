#include "app/platform/command_windows.h"

#include "core/base/strings.h"

#include <cstdlib>
#include <windows.h>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> wordsOfCommand(std::string_view command)
{
    // This is how shellWord writes an apostrophe inside single quotes.
    constexpr std::string_view apostrophe = R"('\'')";
    std::vector<std::string> words;
    bool isInWord = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char letter = command[at];
        if (quote == 0 && (letter == ' ' || letter == '\t')) {
            isInWord = false;
            continue;
        }
        if (!isInWord)
            words.emplace_back();
        isInWord = true;
        if (quote == '\'' && command.substr(at).starts_with(apostrophe)) {
            words.back() += letter;
            at += apostrophe.size() - 1;
        } else if (quote == 0 && (letter == '\'' || letter == '"')) {
            quote = letter;
        } else if (letter == quote) {
            quote = 0;
        } else {
            words.back() += letter;
        }
    }
    return words;
}

/// Quotes an argument so that the C runtime of the new process reads it back unchanged.
std::string quotedArgument(const std::string& word)
{
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos)
        return word;
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        // Backslashes are special only before a double quote.
        if (letter == '"')
            quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

std::wstring widened(const std::string& text)
{
    const int bytes = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), bytes, wide.data(), bytes));
    return wide;
}

/// The file that a path means, which may have been typed without its extension.
fs::path programAt(const fs::path& path)
{
    for (const char* extension : {".exe", ".bat", ".cmd", ""}) {
        const fs::path file = fs::path(path) += extension;
        // std::filesystem cannot examine the links that start programs from the Microsoft Store.
        const DWORD attributes = GetFileAttributesW(file.c_str());
        if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
            return file;
    }
    return {};
}

/// The current folder is not searched, because it may hold students' files.
std::vector<fs::path> programsOnPath(const std::string& name)
{
    const char* variable = std::getenv("PATH");
    std::string folders = variable ? variable : "";
    std::erase(folders, '"');
    std::vector<fs::path> programs;
    for (const std::string_view folder : split(folders, ';')) {
        if (!folder.empty())
            programs.push_back(programAt(fs::path(folder) / name));
    }
    std::erase(programs, fs::path());
    return programs;
}

/// An active environment puts its python.exe first on the PATH, and python.org's installer may put
/// only py.exe there. The one in WindowsApps comes last, since it may only advertise the Store.
fs::path findPython()
{
    std::vector<fs::path> found = programsOnPath("python");
    std::ranges::move(programsOnPath("py"), std::back_inserter(found));
    std::ranges::stable_partition(found, [](const fs::path& program) {
        return program.parent_path().filename() != "WindowsApps";
    });
    return found.empty() ? fs::path() : found.front();
}

fs::path findProgramFile(const std::string& word, const fs::path& folder)
{
    if (word == "python3")
        return findPython();
    if (!fs::path(word).has_parent_path()) {
        const std::vector<fs::path> found = programsOnPath(word);
        return found.empty() ? fs::path() : found.front();
    }
    std::error_code ignored;
    return programAt(fs::absolute(folder / word, ignored));
}

} // namespace

WindowsCommand WindowsCommand::parse(std::string_view command, const fs::path& folder)
{
    std::vector<std::string> words = wordsOfCommand(command);
    if (words.empty())
        return {};
    const fs::path program = findProgramFile(words.front(), folder).make_preferred();
    words.front() = program.string();
    std::ranges::transform(words, words.begin(), quotedArgument);
    return {program, widened(join(words, " "))};
}

} // namespace glasstable
