#include "ai/kartu100/features.h"

#include "core/base/strings.h"
#include "core/kartu100/rules.h"

namespace glasstable::kartu100 {
namespace {

/// One letter for each rank, from the 2 to the joker.
constexpr std::string_view rankLetters = "23456789TJQKA*";
/// The highest total in each row of the picture, from the top down.
constexpr std::array rowTops{100, 99, 89, 79, 49};

/// The total after the move, and the ranks that stay in the hand: "87 5JK". Suits never matter.
std::string featuresOfMove(const AnyView& anyView, std::string_view notation)
{
    const auto& view = anyView.as<View>();
    const Move move = KartuRules::parse(notation);
    Hand kept = view.hands[view.toMove];
    kept.remove(move.card);
    std::ranges::stable_sort(kept);
    // Totals below zero are all alike, and this keeps the table finite.
    std::string features = std::to_string(std::max(view.totalAfter(move), -1)) + ' ';
    for (const PlayingCard card : kept)
        features += rankLetters[card.rank() - 2];
    return features;
}

Text describeTurn(const AnyView& anyView)
{
    const auto& view = anyView.as<View>();
    const Hand& hand = view.hands[view.toMove];
    return Text("total %1, holding %2")
        .arg(view.total)
        .arg(namesOf(std::vector(hand.begin(), hand.end())));
}

Text rowHeading(std::size_t row)
{
    if (row == 0)
        return Text::plain(std::to_string(limit));
    if (row + 1 == rowTops.size())
        return Text::plain("≤ " + std::to_string(rowTops.back()));
    return Text::plain(std::to_string(rowTops.at(row + 1) + 1) + "–"
                       + std::to_string(rowTops.at(row)));
}

ValuePicture heatMap(const Options& rules)
{
    const int width = (rules.isOn("jokers") ? Joker : Ace) - 1;
    ValueMap::Panel panel{Text("The total after a move, by a rank that is kept"), width};
    panel.cells.resize(rowTops.size() * width);
    for (int rank = 2; rank < 2 + width; ++rank)
        panel.columns.push_back(Text::plain(PlayingCard(rank, Suit::Clubs).rankLabel()));
    for (std::size_t row = 0; row < rowTops.size(); ++row)
        panel.rows.push_back(rowHeading(row));

    const auto slotsOf = [width](std::string_view features) {
        const std::size_t space = features.find(' ');
        const int total = parseInteger<int>(features.substr(0, space)).value();
        const auto row = std::ranges::count_if(rowTops, [&](int top) { return total <= top; }) - 1;
        std::vector<int> found;
        for (int column = 0; column < width; ++column) {
            if (features.find(rankLetters[column], space) != std::string_view::npos)
                found.push_back(static_cast<int>(row) * width + column);
        }
        return found;
    };
    return {{{panel},
             Text("Each cell is the mean Q-value of the moves that leave its row's total and keep "
                  "its column's rank in the hand, weighted by how often they were played.")},
            slotsOf};
}

} // namespace

const Learning& learning()
{
    static const Learning description{
        featuresOfMove,
        Text("A move's features are the total after it and the ranks that stay in the hand."),
        describeTurn,
        heatMap,
        "defensive",
        200'000};
    return description;
}

} // namespace glasstable::kartu100
