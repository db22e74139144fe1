#include "app/grading/litter.h"

#include <algorithm>
#include <regex>

namespace glasstable {

namespace fs = std::filesystem;

bool isLitter(std::string_view name)
{
    static const std::regex litter(
        R"(__MACOSX|__pycache__|site-packages|CMakeFiles|[Tt]humbs\.db|[Dd]esktop\.ini|)"
        R"(\.(git|svn|hg|idea|vs|vscode|history|ipynb_checkpoints|venv|DS_Store|\w+_cache)|)"
        R"(\._.*|\.#.*|#.*#|.*~|.*\.(bak|orig|save|sw[op])|.*:Zone\.Identifier)");
    constexpr std::size_t longestName = 1000; // std::regex recurses for each character.
    return name.size() <= longestName && std::regex_match(name.begin(), name.end(), litter);
}

bool isEnvironment(const fs::path& folder)
{
    std::error_code ignored;
    return std::ranges::any_of(environmentMarkers, [&](const char* marker) {
        return fs::exists(folder / marker, ignored);
    });
}

bool isHidden(const fs::path& path)
{
    return std::ranges::any_of(path,
                               [](const fs::path& part) { return part.string().starts_with('.'); });
}

} // namespace glasstable
