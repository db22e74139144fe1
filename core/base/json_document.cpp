#include "core/base/json_document.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <istream>
#include <streambuf>

namespace glasstable {
namespace {

constexpr std::size_t maxNesting = 64;
constexpr std::size_t maxKeys = 1000;
// Keys are found by linear search, so objects with many keys are slow.
constexpr std::size_t keysOfAWideObject = 100;
constexpr std::size_t maxWideObjects = 1000;
constexpr std::size_t maxValues = 10'000'000;
constexpr std::size_t maxDocuments = 100'000;

/// Feeds text to the parser, and reports how far the parser has read.
class Cursor : public std::streambuf {
public:
    explicit Cursor(std::string_view text)
    {
        // std::streambuf takes non-const pointers, although reading changes nothing.
        char* const start = const_cast<char*>(text.data());
        setg(start, start, start + text.size());
    }

    std::size_t offset() const { return static_cast<std::size_t>(gptr() - eback()); }
};

/// Scans one JSON value without building it. The scan refuses what the parser would accept (very
/// deep nesting, or a key given twice), and can stop at a given field to find its line.
class Scanner : public nlohmann::json_sax<Json> {
public:
    /// Counts over the part of the file that has been scanned.
    struct Totals {
        std::size_t values = 0;
        std::size_t wideObjects = 0;
    };

    explicit Scanner(Totals totals, std::optional<std::string> target = {})
        : m_totals(totals), m_target(std::move(target))
    {
    }

    Totals totals() const { return m_totals; }

    /// Returns the offset at which the scan stopped: the value's end, the target field or an error.
    std::size_t walk(std::string_view text)
    {
        Cursor cursor(text);
        std::istream stream(&cursor);
        Json::sax_parse(stream, this, Json::input_format_t::json, false);
        m_endedEarly = stream.eof();
        return cursor.offset();
    }

    Text fault() const
    {
        if (m_fault.isEmpty() || !m_endedEarly || m_open.empty())
            return m_fault;
        return Text("The file ends in the middle of its JSON, so it was probably cut short.");
    }

    bool null() override { return startValue(); }
    bool boolean(bool) override { return startValue(); }
    bool number_integer(number_integer_t) override { return startValue(); }
    bool number_unsigned(number_unsigned_t) override { return startValue(); }
    bool number_float(number_float_t, const string_t&) override { return startValue(); }
    bool string(string_t&) override { return startValue(); }
    bool binary(binary_t&) override { return startValue(); }
    bool start_object(std::size_t) override { return startValue() && open(false); }
    bool start_array(std::size_t) override { return startValue() && open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        std::vector<std::string>& keys = m_open.back().keys;
        if (std::ranges::find(keys, name) != keys.end())
            return fail(Text("The key \"%1\" is given twice.").arg(excerpt(name)));
        if (keys.size() == maxKeys)
            return fail(Text("An object may have at most %1 keys.").arg(maxKeys));
        if (keys.size() == keysOfAWideObject && ++m_totals.wideObjects > maxWideObjects) {
            return fail(Text("A file may hold at most %1 objects of more than %2 keys.")
                            .arg(maxWideObjects)
                            .arg(keysOfAWideObject));
        }
        keys.push_back(name);
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override
    {
        // The library's message starts with a code and a place, and ends by quoting raw bytes.
        std::string_view detail = error.what();
        for (const std::string_view lead : {"] ", " - "}) {
            if (const std::size_t at = detail.find(lead); at != std::string_view::npos)
                detail.remove_prefix(at + lead.size());
        }
        detail = detail.substr(0, detail.find("; last read"));
        return fail(Text("This is not valid JSON: %1.").arg(excerpt(detail)));
    }

private:
    struct Container {
        bool isList = false;
        std::size_t items = 0;
        std::vector<std::string> keys;
    };

    bool startValue()
    {
        if (++m_totals.values > maxValues)
            return fail(Text("A file may hold at most %1 JSON values.").arg(maxValues));
        if (!m_open.empty())
            ++m_open.back().items;
        return !m_target || currentPath() != *m_target;
    }

    bool open(bool isList)
    {
        if (m_open.size() == maxNesting)
            return fail(Text("The JSON is nested more than %1 deep.").arg(maxNesting));
        m_open.push_back({isList, 0, {}});
        return true;
    }

    bool close()
    {
        m_open.pop_back();
        return true;
    }

    bool fail(Text cause)
    {
        m_fault = std::move(cause);
        return false;
    }

    std::string currentPath() const
    {
        std::string path;
        for (const Container& outer : m_open) {
            path = outer.isList ? pathOfItem(path, outer.items - 1)
                                : pathOfKey(path, outer.keys.back());
        }
        return path;
    }

    Totals m_totals;
    std::optional<std::string> m_target;
    std::vector<Container> m_open;
    Text m_fault;
    bool m_endedEarly = false;
};

int lineBreaksIn(std::string_view text)
{
    return static_cast<int>(std::ranges::count(text, '\n'));
}

/// The offset of the next value, or the text's size if there is none. Files that were joined end to
/// end may each begin with a byte-order mark.
std::size_t startOfValue(std::string_view text)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t start = 0;
    for (;; start += mark.size()) {
        start = std::min(text.find_first_not_of(" \t\r\n", start), text.size());
        if (!text.substr(start).starts_with(mark))
            return start;
    }
}

} // namespace

JsonDocument::JsonDocument(std::string_view source, std::string fileName, int firstLine)
    : m_source(source), m_fileName(std::move(fileName)), m_firstLine(firstLine),
      m_value(std::make_shared<const Json>(Json::parse(m_source)))
{
}

std::vector<JsonDocument> JsonDocument::parseAll(std::string_view text, const std::string& fileName)
{
    std::vector<JsonDocument> documents;
    int line = 1;
    Scanner::Totals totals;
    for (std::size_t start = 0; (start = startOfValue(text)) < text.size();) {
        line += lineBreaksIn(text.substr(0, start));
        text.remove_prefix(start);
        if (text.front() != '{' && text.front() != '[') {
            throw InputError(Text("Expected JSON that starts with { or [, but found \"%1\".")
                                 .arg(excerpt(trimmed(text.substr(0, text.find('\n'))))))
                .inFile(fileName, line);
        }

        if (documents.size() == maxDocuments) {
            throw InputError(Text("A file may hold at most %1 lines of JSON.").arg(maxDocuments))
                .inFile(fileName, line);
        }

        Scanner scanner(totals);
        const std::string_view source = text.substr(0, scanner.walk(text));
        const int lastLine = line + lineBreaksIn(trimmed(source));
        if (!scanner.fault().isEmpty())
            throw InputError(scanner.fault()).inFile(fileName, lastLine);
        documents.push_back(JsonDocument(source, fileName, line));
        line = lastLine;
        totals = scanner.totals();
        text.remove_prefix(source.size());
    }
    return documents;
}

int JsonDocument::lineOf(const std::string& path) const
{
    const std::string_view source = m_source;
    return m_firstLine + lineBreaksIn(trimmed(source.substr(0, Scanner({}, path).walk(source))));
}

} // namespace glasstable
