#pragma once

#include "core/match/game.h"

#include <functional>

namespace glasstable {

/// How to draw a table of learned values: as one or more panels, each a grid of cells.
///
/// Each place for a value is a *slot*. Cells are counted row by row through all the panels, and
/// cell c has the slots from `c * valuesPerCell` on.
struct ValueMap {
    struct Cell {
        enum class Kind : std::uint8_t { Values, Label, Wall };

        Kind kind = Kind::Values;
        std::string label = {};
    };

    struct Panel {
        Text title;
        int width = 1;
        std::vector<Cell> cells = {};
        /// The headings. Each list is either complete or empty.
        std::vector<Text> columns = {};
        std::vector<Text> rows = {};
    };

    static constexpr int directionCount = 4;

    std::vector<Panel> panels;
    /// Explains how to read the picture.
    Text caption = {};
    /// 1, or `directionCount` for the moves up, right, down and left.
    int valuesPerCell = 1;

    int cellCount() const
    {
        std::size_t count = 0;
        for (const Panel& panel : panels)
            count += panel.cells.size();
        return static_cast<int>(count);
    }
    int slotCount() const { return cellCount() * valuesPerCell; }
};

/// A map, and the way to fill it from a table.
struct ValuePicture {
    ValueMap map;
    /// Returns the slots in which the entry for these features is shown. A slot that has several
    /// entries shows their mean, weighted by how often each was updated.
    std::function<std::vector<int>(std::string_view features)> slotsOf;
};

/// What Q-learning needs to know about a game.
struct Learning {
    /// Sums up a legal move in a few characters, from the mover's view alone. All moves with the
    /// same features share one value. Policy files store these strings.
    std::string (*features)(const AnyView& view, std::string_view move);
    /// Says what the features are, in a sentence.
    Text featuresMeaning;
    /// The mover's view in a few words.
    Text (*describe)(const AnyView& view);
    ValuePicture (*picture)(const Options& rules);
    /// An opponent and a number of games that make a good first run.
    std::string opponent;
    int games = 0;
};

} // namespace glasstable
