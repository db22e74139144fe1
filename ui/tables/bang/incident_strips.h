#pragma once

#include "ui/tables/bang/chronicle.h"

#include <QPainter>

namespace glasstable::ui {

/// Incidents in their shortest form, for a box that is too small for sentences. Each is a strip
/// such as "Red [BANG!] ×2 → Blue −1", and the strips fill the box like words on a page.
class IncidentStrips {
public:
    /// Consecutive incidents with the same players and the same card share a strip.
    IncidentStrips(std::span<const Incident* const> incidents, double width);

    double height() const { return m_strips.empty() ? 0 : m_strips.back().box.bottom(); }
    /// The strips that affect the `near` seat are marked.
    void paint(QPainter& painter, QPointF corner, Seat near) const;
    /// Returns the words on each strip.
    QStringList words() const;

private:
    struct Piece {
        enum class Type : std::uint8_t { Name, Symbol, Note, Loss, Gain };

        Type type = Type::Note;
        QString text = {};
        Seat seat = bang::nobody;
        double width = 0;
    };

    struct Strip {
        Incident incident;
        std::vector<Piece> pieces;
        QRectF box;
    };

    static std::vector<Piece> piecesOf(const Incident& incident, int times);
    static void paintPiece(QPainter& painter, const QRectF& box, const Piece& piece,
                           const Incident& incident);
    void add(const Incident& incident, int times);
    void place(Strip strip);

    double m_width;
    std::vector<Strip> m_strips;
};

/// Paints the card or the role that illustrates an incident.
void paintIncidentSymbol(QPainter& painter, const QRectF& box, const Incident& incident);

} // namespace glasstable::ui
