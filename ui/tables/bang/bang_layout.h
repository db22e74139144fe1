#pragma once

#include "core/bang/event.h"
#include "ui/cards/card_scene.h"

#include <QPainterPath>

namespace glasstable::ui {

/// A thing on the Bang! table that can be pointed at.
struct Spot {
    enum class Type : std::uint8_t { Seat, Deck, Discard, InPlay, Shown, Offered, Held };

    Type type = Type::Seat;
    Seat seat = bang::nobody;
    bang::Card card = {};
    QRectF box = {};

    bool operator==(const Spot&) const = default;
};

/// Where everything lies. The seats ring a street, in which the shots fly and cards are turned up.
class BangLayout {
public:
    static constexpr QRectF street{-186, -158, 372, 182};
    static constexpr QRectF roleBox{-376, 44, 272, 98};
    static constexpr QRectF newsBox{-376, 147, 752, 34};
    static constexpr Pose deck{{186, 83}, 0.5};
    static constexpr Pose discard{{296, 83}, 0.5};

    /// The view must outlive it.
    BangLayout(const bang::View& view, Seat near) : m_view(view), m_near(near) {}

    QRectF panel(Seat seat) const;
    /// The rows of a panel: the cards in play, and those in hand, which the near one does without.
    QRectF playRow(Seat seat) const;
    QRectF handRow(Seat seat) const;
    Pose inHand(int index) const;
    Pose onOffer(int index) const;
    /// Where a card comes from or goes to.
    Pose poseOf(bang::Place place) const;
    /// The way of a shot, which bends through the street.
    QPainterPath trail(Seat from, Seat to) const;
    /// From the bottom up. Cards that are not known have spots too.
    std::vector<Spot> spots() const;

    static QRectF boxOf(const Pose& pose);

private:
    QPointF doorOf(Seat seat) const;

    const bang::View& m_view;
    Seat m_near;
};

} // namespace glasstable::ui
