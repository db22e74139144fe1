#pragma once

#include "core/match/setup.h"

#include <QStringList>

#include <span>

// The cast is the invented people who stand for the bots in Play.
namespace glasstable::ui {

struct Opponent {
    const char* name;
    /// One line about how this person plays.
    Text style;

    /// The name of a square picture for `paintArt`.
    QString portrait() const;
};

/// Everyone in the cast, from the beginners to the masters.
std::span<const Opponent> wholeCast();

/// Returns the index of the level that this player is, if it is exactly one of the game's levels.
std::optional<int> levelOf(const GameEntry& entry, const Player& player);
/// False for a person and for an external program.
bool isBuiltInBot(const Player& player);
/// Gives every built-in bot this level. People and external programs keep their seats.
void setLevel(Setup& setup, int level);

/// Returns who sits in each seat, or null for a person or an external program. Nobody sits twice,
/// and the same game and seats always give the same people.
std::vector<const Opponent*> castOf(const GameEntry& entry, std::span<const Player> seats);

/// Returns each seat's name in Play, or an empty name for a seat that keeps its own. If one person
/// is playing, that seat is called `person`.
QStringList namesOf(const Setup& setup, const QString& person);
/// Returns who plays each seat, as in "Easy · Random". A person who plays alone is "You".
QStringList playerTitles(const Setup& setup);
/// Returns each seat's portrait, or an empty name for a seat that has none.
QStringList portraitsOf(const Setup& setup);

/// Lists each different player once, as in "2 × Easy · Random, Expert".
Text groupedTitles(const GameEntry& entry, std::span<const Player> seats);
/// Lists the players by name and then by agent, as in "Sari, Ucok (2 × Easy · Random)".
Text opponentsInWords(const GameEntry& entry, std::span<const Player> opponents);

} // namespace glasstable::ui
