#include "core/base/input_error.h"

#include "core/base/strings.h"

namespace glasstable {

InputError::InputError(Text cause, std::string field)
    : m_cause(std::move(cause)), m_field(std::move(field)), m_english(message().english())
{
}

InputError InputError::inFile(std::string file, int line) const
{
    InputError placed = *this;
    placed.m_file = std::move(file);
    placed.m_line = line;
    placed.m_english = placed.message().english();
    return placed;
}

Text InputError::message() const
{
    Text inField = m_field.empty() ? m_cause : Text("%1: %2").arg(m_field).arg(m_cause);
    if (m_file.empty())
        return inField;
    if (m_line == 0)
        return Text("%1: %2").arg(m_file).arg(inField);
    return Text("%1, line %2: %3").arg(m_file).arg(std::to_string(m_line)).arg(inField);
}

Text unknownName(const Text& complaint, std::string_view typed, std::span<const std::string> known)
{
    Text advice;
    if (const auto nearest = nearestName(typed, known))
        advice = Text("Did you mean \"%1\"?").arg(*nearest);
    else if (!known.empty())
        advice = Text("Choose from: %1.").arg(join(known, ", "));
    return Text::sentences({complaint.arg(excerpt(typed)), advice});
}

} // namespace glasstable
