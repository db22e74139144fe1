#include "core/triad/card_set_file.h"
#include "core/triad/rules.h"

namespace glasstable::triad {
namespace {

std::vector<OptionSpec> ruleOptions()
{
    return {
        {"open", Text("Open"),
         Text("Both hands lie face up. Without it, a card is hidden until it is played."), true},
        {"same", Text("Same"),
         Text("Match the facing rank of two or more neighbours, and they flip."), false},
        {.name = "same_wall",
         .title = Text("Same Wall"),
         .help = Text("For Same, an A that faces the edge counts as a match."),
         .defaultValue = false,
         .needs = {{"same", true}}},
        {"plus", Text("Plus"), Text("Make one sum with two or more neighbours, and they flip."),
         false},
        {"elemental", Text("Elemental"),
         Text("Some cells give +1 to a card of their element, and -1 to any other."), false},
        {"sudden_death", Text("Sudden Death"),
         Text("A draw is replayed with the cards each side then owns, at most five times."), false},
        {"ff8", Text("FF8 quirks"),
         Text("Read Same, Plus and Combo as the original program does, oddities included."), false},
        {"matched_levels", Text("Matched levels"),
         Text("Both hands are dealt cards of the same five levels."), true},
        {"min_level", Text("Lowest card level"), Text("No weaker card is dealt."), 1, 1, topLevel},
        {"max_level", Text("Highest card level"), Text("No stronger card is dealt."), topLevel, 1,
         topLevel},
        {.name = "cards",
         .title = Text("Card set"),
         .help = Text(
             "Ten or more cards of your own, under the headers name, top, right, bottom and left."),
         .defaultValue = std::string(),
         .tidyTable = tidyCardSet},
    };
}

} // namespace

const GameInfo& TriadRules::info()
{
    static const GameInfo info{
        .id = "triad",
        .title = Text("Triple Triad"),
        .summary = Text("Flip your opponent's cards with higher ranks. Whoever owns more at the "
                        "end wins."),
        .algorithm = Text("Alpha-beta search"),
        .length = Text("About 3 minutes"),
        .seatNames = colourNames(2),
        .options = ruleOptions(),
        .pointsMeaning = Text("Cards owned"),
    };
    return info;
}

Config TriadRules::configure(const Options& options, int /*seatCount*/)
{
    const int lowest = options.number("min_level");
    const int highest = options.number("max_level");
    if (lowest > highest) {
        throw InputError(
            Text("The lowest card level, %1, is above the highest, %2.").arg(lowest).arg(highest));
    }
    const CardSet* imported = importedSet(options.choice("cards"));
    const auto dealable = std::ranges::count_if(cardSet(imported), [&](const NamedCard& named) {
        return named.level >= lowest && named.level <= highest;
    });
    if (dealable < std::ptrdiff_t{2} * handSize) {
        throw InputError(Text("A game needs ten cards, and the set has only %1 of levels %2 to %3.")
                             .arg(dealable)
                             .arg(lowest)
                             .arg(highest));
    }
    return {.open = options.isOn("open"),
            .same = options.isOn("same"),
            .sameWall = options.isOn("same_wall"),
            .plus = options.isOn("plus"),
            .elemental = options.isOn("elemental"),
            .suddenDeath = options.isOn("sudden_death"),
            .ff8 = options.isOn("ff8"),
            .matchedLevels = options.isOn("matched_levels"),
            .lowestLevel = static_cast<std::uint8_t>(lowest),
            .highestLevel = static_cast<std::uint8_t>(highest),
            .imported = imported};
}

} // namespace glasstable::triad
