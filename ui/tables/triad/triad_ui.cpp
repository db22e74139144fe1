#include "ui/tables/triad/triad_ui.h"

#include "core/triad/card_set.h"
#include "core/triad/rules.h"
#include "ui/inspectors/tree/tree_sketch.h"
#include "ui/tables/triad/card_art.h"
#include "ui/tables/triad/collection_page.h"
#include "ui/tables/triad/ladder.h"
#include "ui/tables/triad/rules_figures.h"
#include "ui/tables/triad/triad_table.h"
#include "ui/theme/art.h"

namespace glasstable::ui {
namespace {

/// Paints the cover picture: a fan of three of the strongest cards.
void paintCover(QPainter& painter, const QRectF& box)
{
    const PainterScope scope(painter);
    zoomToFit(painter, box, {440, 250});
    const auto strongest = triad::cardSet().last(11);
    for (const int place : {-1, 1, 0}) {
        const PainterScope each(painter);
        painter.translate(0, 520);
        painter.rotate(place * 13.5);
        painter.translate(0, -530);
        CardItem(triadCardSize, triadFace(strongest[(place + 3) % 3].card, place == 0 ? 0 : 1))
            .paint(&painter, nullptr, nullptr);
    }
}

/// Names a played card without its ranks, which the board shows.
Text namePlayedCard(const AnyEvent& event, const AnyView& /*view*/)
{
    const auto* placed = std::get_if<triad::Placed>(&event.as<triad::Event>());
    const auto* named = placed ? triad::findInSet(placed->card, placed->imported) : nullptr;
    if (!named)
        return {};
    return Text("%1 plays %2 %3.")
        .arg(triad::TriadRules::info().seatNames[placed->seat])
        .arg(named->name)
        .arg(triad::placeName(placed->cell));
}

} // namespace

GameUi triadGameUi()
{
    return {
        .gameId = "triad",
        .makeTable = [] { return new TriadTable; },
        .paintCover = paintCover,
        .paintSketch = paintTreeSketch,
        .emptyPanelText =
            Text("When a bot moves, this panel shows its search tree: the moves that it tried, the "
                 "best sequence that it found, and the branches that it skipped."),
        .rulesFigure = triadRulesFigure,
        .keys = {{Text("1 to 5"), Text("Select a card in your hand, counting from the top left")},
                 {Text("1 to 9"), Text("Place the selected card on the cell with that number")},
                 {Text("Arrows, Enter"), Text("Move to a card or a cell, and choose it")},
                 {Text("Esc"), Text("Deselect the card")}},
        .campaign = Campaign{Text("Collection"),
                             [](const GameEntry& entry, Profile& profile) {
                                 return new CollectionPage(entry, profile);
                             },
                             judgeLadderGame},
        .positionForm = triadPositionForm,
        .retell = namePlayedCard,
    };
}

} // namespace glasstable::ui
