#pragma once

#include <string_view>
#include <vector>

namespace glasstable {

/// The name and the text of each file in resources/starter.
std::vector<std::pair<std::string_view, std::string_view>> starterKitFiles();

/// Whether this is one of the kit's example agents or an assignment's skeleton, of this release or
/// an earlier one. Line endings, spacing and comments do not count as changes.
bool isUnchangedKitFile(std::string_view text);

} // namespace glasstable
