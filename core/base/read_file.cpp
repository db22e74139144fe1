#include "core/base/files.h"
#include "core/base/input_error.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace glasstable {
namespace {

constexpr std::size_t largestFileMiB = 64;

void appendUtf8(std::string& text, char32_t point)
{
    const unsigned extraBytes = (point > 0x7f) + (point > 0x7ff) + (point > 0xffff);
    constexpr std::array<unsigned, 4> leadBits{0x00, 0xc0, 0xe0, 0xf0};
    text += static_cast<char>(leadBits[extraBytes] | (point >> (6 * extraBytes)));
    for (unsigned left = extraBytes; left > 0; --left)
        text += static_cast<char>(0x80U | ((point >> (6 * (left - 1))) & 0x3fU));
}

std::string fromUtf16(std::string_view bytes, bool highByteFirst)
{
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return highByteFirst ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t point = unitAt(at);
        const bool startsPair = (point & 0xfc00U) == 0xd800U;
        if (startsPair && at + 3 < bytes.size()) {
            at += 2;
            point = 0x10000U + ((point & 0x3ffU) << 10U) + (unitAt(at) & 0x3ffU);
        }
        appendUtf8(text, point);
    }
    return text;
}

std::string decode(std::string bytes)
{
    if (bytes.size() >= 2) {
        // Without a mark, UTF-16 shows itself by the zero half of its first character.
        if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0))
            bytes = fromUtf16(bytes, true);
        else if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0))
            bytes = fromUtf16(bytes, false);
    }
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (bytes.starts_with(byteOrderMark))
        bytes.erase(0, byteOrderMark.size());
    return bytes;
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
        if (bytes.size() > largestFileMiB << 20U) {
            throw InputError(Text("The file is larger than %1 MiB.").arg(largestFileMiB))
                .inFile(name);
        }
    }
    if (stream.bad())
        refuseToRead(name);
    return decode(std::move(bytes));
}

bool readLine(std::istream& stream, std::string& line, std::size_t most)
{
    line.clear();
    for (char next = 0; stream.get(next) && next != '\n';) {
        if (line.size() == most)
            throw InputError(Text("A line may have at most %1 bytes.").arg(most));
        line += next;
    }
    return stream || !line.empty();
}

std::string readTextFile(const std::string& path)
{
    std::ifstream stream(path, std::ios::binary);
    if (!stream)
        refuseToRead(path);
    return readText(stream, path);
}

} // namespace glasstable
