#include "ai/teaching/exercises/roster_match.h"

#include "ai/teaching/exercises/name_words.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <map>
#include <set>

namespace glasstable {
namespace {

/// A number is also listed in ASCII digits, and without the leading zeros that a spreadsheet drops.
std::set<std::string> spellingsOfIds(const Student& student)
{
    std::vector<std::string> ids = student.otherIds;
    ids.push_back(student.id);
    std::set<std::string> spellings;
    for (const std::string& id : ids) {
        spellings.insert(lowerCase(id));
        const std::string plain = hasDigit(id) ? id : join(wordsOf(id), " ");
        if (isDigits(plain))
            spellings.insert(plain.substr(std::min(plain.find_first_not_of('0'), plain.size())));
    }
    spellings.erase("");
    return spellings;
}

bool haveWordInCommon(const std::string& name, const std::string& other)
{
    const std::vector<std::string> words = wordsOf(name);
    return std::ranges::find_first_of(words, wordsOf(other)) != words.end();
}

class IdIndex {
public:
    explicit IdIndex(const std::vector<Student>& people) : m_people(people)
    {
        for (std::size_t index = 0; index < people.size(); ++index) {
            m_names.insert(nameKey(people[index].name));
            for (const std::string& id : spellingsOfIds(people[index]))
                m_owners[id].push_back(index);
        }
    }

    /// The number of ids in common, and whether the names are the same. More is better.
    using Fit = std::pair<int, bool>;

    /// The fit of each person who has one of the student's ids.
    std::map<std::size_t, Fit> candidates(const Student& student) const
    {
        std::map<std::size_t, Fit> fits;
        const std::string name = nameKey(student.name);
        for (const std::string& id : spellingsOfIds(student)) {
            const auto owners = m_owners.find(id);
            if (owners == m_owners.end())
                continue;
            // Under another name, a short id, or one whose owner is listed elsewhere, is chance.
            const bool isEnoughAlone = id.size() > 2 && !m_names.contains(name);
            for (const std::size_t owner : owners->second) {
                const Student& person = m_people[owner];
                if (isEnoughAlone || person.name == person.id
                    || haveWordInCommon(student.name, person.name))
                    fits[owner] = {fits[owner].first + 1, nameKey(person.name) == name};
            }
        }
        return fits;
    }

private:
    const std::vector<Student>& m_people;
    std::set<std::string> m_names;
    std::map<std::string, std::vector<std::size_t>> m_owners;
};

/// Returns nothing if there is a tie.
std::optional<std::size_t> soleBestFit(const std::map<std::size_t, IdIndex::Fit>& fits)
{
    const auto fitOf = [](const auto& each) { return each.second; };
    const auto best = std::ranges::max_element(fits, {}, fitOf);
    if (best == fits.end() || std::ranges::count(fits, best->second, fitOf) > 1)
        return std::nullopt;
    return best->first;
}

} // namespace

std::string nameKey(const std::string& name)
{
    std::vector<std::string> words = wordsOf(name);
    std::ranges::sort(words);
    return join(words, " ");
}

std::vector<std::optional<std::size_t>> matchByIds(const std::vector<Student>& students,
                                                   const std::vector<Student>& others)
{
    const IdIndex index(others);
    std::map<std::size_t, std::map<std::size_t, IdIndex::Fit>> claims;
    for (std::size_t student = 0; student < students.size(); ++student) {
        const auto fits = index.candidates(students[student]);
        if (const auto other = soleBestFit(fits))
            claims[*other][student] = fits.at(*other);
    }
    std::vector<std::optional<std::size_t>> matches(students.size());
    for (const auto& [other, claimants] : claims) {
        if (const auto student = soleBestFit(claimants))
            matches[*student] = other;
    }
    return matches;
}

std::vector<Student> newcomers(const std::vector<Student>& roster,
                               const std::vector<Student>& earlier)
{
    const auto matches = matchByIds(roster, earlier);
    const std::set<std::optional<std::size_t>> matched(matches.begin(), matches.end());
    std::multimap<std::string, const Student*> unmatched;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        if (!matched.contains(index))
            unmatched.emplace(nameKey(earlier[index].name), &earlier[index]);
    }
    std::vector<Student> added;
    std::size_t namesakes = 0;
    for (std::size_t index = 0; index < roster.size(); ++index) {
        if (matches[index])
            continue;
        const Student& student = roster[index];
        const auto same = unmatched.find(nameKey(student.name));
        if (same != unmatched.end() && (student.id.empty() || same->second->id.empty())) {
            unmatched.erase(same);
            continue;
        }
        namesakes += same == unmatched.end() ? 0 : 1;
        added.push_back(student);
    }
    if (namesakes > 1 && 2 * namesakes > roster.size()) {
        throw InputError(Text("These students have sets already, but under other ids. Use a roster "
                              "that has the same ids as the first one."));
    }
    return added;
}

} // namespace glasstable
