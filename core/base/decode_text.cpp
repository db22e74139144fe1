#include "core/base/decode_text.h"

#include "core/base/input_error.h"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stream.h>

namespace glasstable {

// RapidJSON is used for this converter alone. It reads the byte-order mark itself, which ICU's and
// iconv's UTF-8 converters do not, and it is header-only.
std::string decodeText(std::string_view bytes, const std::string& fileName)
{
    using Converter = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
    rapidjson::MemoryStream source(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(source);
    // A UTF-16 code unit, or half of one at the end, becomes at most three bytes.
    std::string text(3 * (bytes.size() / 2 + 1), '\0');
    rapidjson::InsituStringStream output(text.data());
    char* const start = output.PutBegin();
    bool isValid = true;
    while (isValid && input.Peek() != 0)
        isValid = Converter::Transcode(input, output);

    // The converter stops at a null character, and does not notice half a UTF-16 code unit.
    const bool isComplete = source.Tell() == bytes.size()
                            && (input.GetType() == rapidjson::kUTF8 || bytes.size() % 2 == 0);
    text.resize(output.PutEnd(start));
    if (isValid && isComplete)
        return text;
    throw InputError(Text("This line is not UTF-8 text. The file may be in an older encoding, such "
                          "as Windows-1252, or may not be text at all. Save it as CSV UTF-8 if it "
                          "is a table, or else as UTF-8."))
        .inFile(fileName, 1 + static_cast<int>(std::ranges::count(text, '\n')));
}

} // namespace glasstable
