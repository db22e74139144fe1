#include "ai/study/exercises/problem_set.h"
#include "core/base/csv.h"
#include "core/base/strings.h"

namespace glasstable {
namespace {

constexpr int mostStudents = 2000;
constexpr std::size_t longestName = 200;

struct RosterColumns {
    std::optional<std::size_t> name, first, last, id;

    explicit RosterColumns(const CsvRow& header)
        : name(header.columnOf({"name", "nama", "fullname", "namalengkap", "studentname",
                                "namamahasiswa", "namasiswa", "student"})),
          first(header.columnOf({"firstname", "givenname", "namadepan"})),
          last(header.columnOf({"lastname", "surname", "familyname", "namabelakang"})),
          id(header.columnOf({"nim", "nrp", "npm", "nis", "studentid", "studentnumber", "idnumber",
                              "nomorinduk", "id"}))
    {
    }

    Student studentIn(const CsvRow& row) const
    {
        const std::string whole =
            name ? row.cell(name) : std::string(trimmed(row.cell(first) + " " + row.cell(last)));
        if (whole.empty() || whole.size() > longestName)
            throw InputError(Text("A name must have 1 to %1 letters.").arg(longestName));
        return {row.cell(id), whole};
    }
};

} // namespace

std::vector<Student> readRoster(std::string_view text, const std::string& fileName)
{
    const std::vector<CsvRow> rows = readCsv(text, fileName);
    const auto header = std::ranges::find_if(rows, [](const CsvRow& row) {
        return RosterColumns(row).name || RosterColumns(row).first;
    });
    if (header == rows.end())
        throw InputError(
            Text("No row of headers was found. One column must be headed Name or Nama."))
            .inFile(fileName);
    const RosterColumns columns(*header);
    std::vector<Student> roster;
    for (auto row = header + 1; row != rows.end(); ++row) {
        try {
            if (std::ssize(roster) == mostStudents)
                throw InputError(Text("A roster may have at most %1 students.").arg(mostStudents));
            row->checkFits(*header);
            roster.push_back(columns.studentIn(*row));
        } catch (const InputError& error) {
            throw error.inFile(fileName, row->line);
        }
    }
    if (roster.empty())
        throw InputError(Text("There is no student below the headers."))
            .inFile(fileName, header->line);
    return roster;
}

} // namespace glasstable
