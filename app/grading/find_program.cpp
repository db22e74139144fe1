#include "app/grading/find_program.h"

#include "ai/teaching/starter_kit.h"
#include "app/grading/litter.h"
#include "app/grading/python_source.h"
#include "app/grading/zip_file.h"
#include "core/base/strings.h"

#include <algorithm>
#include <ranges>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view elfMagic = "\x7F"
                                      "ELF";

enum class NameRank : std::uint8_t { Test, Other, Main, Agent };

/// A file that could be run, with the evidence that it is the student's program.
struct ProgramCandidate {
    fs::path path;
    std::string_view contents;
    NameRank nameRank = NameRank::Other;
    /// For a program in another language, this holds only a guess at what it does.
    PythonSource source = {};
    /// The file does something when it is run, and it or a module that it imports reads requests.
    bool isAgent = false;

    bool imports(const ProgramCandidate& other) const
    {
        return plainStem(path) != plainStem(other.path) && source.uses(other.path);
    }

    /// Whether this file is more likely than `other` to be the program. A file name alone never
    /// decides between two agents.
    bool beats(const ProgramCandidate& other) const
    {
        if (!isAgent && !other.isAgent)
            return nameRank > other.nameRank;
        if (!isAgent || !other.isAgent)
            return false;
        if (imports(other) && nameRank > other.nameRank)
            return true;
        const bool otherIsATool = !other.source.speaksProtocol || other.nameRank == NameRank::Test;
        return other.imports(*this) && otherIsATool && nameRank >= other.nameRank;
    }
};

NameRank rankOfName(const fs::path& path)
{
    const std::string name = plainStem(path);
    if (name == "agent" || name == "myagent")
        return NameRank::Agent;
    if (name == "main")
        return NameRank::Main;
    const bool isTest =
        name.starts_with("test") || lowerCase(path.stem().string()).ends_with("_test");
    return isTest ? NameRank::Test : NameRank::Other;
}

ProgramCandidate examineFile(const fs::path& path, std::string_view contents)
{
    ProgramCandidate file{path, contents, rankOfName(path)};
    if (isPythonScript(path, contents)) {
        file.source.read(contents);
        return file;
    }
    // A program in another language cannot be analysed, so only rule out build scripts.
    const auto mentions = [&](const char* word) { return contents.find(word) != contents.npos; };
    file.source.startsItself = true;
    file.source.speaksProtocol = contents.starts_with(elfMagic) || file.nameRank >= NameRank::Main
                                 || mentions("stdin") || mentions("read ");
    return file;
}

/// Follows imports from one of the student's files to the next, and sets `isAgent`.
void markAgents(std::vector<ProgramCandidate>& files)
{
    std::multimap<std::string, const ProgramCandidate*> modules;
    for (const ProgramCandidate& file : files)
        modules.emplace(plainStem(file.path), &file);
    for (ProgramCandidate& file : files) {
        std::set<std::string>& imports = file.source.imports;
        bool speaks = file.source.speaksProtocol;
        for (std::vector<std::string> pending(imports.begin(), imports.end()); !pending.empty();) {
            const auto [first, last] = modules.equal_range(pending.back());
            pending.pop_back();
            for (const auto& [name, imported] : std::ranges::subrange(first, last)) {
                speaks = speaks || imported->source.speaksProtocol;
                for (const std::string& next : imported->source.imports) {
                    if (imports.insert(next).second)
                        pending.push_back(next);
                }
            }
        }
        file.isAgent = speaks && file.source.startsItself;
    }
}

/// Removes the files that only serve an agent. A file with an agent's name remains a candidate
/// even if it seems to do nothing, unless it is imported, because it may be the program with a bug
/// in it.
void dropHelpers(std::vector<ProgramCandidate>& files, bool hasKitAgent)
{
    if (!hasKitAgent && std::ranges::none_of(files, &ProgramCandidate::isAgent))
        return;
    std::set<std::string> imported;
    for (const ProgramCandidate& file : files)
        imported.insert(file.source.imports.begin(), file.source.imports.end());
    std::erase_if(files, [&](const ProgramCandidate& file) {
        return !file.isAgent
               && (file.nameRank != NameRank::Agent || imported.contains(plainStem(file.path)));
    });
}

bool canBeProgram(const fs::path& path, std::string_view contents)
{
    const std::string name = withoutCopyNumber(path).filename().string();
    const bool isLibrary = isKitLibrary(name) || name == "__init__.py" || name.ends_with(".o")
                           || name.ends_with(".so") || name.find(".so.") != std::string::npos;
    return !isLibrary && !isHidden(path)
           && (isPythonScript(path, contents) || isExecutable(contents));
}

/// Whether the path ends in the wanted name, apart from letter case and a copy's number.
bool hasName(const fs::path& path, const std::string& wanted)
{
    const auto endsRight = [&](const fs::path& form) {
        return lowerCase("/" + form.generic_string())
            .ends_with(lowerCase("/" + fs::path(wanted).lexically_normal().generic_string()));
    };
    return endsRight(path) || endsRight(withoutCopyNumber(path));
}

std::vector<ProgramCandidate> candidatesIn(const SubmissionFiles& submission,
                                           const std::string& wantedName, ProgramSearch& search)
{
    // A file that is a whole submission is named after its student, so it has no other name.
    const bool isAlone = submission.contents().size() == 1
                         && submission.contents().begin()->first == SubmissionFiles::loneScript;
    std::vector<ProgramCandidate> files;
    for (const auto& [path, contents] : submission.contents()) {
        if (!canBeProgram(path, contents)
            || (!wantedName.empty() && !isAlone && !hasName(path, wantedName)))
            continue;
        if (isUnchangedKitFile(contents))
            search.unchanged.push_back(path);
        else
            files.push_back(examineFile(path, contents));
    }
    constexpr std::size_t maxCandidates = 300;
    if (files.size() > maxCandidates)
        throw InputError(
            Text(
                "The submission contains more than %1 scripts. Name the one to run with --program.")
                .arg(maxCandidates));
    markAgents(files);
    if (wantedName.empty())
        dropHelpers(files, !search.unchanged.empty());
    return files;
}

/// The modules and data files that the student's code uses.
using UsedFiles = std::map<fs::path, std::string_view>;

/// Whether `copy` adds nothing to `file`: it has the same contents, and no other helpers beside it.
bool isCopyOf(const ProgramCandidate& copy, const ProgramCandidate& file, const UsedFiles& used)
{
    const fs::path from = copy.path.parent_path();
    const fs::path to = file.path.parent_path();
    return copy.contents == file.contents && std::ranges::all_of(used, [&](const auto& helper) {
               const fs::path& path = helper.first;
               if (!liesIn(path, from) || (liesIn(to, from) && liesIn(path, to))
                   || path == copy.path)
                   return true;
               const auto same = used.find(to / path.lexically_relative(from));
               return same != used.end() && same->second == helper.second;
           });
}

void dropCopies(std::vector<ProgramCandidate>& files, const UsedFiles& used)
{
    for (std::size_t index = files.size(); index-- > 0;) {
        if (std::ranges::any_of(files, [&](const ProgramCandidate& other) {
                return &other != &files[index] && isCopyOf(files[index], other, used);
            }))
            files.erase(files.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

/// The files that were handed in more than once under one name, with different contents.
std::vector<fs::path> differingVersions(const UsedFiles& used)
{
    std::map<fs::path, std::map<std::string_view, fs::path>> versions;
    for (const auto& [path, contents] : used)
        versions[withoutCopyNumber(path)].emplace(contents, path);
    std::vector<fs::path> paths;
    for (const auto& [name, files] : versions) {
        if (files.size() > 1)
            std::ranges::copy(files | std::views::values, std::back_inserter(paths));
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace

bool isExecutable(std::string_view contents)
{
    return contents.starts_with("#!") || contents.starts_with(elfMagic);
}

ProgramSearch findProgram(SubmissionFiles& files, const std::string& wantedName)
{
    files.unpackArchives();
    ProgramSearch search;
    const PythonSource source = pythonSourceOf(files);
    UsedFiles used;
    for (const auto& [path, contents] : files.contents()) {
        if (source.uses(path) && !isKitLibrary(withoutCopyNumber(path).filename().string()))
            used.emplace(path, contents);
        else if (isOtherArchive(path) && wantedName.empty())
            search.closedArchives.push_back(path);
    }
    search.versions = differingVersions(used);

    std::vector<ProgramCandidate> candidates = candidatesIn(files, wantedName, search);
    dropCopies(candidates, used);
    for (const ProgramCandidate& file : candidates) {
        if (std::ranges::none_of(candidates, [&](const auto& other) { return other.beats(file); }))
            search.best.push_back(file.path);
        else if (file.isAgent && file.nameRank != NameRank::Test && !source.uses(file.path))
            search.others.push_back(file.path);
    }
    return search;
}

} // namespace glasstable
