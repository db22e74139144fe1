#pragma once

#include "core/match/game.h"

#include <span>

namespace glasstable {

/// Describes a game's positions and moves as numbers, for one set of rules and one number of seats.
/// It reads only views, so a learner cannot see hidden cards. Every number is from 0 to 1.
class Encoding {
public:
    /// A named run of numbers in a vector. The fields follow one another without gaps.
    struct Field {
        std::string name;
        int size = 1;
        /// For programmers, so it is in English only.
        std::string meaning;
    };
    using Layout = std::vector<Field>;

    virtual ~Encoding() = default;

    virtual const Layout& observationLayout() const = 0;
    /// Describes what `seat` knows, given its own view. `numbers` has the layout's size, and starts
    /// as zeros. The seat need not be the one to move, and the game may be over.
    virtual void observe(const AnyView& view, Seat seat, std::span<float> numbers) const = 0;

    virtual int actionCount() const = 0;
    /// Returns the action id of a move that is legal for `seat`, whose view this is. The legal
    /// moves of one position have different ids, each below `actionCount`.
    virtual int actionOf(const AnyView& view, Seat seat, std::string_view move) const = 0;
    /// Says in a sentence or two what the ids stand for, in English.
    virtual std::string actionsMeaning() const = 0;

    virtual const Layout& featureLayout() const = 0;
    /// Describes a legal move, and what it leaves. `numbers` is as for `observe`.
    virtual void describeMove(const AnyView& view, Seat seat, std::string_view move,
                              std::span<float> numbers) const = 0;
};

inline int sizeOf(const Encoding::Layout& layout)
{
    int size = 0;
    for (const Encoding::Field& field : layout)
        size += field.size;
    return size;
}

} // namespace glasstable
