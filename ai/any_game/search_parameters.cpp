#include "ai/any_game/search_parameters.h"

#include <algorithm>
#include <array>

namespace glasstable {

OptionSpec orderParameter()
{
    return {.name = "order",
            .title = Text("Move order"),
            .help = Text("Which moves to try first. The optimal and pessimal orders sort the moves "
                         "by their true values, which a real search cannot know."),
            .defaultValue = std::string("natural"),
            .choices = {{"natural", Text("Natural")},
                        {"optimal", Text("Optimal")},
                        {"pessimal", Text("Pessimal")}},
            .isOmittedAtDefault = true};
}

std::vector<OptionSpec> searchSwitches()
{
    return {
        {.name = "table",
         .title = Text("Transposition table"),
         .help = Text("Remembers the value of each position, so that a position that is reached "
                      "again by other moves is not searched again."),
         .defaultValue = false,
         .isOmittedAtDefault = true},
        {.name = "deepening",
         .title = Text("Iterative deepening"),
         .help = Text("Searches to depth 1, then 2, and so on. Each search first tries the moves "
                      "that the previous search found best."),
         .defaultValue = false,
         .isOmittedAtDefault = true},
        {.name = "ties",
         .title = Text("Ties"),
         .help = Text("Which move to play when several are equally good."),
         .defaultValue = std::string("first"),
         .choices = {{"first", Text("First move")}, {"random", Text("Random")}},
         .isOmittedAtDefault = true},
        {.name = "cut_on_equal",
         .title = Text("Cut when β = α"),
         .help = Text("Textbooks differ on whether to prune when β equals α. The root's value is "
                      "the same either way."),
         .defaultValue = true,
         .isOmittedAtDefault = true}};
}

SearchSettings searchSettingsFrom(const Options& options, bool pruning)
{
    // In the order of MoveOrder.
    constexpr std::array<std::string_view, 5> orders{"natural", "best", "worst", "optimal",
                                                     "pessimal"};
    const auto* const order = std::ranges::find(orders, options.choice("order"));
    return {.pruning = pruning,
            .order = static_cast<MoveOrder>(order == orders.end() ? 0 : order - orders.begin()),
            .cutsOnEqual = options.isOn("cut_on_equal"),
            .usesTable = options.isOn("table"),
            .deepens = options.isOn("deepening"),
            .breaksTiesAtRandom = options.choice("ties") == "random"};
}

} // namespace glasstable
