#include "ai/study/exercises/problem_set.h"
#include "core/base/csv.h"
#include "core/base/strings.h"

namespace glasstable {
namespace {

constexpr int mostStudents = 2000;
constexpr std::size_t longestName = 200;

/// The column whose header is the first of `names` that any has.
std::optional<std::size_t> columnOf(const CsvRow& header,
                                    std::initializer_list<std::string_view> names)
{
    const auto bare = [](const std::string& cell) {
        std::string words = lowerCase(cell);
        std::erase_if(words, [](char each) { return each < 'a' || each > 'z'; });
        return words;
    };
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(header.cells, name, bare);
            found != header.cells.end())
            return found - header.cells.begin();
    }
    return std::nullopt;
}

struct RosterColumns {
    std::optional<std::size_t> name, first, last, id;

    explicit RosterColumns(const CsvRow& header)
        : name(columnOf(header, {"name", "nama", "fullname", "namalengkap", "studentname",
                                 "namamahasiswa", "namasiswa", "student"})),
          first(columnOf(header, {"firstname", "givenname", "namadepan"})),
          last(columnOf(header, {"lastname", "surname", "familyname", "namabelakang"})),
          id(columnOf(header, {"nim", "nrp", "npm", "nis", "studentid", "studentnumber", "idnumber",
                               "nomorinduk", "id"}))
    {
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
        const auto refuse = [&](const Text& cause) {
            throw InputError(cause).inFile(fileName, row->line);
        };
        const auto cell = [&](std::optional<std::size_t> column) {
            return column && *column < row->cells.size() ? row->cells[*column] : std::string();
        };
        for (std::size_t extra = header->cells.size(); extra < row->cells.size(); ++extra) {
            if (!row->cells[extra].empty())
                refuse(Text("This row has more cells than the header. Put a name that holds a "
                            "comma in quotation marks."));
        }
        const std::string name =
            columns.name ? cell(columns.name)
                         : std::string(trimmed(cell(columns.first) + " " + cell(columns.last)));
        if (name.empty() || name.size() > longestName)
            refuse(Text("A name must have 1 to %1 letters.").arg(longestName));
        if (std::ssize(roster) == mostStudents)
            refuse(Text("A roster may have at most %1 students.").arg(mostStudents));
        roster.push_back({cell(columns.id), name});
    }
    if (roster.empty())
        throw InputError(Text("There is no student below the headers."))
            .inFile(fileName, header->line);
    return roster;
}

} // namespace glasstable
