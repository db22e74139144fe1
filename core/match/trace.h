#pragma once

#include "core/base/digest.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/match/seat.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace glasstable {

/// The record of one run of an algorithm. The kinds of trace are in ai/trace. A trace never changes
/// once it has been shared.
class Trace {
public:
    /// The data that every kind of trace has.
    struct Heading {
        Text title;
        /// The position that the run started from.
        std::shared_ptr<const Json> position;
        /// Some of that position's cards are the agent's guesses.
        bool isSampled = false;
        /// The seats whose view of that position is shown. The position omits what they cannot see.
        Observers observers = Observers::all();
        /// The panel shows this trace first, even though another trace of the decision chose the
        /// move.
        bool opensFirst = false;
    };

    virtual ~Trace() = default;

    virtual std::string_view kind() const = 0;
    /// Returns the move that this run found best, or an empty string if the run chose no move.
    virtual std::string bestMove() const = 0;
    /// Sums up in one sentence a run that chose no move.
    virtual Text summary() const { return {}; }
    /// Explains why the run did not choose a legal move.
    virtual Text whyNot(std::string_view move) const = 0;
    /// Returns a copy without any advice on the decision that `seat` has yet to make, or null if
    /// the trace holds no such advice.
    virtual std::shared_ptr<const Trace> withoutAdviceFor(Seat /*seat*/) const { return nullptr; }
    /// Adds the trace's data to a digest. Sentences are left out, so that rewording one does not
    /// make the agent look changed.
    virtual void addTo(Digest& digest) const = 0;
    Json toJson() const;

    Heading heading;

protected:
    virtual void writeFacts(Json& object) const = 0;
};

using TracePtr = std::shared_ptr<const Trace>;
using Traces = std::vector<TracePtr>;

} // namespace glasstable
