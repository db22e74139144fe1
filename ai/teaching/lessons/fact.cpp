#include "ai/teaching/lessons/fact.h"

#include "ai/trace/tree/tree_values.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

namespace glasstable {

namespace {

template <class Enum>
Enum choiceAt(const JsonField& object, const char* key, std::initializer_list<const char*> names)
{
    const auto field = object.find(key);
    if (!field)
        return {};
    return static_cast<Enum>(field->parseWith([&](const std::string& name) {
        return indexOfName(names, std::identity(), lowerCase(trimmed(name)),
                           Text("There is no choice \"%1\"."));
    }));
}

/// Returns the value at a path. A negative index counts from the end, and * takes every item.
Json follow(const Json& from, std::span<const std::string_view> path)
{
    if (path.empty())
        return from;
    const std::string key(path.front());
    if (from.is_object() && from.contains(key))
        return follow(from[key], path.subspan(1));
    if (from.is_array() && key == "*") {
        Json all = Json::array();
        for (const Json& item : from)
            all.push_back(follow(item, path.subspan(1)));
        return all;
    }
    const std::int64_t size = from.is_array() ? std::ssize(from) : 0;
    const std::int64_t index = parseInteger<std::int64_t>(key).value_or(size);
    if (index < -size || index >= size)
        throw InputError(
            Text("The scene's results have nothing called \"%1\" at that point of the path.")
                .arg(excerpt(key)));
    return follow(from[(index + size) % size], path.subspan(1));
}

const Text& itemOf(const std::vector<Text>& names, const Json& index)
{
    if (!index.is_number_integer() || index < 0 || index >= names.size())
        throw InputError(Text("%1 is not the number of a seat or a role in this game.")
                             .arg(excerpt(index.dump())));
    return names[index.get<std::size_t>()];
}

} // namespace

Fact::Fact(std::string name, const JsonField& field) : m_name(std::move(name))
{
    if (field.isString()) {
        m_path = field.toString();
        return;
    }
    field.allowOnly({"at", "take", "as", "decimals", "is"});
    m_path = field["at"].toString();
    m_take = choiceAt<Take>(field, "take", {"all", "count", "sum", "max", "min", "index_of_max"});
    m_style = choiceAt<Style>(field, "as",
                              {"plain", "signed", "percent", "ordinal", "move", "seat", "role"});
    if (const auto decimals = field.find("decimals"))
        m_decimals = static_cast<int>(decimals->toInteger(0, 8));
    if (const auto expected = field.find("is"))
        m_expected = std::make_shared<const Json>(expected->json());
}

Fact::Reading Fact::read(const Json& run, const Setup* setup, const Conventions& conventions) const
{
    try {
        Json value = taken(follow(run, split(m_path, '/')));
        if (m_style == Style::Ordinal)
            value = std::llround(JsonField(value).toNumber()) + 1;
        Reading reading{std::make_shared<const Json>(value),
                        inWords(value, setup, conventions),
                        {},
                        toleranceOf(value, conventions),
                        m_style == Style::Percent};
        const bool holds = !m_expected || *m_expected == value
                           || (value.is_number() && m_expected->is_number()
                               && std::abs(value.get<double>() - m_expected->get<double>())
                                          * (reading.isPercent ? 100 : 1)
                                      < reading.tolerance);
        if (!holds) {
            reading.fault = Text("The lesson expects %1 to be %2, but the algorithm gives %3.")
                                .arg(m_name)
                                .arg(excerpt(m_expected->dump()))
                                .arg(excerpt(value.dump()));
        }
        return reading;
    } catch (const InputError& error) {
        throw InputError(Text("The fact %1 cannot be read from the path %2. %3")
                             .arg(m_name)
                             .arg(m_path)
                             .arg(error.cause()));
    }
}

Json Fact::taken(const Json& found) const
{
    if (m_take == Take::All)
        return found;
    const std::vector<JsonField> items = JsonField(found).items();
    if (m_take == Take::Count)
        return items.size();
    if (items.empty())
        throw InputError(Text("The list is empty."));

    const auto largest = std::ranges::max_element(items, {}, &JsonField::toNumber);
    if (m_take == Take::IndexOfMax)
        return largest - items.begin();
    if (m_take == Take::Max)
        return largest->json();
    if (m_take == Take::Min)
        return std::ranges::min_element(items, {}, &JsonField::toNumber)->json();
    return std::accumulate(items.begin(), items.end(), 0.0,
                           [](double sum, const JsonField& item) { return sum + item.toNumber(); });
}

Text Fact::inWords(const Json& value, const Setup* setup, const Conventions& conventions) const
{
    if (value.is_array()) {
        std::vector<Text> items;
        for (const Json& item : value)
            items.push_back(inWords(item, setup, conventions));
        return Text::list(items);
    }
    const Game* game = setup ? &setup->game() : nullptr;
    if (game && m_style == Style::Move) {
        const std::string move = JsonField(value).toString();
        return conventions.namesCards ? setup->describe(move) : game->describe(move);
    }
    if (game && m_style == Style::SeatName)
        return itemOf(game->info().seatNames, value);
    if (game && m_style == Style::Role) {
        std::vector<Text> titles;
        for (const RoleInfo& role : game->info().roles)
            titles.push_back(role.title);
        return itemOf(titles, value);
    }
    if (value.is_string())
        return Text::plain(value.get<std::string>());

    return Text("%1").arg(numberOf(JsonField(value).toNumber(), conventions));
}

Number Fact::numberOf(double value, const Conventions& conventions) const
{
    Number number{value};
    if (m_style == Style::Percent)
        number = Number::percent(value);
    else if (m_style == Style::Signed)
        number = Number::withSign(value);
    // By default, a fact has the digits that a tree's node would have.
    number.decimals =
        m_decimals.value_or(conventions.decimals.value_or(treeValue(number.value).decimals));
    return number;
}

double Fact::toleranceOf(const Json& value, const Conventions& conventions) const
{
    const Number shown = numberOf(value.is_number() ? value.get<double>() : 0, conventions);
    const double lastPlace = std::pow(10.0, -shown.decimals);
    const double noise = 1e-9 + 1e-14 * std::abs(shown.value);
    const bool isRounded = m_decimals || conventions.decimals
                           || std::abs(std::remainder(shown.value, lastPlace)) > noise;
    return isRounded ? lastPlace / 2 : noise;
}

} // namespace glasstable
