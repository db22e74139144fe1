#pragma once

#include <optional>
#include <string_view>

namespace glasstable {

/// A number as a learner typed it, such as "1,250,000", "−0,5", "22/3" or "40%".
struct TypedNumber {
    /// The number without its percent sign: 40 for "40%".
    double value = 0;
    bool hasPercentSign = false;
    bool isFraction = false;

    /// Either a point or a comma may be the decimal mark. If both readings are possible, as in
    /// "3,200", `decimalMark` decides. Returns nothing if `text` is not a number.
    static std::optional<TypedNumber> read(std::string_view text, char decimalMark);
};

/// How many decimals it takes to write a number, up to eight.
int decimalsOf(double number);

} // namespace glasstable
