#include "ui/study/exercises/exercise_figure.h"

#include "ai/trace/tree/tree_values.h"
#include "ui/cards/playing_card_art.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/inspectors/tree/node_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QLocale>
#include <QPainterPath>

namespace glasstable::ui {
namespace {

constexpr double sheetWidth = 680;
constexpr double rowHeight = 32;
constexpr double geneWidth = 16;

/// Lays out an exercise's tree and tables, and records a function that paints each part.
class ExerciseLayout {
public:
    explicit ExerciseLayout(const Exercise& exercise) : m_exercise(exercise)
    {
        if (exercise.tree)
            addTree(*exercise.tree);
        // Narrow tables are placed side by side, two in a row.
        double left = 0;
        double top = exercise.tree ? m_size.height() + 14 : 0;
        for (const Sheet& sheet : exercise.sheets) {
            const double width = sheet.rows.front().size() > 4 ? sheetWidth : sheetWidth / 2 - 12;
            if (left + width > sheetWidth + 1) {
                left = 0;
                top = m_size.height() + 14;
            }
            addSheet(sheet, {left, top, width, 0});
            left += width + 24;
        }
    }

    ExerciseFigure finish() const
    {
        return {{m_size,
                 [strokes = m_strokes, boxes = m_boxes](QPainter& painter) {
                     for (const auto& stroke : strokes)
                         stroke(painter);
                     for (const auto& [id, box] : boxes)
                         paintRounded(painter, box, 4, theme().panel, QPen(theme().muted, 1));
                 }},
                m_boxes};
    }

private:
    void addWords(const QRectF& box, const QString& words, int pixels, QFont::Weight weight,
                  Qt::Alignment alignment = Qt::AlignCenter)
    {
        m_strokes.emplace_back([=](QPainter& painter) {
            paintText(painter, box, words, fontOf(pixels, weight), theme().text, alignment);
        });
        m_size = m_size.expandedTo({box.right(), box.bottom()});
    }

    bool asks(const std::string& blank) const
    {
        return std::ranges::count(m_exercise.blanks, blank, &Blank::id) > 0;
    }

    void addTree(const TypedTree& tree)
    {
        const auto& nodes = tree.nodes();
        m_hasWindows = asks(nodes.front().name + ".alpha");
        m_nodeSize = m_hasWindows ? QSizeF(136, 76) : QSizeF(116, 50);
        const auto leaves =
            std::ranges::count_if(nodes, [](const auto& node) { return node.children.empty(); });
        // A node needs the room of two leaves, unless it is above only one.
        const bool hasOnlyChild =
            std::ranges::any_of(nodes, [](const auto& node) { return node.children.size() == 1; });
        m_leafPitch = std::max(sheetWidth / static_cast<double>(leaves),
                               (m_nodeSize.width() + 6) / (hasOnlyChild ? 1 : 2));
        addNode(tree, 0);
        m_size = m_size.expandedTo({m_leafPitch * m_leaves, 0});
    }

    /// Returns the top of the node.
    QPointF addNode(const TypedTree& tree, int id)
    {
        const TypedTree::Node& node = tree.nodes()[id];
        const double y = (m_hasWindows ? 104.0 : 100.0) * node.depth + 2;
        if (node.children.empty()) {
            const QPointF top(m_leafPitch * (m_leaves++ + 0.5), y);
            addLeaf(node, top);
            return top;
        }
        std::vector<QPointF> children(node.children.size());
        std::ranges::transform(node.children, children.begin(),
                               [&](int child) { return addNode(tree, child); });
        const QPointF top((children.front().x() + children.back().x()) / 2, y);
        const QRectF shape(top - QPointF(m_nodeSize.width() / 2, 0), m_nodeSize);
        for (std::size_t place = 0; place < children.size(); ++place) {
            addEdge({{top.x(), shape.bottom()}, children[place]},
                    node.mover == Mover::Chance
                        ? std::optional(tree.probability(id, node.children[place]))
                        : std::nullopt);
        }
        addShape(node.mover, shape);
        if (m_hasWindows)
            addWindowBoxes(node, top);
        else
            addValueBox(node, shape);
        return top;
    }

    void addLeaf(const TypedTree::Node& node, QPointF top)
    {
        const QRectF shape = boxAround(top + QPointF(0, 14), 46, 28);
        m_strokes.emplace_back([=](QPainter& painter) {
            paintRounded(painter, shape, 14, theme().raised, QPen(theme().muted, 1.2));
        });
        addWords(shape, translated(treeValue(node.value)), 15, QFont::Bold);
        const QString name = QString::fromStdString(node.name);
        if (!asks(node.name + ".visited")) {
            addWords(boxAround(top + QPointF(0, 39), 50, 18), name, 12, QFont::Normal);
            return;
        }
        addWords(boxAround(top + QPointF(-20, 46), 28, 30), name, 12, QFont::Normal,
                 Qt::AlignRight);
        m_boxes[node.name + ".visited"] = boxAround(top + QPointF(12, 46), 30, 26);
    }

    void addEdge(QLineF edge, std::optional<double> probability)
    {
        m_strokes.emplace_back([=](QPainter& painter) {
            painter.setPen(QPen(theme().muted, 1.3));
            painter.drawLine(edge);
            if (probability)
                paintProbability(painter, edge.pointAt(0.65), *probability);
        });
    }

    void addShape(Mover mover, const QRectF& shape)
    {
        m_strokes.emplace_back([=](QPainter& painter) {
            if (mover == Mover::Chance) {
                paintRounded(painter, shape, shape.height() / 2, theme().raised,
                             QPen(theme().muted, 1.5));
                return;
            }
            const Seat seat = mover == Mover::Max ? 0 : 1;
            painter.setPen(QPen(theme().seatInk(seat), 1.5));
            painter.setBrush(blend(theme().panel, Theme::seat(seat), theme().isDark ? 0.3 : 0.1));
            painter.drawPath(nodeShape(TreeNode::typeOf(mover), shape));
        });
    }

    static QString moverTitle(Mover mover)
    {
        if (mover == Mover::Chance)
            return translated("Chance");
        return mover == Mover::Max ? translated("Max") : translated("Min");
    }

    void addValueBox(const TypedTree::Node& node, const QRectF& shape)
    {
        // A player's shape is pointed on one side, so its contents sit nearer to the other.
        const std::array shifts{5.0, -5.0, 0.0};
        const QPointF centre =
            shape.center() + QPointF(0, shifts.at(static_cast<std::size_t>(node.mover)));
        addWords(boxAround(centre + QPointF(-31, -7), 42, 16), QString::fromStdString(node.name),
                 14, QFont::Bold);
        addWords(boxAround(centre + QPointF(-31, 8), 42, 14), moverTitle(node.mover), 11,
                 QFont::Normal);
        m_boxes[node.name + ".value"] = boxAround(centre + QPointF(20, 0), 56, 26);
    }

    void addWindowBoxes(const TypedTree::Node& node, QPointF top)
    {
        const QString name = QString::fromStdString(node.name);
        const bool isMax = node.mover == Mover::Max;
        const double y = top.y();
        const double valueY = y + (isMax ? 28 : 48);
        const double windowY = y + (isMax ? 58 : 18);
        addWords(boxAround({top.x() - 40, valueY + (isMax ? 3 : -3)}, 30, 20), name, 14,
                 QFont::Bold);
        addWords(boxAround({top.x() + 44, valueY + (isMax ? 3 : -3)}, 40, 20),
                 moverTitle(node.mover), 11, QFont::Normal);
        m_boxes[node.name + ".value"] = boxAround({top.x(), valueY}, 44, 26);
        addWords(boxAround({top.x() - 57, windowY}, 14, 20), "α", 14, QFont::Normal);
        m_boxes[node.name + ".alpha"] = boxAround({top.x() - 27, windowY}, 44, 26);
        addWords(boxAround({top.x() + 9, windowY}, 14, 20), "β", 14, QFont::Normal);
        m_boxes[node.name + ".beta"] = boxAround({top.x() + 39, windowY}, 44, 26);
    }

    /// The width of a cell, relative to a narrow one.
    double weightOf(const Sheet::Cell& cell) const
    {
        const auto blank = std::ranges::find(m_exercise.blanks, cell.blank, &Blank::id);
        const bool isLong = blank != m_exercise.blanks.end() && blank->type == Blank::Type::Word
                            && blank->choices.empty() && blank->key.size() > 1;
        return isLong || cell.move || cell.genes.size() > 1 ? 1.8 : 1;
    }

    void addSheet(const Sheet& sheet, const QRectF& room)
    {
        addWords({room.left(), room.top(), room.width(), 24}, translated(sheet.title), 14,
                 QFont::Bold, Qt::AlignLeft);
        double whole = 0;
        for (const Sheet::Cell& cell : sheet.rows.front())
            whole += weightOf(cell);
        double left = room.left();
        for (std::size_t column = 0; column < sheet.rows.front().size(); ++column) {
            QRectF box(left, room.top() + 24,
                       room.width() * weightOf(sheet.rows.front()[column]) / whole, 24);
            left = box.right();
            if (!sheet.columns.empty()) {
                addWords(box, translated(sheet.columns[column]), 12, QFont::DemiBold);
                box.translate(0, box.height());
            }
            m_strokes.emplace_back([box](QPainter& painter) {
                painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), theme().faint);
            });
            box.setHeight(rowHeight);
            for (const std::vector<Sheet::Cell>& row : sheet.rows) {
                addCell(row[column], box.adjusted(4, 5, -4, -1),
                        sheet.columns.empty() ? Qt::AlignLeft : Qt::AlignCenter);
                box.translate(0, rowHeight);
            }
        }
    }

    void addCell(const Sheet::Cell& cell, const QRectF& box, Qt::Alignment alignment)
    {
        addWords(box, translated(cell.words), 14, QFont::Normal, alignment);
        if (!cell.blank.empty())
            m_boxes[cell.blank] = boxAround(
                box.center(), weightOf(cell) > 1 ? box.width() : std::min(box.width(), 72.0),
                box.height());
        m_strokes.emplace_back([&cell, box](QPainter& painter) {
            if (cell.move)
                paintMove(painter, box.adjusted(box.width() / 3, 0, 0, 0), *cell.move,
                          theme().text);
            const auto count = static_cast<double>(cell.genes.size());
            const QRectF strip =
                boxAround(box.center(), std::min(box.width(), geneWidth * count), box.height() - 4);
            for (std::size_t gene = 0; gene < cell.genes.size(); ++gene) {
                const QRectF tile = slice(strip, gene, cell.genes.size()).adjusted(0.5, 0, -0.5, 0);
                paintRounded(painter, tile, 3,
                             Theme::family(cell.genes[gene] == '0' ? 3 : cell.genes[gene] % 6));
                paintText(painter, tile, QChar(cell.genes[gene]), fontOf(13, QFont::DemiBold),
                          cardInk);
            }
        });
    }

    const Exercise& m_exercise;
    std::vector<std::function<void(QPainter&)>> m_strokes;
    std::map<std::string, QRectF> m_boxes;
    QSizeF m_size{sheetWidth, 0};
    /// Whether the tree's nodes have boxes for α and β.
    bool m_hasWindows = false;
    QSizeF m_nodeSize;
    double m_leafPitch = 0;
    int m_leaves = 0;
};

Figure printedExercise(const Exercise& exercise, std::size_t number, bool solved)
{
    const ExerciseFigure laid = figureOf(exercise);
    const Figure filled{
        laid.figure.size, [laid, &exercise, solved](QPainter& painter) {
            laid.figure.paint(painter);
            for (const Blank& blank : solved ? exercise.blanks : std::vector<Blank>()) {
                const QString key =
                    QString::fromStdString(blank.key).replace('.', QLocale().decimalPoint());
                paintText(painter, laid.boxes.at(blank.id), key, fontOf(14, QFont::Bold),
                          theme().danger);
            }
        }};
    return stacked({wordsFigure(translated(Text("%1.  %2").arg(number).arg(exercise.title)),
                                sheetWidth, 17, QFont::Bold),
                    wordsFigure(translated(exercise.statement), sheetWidth, 12), filled},
                   8);
}

} // namespace

ExerciseFigure figureOf(const Exercise& exercise)
{
    return ExerciseLayout(exercise).finish();
}

QByteArray worksheetOf(const ProblemSet& set, bool solved)
{
    const PaintingAppearance onPaper(false);
    const std::string name =
        set.student.name.empty() ? std::string(40, '_') : set.student.name + "   " + set.student.id;
    std::vector<Figure> parts{
        stacked({wordsFigure(solved ? translated("Answer key") : translated("Problem set"),
                             sheetWidth, 22, QFont::Bold),
                 wordsFigure(translated(Text("Name: %1").arg(name)), sheetWidth),
                 wordsFigure(translated(Text("Set %1").arg(set.code)), sheetWidth, 11)},
                3)};
    for (const Exercise& exercise : set.exercises)
        parts.push_back(printedExercise(exercise, parts.size(), solved));
    return printedPages({parts});
}

} // namespace glasstable::ui
