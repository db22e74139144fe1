#include "ai/study/exercises/problem_set.h"
#include "app/catalog.h"
#include "app/cli/commands.h"
#include "app/cli/renderer.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "core/match/case_file.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace glasstable::cli {
namespace {

namespace fs = std::filesystem;
using Form = ProblemSet::Form;

std::vector<std::string> kindsWanted(const Request& request)
{
    std::vector<std::string> kinds;
    for (const std::string_view name :
         request.kinds.empty() ? std::vector<std::string_view>() : split(request.kinds, ','))
        kinds.push_back(exerciseKind(name).name);
    for (std::size_t index = 0; request.kinds.empty() && index < exerciseKinds().size(); ++index)
        kinds.push_back(exerciseKinds()[index].name);
    return kinds;
}

void makeFolder(const fs::path& folder)
{
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw InputError(Text("The folder cannot be made: %1.").arg(error.message()))
            .inFile(folder);
}

Exercise exerciseWanted(const Request& request, Seed seed, Console& console)
{
    if (request.files.empty() == request.kinds.empty())
        throw InputError(Text("Give a kind of exercise, or --case."));
    if (request.files.empty())
        return generateExercise(exerciseKind(request.kinds), catalog(), seed);
    const Input input = readInput(request.files.front(), console);
    return exerciseAt(readCases(input.text, input.name, catalog(), request.seed).front().timeline,
                      catalog());
}

} // namespace

ExitStatus assignCommand(const Request& request, Console& console)
{
    const fs::path folder(request.out);
    // The keys of sets that have been handed out must never be replaced.
    if (std::error_code ignored;
        fs::exists(folder, ignored)
        && !(fs::is_directory(folder, ignored) && fs::is_empty(folder, ignored)))
        throw InputError(Text("This exists already. Name a new or an empty folder."))
            .inFile(request.out);
    const Input input = readInput(request.files.front(), console);
    const Seed seed = request.seed.value_or(freshSeed());
    const std::vector<ProblemSet> sets = assignSets(
        readRoster(input.text, input.name), kindsWanted(request), request.count, seed, catalog());

    makeFolder(folder / "sets");
    makeFolder(folder / "keys");
    std::string index = "\xEF\xBB\xBF" + csvLine({"id", "name", "file"});
    Json toPrint = Json::array();
    for (const ProblemSet& set : sets) {
        const std::string keyPath = folder / "keys" / (set.code + ".key.json");
        writeFileSafely(folder / "sets" / (set.code + ".json"), set.toFile(Form::Problems));
        writeFileSafely(keyPath, set.toFile(Form::Key));
        index += csvLine({set.student.id, set.student.name, "sets/" + set.code + ".json"});
        toPrint.push_back({{"set", set.toFile(Form::Key)},
                           {"blank", folder / "sets" / (set.code + ".pdf")},
                           {"solved", folder / "keys" / (set.code + ".key.pdf")}});
    }
    writeFileSafely(folder / "index.csv", index);
    for (std::size_t first = 0, batch = 100; request.pdf && first < toPrint.size();
         first += batch) {
        const auto at = [&](std::size_t place) {
            return toPrint.begin() + static_cast<std::ptrdiff_t>(std::min(place, toPrint.size()));
        };
        render({"worksheets", request.language},
               Json(at(first), at(first + batch))
                   .dump(-1, ' ', false, Json::error_handler_t::replace));
    }

    if (request.json)
        printJsonLine({{"students", sets.size()},
                       {"exercises", sets.front().exercises.size()},
                       {"seed", std::to_string(seed)}},
                      console);
    else
        fmt::print(console.out, "{}\n",
                   Text("Sets written: %1. They are in %2, and their keys in %3. The seed was %4.")
                       .arg(sets.size())
                       .arg((folder / "sets").string())
                       .arg((folder / "keys").string())
                       .arg(std::to_string(seed))
                       .english());
    return Success;
}

ExitStatus exerciseCommand(const Request& request, Console& console)
{
    const Seed seed = request.seed.value_or(freshSeed());
    const ProblemSet set{std::to_string(seed), {}, {exerciseWanted(request, seed, console)}, {{}}};
    const std::string file = set.toFile(request.solved ? Form::Key : Form::Problems);
    if (lowerCase(request.out).ends_with(".pdf"))
        render({"worksheets", request.language},
               Json::array({{{"set", set.toFile(Form::Key)},
                             {request.solved ? "solved" : "blank", request.out}}})
                   .dump());
    else if (request.out.empty() || request.out == "-")
        printJsonLine(Json::parse(file), console);
    else
        writeFileSafely(request.out, file);
    return Success;
}

} // namespace glasstable::cli
