#include "ai/lab/knapsack_items.h"
#include "ai/lab/problem.h"
#include "core/base/input_error.h"

#include <algorithm>
#include <numeric>

namespace glasstable::lab {
namespace {

/// The roulette wheel of the largest population then fits an int.
constexpr int maxPackedValue = 20'000'000;

/// In the order of the option's choices.
enum class Overweight : std::uint8_t { ScoresZero, IsRepaired };

/// The 0/1 knapsack problem. Gene i is 1 if item i is packed, and the fitness is the packed value.
class Knapsack final : public Problem {
public:
    Knapsack(std::vector<Item> items, int capacity, Overweight overweight)
        : Problem(items.size(), 0, 1), m_items(std::move(items)), m_capacity(capacity),
          m_overweight(overweight), m_optimum(bestPacking(m_items, capacity)),
          m_worstFirst(m_items.size())
    {
        if (m_optimum == 0)
            throw InputError(Text("No item fits in the knapsack. Raise its capacity."));
        if (m_optimum > maxPackedValue)
            throw InputError(
                Text("The knapsack may hold a value of at most %1. Use smaller values.")
                    .arg(maxPackedValue));
        std::iota(m_worstFirst.begin(), m_worstFirst.end(), 0);
        std::ranges::stable_sort(m_worstFirst, {}, [this](std::size_t item) {
            return static_cast<double>(m_items[item].value) / m_items[item].weight;
        });
    }

    int fitness(const Genome& packed) const override
    {
        return total(packed, &Item::weight) <= m_capacity ? total(packed, &Item::value) : 0;
    }

    std::vector<int> terms(const Genome& packed) const override
    {
        const int value = total(packed, &Item::value);
        return {value, fitness(packed) - value};
    }

    /// Unpacks the items with the least value for their weight, until the rest fit.
    void repair(Genome& packed) const override
    {
        if (m_overweight != Overweight::IsRepaired)
            return;
        int weight = total(packed, &Item::weight);
        for (auto item = m_worstFirst.begin(); weight > m_capacity; ++item) {
            weight -= packed[*item] * m_items[*item].weight;
            packed[*item] = 0;
        }
    }

    int optimum() const override { return m_optimum; }

    double typicalChange() const override
    {
        double sum = 0;
        for (const Item& item : m_items)
            sum += item.value;
        return sum / static_cast<double>(m_items.size());
    }

    Text title() const override
    {
        return Text("A knapsack of capacity %1, with %2 items").arg(m_capacity).arg(m_items.size());
    }

    void describe(PopulationTrace& trace) const override
    {
        trace.encoding = Text("A gene is 1 if its item is packed. In a picture, the height of an "
                              "item is its weight.");
        if (m_overweight == Overweight::IsRepaired)
            trace.repair = Text("An item with a dashed outline was unpacked to make the rest fit.");
        trace.terms = {{Text("Value"), Text("the total value of the packed items.")},
                       {Text("Penalty"), Text("the whole value is lost if the items weigh more "
                                              "than %1.")
                                             .arg(m_capacity)}};
        trace.families = {{Text("Left out"), Text::plain("0")}, {Text("Packed"), Text::plain("1")}};
        // The columns are narrow, so one long name leaves them all numbered.
        const bool namesFit =
            std::ranges::all_of(m_items, [](const Item& item) { return item.name.size() <= 3; });
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            const std::string& name = m_items[index].name;
            MoveName& column = trace.columns[index];
            if (name.empty())
                continue;
            column.label = name;
            column.phrase = Text::plain(name);
            if (namesFit)
                column.tag = column.phrase;
        }
        // The bag, with a pocket on each side.
        trace.backdrop = {
            bagWidth + 2 * pocket,
            bottom + wall,
            {{Form::Box, Tone::Dark, 0, bottom - 4.5, bagWidth + 2 * pocket, 3.5},
             {Form::Box, Tone::Dark, pocket - wall, rim, bagWidth + 2 * wall, bottom - rim + wall},
             {Form::Box, Tone::Light, pocket, rim, bagWidth, bottom - rim}}};
    }

    SolutionPicture draw(const Genome& packed) const override
    {
        const int load = total(packed, &Item::weight);
        // Whatever sticks out of the bag is squeezed, if it would leave the picture.
        const auto levelOf = [&](int weight) {
            const double scale = (bottom - rim) / m_capacity;
            const double squeezed = std::min(scale, (rim - wall) / std::max(load - m_capacity, 1));
            return rim + (m_capacity - weight) * (weight > m_capacity ? squeezed : scale);
        };
        SolutionPicture picture{{}, Text("Weight: %1 of %2").arg(load).arg(m_capacity)};
        int below = 0;
        for (int item = 0; item < std::ssize(m_items); ++item) {
            if (packed[item] == 0)
                continue;
            const int above = below + m_items[item].weight;
            picture.shapes.push_back({Form::NamedBox, Tone::Piece, pocket, levelOf(above), bagWidth,
                                      levelOf(below) - levelOf(above), item});
            below = above;
        }
        if (load > m_capacity)
            picture.shapes.push_back(
                {Form::Outline, Tone::Bad, pocket, levelOf(load), bagWidth, rim - levelOf(load)});
        return picture;
    }

private:
    using Form = SolutionPicture::Form;
    using Tone = SolutionPicture::Tone;

    // The measurements of the bag in its picture.
    static constexpr double bagWidth = 7;
    static constexpr double pocket = 1.3;
    static constexpr double wall = 0.4;
    static constexpr double rim = 2.4;
    static constexpr double bottom = 12;

    int total(const Genome& packed, int Item::*quantity) const
    {
        int sum = 0;
        for (std::size_t item = 0; item < m_items.size(); ++item)
            sum += packed[item] * (m_items[item].*quantity);
        return sum;
    }

    std::vector<Item> m_items;
    int m_capacity;
    Overweight m_overweight;
    int m_optimum;
    /// The items, in rising order of value for their weight.
    std::vector<std::size_t> m_worstFirst;
};

} // namespace

ProblemType knapsackProblem()
{
    return {"knapsack",
            Text("Knapsack"),
            {textOption("items", Text("Items: name, weight, value"),
                        Text("Type or paste one item on each line. The name is optional."),
                        "A 12 24\nB 7 13\nC 11 25\nD 8 15\nE 9 16\nF 14 33\nG 5 7\nH 6 14\n"
                        "I 17 35\nJ 4 9\nK 10 12\nL 13 30"),
             {"capacity", Text("Capacity"), Text("The greatest weight that the knapsack can hold."),
              55, 1, 99'999'999},
             {.name = "overweight",
              .title = Text("Too heavy"),
              .help = Text("A load that is too heavy either has a fitness of 0, or loses the items "
                           "with the least value for their weight until it fits."),
              .defaultValue = "zero",
              .choices = {{"zero", Text("Scores 0")}, {"repair", Text("Is repaired")}}}},
            {.population = 12, .generations = 40},
            150,
            [](const Options& options) -> std::unique_ptr<Problem> {
                return std::make_unique<Knapsack>(readItems(options.choice("items")),
                                                  options.number("capacity"),
                                                  options.choiceAs<Overweight>("overweight"));
            }};
}

} // namespace glasstable::lab
