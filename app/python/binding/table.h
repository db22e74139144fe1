#pragma once

#include "core/match/encoding.h"
#include "core/match/setup.h"

namespace glasstable::python {

/// A game with its rules and its number of seats, but no players and no deal. Python knows it as
/// `Game`. Copies share their data.
class Table {
public:
    /// Takes the game, the rules and the number of seats from `setup`. Throws InputError.
    explicit Table(const Setup& setup);

    /// Every seat is a person's, and the seed is 0.
    const Setup& setup() const { return m_data->setup; }
    const GameInfo& info() const { return setup().entry->info(); }
    const std::shared_ptr<const Options>& publicRules() const { return m_data->publicRules; }
    /// Throws InputError if the game has none.
    const Encoding& encoding() const;
    /// Throws InputError unless the game has this seat.
    Seat checkedSeat(std::int64_t seat) const;

    bool operator==(const Table& other) const;

private:
    struct Data {
        Setup setup;
        std::shared_ptr<const Options> publicRules;
        /// This is made when it is first needed, under the GIL.
        std::unique_ptr<const Encoding> encoding = {};
    };

    std::shared_ptr<Data> m_data;
};

} // namespace glasstable::python
