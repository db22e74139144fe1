#include "ai/lab/problem.h"
#include "core/base/input_error.h"

#include <algorithm>

namespace glasstable::lab {
namespace {

/// A string of bits in blocks that are scored separately. Crossover can join the complete blocks of
/// two parents, while mutation must find each block by luck.
///
/// On a royal road (Mitchell, Forrest and Holland, 1992) only a complete block scores. In a trap
/// (Deb and Goldberg, 1993) each 0 of an incomplete block scores too, so every small improvement
/// leads away from the optimum.
class Blocks final : public Problem {
public:
    Blocks(int count, int size, bool areTraps)
        : Problem(static_cast<std::size_t>(count) * size, 0, 1), m_count(count), m_size(size),
          m_areTraps(areTraps)
    {
    }

    int fitness(const Genome& bits) const override
    {
        int sum = 0;
        for (int block = 0; block < m_count; ++block) {
            const int ones = onesIn(bits, block);
            if (ones == m_size)
                sum += m_size;
            else if (m_areTraps)
                sum += m_size - 1 - ones;
        }
        return sum;
    }

    int optimum() const override { return m_count * m_size; }

    Text title() const override
    {
        return (m_areTraps ? Text("%1 traps of %2 bits")
                           : Text("A royal road of %1 blocks of %2 bits"))
            .arg(m_count)
            .arg(m_size);
    }

    void describe(PopulationTrace& trace) const override
    {
        trace.encoding =
            Text("Each gene is a bit, and each block of %1 genes is drawn as a tower.").arg(m_size);
        const Text meaning =
            m_areTraps ? Text("%1 for each block of all ones. Any other block scores %2 minus its "
                              "number of ones, which leads a search towards all zeros.")
                       : Text("%1 for each block of all ones, and nothing for any other block.");
        trace.terms = {{Text("Blocks"), meaning.arg(m_size).arg(m_size - 1)}};
        trace.families = {{Text("Zero"), Text::plain("0")}, {Text("One"), Text::plain("1")}};
        trace.genesPerBlock = m_size;

        SolutionBackdrop towers{m_count * towerPitch - towerGap, static_cast<double>(m_size)};
        for (int gene = 0; gene < optimum(); ++gene)
            towers.shapes.push_back(brick(gene, Tone::Light));
        trace.backdrop = std::move(towers);
    }

    SolutionPicture draw(const Genome& bits) const override
    {
        SolutionPicture picture;
        for (int gene = 0; gene < optimum(); ++gene) {
            if (bits[gene] == 1)
                picture.shapes.push_back(brick(gene, Tone::Piece));
        }
        int complete = 0;
        for (int block = 0; block < m_count; ++block) {
            if (onesIn(bits, block) < m_size)
                continue;
            ++complete;
            picture.shapes.push_back(
                {Form::Box, Tone::Good, block * towerPitch, 0, 1, static_cast<double>(m_size)});
        }
        picture.caption = Text("Complete blocks: %1 of %2").arg(complete).arg(m_count);
        return picture;
    }

private:
    using Form = SolutionPicture::Form;
    using Tone = SolutionPicture::Tone;

    static constexpr double towerGap = 0.25;
    static constexpr double towerPitch = 1 + towerGap;

    int onesIn(const Genome& bits, int block) const
    {
        int ones = 0;
        for (int gene = block * m_size; gene < (block + 1) * m_size; ++gene)
            ones += bits[gene];
        return ones;
    }

    /// A block's first gene is at the bottom of its tower.
    SolutionPicture::Shape brick(int gene, Tone tone) const
    {
        const int block = gene / m_size;
        const int level = gene % m_size;
        return {Form::Box, tone, block * towerPitch, m_size - level - 0.9, 1, 0.9, gene};
    }

    int m_count;
    int m_size;
    bool m_areTraps;
};

template <bool AreTraps>
std::unique_ptr<Problem> makeBlocks(const Options& options)
{
    const int count = options.number("blocks");
    const int size = options.number("block_size");
    if (count * size > static_cast<int>(maxGenomeLength))
        throw InputError(
            Text("A chromosome has at most %1 genes, but %2 blocks of %3 bits need %4. "
                 "Use fewer or smaller blocks.")
                .arg(maxGenomeLength)
                .arg(count)
                .arg(size)
                .arg(count * size));
    return std::make_unique<Blocks>(count, size, AreTraps);
}

std::vector<OptionSpec> blockOptions(int count)
{
    return {{"blocks", Text("Blocks"), Text("How many blocks a chromosome has."), count, 2, 16},
            {"block_size", Text("Bits in a block"), Text("How many genes a block has."), 4, 2, 8}};
}

constexpr GeneticSettings blockSettings{.population = 100,
                                        .generations = 20,
                                        .crossoverPercent = 100,
                                        .mutationPercent = 1,
                                        .selection = Selection::Tournament,
                                        .crossover = Crossover::TwoPoint};

} // namespace

ProblemType trapsProblem()
{
    return {"traps", Text("Deceptive traps"), blockOptions(5), blockSettings,
            150,     makeBlocks<true>};
}

ProblemType royalRoadProblem()
{
    return {"royal_road", Text("Royal road"), blockOptions(8), blockSettings,
            50,           makeBlocks<false>};
}

} // namespace glasstable::lab
