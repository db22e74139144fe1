#include "app/grading/starter_folder.h"

#include "ai/teaching/assignments.h"
#include "ai/teaching/starter_kit.h"
#include "app/platform/files.h"
#include "app/platform/output_file.h"
#include "core/base/input_error.h"
#include "core/base/json.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

std::vector<std::string> writeKitFiles(const auto& sources, const std::filesystem::path& folder,
                                       const std::filesystem::path& host)
{
    constexpr std::string_view defaultHost = "\"glasstable-cli\"";
    std::error_code fault;
    std::vector<std::string> names;
    std::vector<std::pair<std::filesystem::path, std::string>> files;
    for (const auto& [name, source] : sources) {
        std::string text(source);
        if (const std::size_t at = text.find(defaultHost); at != std::string::npos)
            text.replace(at, defaultHost.size(),
                         Json(host.string()).dump(-1, ' ', false, Json::error_handler_t::replace));
        const std::filesystem::path path = folder / name;
        if (std::filesystem::exists(path, fault) && readTextFile(path) != text)
            throw InputError(Text("This file already exists, and differs from the starter kit's "
                                  "version. Nothing was written. Choose a new folder."))
                .inFile(path.string());
        names.emplace_back(name);
        files.emplace_back(path, std::move(text));
    }
    createOutputFolder(folder);
    for (const auto& [path, text] : files)
        writeFileSafely(path, text);
    return names;
}

} // namespace

std::vector<std::string> writeStarterKit(const std::filesystem::path& folder,
                                         const std::filesystem::path& host)
{
    return writeKitFiles(starterKitFiles(), folder, host);
}

std::vector<std::string> writeAssignment(const std::filesystem::path& folder, std::string_view name)
{
    return writeKitFiles(assignmentFiles(name), folder, "glasstable-cli");
}

} // namespace glasstable
