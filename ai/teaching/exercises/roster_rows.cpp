#include "ai/teaching/exercises/roster_rows.h"

#include "ai/teaching/exercises/name_words.h"
#include "core/base/strings.h"

#include <set>

namespace glasstable {
namespace {

/// Words that tables use for their own rows. A few of them are also people's names.
constexpr std::string_view labelWords =
    "average avg class count course date deviation due end exported generated grade grades grand "
    "group highest instructor lecturer list lowest maximum mean median minimum note notes number "
    "of overall page points possible posted printed report score section signature standard "
    "subtotal sum teacher total totals weight student students test demo preview user zzdemo "
    "zzstudent bobot catatan dicetak dosen halaman jumlah kelas kelompok keterangan mahasiswa "
    "maksimum mengetahui nilai orang pengampu peserta poin rata rerata siswa tanda tangan tanggal "
    "terendah tertinggi";
constexpr std::string_view staffRoles =
    "instructor teacher noneditingteacher ta teachingassistant reader grader tutor lecturer "
    "observer designer manager coursebuilder dosen asisten pengajar guru";
constexpr std::string_view leftStatuses =
    "dropped drop withdrawn withdrew withdraw unenrolled cancelled canceled deleted batal keluar "
    "mengundurkandiri";

/// How strongly the text in the name column suggests a label, and not a person.
enum class LabelEvidence : std::uint8_t {
    None,
    /// "Bandung, 1 September", or a sentence that starts with a label's word.
    Slight,
    /// "Date" or "Jumlah", which could still be a person.
    OneWord,
    /// "Points Possible" or "Jumlah: 2".
    Strong,
};

LabelEvidence labelEvidenceOf(const std::string& name)
{
    std::vector<std::string> words = wordsOf(name);
    std::erase_if(words, isDigits);
    const auto isLabelWord = [](const std::string& word) { return isOneOf(word, labelWords); };
    const bool isAllLabel = std::ranges::all_of(words, isLabelWord);
    if (name.find(':') != std::string::npos || (isAllLabel && words.size() > 1))
        return LabelEvidence::Strong;
    if (isAllLabel)
        return LabelEvidence::OneWord;
    return hasDigit(name) || (words.size() > 2 && isLabelWord(words.front()))
               ? LabelEvidence::Slight
               : LabelEvidence::None;
}

/// Replaces each letter by a and each digit by 9, so "A11.2" becomes "a99.9".
std::string shapeOf(std::string id)
{
    for (char& each : id) {
        const auto byte = static_cast<unsigned char>(each);
        if (std::isalnum(byte) != 0)
            each = std::isdigit(byte) != 0 ? '9' : 'a';
    }
    return id;
}

/// Canvas gives its test student a login of 40 random hexadecimal digits.
bool isGeneratedLogin(const std::string& id)
{
    return id.size() == 40 && id.find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// Learns from the rows that are clearly students, and compares the doubtful rows with them.
class RowClassifier {
public:
    RowClassifier(std::span<const CsvRow> body, const CsvRow& headings,
                  const RosterColumns& columns)
        : m_body(body), m_headings(headings), m_columns(columns), m_values(headings.cells.size()),
          m_filled(headings.cells.size())
    {
        for (const std::size_t column : columns.ids) {
            const auto isNumbered = [&](const CsvRow& row) { return hasDigit(row.cell(column)); };
            if (2 * std::ranges::count_if(body, isNumbered) >= std::ssize(body))
                m_numberedIds.push_back(column);
        }
        const bool hasIds = std::ranges::any_of(body, [&](const CsvRow& row) {
            return !columns.nameIn(row).empty() && !columns.idIn(row).empty();
        });
        for (std::size_t index = 0; index < body.size(); ++index) {
            const std::string name = columns.nameIn(body[index]);
            const LabelEvidence evidence = labelEvidenceOf(name);
            const bool isClearStudent =
                hasIds ? evidence <= LabelEvidence::Slight && !columns.idIn(body[index]).empty()
                       : evidence == LabelEvidence::None;
            if (isClearStudent && !repeatsHeadings(body[index]) && !hasLabelForId(body[index]))
                learnFrom(index);
        }
    }

    std::vector<Text> reasons() const
    {
        std::vector<Text> reasons;
        bool isInFooter = false;
        for (std::size_t index = 0; index < m_body.size(); ++index) {
            const CsvRow& row = m_body[index];
            Text reason = definiteReason(row);
            if (reason.isEmpty() && !m_clearStudents.empty() && !m_clearStudents.contains(index)
                && !m_columns.nameIn(row).empty()
                && (m_columns.idIn(row).empty() ? isLabelWithoutId(index, isInFooter)
                                                : isLabelWithId(index))) {
                reason = Text("The row has no student id, and looks like a label, a total or a "
                              "test account.");
                isInFooter = index > *m_clearStudents.rbegin() && m_columns.idIn(row).empty();
            }
            reasons.push_back(reason);
        }
        return reasons;
    }

private:
    void learnFrom(std::size_t index)
    {
        m_clearStudents.insert(index);
        const CsvRow& row = m_body[index];
        for (std::size_t column = 0; column < std::min(m_values.size(), row.cells.size());
             ++column) {
            if (!row.cells[column].empty()) {
                m_values[column].insert(row.cells[column]);
                ++m_filled[column];
            }
        }
        m_idShapes.insert(shapeOf(m_columns.idIn(row)));
        m_generatedLogins += hasGeneratedLogin(row) ? 1 : 0;
    }

    bool repeatsHeadings(const CsvRow& row) const
    {
        const auto isSame = [&](std::size_t column) {
            return isSameWord(row.cell(column), m_headings.cells[column]);
        };
        return std::ranges::all_of(m_columns.name, isSame)
               && std::ranges::all_of(m_columns.ids, isSame);
    }

    /// Whether the row has a word such as "Lecturer" or "Total:" where students have a number.
    bool hasLabelForId(const CsvRow& row) const
    {
        return std::ranges::any_of(m_numberedIds, [&](std::size_t column) {
            const std::string id = m_columns.idIn(row, column);
            // wordsOf also spells full-width digits in ASCII.
            return !id.empty() && std::ranges::none_of(wordsOf(id), hasDigit)
                   && labelEvidenceOf(id) >= LabelEvidence::OneWord;
        });
    }

    bool hasGeneratedLogin(const CsvRow& row) const
    {
        return std::ranges::any_of(
            m_columns.ids, [&](std::size_t column) { return isGeneratedLogin(row.cell(column)); });
    }

    bool hasTypicalId(const CsvRow& row) const
    {
        const auto mainColumn = std::ranges::find_if(
            m_columns.ids, [&](std::size_t column) { return m_filled[column] > 0; });
        if (mainColumn == m_columns.ids.end())
            return false;
        const std::string id = m_columns.idIn(row, *mainColumn);
        return !id.empty()
               && (mainColumn == std::ranges::find(m_columns.ids, m_columns.email)
                   || m_idShapes.contains(shapeOf(id)));
    }

    Text definiteReason(const CsvRow& row) const
    {
        if (repeatsHeadings(row))
            return Text("The row repeats the headings.");
        if (const std::string role = row.cell(m_columns.role);
            isOneOf(join(wordsOf(role), ""), staffRoles))
            return Text("This person's role is %1.").arg(role);
        for (const std::size_t column : m_columns.statuses) {
            const std::vector<std::string> words = wordsOf(row.cell(column));
            if (!words.empty()
                && (isOneOf(words.front(), leftStatuses) || isOneOf(join(words, ""), leftStatuses)))
                return Text("This student's status is %1.").arg(excerpt(row.cell(column)));
        }
        const bool isPreview = std::ranges::any_of(row.cells, [](const std::string& cell) {
            return lowerCase(cell).ends_with("_previewuser");
        });
        if (isPreview || (hasGeneratedLogin(row) && m_generatedLogins <= 1 && m_body.size() > 1))
            return Text("The row is the course site's test account.");
        if (!m_columns.nameIn(row).empty())
            return {};
        // A row with a student's id but no name is not skipped, so that readRoster reports it.
        const bool isTotal = !row.cells.front().empty() && !hasDigit(row.cells.front())
                             && labelEvidenceOf(row.cells.front()) >= LabelEvidence::OneWord;
        return hasTypicalId(row) && !isTotal ? Text() : Text("The row has no name.");
    }

    bool isLabelWithId(std::size_t index) const
    {
        const CsvRow& row = m_body[index];
        const std::string id = m_columns.idIn(row);
        if (hasLabelForId(row) || std::ranges::all_of(wordsOf(m_columns.nameIn(row)), isDigits))
            return true;
        if (labelEvidenceOf(m_columns.nameIn(row)) == LabelEvidence::Strong)
            return !hasTypicalId(row);
        // In "Total, 25", the id is the number of students above.
        const bool isTaken = std::ranges::any_of(
            m_columns.ids, [&](std::size_t column) { return m_values[column].contains(id); });
        return index > *m_clearStudents.rbegin() && id == std::to_string(m_clearStudents.size())
               && (isTaken || !hasTypicalId(row));
    }

    bool isLabelWithoutId(std::size_t index, bool isInFooter) const
    {
        const CsvRow& row = m_body[index];
        const std::string name = m_columns.nameIn(row);
        const LabelEvidence evidence = labelEvidenceOf(name);
        if (hasDigit(row.cell(m_columns.serial)) && evidence != LabelEvidence::Strong)
            return false;
        if (evidence == LabelEvidence::Strong)
            return true;
        if (sharesAGroup(row))
            return false;
        const bool isOutside =
            index < *m_clearStudents.begin() || index > *m_clearStudents.rbegin();
        const bool isSeparate = isSetApart(index) || (isOutside && lacksCommonCell(row));
        if (evidence == LabelEvidence::OneWord)
            return isSeparate || (isOutside && hasNumber(row));
        return isSeparate && (evidence == LabelEvidence::Slight || isInFooter);
    }

    bool isNameOrId(std::size_t column) const
    {
        return std::ranges::count(m_columns.name, column)
                   + std::ranges::count(m_columns.ids, column)
               > 0;
    }

    /// Whether the row has the same section or programme as some student.
    bool sharesAGroup(const CsvRow& row) const
    {
        for (std::size_t column = 0; column < m_values.size(); ++column) {
            const std::string cell = row.cell(column);
            if (!isNameOrId(column) && !cell.empty() && !hasDigit(cell.substr(0, 1))
                && m_values[column].contains(cell))
                return true;
        }
        return false;
    }

    /// Whether the row lacks a cell that every student has, such as a serial number.
    bool lacksCommonCell(const CsvRow& row) const
    {
        for (std::size_t column = 0; column < m_filled.size(); ++column) {
            if (m_filled[column] == m_clearStudents.size() && row.cell(column).empty()
                && std::ranges::count(m_columns.ids, column) == 0)
                return true;
        }
        return false;
    }

    bool hasNumber(const CsvRow& row) const { return std::ranges::any_of(row.cells, hasDigit); }

    /// Whether an empty line separates the row from the students above, who have none between them.
    bool isSetApart(std::size_t index) const
    {
        const auto next = m_clearStudents.lower_bound(index);
        if (next == m_clearStudents.begin())
            return false;
        const std::size_t above = *std::prev(next);
        return hasGapBetween(m_body, above, index)
               && (above == 0 || !hasGapBetween(m_body, above - 1, above));
    }

    std::span<const CsvRow> m_body;
    const CsvRow& m_headings;
    const RosterColumns& m_columns;
    /// The columns of ids in which most cells have a digit.
    std::vector<std::size_t> m_numberedIds;
    /// The rows that are clearly students: they have an ordinary name, and an id if any row has.
    std::set<std::size_t> m_clearStudents;
    // What those rows hold. The two lists have an item for each column.
    std::vector<std::set<std::string>> m_values;
    std::vector<std::size_t> m_filled;
    std::set<std::string> m_idShapes;
    int m_generatedLogins = 0;
};

} // namespace

std::vector<Text> reasonsToSkip(std::span<const CsvRow> body, const CsvRow& headings,
                                const RosterColumns& columns)
{
    return RowClassifier(body, headings, columns).reasons();
}

} // namespace glasstable
