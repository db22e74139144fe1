#pragma once

#include <QTextLayout>

namespace glasstable::ui {

/// Text that has been shaped and broken into lines, in the largest font that fits a box. Shaping
/// takes longer than painting, so the texts that were painted most recently are kept.
class FittedText {
public:
    struct Request {
        QString text;
        /// The font shrinks from this size until the text fits.
        QFont font;
        QSizeF room;
        /// Text that wraps must fit the height of the room, and other text its width.
        bool wraps = false;

        bool operator==(const Request&) const = default;
    };

    /// The reference is valid until the next call. Only the GUI thread may call this.
    static const FittedText& of(const Request& request);

    QFont font() const { return m_layout.font(); }
    /// Paints with the painter's pen.
    void paint(QPainter& painter, const QRectF& box, Qt::Alignment alignment) const;

private:
    explicit FittedText(const Request& request);
    void layOut(const QFont& font, double lineWidth);

    QTextLayout m_layout;
    QSizeF m_size;
};

} // namespace glasstable::ui
