#include "ai/study/exercises/problem_set.h"
#include "app/catalog.h"
#include "app/cli/commands.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/strings.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <numeric>

namespace glasstable::cli {
namespace {

/// A line of the mark sheet.
struct Entry {
    /// Null for a file that is nobody's.
    const ProblemSet* key = nullptr;
    std::string file = {};
    /// marked, missing, damaged, duplicate or foreign.
    std::string status = "missing";
    std::vector<double> shares = {};
    std::string remark = {};
};

/// Sorted, and from every folder below, as course sites give each student one.
std::vector<std::filesystem::path> filesUnder(const std::string& folder)
{
    std::vector<std::filesystem::path> files;
    try {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
                files.push_back(entry.path());
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw InputError(Text("The folder cannot be read: %1.").arg(error.code().message()))
            .inFile(folder);
    }
    std::ranges::sort(files);
    return files;
}

std::vector<ProblemSet> readKeys(const std::string& folder)
{
    std::vector<ProblemSet> keys;
    for (const std::filesystem::path& path : filesUnder(folder)) {
        if (path.string().ends_with(".key.json"))
            keys.push_back(
                ProblemSet::fromFile(readTextFile(path), path, ProblemSet::Form::Key, catalog()));
    }
    if (keys.empty())
        throw InputError(Text("There is no key here. Name the folder that assign wrote."))
            .inFile(folder);
    return keys;
}

/// Only the answers are taken from a student's file. The problems are the key's.
Entry markFile(const std::filesystem::path& path, const std::string& shownName,
               const std::vector<ProblemSet>& keys)
{
    try {
        const ProblemSet given = ProblemSet::fromFile(readTextFile(path), shownName,
                                                      ProblemSet::Form::Answered, catalog());
        const auto key = std::ranges::find(keys, given.code, &ProblemSet::code);
        if (key == keys.end())
            return {nullptr,
                    shownName,
                    "foreign",
                    {},
                    Text("No key has the code %1.").arg(given.code).english()};
        Entry entry{&*key, shownName, "marked"};
        std::vector<std::string> remarks;
        for (std::size_t index = 0; index < key->exercises.size(); ++index) {
            const Marks marks =
                mark(key->exercises[index],
                     index < given.answers.size() ? given.answers[index] : Answers());
            entry.shares.push_back(marks.share());
            if (marks.firstWrong)
                remarks.push_back(
                    Text("Exercise %1. %2").arg(index + 1).arg(marks.verdict).english());
        }
        entry.remark = join(remarks, " ");
        std::ranges::replace(entry.remark, '\n', ' ');
        return entry;
    } catch (const InputError& error) {
        const auto key = std::ranges::find_if(keys, [&](const ProblemSet& each) {
            return shownName.find(each.code) != std::string::npos;
        });
        return {key == keys.end() ? nullptr : &*key, shownName, "damaged", {}, error.what()};
    }
}

/// A line for each student, in the roster's order, then one for each file that is left over.
std::vector<Entry> markFolder(const Request& request, const std::vector<ProblemSet>& keys)
{
    std::vector<Entry> entries(keys.size());
    std::ranges::transform(keys, entries.begin(),
                           [](const ProblemSet& key) { return Entry{&key}; });
    for (const std::filesystem::path& path : filesUnder(request.files.front())) {
        if (std::error_code ignored; std::filesystem::equivalent(path, request.out, ignored))
            continue;
        Entry entry = markFile(path, path.lexically_relative(request.files.front()), keys);
        if (entry.key) {
            Entry& own = entries[entry.key - keys.data()];
            if (own.status == "missing" || (own.status == "damaged" && entry.status == "marked"))
                std::swap(own, entry);
        }
        if (entry.status == "marked")
            entry.status = "duplicate";
        if (entry.status != "missing")
            entries.push_back(std::move(entry));
    }
    return entries;
}

std::string markSheet(const std::vector<Entry>& entries, std::size_t exercises)
{
    const auto percent = [](double share) { return fmt::format("{:.1f}", 100 * share); };
    std::vector<std::string> header{"id", "name", "status", "percent"};
    for (std::size_t index = 1; index <= exercises; ++index)
        header.push_back("exercise_" + std::to_string(index));
    header.insert(header.end(), {"file", "remark"});
    std::string sheet = "\xEF\xBB\xBF" + csvLine(header);
    for (const Entry& entry : entries) {
        const Student student = entry.key ? entry.key->student : Student();
        const double sum = std::accumulate(entry.shares.begin(), entry.shares.end(), 0.0);
        std::vector<std::string> cells{
            student.id, student.name, entry.status,
            entry.shares.empty() ? "" : percent(sum / static_cast<double>(entry.shares.size()))};
        std::ranges::transform(entry.shares, std::back_inserter(cells), percent);
        cells.resize(header.size() - 2);
        cells.insert(cells.end(), {entry.file, entry.remark});
        sheet += csvLine(cells);
    }
    return sheet;
}

} // namespace

ExitStatus markCommand(const Request& request, Console& console)
{
    if (!request.out.empty() && request.out != "-" && !lowerCase(request.out).ends_with(".csv"))
        throw InputError(Text("The name of the marks must end in .csv."));
    const std::vector<ProblemSet> keys = readKeys(request.keys);
    const std::vector<Entry> entries = markFolder(request, keys);
    const auto sizeOf = [](const ProblemSet& key) { return key.exercises.size(); };
    const std::string sheet =
        markSheet(entries, sizeOf(*std::ranges::max_element(keys, {}, sizeOf)));
    if (request.out == "-") {
        console.out << sheet;
        return Success;
    }
    writeFileSafely(request.out, sheet);
    Json counts;
    for (const char* status : {"marked", "missing", "damaged", "duplicate", "foreign"}) {
        counts[status] = std::ranges::count(entries, status, &Entry::status);
        if (!request.json && counts[status] > 0)
            fmt::print(console.out, "{:>5} {}\n", counts[status].get<int>(), status);
    }
    if (request.json)
        printJsonLine(counts, console);
    return Success;
}

} // namespace glasstable::cli
