#pragma once

#include "ai/teaching/exercises/problem_set.h"

#include <map>
#include <set>

namespace glasstable {

/// The account that a course site names in a download.
struct SiteAccount {
    /// The person's name or, if there is no `number`, a text that ends in _ and the user name.
    std::string name;
    std::string number = {};

    std::string label() const
    {
        return name + (name.empty() || number.empty() ? "" : "_") + number;
    }
};

struct HandedInFile {
    /// Relative to the folder of answers, with / as the separator. A zip file counts as a folder.
    std::string path;
    std::optional<SiteAccount> account = {};
    /// Has no value if the file could not be read as text. `fault` then gives the reason.
    std::optional<std::string> text = {};
    Text fault = {};
    /// True for an archive that could not be opened, which may contain an answer file.
    bool isClosedArchive = false;
    /// The course site says that it came after the deadline.
    bool isLate = false;
};

/// Who handed in a file, as far as its path shows.
struct Uploader {
    /// The course site's account, or else the file's own folder. Empty if there is neither.
    std::string source = {};
    bool isAccount = false;
    /// The indexes of the sets whose students the path fits best. Namesakes fit equally well.
    std::vector<std::size_t> students = {};
    /// False if an account shares only one word with those students' names.
    bool isCertain = true;
    bool isKnownById = false;
    /// The roster has the ids of most accounts, but neither the id nor the name of this one.
    bool isStranger = false;
    /// Most accounts match the roster, but this one matches nobody.
    bool isUnmatched = false;

    bool fits(std::size_t student) const { return std::ranges::count(students, student) > 0; }
    bool isIdentified() const { return isCertain && !students.empty(); }
    bool rulesOut(std::size_t student) const
    {
        return isStranger || (isIdentified() && !fits(student));
    }
};

/// Matches a file's account to the roster, or else looks in its path for a student's name or id.
class UploaderFinder {
public:
    UploaderFinder(const std::vector<ProblemSet>& sets, const std::vector<HandedInFile>& files);

    Uploader find(const HandedInFile& file) const;

private:
    struct Identity {
        std::string code;
        std::vector<std::string> nameWords;
        /// The words of each id, without an e-mail address's domain.
        std::vector<std::vector<std::string>> ids;
    };

    Uploader match(const SiteAccount& account) const;
    std::vector<std::size_t> studentsNamedBy(std::string label) const;

    std::vector<Identity> m_identities;
    /// Folders that hold most of the files, and so are not one student's.
    std::set<std::string> m_sharedFolders;
    /// The key of the map is SiteAccount::label().
    std::map<std::string, Uploader> m_accounts;
};

} // namespace glasstable
