#include "app/grading/csv_text.h"

#include "ai/teaching/exercises/name_words.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

/// The cells of the row at the start of the text, with their spaces and quotation marks.
std::vector<std::string_view> rawCells(std::string_view text, char separator)
{
    std::vector<std::string_view> cells;
    std::size_t start = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char next = text[at];
        if (isQuoted && text.substr(at, 2) == R"("")") {
            ++at;
        } else if (next == '"' && (isQuoted || trimmed(text.substr(start, at - start)).empty())) {
            isQuoted = !isQuoted;
        } else if (!isQuoted && (next == separator || next == '\r' || next == '\n')) {
            cells.push_back(text.substr(start, at - start));
            if (next != separator)
                return cells;
            start = at + 1;
        }
    }
    cells.push_back(text.substr(start));
    return cells;
}

std::size_t offsetIn(std::string_view text, const char* place)
{
    return static_cast<std::size_t>(place - text.data());
}

} // namespace

CsvText::CsvText(std::string text, char separator) : m_text(std::move(text)), m_separator(separator)
{
    for (std::size_t at = 0; at < m_text.size(); ++at) {
        if (m_text[at] == '\n' || (m_text[at] == '\r' && m_text[at + 1] != '\n'))
            m_lineStarts.push_back(at + 1);
    }
}

std::string CsvText::withCells(std::size_t column, const std::map<int, std::string>& values) const
{
    const std::string_view text = m_text;
    std::string result;
    std::size_t copied = 0;
    for (const auto& [line, value] : values) {
        const auto cells = rawCells(text.substr(m_lineStarts.at(line - 1)), m_separator);
        const bool isShort = column >= cells.size();
        const std::string_view old =
            isShort ? cells.back().substr(cells.back().size()) : cells[column];
        const std::size_t start = offsetIn(text, old.data());
        result += text.substr(copied, start - copied);
        result.append(isShort ? column + 1 - cells.size() : 0, m_separator);
        const bool isQuoted =
            trimmed(old).starts_with('"') || value.find(m_separator) != std::string::npos;
        result += isQuoted ? '"' + value + '"' : value;
        copied = start + old.size();
    }
    return result.append(text.substr(copied));
}

std::optional<WrittenNumber> WrittenNumber::parse(std::string_view text)
{
    const std::size_t mark = text.find_last_of(".,");
    const bool hasMark = mark != std::string_view::npos;
    if (hasMark && text.find(text[mark]) != mark)
        return std::nullopt;
    std::string digits(text);
    std::erase_if(digits, [](char each) { return each == '.' || each == ','; });
    const auto whole = parseInteger<std::uint64_t>(digits);
    if (!whole)
        return std::nullopt;
    const int decimals = hasMark ? static_cast<int>(text.size() - mark - 1) : 0;
    return WrittenNumber{static_cast<double>(*whole) / std::pow(10.0, decimals), decimals,
                         hasMark && text[mark] == ','};
}

bool usesDecimalComma(const std::string& text, const Roster& roster)
{
    const std::vector<CsvRow> rows = readCsv(text, {});
    int lead = 0;
    for (const CsvRow& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            // With three digits after it, the mark may separate thousands or the parts of an id.
            const auto number = WrittenNumber::parse(row.cells[column]);
            if (number && std::ranges::count(roster.personColumns, column) == 0
                && number->decimals > 0 && number->decimals < 3)
                lead += number->hasComma ? 1 : -1;
        }
    }
    return lead == 0 ? rows.at(0).separator == ';' : lead > 0;
}

std::string withDecimalCommas(std::string_view sheet)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string result(sheet.starts_with(byteOrderMark) ? byteOrderMark : "");
    sheet.remove_prefix(result.size());
    const std::vector<std::string_view> headings = rawCells(sheet, ',');
    while (!sheet.empty()) {
        const std::vector<std::string_view> raw = rawCells(sheet, ',');
        std::vector<std::string> cells(raw.begin(), raw.end());
        for (std::size_t column = 0; column < std::min(cells.size(), headings.size()); ++column) {
            if (!isOneOf(headings[column], "id name file submission program")
                && WrittenNumber::parse(cells[column]))
                std::ranges::replace(cells[column], '.', ',');
        }
        result += join(cells, ";") + "\r\n";
        const std::size_t end =
            sheet.find('\n', offsetIn(sheet, raw.back().data()) + raw.back().size());
        sheet.remove_prefix(std::min(end, sheet.size() - 1) + 1);
    }
    return result;
}

} // namespace glasstable
