#pragma once

#include "core/base/json_document.h"

// The heading that our JSON files share: "format" and "version".
namespace glasstable {

/// Empty for a file that names none. Throws InputError if it is not JSON.
std::string formatOf(std::string_view text, const std::string& fileName);

/// Throws InputError unless `root` is of this format, with a version of at most `newest`.
void checkFormat(const JsonField& root, std::string_view format, int newest);
/// The one value in a file of this format, whose version is at most `newest`. Throws InputError.
JsonDocument openFormat(std::string_view text, const std::string& fileName, std::string_view format,
                        int newest);

} // namespace glasstable
