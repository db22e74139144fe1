#include "app/platform/files.h"
#include "core/base/decode_text.h"
#include "core/base/input_error.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace glasstable {
namespace {

constexpr std::size_t maxFileMiB = 64;

/// People often pick a workbook or a PDF by mistake, so the refusal says what the file is.
void refuseDocuments(std::string_view bytes, const std::string& name)
{
    if (bytes.starts_with(R"({\rtf)")) {
        throw InputError(Text("This is rich text (.rtf), which Glasstable cannot read. Save it as "
                              "plain text. In TextEdit, choose Format > Make Plain Text first."))
            .inFile(name);
    }
    const std::array<std::pair<std::string_view, Text>, 3> signatures{
        {{"PK\x03\x04", Text("This is a workbook or document (such as .xlsx, .ods or .docx) or a "
                             "zip archive, which Glasstable cannot read.")},
         {"\xd0\xcf\x11\xe0",
          Text("This is an Excel or Word file (.xls or .doc), which Glasstable cannot read.")},
         {"%PDF-", Text("This is a PDF, which Glasstable cannot read.")}}};
    for (const auto& [signature, complaint] : signatures) {
        if (bytes.starts_with(signature)) {
            throw InputError(
                Text::sentences({complaint, Text("If it holds a table, open the table in a "
                                                 "spreadsheet program and save it as CSV UTF-8.")}))
                .inFile(name);
        }
    }
}

[[noreturn]] void refuseToRead(const std::string& name)
{
    const std::string reason = std::generic_category().message(errno);
    throw InputError(Text("The file cannot be read: %1.").arg(reason)).inFile(name);
}

} // namespace

std::string readText(std::istream& stream, const std::string& name)
{
    std::string bytes;
    std::array<char, 65536> block{};
    while (stream) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > maxFileMiB << 20U) {
            throw InputError(Text("The file is larger than %1 MiB.").arg(maxFileMiB)).inFile(name);
        }
    }
    if (stream.bad())
        refuseToRead(name);
    refuseDocuments(bytes, name);
    return decodeText(bytes, name);
}

bool readLine(std::istream& stream, std::string& line, std::size_t maxBytes)
{
    line.clear();
    for (char next = 0; stream.get(next) && next != '\n';) {
        if (line.size() == maxBytes)
            throw InputError(Text("A line may have at most %1 bytes.").arg(maxBytes));
        line += next;
    }
    return stream || !line.empty();
}

std::string readTextFile(const std::filesystem::path& path)
{
    std::ifstream stream(path, std::ios::binary);
    if (!stream)
        refuseToRead(path.string());
    return readText(stream, path.string());
}

} // namespace glasstable
