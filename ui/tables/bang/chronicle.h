#pragma once

#include "core/bang/event.h"
#include "core/match/history.h"

namespace glasstable::ui {

/// Something that mattered in the game, together with its result: "Red shoots at Blue. Blue loses a
/// life." Drawing and discarding are not incidents.
struct Incident {
    enum class Type : std::uint8_t { Minor, Attack, Elimination };

    Type type = Type::Minor;
    Seat actor = bang::nobody;
    /// The one other player that the incident is aimed at, if any.
    Seat target = bang::nobody;
    /// The card or the character's ability that was used, or the role that an elimination revealed.
    std::variant<bang::Kind, bang::Role, bang::Character> symbol;
    Text deed;
    /// The lives that each seat lost or regained, in the order of the changes.
    std::vector<std::pair<Seat, int>> lifeChanges = {};
    /// The actor spent a turn in Jail.
    bool isTurnLost = false;
    /// How many more times the target must dodge, if the incident is a shot.
    std::optional<int> dodgesNeeded = {};
    /// The card that a Cat Balou destroyed, in a sentence.
    Text loss = {};

    Text words() const;
    bool isDodged() const { return dodgesNeeded == 0; }
    /// The seat that the incident's first sentence is about.
    Seat subject() const { return actor == bang::nobody ? target : actor; }
    /// Whether it is an attack or an elimination, or changed someone's lives, or cost a turn.
    bool isMajor() const { return type != Type::Minor || isTurnLost || !lifeChanges.empty(); }
    void changeLife(Seat seat, int change);
    /// Whether the incident was aimed at the seat, or cost it a life or a turn.
    bool affects(Seat seat) const;
};

/// The story of a game as one viewer saw it. It is updated with each move's events, and is rebuilt
/// only when the viewer goes back, or to another branch.
class Chronicle {
public:
    /// `view` is the position that `history` leads to.
    void follow(const SeenEvents& history, const bang::View& view);

    /// The oldest comes first.
    std::span<const Incident> incidents() const { return m_incidents; }
    /// The incidents since the seat last finished playing cards, or all of them if it never has.
    std::span<const Incident> sinceTurnOf(Seat seat) const;
    int turnsOf(Seat seat) const { return m_turns.at(seat); }
    /// How many hostile cards one seat has aimed at another. Gatling and Indians! are not aimed.
    int attacks(Seat from, Seat to) const { return m_attacks.at(from).at(to); }
    /// Returns null before the first attack.
    const Incident* lastAttack() const;

private:
    void note(const bang::Played& played, const bang::View& view);
    void note(const bang::Moved& moved, const bang::View& view);
    void note(const bang::Checked& check, const bang::View& view);
    void note(const bang::LifeChanged& change, const bang::View& view);
    void note(const bang::Eliminated& fallen, const bang::View& view);
    void note(const bang::PlayEnded& ended, const bang::View& view);
    void note(const auto& /*other*/, const bang::View& /*view*/) {}
    void add(Incident incident);
    void countDodge();

    SeenEvents m_history;
    std::vector<Incident> m_incidents;
    /// The index of the attack or explosion that dodges and wounds belong to.
    std::optional<std::size_t> m_cause;
    /// Sid Ketchum has paid a card, so the next life that is regained is due to his ability.
    bool m_isPaying = false;
    std::array<std::size_t, bang::maxSeats> m_turnEnds{};
    std::array<int, bang::maxSeats> m_turns{};
    std::array<std::array<int, bang::maxSeats>, bang::maxSeats> m_attacks{};
};

/// Chooses at most `count` incidents that matter most to a seat, and returns them in their order.
/// Eliminations and what was done to the seat rank first, then changes of lives and lost turns,
/// then other attacks, then the rest.
std::vector<const Incident*> highlightsOf(std::span<const Incident> incidents, Seat seat,
                                          std::size_t count);

} // namespace glasstable::ui
