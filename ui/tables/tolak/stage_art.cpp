#include "ui/tables/tolak/stage_art.h"

#include "ui/cards/picture_cache.h"
#include "ui/cards/seating.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QPainterPath>

#include <cmath>

namespace glasstable::ui {
namespace {

using namespace tolak;

constexpr QColor teak{0x8a, 0x52, 0x2a};
constexpr QColor velvet{0x7d, 0x1a, 0x2b};
constexpr QColor lowMoney{0x9f, 0xd3, 0xf2};
constexpr int rowsPerSide = boxCount / 2;

/// Transforms the painter so that a 60 by 50 box centred on the origin fills `place`.
void fitBoxTo(QPainter& painter, const QRectF& place)
{
    painter.translate(place.center());
    painter.scale(place.width() / 60, place.height() / 50);
}

void paintBands(QPainter& painter, double top, double height)
{
    for (const double x : {-23.0, 19.0})
        painter.fillRect(QRectF(x, top, 4, height), cardGold.darker(112));
}

/// One round in the chart of offers.
struct OfferBar {
    QString round;
    /// Empty if the round has had no offer.
    QString amount = {};
    /// The bar's length, as a fraction of the longest.
    double share = 0;
    QColor colour = {};
};

void paintUprightBar(QPainter& painter, const QRectF& slot, const OfferBar& bar, const QColor& ink)
{
    const QRectF foot(slot.left() + 2, slot.bottom() - 18, slot.width() - 4, 2);
    painter.fillRect(foot, withAlpha(ink, 0.3));
    paintText(painter, foot.adjusted(0, 3, 0, 16), bar.round, tableFont(12), ink);
    if (bar.amount.isEmpty())
        return;
    const QRectF column = foot.adjusted(6, -3 - (slot.height() - 40) * bar.share, -6, -2);
    paintRounded(painter, column, 2, bar.colour);
    paintText(painter, {foot.left(), column.top() - 19, foot.width(), 18}, bar.amount,
              tableFont(13, QFont::DemiBold), ink);
}

void paintFlatBar(QPainter& painter, const QRectF& slot, const OfferBar& bar, const QColor& ink)
{
    const QRectF foot(slot.left() + 20, slot.top() + 2, 2, slot.height() - 4);
    painter.fillRect(foot, withAlpha(ink, 0.3));
    paintText(painter, foot.adjusted(-20, 0, -6, 0), bar.round, tableFont(14), ink);
    if (bar.amount.isEmpty())
        return;
    const QRectF row = foot.adjusted(2, 3, 3 + (slot.width() - 90) * bar.share, -3);
    paintRounded(painter, row, 2, bar.colour);
    paintText(painter, {row.right() + 6, row.top(), 60, row.height()}, bar.amount,
              tableFont(16, QFont::DemiBold), ink, Qt::AlignLeft);
}

} // namespace

QString shortMoney(Money money, int decimals)
{
    return translated(inBrief(money, decimals));
}

void paintBox(QPainter& painter, const QRectF& place, const BoxLook& look)
{
    const PainterScope scope(painter);
    fitBoxTo(painter, place);
    const QColor wood = look.isSpent ? blend(teak, theme().feltEdge, 0.62) : teak;
    if (look.ring.isValid())
        paintRounded(painter, {-33, -28, 66, 56}, 10, withAlpha(look.ring, 0.25),
                     QPen(look.ring, 2.5));
    paintRounded(painter, {-29, 18, 58, 9}, 4, QColor(0, 0, 0, 45));

    // As the lid tips back, it looks thinner and higher.
    const QRectF lid(-29, -23 - 3 * look.openness, 58, 18 - 10 * look.openness);
    paintRounded(painter, {-26, -20, 52, 20}, 2, QColor(0x24, 0x14, 0x0c));
    paintRounded(painter, lid, 7 - 4 * look.openness, wood.lighter(122), QPen(wood.darker(170), 1));
    paintRounded(painter, {-28, -6, 56, 30}, 4, wood, QPen(wood.darker(170), 1));
    if (!look.isSpent) {
        paintBands(painter, lid.top() + 0.5, lid.height() - 1);
        paintBands(painter, -5.5, 29);
    }
    if (look.openness < 0.5) {
        paintRounded(painter, boxAround({0, 3}, 29, 25), 7, cardPaper,
                     QPen(cardGold.darker(130), 1.5));
        paintText(painter, boxAround({0, 3}, 25, 25), QString::number(look.box + 1),
                  fontOf(18, QFont::Bold), cardInk);
        return;
    }
    const QColor note = look.isHigh ? cardGold : lowMoney;
    const QRectF slip = boxAround({0, 12 - 17 * look.openness}, 52, 22);
    paintRounded(painter, slip, 3, look.isSpent ? blend(note, theme().feltEdge, 0.4) : note);
    paintText(painter, slip.adjusted(2, 0, -2, 0), look.value, fontOf(16, QFont::Bold), cardInk);
    paintText(painter, boxAround({0, 15}, 24, 14), QString::number(look.box + 1), fontOf(11),
              look.isSpent ? theme().feltInk : cardPaper);
}

void paintCachedBox(QPainter& painter, const QRectF& place, const BoxLook& look)
{
    const QString key = QString("chest/%1/%2/%3/%4/%5/%6")
                            .arg(look.box)
                            .arg(look.openness)
                            .arg(look.value)
                            .arg(look.isHigh ? "high" : "low")
                            .arg(look.isSpent ? "spent" : "fresh")
                            .arg(look.ring.isValid() ? look.ring.name() : "");
    paintCachedPicture(painter,
                       boxAround(place.center(), place.width() * 1.2, place.height() * 1.2), key,
                       [&](QPainter& cache) { paintBox(cache, place, look); });
}

void paintTelephone(QPainter& painter, QPointF centre, double ringing)
{
    const PainterScope scope(painter);
    const QColor red = velvet.lighter(150);
    painter.translate(centre);
    QPainterPath base({-30, 26});
    base.cubicTo(-28, 2, -18, -4, -14, -10);
    base.lineTo(14, -10);
    base.cubicTo(18, -4, 28, 2, 30, 26);
    painter.fillPath(base, red);
    paintRounded(painter, {-32, 23, 64, 6}, 3, red.darker(140));
    paintRounded(painter, boxAround({0, 9}, 26, 26), 13, cardPaper);
    for (int hole = 0; hole < 8; ++hole)
        paintRounded(painter,
                     boxAround(QPointF(0, 9) + QLineF::fromPolar(8.5, 10 + hole * 38).p2(), 4, 4),
                     2, red.darker(140));

    painter.translate(0, -16 - 5 * std::abs(ringing));
    painter.rotate(9 * ringing);
    QPainterPath handle({-26, 0});
    handle.quadTo(0, -13, 26, 0);
    painter.strokePath(handle, QPen(red.lighter(112), 9, Qt::SolidLine, Qt::RoundCap));
    for (const double x : {-37.0, 17.0})
        paintRounded(painter, {x, -2, 20, 12}, 5, red.lighter(112));
}

void paintMicrophone(QPainter& painter, const QRectF& box)
{
    const PainterScope scope(painter);
    zoomToFit(painter, box, {62, 62});
    paintRounded(painter, boxAround({}, 60, 60), 30, velvet, QPen(cardGold, 2));
    paintRounded(painter, boxAround({0, -7}, 16, 28), 8, cardPaper);
    painter.setPen(QPen(cardGold, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(boxAround({0, -1}, 28, 28), 180 * 16, 180 * 16);
    painter.drawLines({QLineF(0, 13, 0, 20), QLineF(-8, 21, 8, 21)});
    painter.setPen(QPen(velvet, 1.5));
    for (const double y : {-14.0, -10.0, -6.0})
        painter.drawLine(QLineF(-5, y, 5, y));
}

void paintCurtain(QPainter& painter, const StageLayout& stage)
{
    const QRectF area = stage.area();
    const double reach = stage.shelf().width() * 0.72;
    QRadialGradient light(stage.shelf().center(), reach);
    light.setColorAt(0, withAlpha(cardGold, theme().isDark ? 0.2 : 0.3));
    light.setColorAt(1, withAlpha(cardGold, 0));
    painter.fillRect(boxAround(light.center(), 2 * reach, 2 * reach) & area, light);

    const int folds = qRound(area.width() / 95);
    const double foldWidth = area.width() / folds;
    const double hem = stage.curtain().bottom() + 2;
    painter.fillRect(QRectF(area.topLeft(), QPointF(area.right(), hem)), velvet.darker(150));
    for (int fold = 0; fold < folds; ++fold) {
        const double left = area.left() + fold * foldWidth;
        QPainterPath fringe({left, hem});
        fringe.quadTo(left + foldWidth / 2, hem + 22, left + foldWidth, hem);
        QPainterPath cloth = fringe;
        cloth.lineTo(left + foldWidth, area.top());
        cloth.lineTo(left, area.top());
        QLinearGradient sheen(left, 0, left + foldWidth, 0);
        sheen.setStops({{0, velvet.darker(150)}, {0.5, velvet}, {1, velvet.darker(150)}});
        painter.fillPath(cloth, sheen);
        painter.strokePath(fringe, QPen(cardGold, 2.5));
    }
}

void paintMoneyTree(QPainter& painter, const StageLayout& stage, const View& view,
                    std::optional<Money> justOpened, std::optional<Money> offer)
{
    Values closed = view.closed();
    for (int index = 0; index < boxCount; ++index) {
        const Money value = view.board[index];
        const QRectF row = stage.amount(index);
        const bool isLeft = closed.contains(value);
        closed.remove(value);
        QFont font = tableFont(qRound(std::min(row.width() / 8.4, row.height() * 0.62)),
                               isLeft ? QFont::DemiBold : QFont::Normal);
        font.setStrikeOut(!isLeft);
        const QColor background = index < rowsPerSide ? lowMoney : cardGold;
        paintRounded(painter, row, 6, isLeft ? background : withAlpha(theme().feltInk, 0.07),
                     value == justOpened ? QPen(theme().danger, 2.5) : QPen(Qt::NoPen));
        paintText(painter, row.adjusted(6, 0, -7, 0),
                  translated(amountOf(value, view.config.decimals())), font,
                  isLeft ? cardInk : withAlpha(theme().feltInk, 0.55), Qt::AlignRight);
    }
    if (!offer)
        return;
    const auto above =
        static_cast<int>(std::ranges::upper_bound(view.board, *offer) - view.board.begin());
    const QRectF row = stage.amount(std::min(above, boxCount - 1));
    const double y = above == boxCount ? row.bottom() + 2 : row.top() - 2;
    const double side = row.left() < 0 ? 1 : -1;
    const double edge = side > 0 ? row.right() : row.left();
    painter.fillRect(QRectF(row.left() - 3, y - 1.5, row.width() + 6, 3), theme().feltInk);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().feltInk);
    painter.drawPolygon(
        QPolygonF({{edge, y}, {edge + side * 12, y - 8}, {edge + side * 12, y + 8}}));
}

void paintOffers(QPainter& painter, const QRectF& box, const View& view)
{
    Money highest = 1;
    for (const Offer& offer : view.offers)
        highest = std::max(highest, offer.amount);
    const QColor ink = withAlpha(theme().feltInk, 0.85);
    const bool isFlat = box.width() < 2 * box.height();
    paintText(painter, {box.left() + 4, box.top(), box.width() - 8, 18},
              translated("Offer in each round"), tableFont(isFlat ? 15 : 13), ink, Qt::AlignLeft);
    const QRectF chart = box.adjusted(0, isFlat ? 24 : 20, 0, 0);
    const QSizeF pitch = chart.size() / roundCount;
    for (int index = 0; index < roundCount; ++index) {
        OfferBar bar{QString::number(index + 1)};
        const Offer* offer = std::ranges::find(view.offers, index + 1, &Offer::round);
        if (offer != view.offers.end()) {
            bar.amount = shortMoney(offer->amount, view.config.decimals());
            bar.share = static_cast<double>(offer->amount) / static_cast<double>(highest);
            bar.colour = offer == &view.offers.back() ? theme().focus : withAlpha(ink, 0.45);
        }
        if (isFlat)
            paintFlatBar(
                painter,
                {chart.left(), chart.top() + index * pitch.height(), chart.width(), pitch.height()},
                bar, ink);
        else
            paintUprightBar(
                painter,
                {chart.left() + index * pitch.width(), chart.top(), pitch.width(), chart.height()},
                bar, ink);
    }
}

} // namespace glasstable::ui
