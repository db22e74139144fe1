#include "core/base/csv.h"

#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <map>

namespace glasstable {
namespace {

constexpr std::size_t maxTableMiB = 4;

struct Parsed {
    std::vector<CsvRow> rows;
    /// The line of a quotation that never ends, or 0.
    int openQuote = 0;
};

/// Classic Mac OS ends a line with a carriage return alone.
bool isLoneReturn(std::string_view text, std::size_t at)
{
    return text.substr(at, 1) == "\r" && text.substr(at, 2) != "\r\n";
}

Parsed parseWith(std::string_view text, char separator)
{
    Parsed parsed;
    int line = 1;
    CsvRow row{line, {}, separator};
    std::string cell;
    const auto keep = [&cell](char next) {
        if (!cell.empty() || !trimmed({&next, 1}).empty())
            cell += next;
    };
    const auto endCell = [&] {
        row.cells.emplace_back(trimmed(cell));
        cell.clear();
    };
    const auto endRow = [&] {
        if (std::ranges::count(row.cells, "") < std::ssize(row.cells))
            parsed.rows.push_back(row);
        row = {line, {}, separator};
    };
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char next = at < text.size() ? text[at] : '\n';
        const bool endsLine = next == '\n' || isLoneReturn(text, at);
        line += int{endsLine};
        const bool quoted = parsed.openQuote != 0;
        if (quoted && text.substr(at, 2) == R"("")") {
            cell += text[++at];
        } else if (next == '"' && (quoted || cell.empty())) {
            parsed.openQuote = quoted ? 0 : line;
        } else if (quoted || (next != separator && !endsLine)) {
            keep(next);
        } else {
            endCell();
            if (endsLine)
                endRow();
        }
    }
    return parsed;
}

/// The largest number of rows that have the same number of cells. Rows of one cell do not count.
int agreement(const Parsed& parsed)
{
    std::map<std::size_t, int> rowsByWidth;
    int largest = 0;
    for (const CsvRow& row : parsed.rows)
        largest = std::max(largest, row.cells.size() > 1 ? ++rowsByWidth[row.cells.size()] : 0);
    return largest;
}

std::string escapedCell(const std::string& cell)
{
    const std::string_view words = trimmed(cell);
    const bool isNumber = words.size() > 1
                          && words.find_first_not_of("0123456789.%", 1) == std::string_view::npos
                          && !words.starts_with('=') && !words.starts_with('@');
    const bool isFormula = !words.empty()
                           && std::string_view("=+-@").find(words.front()) != std::string_view::npos
                           && !isNumber;
    std::string safe = isFormula ? "'" + cell : cell;
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos)
        return safe;
    std::string quoted = "\"";
    for (const char each : safe)
        quoted.append(each == '"' ? 2 : 1, each);
    return quoted + "\"";
}

} // namespace

std::string CsvRow::cell(std::optional<std::size_t> column) const
{
    return column && *column < cells.size() ? cells[*column] : std::string();
}

std::optional<std::size_t> CsvRow::columnOf(std::initializer_list<std::string_view> names) const
{
    const auto letters = [](const std::string& header) {
        std::string words = lowerCase(header);
        std::erase_if(words, [](char each) { return each < 'a' || each > 'z'; });
        return words;
    };
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(cells, name, letters); found != cells.end())
            return found - cells.begin();
    }
    return std::nullopt;
}

void CsvRow::checkFits(const CsvRow& headers) const
{
    for (std::size_t extra = headers.cells.size(); extra < cells.size(); ++extra) {
        if (!cells[extra].empty())
            throw InputError(
                Text("This row has more cells than the header. Put a name that holds a "
                     "comma in quotation marks."));
    }
}

std::vector<CsvRow> readCsv(std::string_view text, const std::string& fileName)
{
    if (text.size() > maxTableMiB << 20U) {
        throw InputError(Text("The file is larger than %1 MiB.").arg(maxTableMiB)).inFile(fileName);
    }
    Parsed best = parseWith(text, '\t');
    for (const char separator : {';', ','}) {
        if (Parsed parsed = parseWith(text, separator); agreement(parsed) > agreement(best))
            best = std::move(parsed);
    }
    if (best.openQuote != 0)
        throw InputError(Text("A quotation mark is opened here, and never closed."))
            .inFile(fileName, best.openQuote);
    return std::move(best.rows);
}

std::string csvLine(const std::vector<std::string>& cells)
{
    std::vector<std::string> safe(cells.size());
    std::ranges::transform(cells, safe.begin(), escapedCell);
    return join(safe, ",") + "\r\n";
}

} // namespace glasstable
