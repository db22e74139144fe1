#include "ui/inspectors/table/table_inspector.h"

#include "ui/inspectors/table/line_strip.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace glasstable::ui {
namespace {

enum Column : std::uint8_t { MoveColumn, ScoreColumn, BarColumn, RemarkColumn };

/// Draws a share from -1 to 1 as a bar from the middle of the cell.
class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRectF room = QRectF(option.rect).adjusted(grid, 7, -grid, -7);
        const double length = index.data(Qt::UserRole).toDouble() * room.width() / 2;
        const QRectF bar(room.center().x(), room.top(), length, room.height());
        const bool isBest = index.data(Qt::UserRole + 1).toBool();
        painter->fillRect(bar.normalized(), isBest ? theme().best : theme().faint);
        painter->fillRect(boxAround(room.center(), 2, room.height() + 6),
                          isBest ? theme().best : theme().muted);
    }
};

/// Wraps a remark that is too long for its column, and makes its row tall enough.
class RemarkDelegate final : public QStyledItemDelegate {
public:
    explicit RemarkDelegate(QTreeView* view) : QStyledItemDelegate(view), m_view(view)
    {
        connect(view->header(), &QHeaderView::sectionResized, view, &QTreeView::doItemsLayout,
                Qt::QueuedConnection);
    }

    /// A tree view does not pass the column's width when it asks for a row's height.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem cell = option;
        const int widthInsidePadding = m_view->columnWidth(index.column()) - grid;
        cell.rect = QRect(0, 0, std::max(widthInsidePadding, scaled(80)), 1);
        return QStyledItemDelegate::sizeHint(cell, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::WrapText;
    }

private:
    const QTreeView* m_view;
};

} // namespace

TableInspector::TableInspector() : m_line(new LineStrip), m_rows(new QTreeWidget)
{
    m_rows->setObjectName("rows");
    m_rows->setRootIsDecorated(false);
    m_rows->setMouseTracking(true);
    m_rows->setAllColumnsShowFocus(true);
    m_rows->setItemDelegateForColumn(BarColumn, new BarDelegate(this));
    m_rows->setItemDelegateForColumn(RemarkColumn, new RemarkDelegate(m_rows));
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_rows->setMinimumHeight(104);
    setLayout(makeColumn({m_line, {m_rows, 5}, {&narration(), 2}}));
    connect(m_line, &LineStrip::movesPicked, this, &Inspector::previewRequested);

    const auto moveOf = [this](QTreeWidgetItem* row) {
        return m_table->rows[m_rows->indexOfTopLevelItem(row)].move.notation;
    };
    connect(m_rows, &QTreeWidget::itemEntered, this,
            [this, moveOf](QTreeWidgetItem* row) { Q_EMIT previewRequested({moveOf(row)}); });
    connect(m_rows, &QTreeWidget::itemSelectionChanged, this, [this, moveOf] {
        if (QTreeWidgetItem* row = m_rows->selectedItems().value(0))
            explainMove(moveOf(row));
        showNarration();
    });
    setFocusProxy(m_rows);
}

void TableInspector::takeTrace(const TracePtr& trace)
{
    const QSignalBlocker quiet(m_rows);
    m_table = std::dynamic_pointer_cast<const TableTrace>(trace);
    fillRows();
    showLine(0);
    narration().setText(m_table->heading.title, m_table->explanation);
}

Figure TableInspector::figure(bool blank) const
{
    const TextTable table = m_table->table(std::nullopt, blank);
    const TableTrace::Row& best = m_table->rows.front();
    const Text line = blank || best.line.size() < 2 ? Text() : m_table->whyNot(best.move.notation);
    return captioned(table.title, tableFigure(table, 760), Text::lines({table.note, line}));
}

void TableInspector::explainMove(const std::string& move)
{
    for (int index = 0; index < std::ssize(m_table->rows); ++index) {
        const QSignalBlocker quiet(m_rows);
        if (m_table->rows[index].move.notation == move) {
            m_rows->setCurrentItem(m_rows->topLevelItem(index));
            showLine(index);
        }
    }
    narration().setText({}, m_table->whyNot(move), offerToPlay(move));
    Q_EMIT previewRequested({move});
}

void TableInspector::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) {
        narration().setMinimumHeight(scaled(72));
        m_rows->setColumnWidth(BarColumn, scaled(120));
    }
    Inspector::changeEvent(event);
}

/// In a narrow panel, the remarks need the room that the bars take.
void TableInspector::resizeEvent(QResizeEvent* /*event*/)
{
    m_rows->setColumnHidden(BarColumn, width() < scaled(720));
}

void TableInspector::showLine(int row)
{
    const TableTrace::Row& shown = m_table->rows[row];
    const Text title = row == 0 ? Text("The principal variation: best play by both sides")
                                : Text("Best play after %1").arg(shown.move.phrase);
    m_line->setLine(title, shown.line);
}

void TableInspector::fillRows()
{
    m_rows->clear();
    m_rows->setHeaderLabels({translated("Move"), translated(m_table->scoreTitle), {}, {}});
    m_rows->headerItem()->setTextAlignment(ScoreColumn, Qt::AlignRight | Qt::AlignVCenter);
    const double highest = m_table->rows.front().score.value;
    const double largest = std::max({1.0, highest, -m_table->rows.back().score.value});
    for (const TableTrace::Row& row : m_table->rows) {
        auto* item = new QTreeWidgetItem(
            m_rows,
            {translated(row.move.phrase), translated(row.score), {}, translated(row.remark)});
        item->setTextAlignment(ScoreColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(RemarkColumn, item->text(RemarkColumn).toHtmlEscaped().prepend("<qt>"));
        item->setData(BarColumn, Qt::UserRole, row.score.value / largest);
        item->setData(BarColumn, Qt::UserRole + 1, row.score.value == highest);
    }
    m_rows->topLevelItem(0)->setIcon(MoveColumn, icon("best"));
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(RemarkColumn, QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(BarColumn, QHeaderView::Fixed);
    m_rows->setColumnWidth(BarColumn, scaled(120));
}

} // namespace glasstable::ui
