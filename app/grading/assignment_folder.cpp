#include "app/grading/assignment_folder.h"

#include "app/grading/litter.h"
#include "app/platform/files.h"
#include "core/base/csv.h"
#include "core/base/file_format.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recordFormat = "glasstable-assignment";
constexpr std::string_view readyFolderName = ".glasstable-ready";

void checkFolderStep(const std::error_code& error, const fs::path& folder)
{
    if (error) {
        throw InputError(Text("The folder cannot be created: %1.").arg(error.message()))
            .inFile(folder.string());
    }
}

void moveReadyFilesIntoPlace(const fs::path& root)
{
    const fs::path ready = root / readyFolderName;
    std::error_code error;
    if (root.empty() || !fs::exists(ready, error))
        return;
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(ready, error)) {
        if (entry.is_regular_file())
            files.push_back(entry.path().lexically_relative(ready));
    }
    checkFolderStep(error, root);
    // The index then comes before any key, and openAssignment needs it.
    std::ranges::sort(files);
    for (const fs::path& file : files) {
        fs::create_directories((root / file).parent_path(), error);
        fs::rename(ready / file, root / file, error);
        checkFolderStep(error, root);
    }
    fs::remove_all(ready, error);
}

} // namespace

std::string AssignmentRecord::toFile() const
{
    const Json file{{"format", recordFormat},     {"version", 1},
                    {"sets", plan.sets.toJson()}, {"pdf", plan.pdf},
                    {"language", plan.language},  {"name_columns", columns.name},
                    {"id_column", columns.id},    {"decimal_comma", hasDecimalComma}};
    return file.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::optional<AssignmentRecord> AssignmentRecord::in(const fs::path& folder, const Catalog& catalog)
{
    const fs::path file = openAssignment(folder) / fileName;
    if (std::error_code ignored; !fs::exists(file, ignored))
        return std::nullopt;
    return openFormat(readTextFile(file), file.string(), recordFormat, 1)
        .read([&](const JsonField& root) {
            return AssignmentRecord{
                {.folder = folder,
                 .sets = SetRequest::fromJson(root["sets"], catalog),
                 .pdf = root["pdf"].toBool(),
                 .language = root["language"].toString()},
                {root["name_columns"].toStrings(), root["id_column"].toString()},
                root["decimal_comma"].toBool()};
        });
}

fs::path openAssignment(const fs::path& folder)
{
    std::error_code ignored;
    const bool isKeys = fs::equivalent(folder, folder / ".." / "keys", ignored)
                        && fs::exists(folder / ".." / "index.csv", ignored);
    fs::path root = isKeys ? folder / ".." : folder;
    moveReadyFilesIntoPlace(root);
    return root;
}

AssignmentFolder::AssignmentFolder(fs::path folder)
    : m_folder(std::move(folder)), m_unfinished(m_folder / ".glasstable-unfinished")
{
    std::error_code error;
    m_isNew = !fs::exists(m_folder, error);
    const auto isLeftOver = [&](const fs::directory_entry& entry) {
        return entry.path() == m_unfinished
               || (!entry.is_directory() && isLitter(entry.path().filename().string()));
    };
    const bool isUsable =
        m_isNew || hasAssignment(m_folder)
        || (fs::is_directory(m_folder, error)
            && std::ranges::all_of(fs::directory_iterator(m_folder, error), isLeftOver));
    if (!isUsable || m_folder.empty()) {
        throw InputError(Text("This path exists already and is not an empty folder. Choose a new "
                              "or an empty folder."))
            .inFile(m_folder.string());
    }
}

AssignmentFolder::~AssignmentFolder()
{
    std::error_code ignored;
    fs::remove_all(m_unfinished, ignored);
    if (m_isNew)
        fs::remove(m_folder, ignored); // This succeeds only if the folder is still empty.
}

bool AssignmentFolder::hasAssignment(const fs::path& folder)
{
    moveReadyFilesIntoPlace(folder);
    std::error_code ignored;
    return !folder.empty() && fs::exists(folder / "index.csv", ignored)
           && std::ranges::any_of(fs::directory_iterator(folder / "keys", ignored),
                                  [](const fs::directory_entry& entry) {
                                      return entry.path().string().ends_with(".key.json");
                                  });
}

void AssignmentFolder::write(const std::vector<ProblemSet>& sets, const AssignmentRecord& record,
                             const ProgressReport& report)
{
    std::error_code error;
    fs::remove_all(m_unfinished, error);
    for (const char* part : {"sets", "keys"}) {
        fs::create_directories(m_unfinished / part, error);
        checkFolderStep(error, m_folder);
    }
    // The lecturer may have added notes to the index, so its lines are kept as they are.
    std::string index = "\xEF\xBB\xBF"
                        + (hasAssignment(m_folder) ? readTextFile(m_folder / "index.csv")
                                                   : csvLine({"id", "name", "file"}));
    if (!index.ends_with('\n'))
        index += "\r\n";
    for (std::size_t done = 0; done < sets.size(); ++done) {
        report(Text("Saving set %1 of %2").arg(done + 1).arg(sets.size()),
               static_cast<double>(done) / static_cast<double>(sets.size()));
        const ProblemSet& set = sets[done];
        const std::string setFile = "sets/" + set.code + ".json";
        const std::string keyFile = "keys/" + set.code + ".key.json";
        if (fs::exists(m_folder / setFile, error) || fs::exists(m_folder / keyFile, error)) {
            throw InputError(Text("This file exists already, so no set was added."))
                .inFile((m_folder / setFile).string());
        }
        writeFileSafely(m_unfinished / setFile, set.toFile(ProblemSet::Form::Problems));
        writeFileSafely(m_unfinished / keyFile, set.toFile(ProblemSet::Form::Key));
        index += csvLine({set.student.id, set.student.name, setFile});
    }
    writeFileSafely(m_unfinished / "index.csv", index);
    writeFileSafely(m_unfinished / AssignmentRecord::fileName, record.toFile());
}

fs::path AssignmentFolder::pdfPath(const ProblemSet& set, bool solved) const
{
    return m_unfinished / (solved ? "keys/" + set.code + ".key.pdf" : "sets/" + set.code + ".pdf");
}

void AssignmentFolder::finish()
{
    std::error_code error;
    fs::rename(m_unfinished, m_folder / readyFolderName, error);
    checkFolderStep(error, m_folder);
    moveReadyFilesIntoPlace(m_folder);
}

} // namespace glasstable
