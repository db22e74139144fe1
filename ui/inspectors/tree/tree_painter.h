#pragma once

#include "ui/inspectors/tree/tree_layout.h"

#include <QPainter>

namespace glasstable::ui {

/// Converts the tree's units to pixels. When zoomed far out, only the width shrinks: a tree is
/// thousands of times wider than it is tall, and this keeps nodes legible where they still have
/// room.
struct TreeCamera {
    QPointF origin;
    double zoom = 1;
    /// The scale of the nodes and of the spacing between rows. `zoom` is the horizontal scale.
    double scale = 1;
    /// How much further apart the rows are drawn, so that a short tree fills a tall panel.
    double stretch = 1;

    QPointF toScreen(QPointF point) const
    {
        return origin + QPointF(point.x() * zoom, point.y() * scale * stretch);
    }
    QPointF toTree(QPointF point) const
    {
        return {(point.x() - origin.x()) / zoom, (point.y() - origin.y()) / (scale * stretch)};
    }
};

/// A tree at one step, ready to paint.
struct TreePicture {
    const TreeTrace& tree;
    const TreeWalk& walk;
    const TreeLayout& layout;
    int step = 0;
    TreeNode::Id selected = TreeNode::none;
    /// A node, or the first node of a fold.
    TreeNode::Id pointedAt = TreeNode::none;
    /// The cut that is being explained.
    TreeNode::Id cut = TreeNode::none;
};

/// Paints the part of the tree that falls inside `box`, on any painter.
void paintTree(QPainter& painter, const QRectF& box, const TreePicture& picture,
               const TreeCamera& camera);

} // namespace glasstable::ui
