#pragma once

#include "core/match/encoding.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace glasstable {

/// Writes a vector field by field. It can also record the fields' names and sizes, so one function
/// gives both a vector and its layout, and the two cannot disagree.
class VectorWriter {
public:
    struct Label {
        const char* name;
        const char* meaning;
    };

    /// `numbers` must start as zeros.
    explicit VectorWriter(std::span<float> numbers) : m_rest(numbers) {}
    /// Records the fields in `layout`, and discards their numbers.
    explicit VectorWriter(Encoding::Layout& layout) : m_layout(&layout) {}

    /// One number, which is clamped to the range from 0 to 1.
    void number(Label label, double value) { next(label, 1)[0] = clamped(value); }
    void flag(Label label, bool isSet) { number(label, isSet ? 1 : 0); }

    /// `valueAt(index)` gives a number or a flag for each index.
    void each(Label label, int size, auto valueAt)
    {
        const std::span<float> field = next(label, size);
        for (int index = 0; index < size; ++index)
            field[index] = clamped(valueAt(index));
    }

    /// `valueAt(row, column)` gives a number or a flag. The rows follow one another.
    void grid(Label label, int rows, int columns, auto valueAt)
    {
        each(label, rows * columns,
             [&](int index) { return valueAt(index / columns, index % columns); });
    }

    /// A 1 at the index of `choice`, which is an int or an enum. Nothing is set unless `applies`.
    void oneHot(Label label, int size, auto choice, bool applies = true)
    {
        const std::span<float> field = next(label, size);
        if (const auto index = static_cast<int>(choice); applies && index >= 0 && index < size)
            field[index] = 1;
    }

    /// A flag for each of the lowest `size` bits of a set, where `size` is below 64.
    void bits(Label label, int size, std::uint64_t set)
    {
        const std::span<float> field = next(label, size);
        for (set &= (std::uint64_t{1} << size) - 1; set != 0; set &= set - 1)
            field[std::countr_zero(set)] = 1;
    }

private:
    static float clamped(double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); }

    std::span<float> next(Label label, int size)
    {
        if (m_layout) {
            m_layout->push_back({label.name, size, label.meaning});
            m_discarded.resize(size);
            return m_discarded;
        }
        if (std::ssize(m_rest) < size)
            throw std::length_error("The vector is shorter than its layout.");
        const std::span<float> field = m_rest.first(size);
        m_rest = m_rest.subspan(size);
        return field;
    }

    std::span<float> m_rest;
    Encoding::Layout* m_layout = nullptr;
    std::vector<float> m_discarded;
};

/// `part` divided by `whole`, without rounding.
constexpr double fractionOf(auto part, auto whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// Maps any number into the range from 0 to 1: 0 gives 0.5, and `scale` gives 0.75.
inline double squashed(double value, double scale)
{
    return 0.5 + 0.5 * value / (std::abs(value) + scale);
}

/// Numbers the seats from an observer's, so that what is learned in one seat holds in the others.
struct RelativeSeats {
    Seat observer = 0;
    int count = 0;

    /// Place 0 is the observer's, and place 1 is the next higher seat's.
    int placeOf(Seat seat) const { return (seat - observer + count) % count; }
    Seat at(int place) const { return (observer + place) % count; }
};

} // namespace glasstable
