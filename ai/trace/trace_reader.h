#pragma once

#include "ai/trace/move_name.h"
#include "core/match/agent.h"

#include <span>

// Inspectors trust every index in a trace, so a trace from another program is checked as it is
// read. Every function here throws an InputError that names the faulty field.
namespace glasstable {

/// The checks that the readers of all kinds share. The observation must outlive the reader.
class TraceReader {
public:
    static constexpr int maxNumber = 1'000'000'000;

    /// What is known about the answer that the traces came with.
    struct Answer {
        /// The move that was played, or an empty string if it is not known.
        std::string move;
        /// How many determinizations the program asked for.
        int determinizations;
    };

    explicit TraceReader(const Observation& observation, Answer answer = {})
        : m_observation(observation), m_answer(std::move(answer))
    {
    }

    const Answer& answer() const { return m_answer; }
    const Observation& observation() const { return m_observation; }
    std::vector<Text> seatNames() const;
    MoveName move(const JsonField& field) const;
    /// Reads a move or, if the text is not a move, a plain label.
    MoveName moveOrName(const JsonField& field) const;
    /// Reads a trace's position. The default is the deciding seat's view.
    Trace::Heading heading(const std::optional<JsonField>& position, bool isSampled) const;

    static Text text(const JsonField& field);
    static int number(const JsonField& field);
    /// Reads an index into a list of `size` items.
    static int index(const JsonField& field, std::size_t size);
    static double share(const JsonField& field);
    // If the key is missing, these return `otherwise` or an empty list. A list is required
    // if `minSize` is above 0.
    static Text text(const JsonField& object, const char* key, const Text& otherwise = {});
    static int count(const JsonField& object, const char* key, int otherwise = 0);
    static bool flag(const JsonField& object, const char* key, bool otherwise = false);
    static std::vector<JsonField> list(const JsonField& object, const char* key,
                                       std::size_t minSize, std::size_t maxSize);

    /// Reads an enum by name. `names` is in the order of the enum's values.
    template <class Enum>
    static Enum choice(const JsonField& field, std::span<const char* const> names)
    {
        return field.parseWith([&](const std::string& name) {
            return static_cast<Enum>(
                indexOfName(names, std::identity(), name, Text("\"%1\" is not known here.")));
        });
    }

private:
    const Observation& m_observation;
    Answer m_answer;
};

/// Returns the first character of a name, as an abbreviation for a table cell.
Text initialOf(const Text& name);

} // namespace glasstable
