#include "ai/teaching/exercises/kinds.h"

#include "ai/algorithms/expectimax.h"
#include "ai/teaching/exercises/typed_number.h"
#include "core/base/strings.h"

namespace glasstable {

int drawBetween(Rng& rng, int lowest, int highest)
{
    const int count = highest - lowest + 1;
    return lowest + static_cast<int>(rng.below(count));
}

std::vector<int> drawParts(Rng& rng, std::size_t count, int total)
{
    std::vector<int> parts;
    for (auto later = static_cast<int>(count) - 1; later >= 0; --later) {
        parts.push_back(later == 0 ? total : drawBetween(rng, 1, total - later));
        total -= parts.back();
    }
    shuffle(parts, rng);
    return parts;
}

std::string letterAt(std::size_t index)
{
    return {static_cast<char>('A' + index)};
}

std::string idAt(const std::string& name, std::size_t index)
{
    return name + std::to_string(index + 1);
}

Number shortNumber(double value)
{
    return {value, std::isfinite(value) ? std::min(decimalsOf(value), 4) : 0};
}

Sheet::Cell numberCell(double value)
{
    return {Text("%1").arg(shortNumber(value))};
}

std::vector<std::size_t> placesOfHighest(const std::vector<double>& values)
{
    const double highest = std::ranges::max(values);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (areNearlyEqual(values[place], highest))
            places.push_back(place);
    }
    return places;
}

std::vector<JsonField> itemsBetween(const JsonField& list, int fewest, int most)
{
    std::vector<JsonField> items = list.items();
    if (std::ssize(items) < fewest || std::ssize(items) > most)
        list.refuse(Text("This list must have %1 to %2 items.").arg(fewest).arg(most));
    return items;
}

double numberBetween(const JsonField& field, double lowest, double highest)
{
    const double number = field.toNumber();
    if (number < lowest || number > highest)
        field.refuse(Text("This number must be from %1 to %2.")
                         .arg(shortNumber(lowest))
                         .arg(shortNumber(highest)));
    return number;
}

TypedTree readExerciseTree(const JsonField& field)
{
    constexpr int maxExerciseNodes = 40;
    TypedTree tree = field.parseWith(TypedTree::read);
    if (std::ssize(tree.nodes()) > maxExerciseNodes)
        field.refuse(Text("A tree may have at most %1 nodes.").arg(maxExerciseNodes));
    return tree;
}

int leafNamed(const TypedTree& tree, const JsonField& name)
{
    const auto found = std::ranges::find(tree.nodes(), name.toString(), &TypedTree::Node::name);
    if (found == tree.nodes().end() || !found->children.empty())
        name.refuse(Text("The tree has no leaf \"%1\".").arg(excerpt(name.toString())));
    return static_cast<int>(found - tree.nodes().begin());
}

} // namespace glasstable
