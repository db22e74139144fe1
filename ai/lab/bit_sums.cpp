#include "ai/lab/problem.h"

namespace glasstable::lab {
namespace {

/// Two problems that are small enough to work by hand. OneMax counts the ones in a string of bits.
/// Goldberg's example (1989) reads the bits as a binary number x, and scores x².
class BitSum final : public Problem {
public:
    BitSum(int bits, bool isSquare)
        : Problem(static_cast<std::size_t>(bits), 0, 1), m_bits(bits), m_isSquare(isSquare)
    {
    }

    int fitness(const Genome& bits) const override { return score(sumOf(bits)); }
    int optimum() const override { return score(m_isSquare ? (1 << m_bits) - 1 : m_bits); }
    double typicalChange() const override { return static_cast<double>(optimum()) / m_bits; }

    Text title() const override
    {
        return (m_isSquare ? Text("f(x) = x² on %1 bits") : Text("OneMax on %1 bits")).arg(m_bits);
    }

    void describe(PopulationTrace& trace) const override
    {
        if (m_isSquare) {
            trace.encoding = Text("The genes are the binary digits of x, with the highest first.");
            trace.terms = {{Text::plain("x²"), Text("the square of x.")}};
        } else {
            trace.encoding = Text("Each gene is a bit.");
            trace.terms = {{Text("Ones"), Text("the number of genes that are 1.")}};
        }
        trace.families = {{Text("Zero"), Text::plain("0")}, {Text("One"), Text::plain("1")}};
        SolutionBackdrop row{static_cast<double>(m_bits), height()};
        for (int gene = 0; gene < m_bits; ++gene)
            row.shapes.push_back(bar(gene, SolutionPicture::Tone::Light));
        trace.backdrop = std::move(row);
    }

    SolutionPicture draw(const Genome& bits) const override
    {
        SolutionPicture picture{{},
                                m_isSquare ? Text("x = %1").arg(sumOf(bits))
                                           : Text("Ones: %1 of %2").arg(sumOf(bits)).arg(m_bits)};
        for (int gene = 0; gene < m_bits; ++gene) {
            if (bits[gene] == 1)
                picture.shapes.push_back(bar(gene, SolutionPicture::Tone::Piece));
        }
        return picture;
    }

private:
    int weightOf(int gene) const { return m_isSquare ? 1 << (m_bits - 1 - gene) : 1; }
    int score(int sum) const { return m_isSquare ? sum * sum : sum; }
    double height() const { return 0.6 * m_bits; }

    int sumOf(const Genome& bits) const
    {
        int sum = 0;
        for (int gene = 0; gene < m_bits; ++gene)
            sum += bits[gene] * weightOf(gene);
        return sum;
    }

    /// A bar is as tall as its bit's weight.
    SolutionPicture::Shape bar(int gene, SolutionPicture::Tone tone) const
    {
        const double tall = height() * weightOf(gene) / weightOf(0);
        return {SolutionPicture::Form::Box, tone, gene + 0.05, height() - tall, 0.9, tall, gene};
    }

    int m_bits;
    bool m_isSquare;
};

template <bool IsSquare>
std::unique_ptr<Problem> makeBitSum(const Options& options)
{
    return std::make_unique<BitSum>(options.number("bits"), IsSquare);
}

std::vector<OptionSpec> bitOptions(int bits, int most)
{
    return {{"bits", Text("Bits"), Text("How many genes a chromosome has."), bits, 3, most}};
}

} // namespace

ProblemType squareProblem()
{
    constexpr GeneticSettings settings{
        .population = 4, .crossoverPercent = 100, .mutationPercent = 5, .elites = 0};
    return {"square", Text("f(x) = x²"), bitOptions(5, 10), settings, 50, makeBitSum<true>};
}

ProblemType oneMaxProblem()
{
    constexpr GeneticSettings settings{.population = 8, .mutationPercent = 5};
    return {"onemax", Text("OneMax"),   bitOptions(10, static_cast<int>(maxGenomeLength)), settings,
            50,       makeBitSum<false>};
}

} // namespace glasstable::lab
