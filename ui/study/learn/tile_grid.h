#pragma once

#include <QLayout>

namespace glasstable::ui {

/// Places tiles of equal width in as many columns as fit, and wraps the rest onto further rows.
class TileGrid final : public QLayout {
public:
    /// `narrowest` is a tile's smallest width at the default text size.
    TileGrid(const std::vector<QWidget*>& tiles, int narrowest);
    ~TileGrid() override;

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& box) override;

private:
    QList<QRect> cellsFor(int width) const;

    QList<QLayoutItem*> m_items;
    int m_narrowest;
};

} // namespace glasstable::ui
