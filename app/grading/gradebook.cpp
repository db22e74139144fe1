#include "app/grading/gradebook.h"

#include "ai/teaching/exercises/name_words.h"
#include "ai/teaching/exercises/roster_columns.h"
#include "ai/teaching/exercises/roster_match.h"
#include "app/platform/files.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <regex>
#include <set>

namespace glasstable {
namespace {

constexpr double defaultPoints = 100;

std::string lettersOf(const std::string& heading)
{
    return join(wordsOf(heading), "");
}

/// Moodle's grading worksheet has this column beside its "Grade".
bool isMaximumHeading(const std::string& heading)
{
    return isOneOf(lettersOf(heading), "maximumgrade maxgrade maxpoints pointspossible "
                                       "nilaimaksimum nilaimaksimal nilaimaks");
}

/// The columns that a course site fills in itself.
bool isSiteHeading(const std::string& heading)
{
    const std::string letters = lettersOf(heading);
    return isMaximumHeading(heading) || letters.starts_with("lastmodified")
           || letters.starts_with("lastdownloaded")
           || isOneOf(letters, "section status group institution department integrationid "
                               "rootaccount gradecanbechanged feedbackcomments onlinetext "
                               "endoflineindicator lastaccess availability");
}

/// An assignment's own name: "Week 3" for Canvas's "Week 3 (71)", or for Moodle's "Assignment: Week
/// 3 (Real)".
bool namesAssignment(const std::string& typed, const std::string& heading)
{
    const std::size_t bracket = std::min(heading.find_first_of("[<"), heading.rfind('('));
    const std::string name = heading.substr(0, bracket);
    const std::string_view bare = trimmed(name);
    return isSameWord(typed, bare) || isSameWord(typed, trimmed(bare.substr(bare.find(':') + 1)))
           || isSameWord(typed + " Points Grade", bare);
}

/// Gives the text the encoding and the byte-order mark that `original` has.
std::string encodedLike(const std::string& text, std::string_view original)
{
    const bool isBigEndian = original.starts_with("\xFE\xFF") || original.starts_with('\0');
    const bool hasWideMark = original.starts_with("\xFE\xFF") || original.starts_with("\xFF\xFE");
    if (!hasWideMark && original.substr(0, 2).find('\0') == std::string_view::npos)
        return original.starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" + text : text;
    std::string bytes(original.substr(0, hasWideMark ? 2 : 0));
    // A path is the standard library's one converter from UTF-8 to UTF-16 that is not deprecated.
    const std::filesystem::path converter(std::u8string(text.begin(), text.end()));
    for (const char16_t unit : converter.u16string()) {
        bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit & 0xFFU);
        bytes += static_cast<char>(isBigEndian ? unit & 0xFFU : unit >> 8U);
    }
    return bytes;
}

/// A gradebook may lack the roster's columns, and may even have ids without names.
Roster studentsIn(const std::string& text, const std::string& fileName, const ColumnChoice& choice)
{
    std::vector<ColumnChoice> choices{choice, {.name = {}, .id = choice.id}, {}};
    const std::vector<CsvRow> rows = readCsv(text, fileName);
    if (!rows.empty() && !rows.front().cells.front().empty())
        choices.push_back({{rows.front().cells.front()}, rows.front().cells.front()});
    for (const ColumnChoice& each : choices) {
        try {
            RosterColumns::find(rows, each, fileName);
        } catch (const InputError&) {
            continue;
        }
        return readRoster(text, fileName, each);
    }
    return readRoster(text, fileName);
}

/// For each mark, the index of its student in the gradebook.
std::vector<std::optional<std::size_t>> rowsOfMarks(const std::vector<StudentMark>& marks,
                                                    const std::vector<Student>& listed,
                                                    std::size_t& foundByName)
{
    std::vector<Student> students(marks.size());
    std::ranges::transform(marks, students.begin(), &StudentMark::student);
    std::vector<std::optional<std::size_t>> rows = matchByIds(students, listed);
    const std::set<std::optional<std::size_t>> taken(rows.begin(), rows.end());
    const bool haveIdsInCommon = taken.size() > taken.count(std::nullopt);

    std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> byName;
    for (std::size_t index = 0; index < students.size(); ++index)
        byName[nameKey(students[index].name)].first.push_back(index);
    for (std::size_t index = 0; index < listed.size(); ++index)
        byName[nameKey(listed[index].name)].second.push_back(index);
    for (const auto& [name, people] : byName) {
        if (people.first.size() != 1 || people.second.size() != 1)
            continue;
        const std::size_t student = people.first.front();
        const std::size_t row = people.second.front();
        // If the two lists use the same ids, then two different ids are two different people.
        const bool areNamesakes =
            haveIdsInCommon && !students[student].id.empty() && !listed[row].id.empty();
        if (!rows[student] && !taken.contains(row) && !areNamesakes) {
            rows[student] = row;
            ++foundByName;
        }
    }
    return rows;
}

/// How the numbers in a column are written.
struct ColumnFormat {
    int decimals = 0;
    bool hasComma = false;

    void learnFrom(const std::optional<WrittenNumber>& number)
    {
        if (number && number->decimals > decimals)
            *this = {number->decimals, number->hasComma};
    }

    /// A mark keeps two decimals if it needs them, which is the precision of the course sites.
    std::string write(double value) const
    {
        int shown = std::max(decimals, 2);
        std::string text = fmt::format("{:.{}f}", value, shown);
        for (; shown > decimals && text.ends_with('0'); --shown)
            text.pop_back();
        if (shown == 0)
            text.pop_back();
        std::ranges::replace(text, '.', hasComma ? ',' : '.');
        return text;
    }
};

Text nameAndId(const Student& student)
{
    return Text::plain(excerpt(student.name)
                       + (student.id.empty() ? "" : " (" + excerpt(student.id) + ")"));
}

/// A dash, which some sites write for no mark, is not one. A letter grade or a note is.
bool holdsAnotherMark(const std::string& cell, const std::string& mark)
{
    if (const auto number = WrittenNumber::parse(cell))
        return number->value != WrittenNumber::parse(mark).value_or(WrittenNumber()).value;
    const std::string letters = lettersOf(cell);
    return !letters.empty() && !isOneOf(letters, "na needsgrading inprogress");
}

Text describeEarlierMarks(std::size_t differing, bool areReplaced)
{
    if (differing == 0)
        return {};
    return (areReplaced ? Text("Earlier marks replaced: %1.")
                        : Text("Earlier marks that differ, and were kept: %1."))
        .arg(differing);
}

/// If rows differ in length and a heading holds another separator, the marks can tip the balance,
/// and the filled copy would be read as a different table.
void checkSeparator(const std::string& filled, char separator, const std::string& fileName)
{
    if (readCsv(filled, fileName).at(0).separator != separator)
        throw InputError(Text("It is not clear which character separates the cells of this "
                              "gradebook. Open it in a spreadsheet, and save it as CSV again."))
            .inFile(fileName);
}

Text noMarkColumnMessage()
{
    return Text("This gradebook has no column for the marks. In your own spreadsheet, add an empty "
                "column with a heading such as \"Week 3\", and save it as CSV again. On a course "
                "site, create the assignment, and export the gradebook again.");
}

} // namespace

Gradebook::Table Gradebook::Table::read(const std::filesystem::path& file,
                                        const ColumnChoice& choice)
{
    const std::string text = readTextFile(file);
    std::string start(3, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    Table table{start, text, studentsIn(text, file.string(), choice)};
    for (const CsvRow& row : readCsv(text, file.string()))
        table.rows[row.line] = row;
    return table;
}

CsvRow Gradebook::Table::pointsRow() const
{
    for (const Roster::SkippedRow& skipped : roster.skipped) {
        const CsvRow& row = rows.at(skipped.line);
        if (std::ranges::any_of(row.cells, [](const std::string& cell) {
                return isOneOf(lettersOf(cell), "points poin poinyangmungkin")
                       || isMaximumHeading(cell);
            }))
            return row;
    }
    return {};
}

std::vector<std::size_t> Gradebook::Table::markColumns() const
{
    const CsvRow points = pointsRow();
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < roster.headings.size(); ++column) {
        const std::string& heading = roster.headings[column];
        const bool identifies = std::ranges::count(roster.personColumns, column) > 0;
        if (!heading.empty() && (!identifies || WrittenNumber::parse(points.cell(column)))
            && !isSiteHeading(heading) && lettersOf(points.cell(column)) != "readonly")
            columns.push_back(column);
    }
    return columns;
}

Gradebook::Gradebook(GradebookTarget target, const ColumnChoice& choice)
    : m_target(std::move(target)), m_table(Table::read(m_target.file, choice)),
      m_column(findColumn())
{
}

std::vector<std::string> Gradebook::markColumns(const std::filesystem::path& file,
                                                const ColumnChoice& choice)
{
    const Table table = Table::read(file, choice);
    const std::vector<std::size_t> columns = table.markColumns();
    if (columns.empty())
        throw InputError(noMarkColumnMessage());
    std::vector<std::string> headings(columns.size());
    std::ranges::transform(columns, headings.begin(),
                           [&](std::size_t column) { return table.roster.headings[column]; });
    return headings;
}

std::size_t Gradebook::findColumn() const
{
    const std::vector<std::string>& headings = m_table.roster.headings;
    std::vector<std::size_t> exact;
    std::vector<std::size_t> loose;
    std::vector<std::string> offered;
    for (const std::size_t column : m_table.markColumns()) {
        offered.push_back('"' + headings[column] + '"');
        if (isSameWord(m_target.column, headings[column]))
            exact.push_back(column);
        else if (namesAssignment(m_target.column, headings[column]))
            loose.push_back(column);
    }
    if (offered.empty())
        throw InputError(noMarkColumnMessage())
            .inFile(m_target.file.string(), m_table.roster.headingLine);
    const std::vector<std::size_t>& found = exact.empty() ? loose : exact;
    if (found.size() == 1)
        return found.front();
    const Text complaint = found.empty() ? Text("No column for marks is headed \"%1\".")
                                         : Text("Several columns are headed \"%1\".");
    const Text advice =
        Text("The columns for marks are %1.").arg(printable(join(offered, ", "), 1000));
    throw InputError(Text::sentences({complaint.arg(excerpt(m_target.column)), advice}))
        .inFile(m_target.file.string(), m_table.roster.headingLine);
}

std::optional<WrittenNumber> Gradebook::statedPoints(const CsvRow& row) const
{
    const std::vector<std::string>& headings = m_table.roster.headings;
    std::vector<std::string> places{m_table.pointsRow().cell(m_column)};
    // Moodle and Gradescope put the maximum in the next column.
    if (m_column + 1 < headings.size()
        && (isMaximumHeading(headings[m_column + 1])
            || headings[m_column + 1] == headings[m_column] + " - Max Points"))
        places.push_back(row.cell(m_column + 1));
    if (const auto maximum = std::ranges::find_if(headings, isMaximumHeading);
        maximum != headings.end() && isOneOf(lettersOf(headings[m_column]), "grade nilai"))
        places.push_back(row.cell(maximum - headings.begin()));
    // Blackboard and Brightspace put it in the heading.
    static const std::regex inHeading(R"((?:Total Pts: (?:up to )?|MaxPoints:)([\d.,]{1,12}))");
    if (std::smatch parts; std::regex_search(headings[m_column], parts, inHeading))
        places.push_back(parts[1]);
    for (const std::string& place : places) {
        if (const auto number = WrittenNumber::parse(place); number && number->value > 0)
            return number;
        if (!place.empty() && !m_target.points)
            throw InputError(
                Text("The gradebook gives \"%1\" as the points for full marks, which is not a "
                     "number above 0. Correct it, or give the points yourself.")
                    .arg(excerpt(place)))
                .inFile(m_target.file.string());
    }
    return std::nullopt;
}

double Gradebook::pointsFor(const CsvRow& row) const
{
    const auto stated = statedPoints(row);
    return m_target.points.value_or(stated ? stated->value : defaultPoints);
}

Text Gradebook::describePoints() const
{
    const CsvRow& row = m_table.rows.at(m_table.roster.lines.front());
    const auto shown = [](double points) {
        return Number{points, points == std::round(points) ? 0 : 2};
    };
    const auto stated = statedPoints(row);
    if (!stated && !m_target.points)
        return Text("The gradebook does not say how many points the column is worth, so the marks "
                    "are out of 100.");
    if (stated && stated->value != pointsFor(row))
        return Text("The marks are out of %1, although the gradebook says %2.")
            .arg(shown(pointsFor(row)))
            .arg(shown(stated->value));
    return Text("The marks are out of %1.").arg(shown(pointsFor(row)));
}

FilledGradebook Gradebook::fill(const std::vector<StudentMark>& marks) const
{
    const Roster& roster = m_table.roster;
    std::size_t foundByName = 0;
    const auto rowOfMark = rowsOfMarks(marks, roster.students, foundByName);
    std::map<std::size_t, const StudentMark*> markOfRow;
    std::vector<Text> notes;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (rowOfMark[index])
            markOfRow[*rowOfMark[index]] = &marks[index];
        else if (marks[index].share)
            notes.push_back(Text("%1 scored %2, but was not found in the gradebook.")
                                .arg(nameAndId(marks[index].student))
                                .arg(Number::percent(marks[index].share.value_or(0), 1)));
    }
    if (markOfRow.empty() && !marks.empty()) {
        throw InputError(Text("None of the students is in this gradebook. Export the gradebook of "
                              "the course that the roster came from."))
            .inFile(m_target.file.string());
    }

    ColumnFormat format{0, usesDecimalComma(m_table.text, roster)};
    format.learnFrom(statedPoints(m_table.rows.at(roster.lines.front())));
    for (const int line : roster.lines)
        format.learnFrom(WrittenNumber::parse(m_table.rows.at(line).cell(m_column)));

    FilledGradebook result{};
    std::map<int, std::string> cells;
    std::size_t differing = 0;
    for (std::size_t index = 0; index < roster.students.size(); ++index) {
        const CsvRow& row = m_table.rows.at(roster.lines[index]);
        const auto found = markOfRow.find(index);
        StudentMark mark{{}, {}, Text("No work was matched to this student.")};
        if (found != markOfRow.end())
            mark = *found->second;
        if (isOneOf(lowerCase(row.cell(m_column)), "ex excused"))
            mark = {{}, {}, Text("The gradebook says that this student is excused.")};
        const std::string cell = format.write(mark.share.value_or(0) * pointsFor(row));
        if (mark.share && holdsAnotherMark(row.cell(m_column), cell)) {
            ++differing;
            if (!m_target.replacesMarks)
                mark = {{},
                        {},
                        Text("It already has the mark %1, and the new mark is %2.")
                            .arg(excerpt(row.cell(m_column)))
                            .arg(cell)};
        }
        if (!mark.share) {
            result.unchanged.push_back(roster.students[index]);
            notes.push_back(Text("The cell of %1 was not changed. %2")
                                .arg(nameAndId(roster.students[index]))
                                .arg(mark.reason));
            continue;
        }
        cells[row.line] = cell;
    }
    const char separator = m_table.rows.at(roster.headingLine).separator;
    const std::string filled = CsvText(m_table.text, separator).withCells(m_column, cells);
    checkSeparator(filled, separator, m_target.file.string());
    result.bytes = encodedLike(filled, m_table.signature);
    result.filled = cells.size();
    result.keepsOtherMarks = differing > 0 && !m_target.replacesMarks;
    result.report = {Text::sentences(
        {Text("Marks filled in under \"%1\": %2 of %3.")
             .arg(excerpt(roster.headings[m_column]))
             .arg(cells.size())
             .arg(roster.students.size()),
         describePoints(), describeEarlierMarks(differing, m_target.replacesMarks),
         foundByName > 0 ? Text("Students found by name, because there was no id to go by: %1.")
                               .arg(foundByName)
                         : Text()})};
    std::ranges::move(notes, std::back_inserter(result.report));
    return result;
}

} // namespace glasstable
