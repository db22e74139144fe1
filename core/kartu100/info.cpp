#include "core/kartu100/rules.h"

#include <cassert>

namespace glasstable::kartu100 {
namespace {

using namespace std::string_literals;

/// With more seats than this, the full set of special cards makes a very long game.
constexpr int maxSeatsForFullSet = 3;

std::vector<OptionSpec> ruleOptions()
{
    return {
        {.name = "specials",
         .title = Text("Special cards"),
         .help =
             Text("The core set is K, Q, J and 4. The full set adds A, 10 and 7. \"By players\" "
                  "uses the full set for up to three players, and the core set for more."),
         .defaultValue = "auto"s,
         .choices = {{"auto", Text("By players")}, {"core", Text("Core")}, {"full", Text("Full")}}},
        {.name = "stuck",
         .title = Text("When stuck"),
         .help = Text("A player who can't play any card is either out at once, or must cover a "
                      "card: put it face down and lose it."),
         .defaultValue = "out"s,
         .choices = {{"out", Text("Leave")}, {"cover", Text("Cover a card")}}},
        {"jokers", Text("Jokers"),
         Text("Each deck has two jokers. A joker makes the next player lose a random card for the "
              "rest of the game."),
         false},
        {"decks", Text("Decks"), Text("The number of decks that are shuffled together."), 1, 1, 2},
        {.name = "pointer",
         .title = Text("Naming card"),
         .help = Text("In the full set, a card of this rank lets you choose who moves next."),
         .defaultValue = "7"s,
         .choices = {{"7", Text::plain("7")}, {"5", Text::plain("5")}}},
        {"swap_jack_ten", Text("Swap J and 10"),
         Text("The jack acts as the 10, and the 10 acts as the jack."), false},
        {"negative", Text("Below zero"), Text("The total may go below 0."), false},
        {"start", Text("Starting total"),
         Text("The total at the start of the game. Some players start at 50."), 0, 0, limit},
    };
}

Text caution(const Options& rules, int seatCount)
{
    if (seatCount <= maxSeatsForFullSet || rules.choice("specials") != "full")
        return {};
    return Text("With the full set and %1 players, a game can take hundreds of turns, because "
                "everyone saves special cards. At turn %2 it ends in a draw.")
        .arg(seatCount)
        .arg(turnLimit);
}

} // namespace

const GameInfo& KartuRules::info()
{
    static const GameInfo info{
        .id = "kartu100",
        .title = Text("Kartu 100"),
        .summary = Text("Add your card to the total, and never take it past 100. The last player "
                        "left wins."),
        .algorithm = Text("Greedy algorithms"),
        .length = Text("About 5 minutes"),
        .maxSeats = maxSeats,
        .seatNames = colourNames(maxSeats),
        .options = ruleOptions(),
        .presets = {{"usual",
                     Text("Usual"),
                     {{"specials", "auto"s}, {"jokers", false}, {"stuck", "out"s}}},
                    {"paper",
                     Text("Paper's variants"),
                     {{"specials", "full"s}, {"jokers", true}, {"stuck", "cover"s}}}},
        .pointsMeaning = Text("Players outlasted"),
        .hidesChoices = true,
        .caution = caution,
    };
    return info;
}

Config KartuRules::configure(const Options& options, int seatCount)
{
    const std::string& specials = options.choice("specials");
    return {.seats = seatCount,
            .decks = options.number("decks"),
            .start = options.number("start"),
            .pointer = options.choice("pointer") == "5" ? 5 : 7,
            .fullSet = specials == "auto" ? seatCount <= maxSeatsForFullSet : specials == "full",
            .jokers = options.isOn("jokers"),
            .swapJackTen = options.isOn("swap_jack_ten"),
            .cover = options.choice("stuck") == "cover",
            .negative = options.isOn("negative")};
}

const Text& seatName(Seat seat)
{
    assert(seat >= 0 && seat < maxSeats);
    return KartuRules::info().seatNames[seat];
}

} // namespace glasstable::kartu100
