#pragma once

#include "ui/cards/game_table.h"
#include "ui/inspectors/tree/tree_sketch.h"
#include "ui/profile/campaign.h"
#include "ui/tables/position_form.h"
#include "ui/tables/retelling.h"

namespace glasstable::ui {

/// How a game looks. Together with the game's catalog entry, this is all that the window knows of
/// it. The first three fields are required.
struct GameUi {
    using Painter = std::function<void(QPainter&, const QRectF&)>;

    /// The page that offers the game.
    enum class Page : std::uint8_t { Home, Learn };

    std::string gameId;
    std::function<GameTable*()> makeTable;
    /// Paints the picture on the game's tile, over a background of felt.
    Painter paintCover;

    Page page = Page::Home;
    /// The picture and the sentence that the panel shows until it has a trace.
    Painter paintSketch = paintTreeSketch;
    Text emptyPanelText = Text("When a bot moves, this panel shows how it chose its move.");
    /// Paints a picture that the rules page asks for by name, at the given device pixel ratio.
    std::function<QImage(const QString&, double)> rulesFigure = {};
    /// The table's keys, and what each does.
    std::vector<std::pair<Text, Text>> keys = {};
    /// A series of games whose progress the profile remembers.
    std::optional<Campaign> campaign = {};
    /// Fills in the parts of the rules page that are generated from the game's data.
    std::function<QString(QString)> completeRules = {};
    /// The position editor's fields, given the seats' names. Without it, positions are edited as
    /// JSON.
    PositionForm (*positionForm)(std::span<const Text>) = nullptr;
    /// The number of seats in a newcomer's game and on the ladder, if the default seats are too
    /// many to follow.
    std::optional<int> firstSeatCount = {};
    /// The level of a newcomer's bots, if the default bots are too strong.
    std::optional<int> firstLevel = {};
    /// Returns rule options, as "name=value", that make the game easier while the player learns it.
    std::vector<std::string> (*learnersRules)() = nullptr;
    /// Used in Play, and for the result.
    Retelling retell = nullptr;
};

} // namespace glasstable::ui
