#pragma once

#include "core/base/json_field.h"
#include "core/match/setup.h"

#include <memory>
#include <string>

namespace glasstable {

/// A number or a move that a lesson's text quotes. It is read from a run of the algorithm each
/// time, so the text cannot disagree with the panel beside it.
class Fact {
public:
    struct Reading {
        std::shared_ptr<const Json> value;
        Text words;
        /// A warning that the value is not the one that the author expected. Otherwise empty.
        Text fault;
        /// For a number: how far off an answer may be, and whether both are percentages.
        double tolerance = 0;
        bool isPercent = false;
    };

    /// How facts are worded, which depends on the lesson's version.
    struct Conventions {
        /// If not, a move is worded without the names that depend on the rule options.
        bool namesCards = true;
        /// The decimals of a fact that states none. If empty, a number has as many as it needs.
        std::optional<int> decimals = {};
    };

    /// `field` is a path, or an object with the keys listed in docs/teaching.md. Throws InputError.
    Fact(std::string name, const JsonField& field);

    const std::string& name() const { return m_name; }
    /// `setup` is null for a scene without a game. Throws InputError if the run has nothing at the
    /// path.
    Reading read(const Json& run, const Setup* setup, const Conventions& conventions) const;

private:
    enum class Take : std::uint8_t { All, Count, Sum, Max, Min, IndexOfMax };
    enum class Style : std::uint8_t { Plain, Signed, Percent, Ordinal, Move, SeatName, Role };

    Json taken(const Json& found) const;
    Number numberOf(double value, const Conventions& conventions) const;
    double toleranceOf(const Json& value, const Conventions& conventions) const;
    Text inWords(const Json& value, const Setup* setup, const Conventions& conventions) const;

    std::string m_name;
    std::string m_path;
    Take m_take = Take::All;
    Style m_style = Style::Plain;
    std::optional<int> m_decimals;
    std::shared_ptr<const Json> m_expected;
};

} // namespace glasstable
