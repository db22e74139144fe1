#include "ui/inspectors/table/line_strip.h"

#include "ui/inspectors/move_tile_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

#include <QAbstractButton>
#include <QLabel>

namespace glasstable::ui {

namespace {

/// One move of a line: its number, its player's mark and its picture.
class LineMoveButton final : public QAbstractButton {
public:
    LineMoveButton(int number, PlayedMove played) : m_number(number), m_played(std::move(played))
    {
        setObjectName("lineMove");
        setText(translated(Text("%1.  %2").arg(number).arg(m_played.move.phrase)));
        setToolTip(text().toHtmlEscaped().prepend("<qt>"));
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return {scaled(88), scaled(44)}; }

protected:
    void enterEvent(QEnterEvent* /*event*/) override { Q_EMIT clicked(); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
        const QColor ink = theme().seatInk(m_played.seat);
        paintRounded(painter, box, 6, blend(theme().panel, ink, underMouse() ? 0.34 : 0.16),
                     hasFocus() ? QPen(theme().focus, 2) : QPen(ink, 1));
        const QRectF side(box.left() + 2, box.top() + 3, scaled(17), box.height() / 2 - 2);
        paintText(painter, side, translated(Number{static_cast<double>(m_number)}),
                  fontOf(scaled(12), QFont::DemiBold), theme().text);
        paintSeatMark(painter, m_played.seat,
                      boxAround(side.center() + QPointF(0, side.height()), scaled(9), scaled(9)),
                      ink);

        const QRectF room(QPointF(side.right(), box.top()), box.bottomRight() - QPointF(4, 0));
        if (const auto& tile = m_played.move.tile)
            paintMoveTile(painter,
                          boxAround(room.center(), room.width(), room.width() / moveTileShape),
                          *tile, ink);
        else
            paintText(painter, room, QString::fromStdString(m_played.move.label),
                      fontOf(scaled(13)), theme().text);
    }

private:
    int m_number;
    PlayedMove m_played;
};

} // namespace

LineStrip::LineStrip()
    : m_title(withName(makeParagraph({}, "muted"), "lineTitle")), m_moves(new FlowLayout(grid / 2))
{
    setLayout(makeColumn({m_title, m_moves}, grid / 2));
}

void LineStrip::setLine(const Text& title, const LineOfPlay& line)
{
    m_title->setText(translated(title));
    clearLayout(m_moves);
    std::vector<std::string> path;
    for (const PlayedMove& played : line) {
        path.push_back(played.move.notation);
        auto* button = new LineMoveButton(static_cast<int>(path.size()), played);
        connect(button, &QAbstractButton::clicked, this,
                [this, path] { Q_EMIT movesPicked(path); });
        m_moves->addWidget(button);
        button->show();
    }
    setVisible(!line.empty());
}

} // namespace glasstable::ui
