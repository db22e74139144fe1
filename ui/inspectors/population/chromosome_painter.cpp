#include "ui/inspectors/population/chromosome_painter.h"

#include "ai/trace/population/population_narrator.h"
#include "ui/cards/playing_card_art.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/figure.h"

namespace glasstable::ui {
namespace {

/// Hues this far apart stay distinct, however many are taken.
constexpr int goldenAngle = 137;

/// Returns a code such as "P₂". The digit is a subscript, because "H2" would look like a card.
QString codeOf(const PopulationTrace& trace, const PopulationTrace::Allele& allele)
{
    QString code = translated(trace.families[allele.family].letter);
    for (const QChar digit : allele.number == 0 ? QString() : QString::number(allele.number))
        code += QChar(u'₀' + digit.digitValue());
    return code;
}

/// Returns as much of a gene's move as fits in a cell: its cards, only their ranks, or nothing.
QString moveIn(const QRectF& cell, const MoveName& move, const QFont& font)
{
    QStringList ranks;
    for (const PlayingCard card : move.cards)
        ranks << QString::fromStdString(card.rankLabel());
    for (const QString& words :
         {translated(namesOf(move.cards)), ranks.join(' '), ranks.join("")}) {
        if (QFontMetricsF(font).horizontalAdvance(words) < cell.width() - 2)
            return words;
    }
    return {};
}

/// The factor by which the table's text and columns are enlarged. A wide table has larger text.
double zoomOf(const QRectF& row)
{
    constexpr double maxGrowth = 1.35;
    return textScale() * std::clamp(row.width() / textScale() / defaultFigureWidth, 1.0, maxGrowth);
}

/// The size of the text in a row. It grows only as far as the row's height allows.
int pixelsIn(const QRectF& row)
{
    return std::max(scaled(12), static_cast<int>(std::min(12 * zoomOf(row), row.height() * 0.6)));
}

} // namespace

ChromosomePainter::ChromosomePainter(const PopulationTrace& trace, int snapshot, Marks marks)
    : RowPainter(
        {.header = trace.columns.front().cards.empty() ? 20 : 28, .minRow = 17, .maxRow = 42}),
      m_trace(trace), m_index(snapshot), m_snapshot(trace.snapshots[snapshot]),
      m_marks(std::move(marks)),
      m_hasOneFamily(
          trace
              .familiesPresent(m_marks.isBlank && m_snapshot.makesGenes() ? snapshot - 1 : snapshot)
              .size()
          == 1)
{
    for (int each = 0; each <= snapshot; ++each)
        m_topFitness = std::max(m_topFitness, trace[trace.fittestIn(each)].fitness);
}

/// The columns are the same at every stage, so that a gene is easy to follow. In a narrow table the
/// terms give way to the genes, and only the wheel still has its figures.
ChromosomePainter::Columns ChromosomePainter::columnsOf(const QRectF& row) const
{
    constexpr double minGeneWidth = 18;
    const double unit = std::min(zoomOf(row), row.width() / 440);
    const auto between = [&row](double left, double right) {
        return QRectF(left, row.top(), right - left, row.height());
    };
    const double genes =
        row.left() + unit * (m_trace.settings.selection == Selection::Tournament ? 116 : 96);
    const double fitness = row.right() - 52 * unit;

    const auto terms = static_cast<double>(m_trace.terms.size());
    const double termWidth = unit * (terms > 3 ? 38 : 48);
    double figuresWidth = termWidth * std::max(terms, 2.0);
    const double genesWidth = fitness - figuresWidth - genes;
    if (genesWidth < minGeneWidth * unit * static_cast<double>(m_trace.columns.size()))
        figuresWidth = m_snapshot.stage == Stage::Wheel ? 2 * termWidth : 0;
    return {between(row.left() + 4, row.left() + 30 * unit),
            between(row.left() + 32 * unit, genes - 5), between(genes, fitness - figuresWidth - 4),
            between(fitness - figuresWidth - 4, fitness - 4), between(fitness, row.right() - 2)};
}

/// If the genes form blocks, there is a gap between the blocks.
QRectF ChromosomePainter::geneCell(const QRectF& genes, std::size_t gene) const
{
    const std::size_t length = m_trace.columns.size();
    const std::size_t size = m_trace.genesPerBlock;
    if (size == 0)
        return slice(genes, gene, length);
    return slice(slice(genes, gene / size, length / size).adjusted(2, 0, -2, 0), gene % size, size);
}

std::vector<Text> ChromosomePainter::figureTitles() const
{
    if (m_snapshot.stage == Stage::Wheel)
        return {Text("Chance"), Text("Total")};
    std::vector<Text> titles(m_trace.terms.size());
    std::ranges::transform(m_trace.terms, titles.begin(), &PopulationTrace::Term::title);
    return titles;
}

std::vector<Number> ChromosomePainter::figures(int row) const
{
    if (m_snapshot.stage == Stage::Wheel) {
        double running = 0;
        double whole = 0;
        for (int each = 0; each < rowCount(); ++each) {
            whole += m_snapshot.rows[each].origin.numbers[0];
            running = each <= row ? whole : running;
        }
        return {Number::percent(m_snapshot.rows[row].origin.numbers[0] / whole, 1),
                Number{running}};
    }
    std::vector<Number> terms;
    for (const int term : m_trace.chromosomeAt({m_index, row}).terms)
        terms.push_back({static_cast<double>(term)});
    return terms;
}

void ChromosomePainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    const Columns columns = columnsOf(box.adjusted(0, 0, 0, -3));
    const int pixels = qRound(11 * zoomOf(box));
    const QFont font = fontOf(pixels);
    const QColor ink = theme().muted;
    const bool isSpun =
        m_snapshot.stage == Stage::Selection && m_trace.settings.selection != Selection::Tournament;

    paintText(painter, columns.origin, isSpun ? translated("Spin → row") : translated("From"), font,
              ink, Qt::AlignRight);
    for (std::size_t gene = 0; gene < m_trace.columns.size(); ++gene) {
        const MoveName& column = m_trace.columns[gene];
        const QRectF cell = geneCell(columns.genes, gene).adjusted(0.5, 0, -0.5, 0);
        if (const std::size_t size = m_trace.genesPerBlock; size > 0) {
            if (gene % size == 0)
                paintText(painter, cell.united(geneCell(columns.genes, gene + size - 1)),
                          translated(Text("Block %1").arg(gene / size + 1)), font, ink);
        } else if (column.cards.empty()) {
            paintText(painter, cell, translated(column.tag), font, ink);
        } else {
            paintCardChip(
                painter,
                boxAround(cell.center(), std::min<double>(cell.width(), scaled(40)), cell.height()),
                column.cards.front());
        }
    }
    const std::vector<Text> titles =
        columns.figures.isEmpty() ? std::vector<Text>() : figureTitles();
    for (std::size_t figure = 0; figure < titles.size(); ++figure)
        paintText(painter, slice(columns.figures, figure, titles.size()).adjusted(3, 0, 0, 0),
                  translated(titles[figure]), font, ink, Qt::AlignRight);
    paintText(painter, columns.fitness, translated("Fitness"), fontOf(pixels, QFont::Bold), ink,
              Qt::AlignRight);
}

void ChromosomePainter::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    const Theme& colours = theme();
    const Columns columns = columnsOf(box);
    const int pixels = pixelsIn(box);
    const QFont font = fontOf(pixels);
    if (m_snapshot.stage == Stage::Crossover && row % 2 == 0)
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), colours.border);
    if (row == m_marks.selected || m_marks.ancestors.contains(row)) {
        paintRounded(
            painter, box.adjusted(1, 0.5, -1, -0.5), 4, withAlpha(colours.focus, 0.18),
            QPen(colours.focus, 1.2, row == m_marks.selected ? Qt::SolidLine : Qt::DashLine));
    }
    paintText(painter, columns.number, translated(Text("#%1").arg(row + 1)), fontOf(pixels - 1),
              colours.muted, Qt::AlignLeft);
    paintText(painter, columns.origin,
              translated(PopulationNarrator(m_trace).originLabel({m_index, row}, m_marks.isBlank)),
              fontOf(pixels - 1), colours.text, Qt::AlignRight);
    paintGenes(painter, columns.genes, row, pixels);
    if (m_marks.isBlank)
        return;
    if (!m_snapshot.knowsFitness()) {
        paintText(painter, columns.fitness.adjusted(0, 0, -3, 0), "?", font, colours.faint,
                  Qt::AlignRight);
        return;
    }
    const std::vector<Number> numbers =
        columns.figures.isEmpty() ? std::vector<Number>() : figures(row);
    for (std::size_t figure = 0; figure < numbers.size(); ++figure)
        paintText(painter, slice(columns.figures, figure, numbers.size()),
                  translated(numbers[figure]), font, colours.muted, Qt::AlignRight);
    paintFitness(painter, columns.fitness, row, pixels);
}

void ChromosomePainter::paintGenes(QPainter& painter, const QRectF& box, int row, int pixels) const
{
    const Genome& genes = m_trace.chromosomeAt({m_index, row}).genes;
    const Origin& origin = m_snapshot.rows[row].origin;
    const bool isCrossed = m_snapshot.stage == Stage::Crossover;
    const QColor ink = theme().text;
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
        const QRectF whole = geneCell(box, gene);
        const QRectF cell = whole.adjusted(1, 1.5, -1, isCrossed ? -3.5 : -1.5);
        const bool isChanged = hasGene(origin.changed, gene);
        if (m_marks.isBlank && m_snapshot.makesGenes())
            paintRounded(painter, cell, 3, Qt::NoBrush, QPen(theme().faint, 1));
        else
            paintGene(painter, cell, genes[gene], pixels);
        if (isChanged && isCrossed)
            painter.fillRect(QRectF(whole.left(), cell.bottom() + 0.5, whole.width(), 2), ink);
        if (isChanged && !isCrossed)
            paintRounded(painter, cell, 3, Qt::NoBrush, QPen(ink, 2.2));
        else if (!m_marks.isBlank && hasGene(origin.repaired, gene))
            paintRounded(painter, cell, 3, Qt::NoBrush, QPen(ink, 1.2, Qt::DotLine));
        const bool followsCut =
            isCrossed && gene > 0 && isChanged != hasGene(origin.changed, gene - 1);
        if (followsCut && m_trace.settings.crossover != Crossover::Uniform)
            painter.fillRect(QRectF(whole.left() - 1.5, whole.top(), 3, whole.height()),
                             theme().cut);
    }
}

void ChromosomePainter::paintGene(QPainter& painter, const QRectF& box, Gene gene, int pixels) const
{
    const PopulationTrace::Allele& allele = m_trace.alleles.at(gene);
    const QFont font = fontOf(pixels, QFont::DemiBold);
    // If each column is a card, a gene only says which combination that card belongs to.
    const bool showsMove = m_trace.columns.front().cards.empty();
    const bool isGrey =
        allele.family == 0 && (m_trace.backdrop ? m_trace.families.size() > 1 : !showsMove);
    QColor ground =
        isGrey ? withAlpha(theme().faint, 0.25) : Theme::family(m_trace.colourOf(allele.family));
    if (showsMove
        && (m_trace.backdrop ? m_trace.families.size() == 1
                             : m_hasOneFamily)) // Give each allele its own colour.
        ground = QColor::fromHsl(gene * goldenAngle % 360, 150, 205);
    paintRounded(painter, box, 3, ground);
    QString words = showsMove ? moveIn(box, allele.move, font) : QString();
    if (m_trace.backdrop)
        words = translated(allele.move.phrase);
    paintText(painter, box.adjusted(0.5, 0, -0.5, 0),
              words.isEmpty() ? codeOf(m_trace, allele) : words, font,
              isGrey ? theme().muted : cardInk);
}

void ChromosomePainter::paintFitness(QPainter& painter, const QRectF& box, int row,
                                     int pixels) const
{
    const int fitness = m_snapshot.rows[row].fitness;
    const bool isFittest = m_trace.fittestIn(m_index).row == row;
    QRectF bar = box.adjusted(0, 2, 0, -2);
    bar.setWidth(bar.width() * std::max(fitness, 0) / m_topFitness);
    paintRounded(painter, bar, 2,
                 withAlpha(isFittest ? theme().best : theme().faint, isFittest ? 0.55 : 0.3));
    paintText(painter, box.adjusted(0, 0, -3, 0), translated(Number{static_cast<double>(fitness)}),
              fontOf(pixels, isFittest ? QFont::Bold : QFont::Medium), theme().text,
              Qt::AlignRight);
}

} // namespace glasstable::ui
