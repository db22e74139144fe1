#pragma once

#include "core/base/json_field.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace glasstable {

/// One JSON value from a user's file. It remembers its source, to give errors their line.
class JsonDocument {
public:
    /// Every value in `text`, one after another, as in JSON Lines. Throws InputError.
    static std::vector<JsonDocument> parseAll(std::string_view text, const std::string& fileName);

    JsonField root() const { return JsonField(*m_value); }
    int firstLine() const { return m_firstLine; }
    /// The line on which the field at `path` stands.
    int lineOf(const std::string& path) const;

    /// Runs `read` on the root, and gives any InputError this file's name and its field's line.
    auto read(auto reader) const
    {
        try {
            return reader(root());
        } catch (const InputError& error) {
            throw error.inFile(m_fileName, lineOf(error.field()));
        }
    }

private:
    JsonDocument(std::string_view source, std::string fileName, int firstLine);

    std::string m_source;
    std::string m_fileName;
    int m_firstLine;
    std::shared_ptr<const Json> m_value;
};

} // namespace glasstable
