#pragma once

#include "ui/cards/game_table.h"
#include "ui/tables/bang/bang_layout.h"
#include "ui/tables/bang/chronicle.h"

namespace glasstable::ui {

/// Paints a seat's panel, except for its cards and its tombstone. The header is about the player,
/// and the body is about the character. `guess` is the viewer's own guess at a hidden role.
void paintSeatPanel(QPainter& painter, const TableScene& scene, const PanelLayout& layout,
                    const Chronicle& chronicle, Seat seat, bang::Role guess);
/// Paints an eliminated character falling, and a tombstone dropping in its place. `share` is the
/// fraction of that motion that has passed.
void paintGrave(QPainter& painter, const PanelLayout& layout, bang::Character character,
                double share);

/// Returns the tags that name the seat's victims in a row of the given width: the Sheriff first,
/// and then those who were attacked most. If some do not fit, a last tag of `nobody` counts them.
std::vector<std::pair<Seat, QString>> victimTags(const bang::View& view, const Chronicle& chronicle,
                                                 Seat seat, double width);
/// Lists all of the seat's victims. It is empty if there are none.
Text victimsInWords(const bang::View& view, const Chronicle& chronicle, Seat seat);
/// Returns what a seat's panel and its cards say.
Text seatInWords(const bang::View& view, const Chronicle& chronicle, Seat seat, bang::Role guess);

} // namespace glasstable::ui
