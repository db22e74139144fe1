#include "app/grading/settlements.h"

#include "app/platform/files.h"
#include "core/base/digest.h"
#include "core/base/file_format.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr std::string_view settlementsFormat = "glasstable-settled";

std::string handedInText(const std::string& path, const std::vector<HandedInFile>& files)
{
    const auto file = std::ranges::find(files, path, &HandedInFile::path);
    return file == files.end() ? std::string() : file->text.value_or("");
}

std::vector<std::string> digestsOf(const MarkRow& row, const std::vector<HandedInFile>& files)
{
    std::vector<std::string> digests(row.files.size());
    std::ranges::transform(row.files, digests.begin(), [&](const std::string& path) {
        Digest digest;
        digest.add(handedInText(path, files));
        return digest.toString();
    });
    return digests;
}

} // namespace

Settlements::Settlements(const std::filesystem::path& assignment) : m_file(assignment / fileName)
{
    if (std::error_code ignored; !std::filesystem::exists(m_file, ignored))
        return;
    m_choices = openFormat(readTextFile(m_file), m_file.string(), settlementsFormat, 1)
                    .read([](const JsonField& root) {
                        std::map<std::string, Choice> choices;
                        for (const JsonField& item : root["conflicts"].items()) {
                            choices[item["code"].toString()] = {item["file"].toFileText(),
                                                                item["digest"].toString(),
                                                                item["among"].toStrings()};
                        }
                        return choices;
                    });
}

void Settlements::settle(const ProblemSet& key, const MarkRow& conflict, const std::string& chosen,
                         const std::vector<HandedInFile>& files)
{
    const std::vector<std::string> digests = digestsOf(conflict, files);
    const auto index = std::ranges::find(conflict.files, chosen) - conflict.files.begin();
    m_choices[key.code] = {chosen, digests.at(static_cast<std::size_t>(index)), digests};

    Json file{{"format", settlementsFormat}, {"version", 1}, {"conflicts", Json::array()}};
    for (const auto& [code, choice] : m_choices) {
        file["conflicts"].push_back({{"code", code},
                                     {"file", choice.file},
                                     {"digest", choice.digest},
                                     {"among", choice.among}});
    }
    writeFileSafely(m_file, file.dump(1, ' ', false, Json::error_handler_t::replace) + "\n");
}

void Settlements::apply(const std::vector<ProblemSet>& keys, const std::vector<HandedInFile>& files,
                        std::vector<MarkRow>& rows) const
{
    for (std::size_t student = 0; student < keys.size(); ++student) {
        const auto found = m_choices.find(keys[student].code);
        if (found == m_choices.end() || rows[student].status != MarkRow::Status::Conflict)
            continue;
        const Choice& choice = found->second;
        const MarkRow conflict = rows[student];
        const std::vector<std::string> digests = digestsOf(conflict, files);
        const auto wasSeen = [&](const std::string& digest) {
            return std::ranges::count(choice.among, digest) > 0;
        };
        std::string chosen;
        for (std::size_t index = 0; index < digests.size(); ++index) {
            if (digests[index] == choice.digest && chosen != choice.file)
                chosen = conflict.files[index];
        }
        if (chosen.empty() || !std::ranges::all_of(digests, wasSeen))
            continue;

        // Without its path, nothing puts the file's owner in doubt.
        MarkRow row =
            markAnswers({keys[student]}, {HandedInFile{{}, {}, handedInText(chosen, files)}})
                .front();
        row.files = {chosen};
        row.remark = Text::sentences({Text("The conflict was settled by hand."), row.remark});
        rows[student] = std::move(row);
        for (const std::string& other : conflict.files) {
            if (other != chosen)
                rows.push_back({conflict.student,
                                MarkRow::Status::Duplicate,
                                {},
                                {other},
                                Text("%1 was chosen by hand, and counts instead.").arg(chosen)});
        }
    }
}

} // namespace glasstable
