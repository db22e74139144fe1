#include "ai/learning/parameters.h"

#include "ai/trace/learning/learning_narrator.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <locale>
#include <sstream>

namespace glasstable {

LearningParameters defaultGameParameters()
{
    return {.learningRate = 0.2, .discount = 1, .epsilon = 0.1, .decays = true};
}

std::optional<double> parseReal(std::string_view text)
{
    std::string digits(trimmed(text));
    // A number that is copied from a book has a true minus sign.
    constexpr std::string_view minus = "−";
    if (digits.starts_with(minus))
        digits.replace(0, minus.size(), "-");
    if (digits.find_first_not_of("0123456789+-.eE") != std::string::npos)
        return std::nullopt;
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

void checkRange(const Text& name, double value, double lowest, double highest)
{
    if (value >= lowest && value <= highest)
        return;
    throw InputError(Text("%1 must be a number from %2 to %3.")
                         .arg(name)
                         .arg(briefNumber(lowest))
                         .arg(briefNumber(highest)));
}

void checkParameters(const LearningParameters& parameters)
{
    checkRange(Text("The learning rate"), parameters.learningRate, 0, 1);
    checkRange(Text("The discount"), parameters.discount, 0, 1);
    checkRange(Text("The exploration rate"), parameters.epsilon, 0, 1);
}

} // namespace glasstable
