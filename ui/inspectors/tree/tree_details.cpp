#include "ui/inspectors/tree/tree_details.h"

#include "ai/trace/tree/tree_values.h"
#include "ui/inspectors/details_box.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <array>
#include <numeric>

namespace glasstable::ui {
namespace {

struct NodeCounts {
    std::vector<std::uint64_t> byDepth;
    std::uint64_t all = 0;
};

/// Before the last step, only the recorded levels can be counted by depth.
NodeCounts countsSoFar(const TreeBrowser& browser)
{
    const TreeTrace& tree = browser.tree();
    if (browser.isAtEnd())
        return {tree.visitedByDepth, tree[TreeTrace::root].visited};
    NodeCounts counts;
    for (TreeNode::Id id = 0; id < tree.size(); ++id) {
        const TreeNode& node = tree[id];
        if (node.isPruned() || browser.walk().stepOf(id) > browser.step())
            continue;
        counts.byDepth.resize(std::max<std::size_t>(counts.byDepth.size(), node.depth + 1));
        ++counts.byDepth[node.depth];
        const bool isDoneBelow =
            node.isFrontier && browser.stateOf(id).phase == TreeWalk::NodeState::Phase::Done;
        counts.all += isDoneBelow ? node.visited : 1;
    }
    return counts;
}

} // namespace

void paintEvaluationTerms(QPainter& painter, const QRectF& box,
                          const std::vector<EvaluationTerm>& terms)
{
    const DetailsLines rows(painter, box, static_cast<int>(terms.size()) + 2);
    int line = 0;
    const auto paintLine = [&](const std::array<Text, 4>& cells, const QColor& ink,
                               QFont::Weight weight) {
        constexpr std::array edges{0.0, 0.4, 0.6, 0.82, 1.0};
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            paintText(painter, partOf(rows[line], edges.at(cell), edges.at(cell + 1)),
                      translated(cells.at(cell)), rows.font(weight), ink,
                      cell == 0 ? Qt::AlignLeft : Qt::AlignRight);
        ++line;
    };
    const auto withSign = [](int value) { return Text("%1").arg(treeValue(value)); };

    paintLine({Text("Feature"), Text("Weight"), Text("Amount"), Text("Term")}, theme().muted,
              QFont::Normal);
    int sum = 0;
    for (const auto& [title, weight, amount] : terms) {
        sum += weight * amount;
        paintLine({title, Text("%1").arg(weight), withSign(amount), withSign(weight * amount)},
                  weight == 0 ? theme().muted : theme().text, QFont::Normal);
    }
    paintLine({Text("Value"), Text(), Text(), withSign(sum)}, theme().text, QFont::Bold);
}

void paintNodeCounts(QPainter& painter, const QRectF& box, const TreeBrowser& browser)
{
    const NodeCounts counts = countsSoFar(browser);
    const Theme& colours = theme();
    const int depths = static_cast<int>(counts.byDepth.size());
    const bool listsRoot = depths <= 6;
    const DetailsLines rows(painter, box, depths + (listsRoot ? 2 : 1));
    int line = 0;
    const auto paintLine = [&](const Text& depth, const Text& visited, const Text& minimax,
                               const QColor& ink, QFont::Weight weight) {
        const QRectF row = rows[line++];
        paintText(painter, partOf(row, 0, 0.17), translated(depth), rows.font(weight), ink,
                  Qt::AlignLeft);
        paintText(painter, partOf(row, 0.36, 0.63), translated(visited), rows.font(weight), ink,
                  Qt::AlignRight);
        paintText(painter, partOf(row, 0.64, 1), translated(minimax), rows.font(weight), ink,
                  Qt::AlignRight);
    };
    const auto paintCounts = [&](const Text& depth, std::uint64_t visited, std::uint64_t minimax,
                                 QFont::Weight weight) {
        if (minimax > 0) {
            // The bar is minimax's nodes: the visited share, then the rest.
            const QRectF bar =
                boxAround(partOf(rows[line], 0.19, 0.36).center(), 0.17 * rows[line].width(), 6);
            const double share = static_cast<double>(visited) / static_cast<double>(minimax);
            painter.fillRect(bar, withAlpha(colours.cut, 0.35));
            painter.fillRect(partOf(bar, 0, share), colours.muted);
        }
        paintLine(depth, Text("%1").arg(visited), minimax > 0 ? Text("%1").arg(minimax) : Text(),
                  colours.text, weight);
    };

    const std::vector<std::uint64_t>& minimax = browser.tree().minimaxByDepth;
    paintLine(Text("Depth"), Text("Visited"), minimax.empty() ? Text() : Text("Plain minimax"),
              colours.muted, QFont::Normal);
    for (int depth = listsRoot ? 0 : 1; depth < depths; ++depth) {
        paintCounts(Text("%1").arg(depth), counts.byDepth[depth],
                    depth < std::ssize(minimax) ? minimax[depth] : 0, QFont::Normal);
    }
    paintCounts(Text("All"), counts.all,
                std::accumulate(minimax.begin(), minimax.end(), std::uint64_t{0}), QFont::Bold);
}

} // namespace glasstable::ui
