#include "core/match/named_files.h"

#include "core/base/strings.h"
#include "core/match/agent_file.h"

namespace glasstable {

std::vector<std::filesystem::path> filesNamedBy(const std::vector<std::string>& rules,
                                                const std::vector<std::string>& agents)
{
    const auto after = [](char mark, std::string_view text) {
        return text.substr(text.find(mark) + 1);
    };
    std::vector<std::filesystem::path> names;
    names.reserve(rules.size());
    for (const std::string& rule : rules)
        names.emplace_back(trimmed(after('=', rule)));
    // A piece that names no file does no harm, so a command is cut at spaces and again at quotes.
    for (const std::string& agent : agents) {
        names.emplace_back(AgentFile::parse(after(':', agent)).path);
        for (const char separator : {' ', '"', '\''}) {
            for (const std::string_view piece : split(after(':', agent), separator)) {
                names.emplace_back(piece);
                names.emplace_back(after('=', piece));
            }
        }
    }
    return names;
}

} // namespace glasstable
