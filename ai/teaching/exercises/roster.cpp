#include "ai/teaching/exercises/roster.h"

#include "ai/teaching/exercises/name_words.h"
#include "ai/teaching/exercises/roster_rows.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <map>
#include <set>

namespace glasstable {
namespace {

constexpr std::size_t maxStudents = 2000;
constexpr std::size_t maxRosterRows = 2 * maxStudents;
constexpr std::size_t maxRosterColumns = 2000;
constexpr std::size_t maxNameLength = 200;

InputError tooManyStudents()
{
    return InputError(Text("A roster may have at most %1 students.").arg(maxStudents));
}

void checkRosterSize(const std::vector<CsvRow>& rows, const std::string& fileName)
{
    if (rows.size() > maxRosterRows)
        throw tooManyStudents().inFile(fileName);
    for (const CsvRow& row : rows) {
        if (row.cells.size() > maxRosterColumns) {
            throw InputError(Text("A roster may have at most %1 columns.").arg(maxRosterColumns))
                .inFile(fileName, row.line);
        }
    }
}

Roster::SkippedRow skippedRow(const CsvRow& row, Text reason)
{
    std::vector<std::string> cells = row.cells;
    std::erase(cells, "");
    return {row.line, excerpt(join(cells, ", ")), std::move(reason)};
}

void checkStudent(const Student& student)
{
    if (student.name.empty()) {
        throw InputError(
            Text("This row has the id %1 but no name. Add the name, or delete the row.")
                .arg(excerpt(student.id)));
    }
    if (student.name.size() > maxNameLength)
        throw InputError(Text("A name must have 1 to %1 letters.").arg(maxNameLength));
    if (student.id.size() > maxNameLength)
        throw InputError(Text("An id may have at most %1 bytes.").arg(maxNameLength));
    if (const std::size_t power = lowerCase(student.id).find("e+");
        power != std::string::npos && isDigits(student.id.substr(power + 2))
        && student.id.find_first_not_of("0123456789.,") == power) {
        throw InputError(Text("A spreadsheet has rounded this id to %1. Export the roster again, "
                              "or format the column as text before you save it.")
                             .arg(student.id));
    }
}

std::vector<std::string> headingsOf(const std::vector<std::size_t>& columns, const CsvRow& headings)
{
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(),
                           [&](std::size_t column) { return headings.cells[column]; });
    return names;
}

} // namespace

Roster readRoster(std::string_view text, const std::string& fileName, const ColumnChoice& choice)
{
    const std::vector<CsvRow> rows = readCsv(text, fileName);
    checkRosterSize(rows, fileName);
    RosterColumns columns = RosterColumns::find(rows, choice, fileName);
    const CsvRow& headings = rows[columns.headingRow];
    const std::span body = std::span(rows).subspan(columns.headingRow + 1);
    const std::vector<Text> reasons = reasonsToSkip(body, headings, columns);
    const std::vector<std::size_t> allIds = columns.ids;
    if (!choice.id.empty())
        columns.ids.resize(1);

    Roster roster{{}, headings.cells, headingsOf(columns.name, headings), {}, {}, headings.line};
    roster.personColumns = allIds;
    std::ranges::copy(columns.name, std::back_inserter(roster.personColumns));
    for (const std::optional<std::size_t>& column : {columns.serial, columns.role}) {
        if (column)
            roster.personColumns.push_back(*column);
    }
    for (const CsvRow& row : std::span(rows).first(columns.headingRow))
        roster.skipped.push_back(skippedRow(row, Text("The row is above the headings.")));
    std::map<std::string, int> lineOfId;
    std::set<std::size_t> usedIds;
    for (std::size_t index = 0; index < body.size(); ++index) {
        const CsvRow& row = body[index];
        if (!reasons[index].isEmpty()) {
            roster.skipped.push_back(skippedRow(row, reasons[index]));
            continue;
        }
        try {
            if (roster.students.size() == maxStudents)
                throw tooManyStudents();
            row.checkFits(headings);
            Student student{columns.idIn(row), columns.nameIn(row)};
            for (const std::size_t column : allIds) {
                const std::string id = columns.idIn(row, column);
                if (!id.empty() && id != student.id && id.size() <= maxNameLength)
                    student.otherIds.push_back(id);
            }
            checkStudent(student);
            roster.students.push_back(student);
            roster.lines.push_back(row.line);
            if (student.id.empty())
                continue;
            if (const auto [other, isNew] = lineOfId.emplace(lowerCase(student.id), row.line);
                !isNew) {
                throw InputError(Text("The id %1 is also on line %2. Delete one of the rows, or "
                                      "choose another column of ids (--id-column).")
                                     .arg(excerpt(student.id))
                                     .arg(std::to_string(other->second)));
            }
            usedIds.insert(*std::ranges::find(columns.ids, student.id, [&](std::size_t column) {
                return columns.idIn(row, column);
            }));
        } catch (const InputError& error) {
            throw error.inFile(fileName, row.line);
        }
    }
    if (roster.students.empty())
        throw InputError(Text("No students were found below the headings."))
            .inFile(fileName, headings.line);
    std::erase_if(columns.ids, [&](std::size_t column) { return !usedIds.contains(column); });
    roster.idColumns = headingsOf(columns.ids, headings);
    return roster;
}

std::vector<Text> describeRoster(const Roster& roster)
{
    const auto listed = [](const std::vector<std::string>& headings) {
        return printable('"' + join(headings, "\", \"") + '"', 500);
    };
    std::vector<Text> lines{Text("The names were read from %1.").arg(listed(roster.nameColumns))};
    if (roster.idColumns.empty()) {
        lines.push_back(Text::sentences(
            {Text("No column of ids was found."), roster.headings.size() > roster.nameColumns.size()
                                                      ? columnAdvice(roster.headings)
                                                      : Text()}));
    } else {
        lines.push_back(Text("The ids were read from %1.").arg(listed(roster.idColumns)));
        for (const Student& student : roster.students) {
            if (student.id.empty())
                lines.push_back(
                    Text("\"%1\" has no id, but was still given a problem set.").arg(student.name));
        }
    }
    for (const auto& [line, text, reason] : roster.skipped)
        lines.push_back(
            Text("Skipped line %1, \"%2\". %3").arg(std::to_string(line)).arg(text).arg(reason));
    return lines;
}

Text columnAdvice(const std::vector<std::string>& headings)
{
    constexpr std::size_t maxListed = 30;
    std::vector<std::string> quoted;
    for (const std::string& heading : headings) {
        if (!heading.empty() && quoted.size() < maxListed)
            quoted.push_back('"' + excerpt(heading) + '"');
    }
    return Text("The headings are %1. Choose the column of names (--name-column) and the column of "
                "ids (--id-column).")
        .arg(join(quoted, ", "));
}

} // namespace glasstable
