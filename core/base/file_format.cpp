#include "core/base/file_format.h"

#include <limits>

namespace glasstable {
namespace {

std::string formatIn(const std::vector<JsonDocument>& documents)
{
    const bool isObject = documents.size() == 1 && documents.front().root().isObject();
    const auto format = isObject ? documents.front().root().find("format") : std::nullopt;
    return format && format->isString() ? format->toString() : std::string();
}

} // namespace

std::string formatOf(std::string_view text, const std::string& fileName)
{
    return formatIn(JsonDocument::parseAll(text, fileName));
}

JsonDocument openFormat(std::string_view text, const std::string& fileName, std::string_view format,
                        int newest)
{
    const std::vector<JsonDocument> documents = JsonDocument::parseAll(text, fileName);
    if (formatIn(documents) != format)
        throw InputError(Text("This should be one JSON object whose \"format\" is \"%1\".")
                             .arg(std::string(format)))
            .inFile(fileName);
    documents.front().read([newest](const JsonField& root) {
        const std::int64_t version = root["version"].toInteger(1, std::numeric_limits<int>::max());
        if (version > newest)
            root["version"].refuse(Text("This file is of version %1, from a newer Glasstable. This "
                                        "one reads up to version %2.")
                                       .arg(version)
                                       .arg(newest));
    });
    return documents.front();
}

} // namespace glasstable
