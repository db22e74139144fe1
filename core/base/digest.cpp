#include "core/base/digest.h"

#include <fmt/core.h>

namespace glasstable {

void Digest::add(std::int64_t number)
{
    for (unsigned shift = 0; shift < 64; shift += 8)
        addByte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> shift));
}

void Digest::add(std::string_view text)
{
    add(static_cast<std::int64_t>(text.size()));
    for (const char letter : text)
        addByte(static_cast<std::uint8_t>(letter));
}

std::string Digest::toString() const
{
    return fmt::format("{:016x}", m_hash);
}

} // namespace glasstable
