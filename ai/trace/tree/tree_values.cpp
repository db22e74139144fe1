#include "ai/trace/tree/tree_values.h"

#include "ai/algorithms/expectimax.h"

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

/// The decimals that show a number exactly, if a few are enough.
std::optional<int> exactDecimals(double value, int maxDecimals)
{
    for (int decimals = 0; decimals <= maxDecimals; ++decimals) {
        const double scale = std::pow(10, decimals);
        if (areNearlyEqual(value, std::round(value * scale) / scale))
            return decimals;
    }
    return std::nullopt;
}

} // namespace

Number treeValue(double value)
{
    if (value == std::round(value))
        return Number::withSign(value);
    // A rounded value keeps four significant digits, or three if it is below 1.
    const auto wholeDigits = static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    const int rounded = std::clamp((wholeDigits > 0 ? 4 : 3) - wholeDigits, 0, 9);
    return Number::withSign(value, exactDecimals(value, rounded + 2).value_or(rounded));
}

Number unsignedValue(double value)
{
    return {value, treeValue(value).decimals};
}

Text probabilityText(double probability)
{
    constexpr int maxDenominator = 60;
    const bool isShort = exactDecimals(probability, 3).has_value();
    for (int below = 2; !isShort && below <= maxDenominator; ++below) {
        const double above = std::round(probability * below);
        if (areNearlyEqual(probability, above / below))
            return Text("%1/%2").arg(Number{above}).arg(below);
    }
    return Text("%1").arg(unsignedValue(probability));
}

Text boundedValue(const TreeNode& node)
{
    if (node.bound == TreeNode::Bound::Exact)
        return Text("%1").arg(treeValue(node.value));
    const Text sign = node.bound == TreeNode::Bound::AtMost ? Text("≤ %1") : Text("≥ %1");
    return sign.arg(treeValue(node.value));
}

} // namespace glasstable
