#include "app/gui/platform_host.h"

#include "app/external/saved_agents.h"
#include "app/external/source_version.h"
#include "app/grading/starter_folder.h"
#include "app/platform/failure_folder.h"
#include "app/platform/files.h"
#include "app/platform/output_file.h"

namespace glasstable {
namespace {

class PlatformFile final : public ui::UserFile {
public:
    explicit PlatformFile(OutputFile file) : m_file(std::move(file)) {}

    const std::filesystem::path& path() const override { return m_file.path(); }
    Text write(std::string_view contents) override { return m_file.write(contents); }

private:
    OutputFile m_file;
};

class PlatformHost final : public ui::Host {
public:
    std::string readTextFile(const Path& path) const override
    {
        return glasstable::readTextFile(path);
    }

    void writeFileSafely(const Path& path, std::string_view contents) const override
    {
        glasstable::writeFileSafely(path, contents);
    }

    ui::UserFilePtr outputFile(const Path& path, std::span<const Path> inputs) const override
    {
        return std::make_shared<PlatformFile>(OutputFile(path, inputs));
    }

    ui::UserFilePtr openedFile(const Path& path) const override
    {
        return wouldReplaceFile(path) ? std::make_shared<PlatformFile>(OutputFile::opened(path))
                                      : nullptr;
    }

    Text saveFailedCase(const AgentFailure& failure) const override
    {
        return glasstable::saveFailedCase(failure);
    }

    Text reportOf(const AgentFailure& failure) const override
    {
        return glasstable::reportOf(failure);
    }

    void writeStarterKit(const Path& folder) const override { glasstable::writeStarterKit(folder); }
};

class PlatformAgentStore final : public ui::AgentStore {
public:
    std::vector<SavedAgent> load() const override { return loadSavedAgents(); }
    void store(const std::vector<SavedAgent>& agents) const override { storeSavedAgents(agents); }
    AgentSpec programOf(const SavedAgent& agent) const override
    {
        return glasstable::programOf(agent);
    }
    std::string versionOf(const Program& program) const override { return sourceVersion(program); }
};

} // namespace

const ui::AgentStore& platformAgentStore()
{
    static const PlatformAgentStore store;
    return store;
}

const ui::Host& platformHost()
{
    static const PlatformHost host;
    return host;
}

} // namespace glasstable
