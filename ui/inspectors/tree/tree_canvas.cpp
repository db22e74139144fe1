#include "ui/inspectors/tree/tree_canvas.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace glasstable::ui {
namespace {

// As multiples of the text size.
constexpr double minLegibleZoom = 0.85;
constexpr double maxAutomaticZoom = 1.25;
constexpr double maxZoom = 4;
constexpr double maxStretch = 2.4;

/// The height from the centre of the first row to the centre of the last.
double heightOfRows(const TreeLayout& layout)
{
    return static_cast<double>(layout.rows().size() - 1) * treeSize::rowPitch;
}

/// Slides a span so that it is centred if it fits the room, and leaves no gap if it does not.
double shiftToFill(double start, double end, double room)
{
    if (end - start <= room)
        return (room - start - end) / 2;
    return std::clamp(0.0, room - end, -start);
}

} // namespace

TreeCanvas::TreeCanvas()
{
    setObjectName("tree");
    setAccessibleName(translated("Search tree"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TreeCanvas::setBrowser(const TreeBrowser* browser)
{
    m_browser = browser;
    m_isZoomedByHand = false;
    refresh();
}

void TreeCanvas::refresh()
{
    if (!m_browser)
        return;
    layOut();
    if (!m_isZoomedByHand)
        frame();
    bringIntoView(m_browser->subject());
}

void TreeCanvas::refreshAround(TreeNode::Id anchor)
{
    const auto placeOf = [&] {
        const auto centre = m_layout.centreOf(m_browser->tree(), anchor);
        return m_camera.toScreen(centre.value_or(QPointF()));
    };
    QPointF before = placeOf();
    for (const TreeLayout::Row& row : m_layout.rows()) {
        if (const auto fold = std::ranges::find(row, anchor, &TreeLayout::Item::node);
            fold != row.end())
            before = centreOf(*fold);
    }
    layOut();
    m_camera.origin += before - placeOf();
    keepOnScreen();
}

void TreeCanvas::zoomBy(double factor)
{
    m_isZoomedByHand = true;
    const auto subject = m_layout.centreOf(m_browser->tree(), m_browser->subject());
    const QPointF place = m_camera.toScreen(subject.value_or(QPointF()));
    setZoom(m_camera.zoom * factor, rect().contains(place.toPoint()) ? place : rect().center());
}

void TreeCanvas::fit()
{
    layOut();
    m_isZoomedByHand = fittingZoom() < minLegibleZoom * textScale();
    if (m_isZoomedByHand)
        setZoom(fittingZoom(), {});
    else
        frame();
}

QPoint TreeCanvas::centreOf(const TreeLayout::Item& item) const
{
    const int depth = m_browser->tree()[item.node].depth;
    return m_camera.toScreen({item.x, depth * treeSize::rowPitch - 8 / m_camera.stretch}).toPoint();
}

void TreeCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_browser)
        return;
    const TreePicture picture{m_browser->tree(),     m_browser->walk(),     m_layout,
                              m_browser->step(),     m_browser->selected(), m_pointedAt,
                              m_browser->cutInView()};
    paintTree(painter, rect(), picture, m_camera);
}

void TreeCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void TreeCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        refresh();
}

void TreeCanvas::mousePressEvent(QMouseEvent* event)
{
    m_dragPoint = event->position();
    m_isPanning = false;
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragPoint) {
        pointAt(itemAt(event->position()));
        return;
    }
    const QPointF travel = event->position() - *m_dragPoint;
    m_isPanning = m_isPanning || travel.manhattanLength() > QApplication::startDragDistance();
    if (!m_isPanning)
        return;
    setCursor(Qt::ClosedHandCursor);
    m_dragPoint = event->position();
    m_camera.origin += travel;
    keepOnScreen();
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_dragPoint.reset();
    unsetCursor();
    if (m_isPanning || event->button() != Qt::LeftButton)
        return;
    const TreeLayout::Item* item = itemAt(event->position());
    if (item && item->folded > 0)
        Q_EMIT foldClicked(item->node, item->folded);
    else
        Q_EMIT nodeClicked(item ? item->node : TreeNode::none);
}

void TreeCanvas::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_camera.origin.rx() += turn.x() + turn.y();
        keepOnScreen();
        return;
    }
    m_isZoomedByHand = true;
    // When zoomed far out, only the width changes and the range is huge, so each notch zooms more.
    const double perNotch = m_camera.zoom < m_camera.scale ? 1.6 : 1.2;
    setZoom(m_camera.zoom * std::pow(perNotch, turn.y() / 120.0), event->position());
}

void TreeCanvas::leaveEvent(QEvent* /*event*/)
{
    pointAt(nullptr);
}

void TreeCanvas::layOut()
{
    // A tall panel draws the tree larger, and a wide one draws more of it.
    const double defaultHeight = 3 * treeSize::rowPitch + treeSize::above + treeSize::below;
    const double zoom =
        std::clamp(height() / defaultHeight, textScale(), maxAutomaticZoom * textScale());
    m_layout = TreeLayout(m_browser->tree(), m_browser->walk(), m_browser->step(),
                          m_browser->focus(), width() / zoom);
    m_pointedAt = TreeNode::none;
    update();
}

void TreeCanvas::frame()
{
    // With large text the tree may shrink a little, so that more than two rows stay in view.
    double legible = minLegibleZoom * std::min(textScale(), std::max(1.0, height() / 300.0));
    // A tree that is a little too wide is better small than cut off at both sides.
    if (const double toWidth = width() / m_layout.bounds().width(); toWidth > 0.7 * legible)
        legible = std::min(legible, toWidth);
    m_camera.zoom = m_camera.scale =
        std::clamp(fittingZoom(), legible, maxAutomaticZoom * textScale());
    stretchRows();
    m_camera.origin =
        QPointF(width() / 2.0 - m_layout.bounds().center().x() * m_camera.zoom, height());
    keepOnScreen();
}

double TreeCanvas::fittingZoom() const
{
    return std::min(width() / m_layout.bounds().width(), height() / reservedHeight());
}

void TreeCanvas::stretchRows()
{
    // Only the space between the rows stretches, and not the margins above and below them.
    const double margins = m_layout.bounds().height() - heightOfRows(m_layout);
    const double rows = std::max(reservedHeight() - margins, treeSize::rowPitch);
    m_camera.stretch = std::clamp((height() / m_camera.scale - margins) / rows, 1.0, maxStretch);
}

/// Includes room for the rows that later steps may add, so that the zoom does not jump.
double TreeCanvas::reservedHeight() const
{
    const int defaultRows = std::min(m_browser->tree().settings.depth, 3) + 1;
    const double defaultHeight = (defaultRows - 1) * treeSize::rowPitch + 26 + treeSize::below;
    return std::max(m_layout.bounds().height(), defaultHeight);
}

void TreeCanvas::setZoom(double zoom, QPointF fixedPoint)
{
    const QPointF inTree = m_camera.toTree(fixedPoint);
    const double wholeHeight = std::min(textScale(), height() / m_layout.bounds().height());
    m_camera.zoom = std::clamp(zoom, std::min(fittingZoom(), textScale()), maxZoom * textScale());
    m_camera.scale = std::max(m_camera.zoom, wholeHeight);
    stretchRows();
    m_camera.origin += fixedPoint - m_camera.toScreen(inTree);
    keepOnScreen();
}

void TreeCanvas::bringIntoView(TreeNode::Id id)
{
    if (const auto centre = m_layout.centreOf(m_browser->tree(), id)) {
        const QPointF place = m_camera.toScreen(*centre);
        const double side = std::min(treeSize::nodePitch * m_camera.scale, width() / 2.0);
        m_camera.origin.rx() += std::clamp(place.x(), side, width() - side) - place.x();
        // Place the node as low as possible while everything below it stays in view.
        const double top = (treeSize::above + 4) * m_camera.scale;
        const double rowsBelow = heightOfRows(m_layout) - centre->y();
        const double under =
            (m_layout.bounds().bottom() - centre->y() + rowsBelow * (m_camera.stretch - 1))
            * m_camera.scale;
        m_camera.origin.ry() += std::max(top, height() - under) - place.y();
    }
    keepOnScreen();
}

void TreeCanvas::keepOnScreen()
{
    const QRectF bounds = m_layout.bounds();
    const double rows = heightOfRows(m_layout);
    const QPointF from =
        m_camera.toScreen({bounds.left(), 0}) + QPointF(0, bounds.top() * m_camera.scale);
    const QPointF to = m_camera.toScreen({bounds.right(), rows})
                       + QPointF(0, (bounds.bottom() - rows) * m_camera.scale);
    m_camera.origin.rx() += shiftToFill(from.x(), to.x(), width());
    // A short tree is aligned to the top, so that its root does not move as rows appear and
    // disappear.
    m_camera.origin.ry() += shiftToFill(from.y(), std::max(to.y(), from.y() + height()), height());
    update();
}

const TreeLayout::Item* TreeCanvas::itemAt(QPointF point) const
{
    const QPointF inTree = m_camera.toTree(point);
    const int depth = qRound(inTree.y() / treeSize::rowPitch);
    const double offRow = std::abs(inTree.y() - depth * treeSize::rowPitch) * m_camera.stretch;
    if (depth < 0 || depth >= std::ssize(m_layout.rows()) || offRow > treeSize::above)
        return nullptr;
    const TreeLayout::Row& row = m_layout.rows()[depth];
    auto item = std::ranges::lower_bound(row, inTree.x(), {}, &TreeLayout::Item::x);
    const auto distance = [&](auto each) { return std::abs(each->x - inTree.x()) * m_camera.zoom; };
    if (item == row.end() || (item != row.begin() && distance(item - 1) < distance(item)))
        --item;
    return distance(item) <= item->pitch() / 2 * m_camera.scale ? &*item : nullptr;
}

void TreeCanvas::pointAt(const TreeLayout::Item* item)
{
    const TreeNode::Id id = item ? item->node : TreeNode::none;
    if (std::exchange(m_pointedAt, id) == id)
        return;
    setCursor(item ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
    Q_EMIT nodePointedAt(item && item->folded == 0 ? id : TreeNode::none);
}

} // namespace glasstable::ui
