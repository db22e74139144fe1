#include "core/match/agent_file.h"

#include "core/base/strings.h"

namespace glasstable {

AgentFile AgentFile::parse(std::string_view arguments)
{
    const std::size_t sign = arguments.find('=');
    if (sign == std::string_view::npos || !isSameWord(arguments.substr(0, sign), "file"))
        return {};
    // A path may have commas of its own, so only the last one can start the digest.
    constexpr std::string_view digestKey = ",digest=";
    const std::string_view rest = arguments.substr(sign + 1);
    const std::size_t comma = rest.rfind(',');
    if (comma == std::string_view::npos || !rest.substr(comma).starts_with(digestKey))
        return {std::string(trimmed(rest))};
    return {std::string(trimmed(rest.substr(0, comma))),
            lowerCase(trimmed(rest.substr(comma + digestKey.size())))};
}

} // namespace glasstable
