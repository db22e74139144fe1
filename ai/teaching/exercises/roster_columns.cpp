#include "ai/teaching/exercises/roster_columns.h"

#include "ai/teaching/exercises/name_words.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <set>

namespace glasstable {
namespace {

// The headings that are recognised, as headingKey spells them, in order of preference.
constexpr std::string_view fullNameHeadings =
    "fullname namalengkap name nama sortablename displayname lastnamefirstname lastfirst";
/// These words may also be a cell's value, as under Role.
constexpr std::string_view personHeadings = "student students mahasiswa siswa peserta learner";
constexpr std::string_view firstNameHeadings =
    "firstname firstnames givenname givennames forename forenames namadepan namaawal firstmiddle "
    "firstmiddlename first fname";
constexpr std::string_view middleNameHeadings = "middlename middlenames namatengah middle";
constexpr std::string_view lastNameHeadings =
    "lastname surname familyname namabelakang namaakhir namakeluarga last lname";
constexpr std::string_view idHeadings =
    "nim nrp npm nis nisn studentid studentnumber studentno idnumber nomorinduk noinduk nomorid "
    "nomorpokok nomormahasiswa nomahasiswa sisuserid sisid sid orgdefinedid perm permnumber "
    "matriculationnumber matricnumber matricno registrationnumber regno rollnumber rollno emplid "
    "uid id userid";
constexpr std::string_view loginHeadings =
    "sisloginid loginid netid username namapengguna login identifier pengidentifikasi pengenal";
constexpr std::string_view emailHeadings = "emailaddress email alamatsurel surel alamatemail mail";
constexpr std::string_view serialHeadings = "no nomor nourut nomorurut number nr sn";
constexpr std::string_view roleHeadings = "role roles peran";
constexpr std::string_view statusHeadings =
    "status enrollmentstatus enrolmentstatus enrollment enrolment enrollmentstate "
    "registrationstatus coursestatus statusnote statuskrs";

/// Normalizes a heading: "Student's Full Name (required)" becomes "studentsfullname".
std::string headingKey(const std::string& heading)
{
    // A heading with a number is an assignment, such as Canvas's "Name (71)".
    if (hasDigit(heading))
        return {};
    if (heading == "#")
        return "no";
    return join(wordsOf(heading.substr(0, heading.find_first_of("([/"))), "");
}

/// Whether the heading is the `wanted` one. With `allowsOwner`, it must also have a word such as
/// "student" before or after it.
bool isHeading(std::string_view key, std::string_view wanted, bool allowsOwner)
{
    constexpr std::string_view owners =
        "student students legal official learner participant mahasiswa mhs siswa peserta "
        "pesertadidik ofstudent";
    if (!allowsOwner)
        return key == wanted;
    return (key.starts_with(wanted) && isOneOf(key.substr(wanted.size()), owners))
           || (key.ends_with(wanted) && isOneOf(key.substr(0, key.size() - wanted.size()), owners));
}

/// Reads one row as if it were the headings.
class HeadingRow {
public:
    explicit HeadingRow(const CsvRow& row) : m_row(row), m_keys(row.cells.size())
    {
        std::ranges::transform(row.cells, m_keys.begin(), headingKey);
    }

    std::vector<std::size_t> all(std::string_view headings) const
    {
        std::vector<std::size_t> found;
        for (const std::string_view wanted : split(headings, ' ')) {
            for (const bool allowsOwner : {false, true}) {
                const auto match = std::ranges::find_if(m_keys, [&](const std::string& key) {
                    return isHeading(key, wanted, allowsOwner);
                });
                const auto column = static_cast<std::size_t>(match - m_keys.begin());
                if (match != m_keys.end() && std::ranges::count(found, column) == 0)
                    found.push_back(column);
            }
        }
        return found;
    }

    std::optional<std::size_t> best(std::string_view headings) const
    {
        const std::vector<std::size_t> found = all(headings);
        return found.empty() ? std::nullopt : std::optional(found.front());
    }

    std::optional<std::size_t> typed(const std::string& heading) const
    {
        const auto found = std::ranges::find_if(
            m_row.cells, [&](const std::string& cell) { return isSameWord(heading, cell); });
        if (found == m_row.cells.end() || found->empty())
            return std::nullopt;
        return found - m_row.cells.begin();
    }

    std::vector<std::size_t> nameColumns() const
    {
        const auto full = best(fullNameHeadings) ? best(fullNameHeadings) : best(personHeadings);
        const auto first = best(firstNameHeadings);
        const auto last = best(lastNameHeadings);
        if (full && first.has_value() == last.has_value())
            return {*full};
        if (!full && !first)
            return {};
        // Next to only a first name or only a last name, "Name" means the other half.
        std::vector<std::size_t> parts;
        for (const auto& part :
             {first ? first : full, best(middleNameHeadings), last ? last : full}) {
            if (part)
                parts.push_back(*part);
        }
        return parts;
    }

    /// The result has no name columns if this row cannot be the headings.
    RosterColumns columns(std::size_t index, const ColumnChoice& choice) const
    {
        RosterColumns found{index,
                            choice.name.empty() ? nameColumns() : std::vector<std::size_t>(),
                            all(idHeadings),
                            best(emailHeadings),
                            best(serialHeadings),
                            best(roleHeadings),
                            all(statusHeadings)};
        std::ranges::copy(all(loginHeadings), std::back_inserter(found.ids));
        if (found.email)
            found.ids.push_back(*found.email);
        for (const std::string& heading : choice.name) {
            const auto column = typed(heading);
            if (!column)
                return {};
            found.name.push_back(*column);
        }
        if (!choice.id.empty()) {
            const auto column = typed(choice.id);
            if (!column)
                return {};
            std::erase(found.ids, *column);
            found.ids.insert(found.ids.begin(), *column);
        }
        return found;
    }

private:
    const CsvRow& m_row;
    std::vector<std::string> m_keys;
};

bool isEmailAddress(const std::string& cell)
{
    const std::size_t sign = cell.find('@');
    return sign != std::string::npos && sign > 0 && sign + 1 < cell.size()
           && cell.find(' ') == std::string::npos;
}

/// A title such as "Name, Dr. Sari" has one word that could be a heading, but seldom two.
bool hasSeveralHeadings(const RosterColumns& columns)
{
    return columns.name.size() > 1 || !columns.ids.empty() || columns.serial || columns.role;
}

/// Whether `later` shows that `earlier` was only a line of the title.
bool supersedes(const RosterColumns& later, const RosterColumns& earlier,
                std::span<const CsvRow> rows)
{
    const CsvRow& row = rows[later.headingRow];
    if (row.cells == rows[earlier.headingRow].cells)
        return false;
    const bool isAdjacent = later.headingRow == earlier.headingRow + 1;
    if (hasSeveralHeadings(later))
        return isAdjacent || !hasSeveralHeadings(earlier);
    return !hasSeveralHeadings(earlier) && HeadingRow(row).best(fullNameHeadings)
           && (isAdjacent || hasGapBetween(rows, earlier.headingRow, later.headingRow));
}

/// Suggests a heading for each cell, assuming that the row describes a student.
std::vector<std::string> headingsFor(const CsvRow& row)
{
    std::vector<std::string> headings;
    for (const std::string& cell : row.cells) {
        std::string heading = "Name";
        if (isEmailAddress(cell))
            heading = "Email";
        else if (hasDigit(cell))
            heading = cell == "1" ? "No" : "ID";
        const bool isUsable = !cell.empty() && std::ranges::count(headings, heading) == 0;
        headings.push_back(isUsable ? heading : "Other");
    }
    return headings;
}

[[noreturn]] void refuseHeadings(std::span<const CsvRow> rows, const ColumnChoice& choice,
                                 const std::string& fileName)
{
    if (rows.empty())
        throw InputError(Text("The file is empty.")).inFile(fileName);
    const auto filledCells = [](const CsvRow& row) {
        return std::ssize(row.cells) - std::ranges::count(row.cells, "");
    };
    const CsvRow& likeliest = *std::ranges::max_element(rows, {}, filledCells);
    std::vector<std::string> wanted = choice.name;
    wanted.push_back(choice.id);
    for (const std::string& heading : wanted) {
        if (!heading.empty() && !HeadingRow(likeliest).typed(heading))
            throw InputError(
                Text::sentences({Text("No column is headed \"%1\".").arg(excerpt(heading)),
                                 columnAdvice(likeliest.cells)}))
                .inFile(fileName, likeliest.line);
    }
    // Choosing columns by the cells of a student's row would leave that student out.
    const std::vector<std::string> headings = headingsFor(likeliest);
    const bool isStudent =
        std::ranges::count(headings, "Email") > 0 || std::ranges::any_of(likeliest.cells, isDigits);
    const std::string line = join(headings, std::string(1, likeliest.separator));
    throw InputError(
        Text::sentences({Text("No column of names was found. If this line is a student, add this "
                              "line of headings above it: \"%1\".")
                             .arg(printable(line, 200)),
                         isStudent ? Text() : Text("If not, the line is read as the headings."),
                         isStudent ? Text() : columnAdvice(likeliest.cells)}))
        .inFile(fileName, likeliest.line);
}

/// An assignment may have "ID" in its name, as in "Week 3: ID search", and its marks may all
/// differ. A short number is a mark if it has a fraction, or if its heading is numbered.
bool isMark(const std::string& cell, const std::string& heading)
{
    const std::size_t point = std::min(cell.find_first_of(".,"), cell.size());
    const std::string fraction = cell.substr(std::min(point + 1, cell.size()));
    // A library of data frames writes the id 7 as 7.0.
    const bool isWhole = fraction.empty() || fraction == "0";
    return point <= 3 && isDigits(cell.substr(0, point))
           && (isWhole ? hasDigit(heading) : fraction.size() <= 2 && isDigits(fraction));
}

/// Adds the columns whose headings are unfamiliar but whose cells tell the students apart: e-mail
/// addresses, and anything headed like "Campus ID".
void addUnfamiliarIds(RosterColumns& columns, std::span<const CsvRow> rows)
{
    const CsvRow& headings = rows[columns.headingRow];
    for (std::size_t column = 0; column < headings.cells.size(); ++column) {
        const std::vector<std::string> words = wordsOf(headings.cells[column]);
        const bool saysId = std::ranges::count(words, "id") > 0;
        std::set<std::string> seen;
        bool identifies = std::ranges::count(columns.ids, column) == 0;
        for (std::size_t row = columns.headingRow + 1; identifies && row < rows.size(); ++row) {
            if (const std::string cell = rows[row].cell(column); !cell.empty())
                identifies = seen.insert(cell).second && (saysId || isEmailAddress(cell))
                             && !isMark(cell, headings.cells[column]);
        }
        if (!identifies || 2 * seen.size() < rows.size() - columns.headingRow - 1)
            continue;
        const auto email = std::ranges::find(columns.ids, columns.email);
        columns.ids.insert(saysId ? email : columns.ids.end(), column);
        if (!saysId && !columns.email)
            columns.email = column;
    }
}

/// The cell with single spaces, and without the ="..." that keeps a spreadsheet from changing it.
std::string cellText(const CsvRow& row, std::size_t column)
{
    std::string cell = row.cell(column);
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
        cell = cell.substr(2, cell.size() - 3);
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    for (std::size_t at = 0; (at = cell.find(noBreakSpace, at)) != std::string::npos;)
        cell.replace(at, noBreakSpace.size(), " ");
    std::ranges::replace_if(
        cell, [](unsigned char byte) { return byte < ' '; }, ' ');
    const auto repeats = std::ranges::unique(
        cell, [](char left, char right) { return left == ' ' && right == ' '; });
    cell.erase(repeats.begin(), repeats.end());
    return wordsOf(cell).empty() ? std::string() : std::string(trimmed(cell));
}

} // namespace

bool hasGapBetween(std::span<const CsvRow> rows, std::size_t upper, std::size_t lower)
{
    return rows[lower].line - rows[upper].line > static_cast<int>(lower - upper);
}

RosterColumns RosterColumns::find(std::span<const CsvRow> rows, const ColumnChoice& choice,
                                  const std::string& fileName)
{
    std::optional<RosterColumns> best;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (std::ranges::any_of(rows[index].cells, isEmailAddress))
            continue;
        const RosterColumns found = HeadingRow(rows[index]).columns(index, choice);
        if (found.name.empty())
            continue;
        if (!best || supersedes(found, *best, rows)) {
            best = found;
        } else if (hasSeveralHeadings(found)
                   && (found.name != best->name || found.ids != best->ids)) {
            throw InputError(Text("This row and line %1 are different rows of headings. Put all "
                                  "the students in one table.")
                                 .arg(std::to_string(rows[best->headingRow].line)))
                .inFile(fileName, rows[index].line);
        }
    }
    if (!best)
        refuseHeadings(rows, choice, fileName);
    const CsvRow& headings = rows[best->headingRow];
    if (const std::string& name = headings.cells[best->name.front()];
        std::ranges::count(headings.cells, name) > 1) {
        throw InputError(Text("Two columns are headed \"%1\". Put all the names in one column.")
                             .arg(excerpt(name)))
            .inFile(fileName, headings.line);
    }
    addUnfamiliarIds(*best, rows);
    return *best;
}

std::string RosterColumns::nameIn(const CsvRow& row) const
{
    std::string whole;
    for (const std::size_t column : name) {
        const std::string part = cellText(row, column);
        // One column may have the full name while another repeats the first or last name.
        if (part.starts_with(whole + " ") || part.ends_with(", " + whole))
            whole = part;
        else if (!part.empty() && !whole.ends_with(" " + part) && !whole.starts_with(part + ","))
            whole += (whole.empty() ? "" : " ") + part;
    }
    return whole;
}

std::string RosterColumns::idIn(const CsvRow& row, std::size_t column) const
{
    std::string id = cellText(row, column);
    // Brightspace writes # before an id, and spreadsheets an apostrophe, to keep leading zeros.
    if (id.starts_with('#') || id.starts_with('\''))
        id.erase(0, 1);
    if (id.ends_with(".0") && isDigits(id.substr(0, id.size() - 2)))
        id.resize(id.size() - 2);
    const bool isPlaceholder = isOneOf(lowerCase(id), "n/a na none null nan");
    return isPlaceholder || (column == email && !isEmailAddress(id)) ? std::string() : id;
}

std::string RosterColumns::idIn(const CsvRow& row) const
{
    for (const std::size_t column : ids) {
        if (std::string id = idIn(row, column); !id.empty())
            return id;
    }
    return {};
}

} // namespace glasstable
