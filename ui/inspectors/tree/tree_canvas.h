#pragma once

#include "ui/inspectors/tree/tree_browser.h"
#include "ui/inspectors/tree/tree_painter.h"

#include <QWidget>

namespace glasstable::ui {

/// Draws a tree, and lets it be panned, zoomed and pointed at.
class TreeCanvas : public QWidget {
    Q_OBJECT

public:
    TreeCanvas();

    /// The browser must stay alive until another is set.
    void setBrowser(const TreeBrowser* browser);
    /// Lays the tree out again, after the browser has changed.
    void refresh();
    /// The same, but keeps `anchor` where it is on the screen.
    void refreshAround(TreeNode::Id anchor);
    void zoomBy(double factor);
    void fit();

    const TreeLayout& treeLayout() const { return m_layout; }
    /// Where an item is on the screen.
    QPoint centreOf(const TreeLayout::Item& item) const;

Q_SIGNALS:
    /// TreeNode::none when the pointer is over no node.
    void nodePointedAt(int id);
    void nodeClicked(int id);
    void foldClicked(int first, int count);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void layOut();
    void frame();
    double fittingZoom() const;
    double reservedHeight() const;
    void stretchRows();
    void setZoom(double zoom, QPointF fixedPoint);
    void bringIntoView(TreeNode::Id id);
    void keepOnScreen();
    const TreeLayout::Item* itemAt(QPointF point) const;
    void pointAt(const TreeLayout::Item* item);

    const TreeBrowser* m_browser = nullptr;
    TreeLayout m_layout;
    TreeCamera m_camera;
    /// The user has zoomed, so the zoom is no longer chosen automatically.
    bool m_isZoomedByHand = false;
    TreeNode::Id m_pointedAt = TreeNode::none;
    std::optional<QPointF> m_dragPoint;
    bool m_isPanning = false;
};

} // namespace glasstable::ui
