#include "ui/tables/bang/bang_ui.h"

#include "ui/inspectors/catalog/sketches.h"
#include "ui/tables/bang/bang_art.h"
#include "ui/tables/bang/bang_guide.h"
#include "ui/tables/bang/bang_table.h"
#include "ui/theme/art.h"

namespace glasstable::ui {
namespace {

/// Paints the cover picture: a BANG! and a Missed! in front of the town.
void paintShootOut(QPainter& painter, const QRectF& box)
{
    const PainterScope scope(painter);
    painter.setClipRect(box, Qt::IntersectClip);
    const double width = std::max(box.width(), box.height() / 0.6);
    paintBangArt(painter, "town", boxAround(box.center(), width, width * 0.6));
    zoomToFit(painter, box, {380, 235});
    for (const auto& [kind, side] : {std::pair(bang::Kind::Bang, -1), {bang::Kind::Missed, 1}}) {
        const PainterScope card(painter);
        painter.translate(side * 100, 6);
        painter.rotate(side * 9);
        bangCardFace(bang::CardSet::allOf(kind).first()).paint(painter);
    }
    paintRoleBadge(painter, bang::Role::Sheriff, boxAround({0, 50}, 92, 92));
}

/// The Sheriff moves first, has an extra life, and has no role to hide.
std::vector<std::string> bangLearnersRules()
{
    if (hasSeenBangTips.get())
        return {};
    return {"role=sheriff"};
}

} // namespace

GameUi bangGameUi()
{
    return {
        .gameId = "bang",
        .makeTable = [] { return new BangTable; },
        .paintCover = paintShootOut,
        .paintSketch = paintPopulationSketch,
        .emptyPanelText = Text("When a bot moves, this panel shows its guesses about the hidden "
                               "roles. The guesses change as it sees what the other players do."),
        .rulesFigure = bangFigure,
        .keys = {{Text("1 to 9"), Text("Select a card by its number, then its target by number")},
                 {Text("Left, Right, Enter"), Text("Move to a card or a target, and choose it")},
                 {Text("E"), Text("End your turn, or lose a life instead of responding")},
                 {Text("Space"),
                  Text(
                      "Try the Barrel, draw from the deck, or discard two cards to regain a life")},
                 {Text("G, R"), Text("Choose a player, and change your guess at their role")},
                 {Text("Esc"), Text("Deselect the card")}},
        .completeRules = completeBangGuide,
        .positionForm = bangPositionForm,
        .firstSeatCount = 5,
        // The easiest level plays at random, so its moves would teach nothing about roles.
        .firstLevel = 1,
        .learnersRules = bangLearnersRules,
    };
}

} // namespace glasstable::ui
