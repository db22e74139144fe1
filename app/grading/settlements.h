#pragma once

#include "ai/teaching/exercises/marking.h"

#include <filesystem>

namespace glasstable {

/// The conflicts that the lecturer has settled, by choosing the file that counts. They are kept in
/// the assignment's folder. Files are known by their contents, so a choice survives a new download,
/// and lapses when the student's conflict has a file that the lecturer has not seen.
class Settlements {
public:
    static constexpr std::string_view fileName = "settled.json";

    /// Takes the folder that openAssignment returned. Throws InputError.
    explicit Settlements(const std::filesystem::path& assignment);

    /// Records that `chosen`, which is one of the conflict's files, counts. Throws InputError.
    void settle(const ProblemSet& key, const MarkRow& conflict, const std::string& chosen,
                const std::vector<HandedInFile>& files);
    /// Marks the chosen file of each conflict that has been settled. `rows` are from markAnswers.
    void apply(const std::vector<ProblemSet>& keys, const std::vector<HandedInFile>& files,
               std::vector<MarkRow>& rows) const;

private:
    struct Choice {
        std::string file;
        std::string digest;
        /// The digests of all the files that there were to choose from.
        std::vector<std::string> among;
    };

    std::filesystem::path m_file;
    /// The key of the map is a set's code.
    std::map<std::string, Choice> m_choices;
};

} // namespace glasstable
