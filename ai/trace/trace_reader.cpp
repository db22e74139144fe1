#include "ai/trace/trace_reader.h"

#include "core/base/json_equality.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>

namespace glasstable {
namespace {

constexpr std::size_t maxTextLength = 500;

/// Returns the playing card that is the first word of `notation`. A signed number may follow it.
std::optional<PlayingCard> leadingCard(std::string_view notation)
{
    const std::string_view word = notation.substr(0, notation.find_first_of(" +-"));
    for (int index = 0; index < PlayingCard::deckSize; ++index) {
        if (PlayingCard::at(index).notation() == word)
            return PlayingCard::at(index);
    }
    return std::nullopt;
}

/// Fills in the cards and the tag, so that a move made of playing cards is drawn as cards.
void findCards(MoveName& name)
{
    std::string_view rest = name.notation;
    while (const auto card = leadingCard(rest)) {
        name.cards.push_back(*card);
        rest = trimmed(rest.substr(card->notation().size()));
    }
    if (name.cards.empty())
        name.tag = name.phrase;
    else if (!rest.empty())
        name.tag = Text::plain(std::string(rest));
}

} // namespace

Text initialOf(const Text& name)
{
    const std::string words = name.english();
    const int bytes = std::countl_one(static_cast<unsigned char>(words[0]));
    return Text::plain(words.substr(0, std::max(bytes, 1)));
}

std::vector<Text> TraceReader::seatNames() const
{
    const std::vector<Text>& all = m_observation.game->info().seatNames;
    return {all.begin(), all.begin() + m_observation.seatCount};
}

MoveName TraceReader::move(const JsonField& field) const
{
    const Game& game = *m_observation.game;
    const std::string notation =
        field.parseWith([&](const std::string& typed) { return game.normalise(typed); });
    MoveName name{notation, notation, game.describe(notation)};
    name.tile = game.tile(notation);
    findCards(name);
    return name;
}

MoveName TraceReader::moveOrName(const JsonField& field) const
{
    const std::string name = excerpt(field.toString());
    try {
        return move(field);
    } catch (const InputError&) {
        return {name, name, Text::plain(name), {}, Text::plain(name)};
    }
}

Trace::Heading TraceReader::heading(const std::optional<JsonField>& position, bool isSampled) const
{
    const auto view = std::make_shared<const Json>(m_observation.view->toJson());
    if (!position || isSameJson(position->json(), *view))
        return {{}, view, isSampled, Observers::of(m_observation.seat)};
    Chance chance(0);
    position->blame([&] {
        m_observation.game->fromPosition(*m_observation.rules, m_observation.seatCount, *position,
                                         chance);
    });
    return {{}, std::make_shared<const Json>(position->json()), true};
}

Text TraceReader::text(const JsonField& field)
{
    return Text::plain(printable(field.toString(), maxTextLength));
}

int TraceReader::number(const JsonField& field)
{
    return static_cast<int>(field.toInteger(-maxNumber, maxNumber));
}

int TraceReader::index(const JsonField& field, std::size_t size)
{
    return static_cast<int>(field.toInteger(0, static_cast<std::int64_t>(size) - 1));
}

double TraceReader::share(const JsonField& field)
{
    // A sum of probabilities may fall just outside 0 to 1 because of rounding.
    constexpr double slack = 1e-6;
    const double value = field.toNumber();
    if (value < -slack || value > 1 + slack)
        field.refuse(Text("Expected a number from 0 to 1, but found %1.").arg(field.json().dump()));
    return value;
}

Text TraceReader::text(const JsonField& object, const char* key, const Text& otherwise)
{
    const auto field = object.find(key);
    const bool isGiven = field && !(field->isString() && field->toString().empty());
    return isGiven ? text(*field) : otherwise;
}

int TraceReader::count(const JsonField& object, const char* key, int otherwise)
{
    const auto field = object.find(key);
    return field ? static_cast<int>(field->toInteger(0, maxNumber)) : otherwise;
}

bool TraceReader::flag(const JsonField& object, const char* key, bool otherwise)
{
    const auto field = object.find(key);
    return field ? field->toBool() : otherwise;
}

std::vector<JsonField> TraceReader::list(const JsonField& object, const char* key,
                                         std::size_t minSize, std::size_t maxSize)
{
    if (minSize == 0 && !object.find(key))
        return {};
    const JsonField field = object[key];
    const std::size_t size = field.json().size();
    if (field.isList() && (size < minSize || size > maxSize)) {
        field.refuse((minSize == maxSize ? Text("Expected a list of %1, but this one has %2.")
                                         : Text("This list may hold from %1 to %2 items, not %3."))
                         .arg(minSize)
                         .arg(minSize == maxSize ? size : maxSize)
                         .arg(size));
    }
    return field.items();
}

} // namespace glasstable
