#pragma once

#include "ai/trace/tree/tree_walk.h"

#include <QPainter>

// Painters for the parts of a tree. Each paints around the origin, in the tree's own units.
namespace glasstable::ui {

/// The ways in which a node is highlighted.
struct NodeEmphasis {
    bool isOnBestLine = false;
    /// The search is at this node.
    bool isActive = false;
    bool isSelected = false;
    bool isPointedAt = false;
    bool isCutInView = false;
    /// "α" or "β", if this node set the bound that caused the cut being explained.
    QString sets = {};
    /// The number of the line in the cut's explanation that mentions this node, or 0.
    int reason = 0;
};

/// MAX points up and MIN points down and chance is a circle, as in the textbooks.
QPainterPath nodeShape(TreeNode::Type type, const QRectF& box);

void paintTreeNode(QPainter& painter, const TreeTrace& tree, TreeNode::Id id,
                   const TreeWalk::NodeState& state, const NodeEmphasis& emphasis);
/// Paints the probability of an outcome, at the lower end of the edge that leads to it.
void paintProbability(QPainter& painter, QPointF centre, double probability);
/// The colour of a player's nodes and moves, or of chance's.
QColor nodeInk(const TreeTrace& tree, TreeNode::Id id);
void paintTreeFold(QPainter& painter, int count, TreeWalk::NodeState::Phase phase,
                   bool isPointedAt);
/// Paints the two strokes across a pruned branch.
void paintCutMark(QPainter& painter, QPointF centre, double angle);

/// Paints what the shapes and letters mean, in the top corners of `box`, on either side of the
/// root.
void paintTreeLegend(QPainter& painter, const TreeTrace& tree, const QRectF& box, bool isStepping);
/// Paints what the values and labels mean, along the bottom of `box`.
void paintTreeFooter(QPainter& painter, const TreeTrace& tree, const QRectF& box);

} // namespace glasstable::ui
