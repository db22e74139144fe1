#include "core/triad/card_set.h"

#include "core/triad/card_set_file.h"
#include "generated/nusantara_csv.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace glasstable::triad {

std::span<const NamedCard> cardSet(const CardSet* imported)
{
    static const CardSet ours = readCardSet(nusantaraCsv, "nusantara.csv");
    return imported ? *imported : ours;
}

const NamedCard* findInSet(const Card& card, const CardSet* imported)
{
    const std::span<const NamedCard> cards = cardSet(imported);
    const auto found = std::ranges::find(cards, card, &NamedCard::card);
    return found == cards.end() ? nullptr : &*found;
}

const CardSet* importedSet(const std::string& table)
{
    if (table.empty())
        return nullptr;
    static std::mutex guard;
    static std::map<std::string, CardSet> sets;
    const std::scoped_lock lock(guard);
    const auto known = sets.find(table);
    return known != sets.end() ? &known->second
                               : &sets.emplace(table, readCardSet(table, "cards")).first->second;
}

} // namespace glasstable::triad
