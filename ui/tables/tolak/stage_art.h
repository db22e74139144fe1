#pragma once

#include "core/tolak/state.h"

#include <QPainter>

// The pieces of the stage. Places are in a CardScene's units.
namespace glasstable::ui {

/// "500", "25K", "7.5M".
QString shortMoney(tolak::Money money, int decimals);

QRectF boxPlace(tolak::Box box);
/// Where a seat keeps the box that it holds.
QRectF heldPlace(Seat seat);
QRectF platePlace(Seat seat);
inline constexpr QRectF deskPlace{-232, 22, 464, 158};

struct BoxLook {
    tolak::Box box = 0;
    /// From 0, shut, to 1.
    double openness = 0;
    QString value = {};
    bool isHigh = false;
    /// Opened a while ago.
    bool isSpent = false;
    QColor ring = {};
};

/// A teak chest with brass bands.
void paintBox(QPainter& painter, const QRectF& place, const BoxLook& look);
void paintTelephone(QPainter& painter, QPointF centre, double ringing);
/// The curtain along the top, and the light under it.
void paintCurtain(QPainter& painter);
/// The 26 values down both sides. `fresh` has just gone, and `offer` is drawn between them.
void paintMoneyTree(QPainter& painter, const tolak::View& view, std::optional<tolak::Money> fresh,
                    std::optional<tolak::Money> offer);
/// A bar for each offer so far.
void paintOffers(QPainter& painter, const tolak::View& view);

} // namespace glasstable::ui
