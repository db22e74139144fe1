#include "core/match/chance.h"

#include "core/base/input_error.h"

namespace glasstable {

std::size_t Chance::below(std::size_t count)
{
    if (m_stored && m_drawn.size() == m_stored->size())
        throw InputError(Text("Too few chance results are stored for these rules."));
    const std::size_t result = m_stored ? (*m_stored)[m_drawn.size()] : m_rng.below(count);
    if (result >= count) {
        throw InputError(Text("Chance result number %1 is %2, but it must be below %3.")
                             .arg(m_drawn.size() + 1)
                             .arg(result)
                             .arg(count));
    }
    m_drawn.push_back(static_cast<std::uint32_t>(result));
    return result;
}

ChanceResults Chance::finish()
{
    if (m_stored && m_drawn.size() < m_stored->size())
        throw InputError(Text("Too many chance results are stored for these rules."));
    return std::move(m_drawn);
}

} // namespace glasstable
