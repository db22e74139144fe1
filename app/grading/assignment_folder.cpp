#include "app/grading/assignment_folder.h"

#include "app/platform/files.h"
#include "core/base/csv.h"

namespace glasstable {
namespace {

namespace fs = std::filesystem;

void checkFolderStep(const std::error_code& error, const fs::path& folder)
{
    if (error) {
        throw InputError(Text("The folder cannot be created: %1.").arg(error.message()))
            .inFile(folder.string());
    }
}

} // namespace

AssignmentFolder::AssignmentFolder(fs::path folder)
    : m_folder(std::move(folder)), m_unfinished(m_folder / ".glasstable-unfinished")
{
    std::error_code error;
    m_isNew = !fs::exists(m_folder, error);
    const bool isFree =
        m_isNew
        || (fs::is_directory(m_folder, error)
            && std::ranges::all_of(fs::directory_iterator(m_folder, error),
                                   [&](const auto& entry) { return entry == m_unfinished; }));
    if (!isFree || m_folder.empty()) {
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

void AssignmentFolder::write(const std::vector<ProblemSet>& sets)
{
    std::error_code error;
    fs::remove_all(m_unfinished, error);
    for (const char* part : {"sets", "keys"}) {
        fs::create_directories(m_unfinished / part, error);
        checkFolderStep(error, m_folder);
    }
    std::string index = "\xEF\xBB\xBF" + csvLine({"id", "name", "file"});
    for (const ProblemSet& set : sets) {
        const std::string setFile = "sets/" + set.code + ".json";
        writeFileSafely(m_unfinished / setFile, set.toFile(ProblemSet::Form::Problems));
        writeFileSafely(m_unfinished / "keys" / (set.code + ".key.json"),
                        set.toFile(ProblemSet::Form::Key));
        index += csvLine({set.student.id, set.student.name, setFile});
    }
    writeFileSafely(m_unfinished / "index.csv", index);
}

fs::path AssignmentFolder::pdfPath(const ProblemSet& set, bool solved) const
{
    return m_unfinished / (solved ? "keys/" + set.code + ".key.pdf" : "sets/" + set.code + ".pdf");
}

void AssignmentFolder::finish()
{
    for (const char* part : {"keys", "sets", "index.csv"}) {
        std::error_code error;
        fs::rename(m_unfinished / part, m_folder / part, error);
        checkFolderStep(error, m_folder);
    }
}

} // namespace glasstable
