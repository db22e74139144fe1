#pragma once

#include "ai/trace/population/population_trace.h"
#include "ui/widgets/row_canvas.h"

#include <set>

namespace glasstable::ui {

/// The chromosome table of one snapshot: where each row came from, its genes, and its fitness.
class ChromosomePainter final : public RowPainter {
public:
    struct Marks {
        std::optional<int> selected = {};
        /// Rows from which the one that is being followed descends.
        std::set<int> ancestors = {};
        /// The results of the stage are left empty, for a student to fill in.
        bool isBlank = false;
    };

    /// The trace must outlive the painter.
    ChromosomePainter(const PopulationTrace& trace, int snapshot, Marks marks);

    int rowCount() const override { return static_cast<int>(m_snapshot.rows.size()); }
    void paintHeader(QPainter& painter, const QRectF& box) const override;
    void paintRow(QPainter& painter, const QRectF& box, int row) const override;

private:
    struct Columns {
        QRectF number;
        QRectF origin;
        QRectF genes;
        /// The terms of the fitness, or the wheel. It has no width if there is no room for it.
        QRectF figures;
        QRectF fitness;
    };

    Columns columnsOf(const QRectF& row) const;
    QRectF geneCell(const QRectF& genes, std::size_t gene) const;
    std::vector<Text> figureTitles() const;
    std::vector<Number> figures(int row) const;
    void paintGenes(QPainter& painter, const QRectF& box, int row, int pixels) const;
    void paintGene(QPainter& painter, const QRectF& box, Gene gene, int pixels) const;
    void paintFitness(QPainter& painter, const QRectF& box, int row, int pixels) const;

    const PopulationTrace& m_trace;
    int m_index;
    const PopulationTrace::Snapshot& m_snapshot;
    Marks m_marks;
    bool m_hasOneFamily;
    /// The best fitness so far, which is drawn as a full bar.
    int m_topFitness = 1;
};

} // namespace glasstable::ui
