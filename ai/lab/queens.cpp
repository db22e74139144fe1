#include "ai/lab/problem.h"

#include <cstdlib>

namespace glasstable::lab {
namespace {

/// N queens, as Russell and Norvig pose it for a genetic algorithm. Gene i is the row of the queen
/// in column i, counted from 1 at the bottom. The fitness is the number of pairs of queens that do
/// not attack each other.
class Queens final : public Problem {
public:
    explicit Queens(int size) : Problem(size, 1, size), m_size(size) {}

    int fitness(const Genome& rows) const override { return optimum() - attackingPairs(rows); }
    std::vector<int> terms(const Genome& rows) const override
    {
        return {optimum(), -attackingPairs(rows)};
    }
    /// Every board from 4 by 4 upwards has a solution in which no pair attacks.
    int optimum() const override { return m_size * (m_size - 1) / 2; }
    Text title() const override { return Text("%1 queens").arg(m_size); }

    void describe(PopulationTrace& trace) const override
    {
        trace.encoding =
            Text("Each gene is the row of the queen in that column, counted from the bottom.");
        trace.terms = {{Text("Pairs"), Text("the number of pairs of queens.")},
                       {Text("Attacks"), Text("−1 for each pair that shares a row or a diagonal, "
                                              "even if another queen stands between them.")}};
        trace.families = {{Text("Row"), {}}};

        const double side = m_size;
        SolutionBackdrop board{side, side, {{Form::Box, Tone::Light, 0, 0, side, side}}};
        for (int x = 0; x < m_size; ++x) {
            for (int y = (m_size + x + 1) % 2; y < m_size; y += 2)
                board.shapes.push_back(
                    {Form::Box, Tone::Dark, static_cast<double>(x), static_cast<double>(y)});
        }
        trace.backdrop = std::move(board);
    }

    SolutionPicture draw(const Genome& rows) const override
    {
        SolutionPicture picture{{}, Text("Attacking pairs: %1").arg(attackingPairs(rows))};
        const auto topOf = [&](int column) { return static_cast<double>(m_size - rows[column]); };
        forEachAttack(rows, [&](int left, int right) {
            picture.shapes.push_back({Form::Line, Tone::Bad, left + 0.5, topOf(left) + 0.5,
                                      static_cast<double>(right - left),
                                      topOf(right) - topOf(left)});
        });
        for (int column = 0; column < m_size; ++column)
            picture.shapes.push_back({Form::Crown, Tone::Piece, static_cast<double>(column),
                                      topOf(column), 1, 1, column});
        return picture;
    }

private:
    using Form = SolutionPicture::Form;
    using Tone = SolutionPicture::Tone;

    /// Calls `visit` with the columns of each pair of queens that share a row or a diagonal.
    void forEachAttack(const Genome& rows, auto visit) const
    {
        for (int left = 0; left < m_size; ++left) {
            for (int right = left + 1; right < m_size; ++right) {
                const int rise = std::abs(rows[right] - rows[left]);
                if (rise == 0 || rise == right - left)
                    visit(left, right);
            }
        }
    }

    int attackingPairs(const Genome& rows) const
    {
        int count = 0;
        forEachAttack(rows, [&count](int /*left*/, int /*right*/) { ++count; });
        return count;
    }

    int m_size;
};

} // namespace

ProblemType queensProblem()
{
    return {"queens",
            Text("N queens"),
            {{"queens", Text("Queens"), Text("The number of queens, and the size of the board."), 8,
              4, static_cast<int>(maxGenomeLength)}},
            {.population = 12, .generations = 100, .selection = Selection::Tournament},
            40,
            [](const Options& options) -> std::unique_ptr<Problem> {
                return std::make_unique<Queens>(options.number("queens"));
            }};
}

} // namespace glasstable::lab
