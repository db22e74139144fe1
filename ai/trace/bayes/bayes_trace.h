#pragma once

#include "ai/trace/population/population_trace.h"
#include "ai/trace/trace_kind.h"

namespace glasstable {

/// Bayes' rule applied to the hidden roles, one piece of evidence at a time. For every step, seat
/// and role, posterior = prior * likelihood / total.
class BayesTrace : public Trace {
public:
    /// Indexed by seat, and then by role.
    using BySeatAndRole = std::vector<std::vector<double>>;

    struct Step {
        Text evidence;
        /// The seat that this evidence is mainly about.
        Seat seat = 0;
        BySeatAndRole prior;
        /// How likely the evidence is if the seat has the role, up to a factor that is the same for
        /// the whole step. It is 0 where the prior is 0.
        BySeatAndRole likelihood;
        /// The sum of prior * likelihood over a seat's roles, which is the same for every seat.
        double total = 1;
        BySeatAndRole posterior;
        /// A genetic algorithm's estimate of the posterior. Empty if the agent runs none.
        BySeatAndRole estimate = {};
    };

    std::vector<Text> seats;
    std::vector<PopulationTrace::Family> roles;
    /// Where the likelihoods come from.
    Text method;
    /// Never empty. The first step has no evidence, and holds the prior of the whole game.
    std::vector<Step> steps;

    int lastStep() const { return static_cast<int>(steps.size()) - 1; }
    bool hasEstimates() const { return !steps.front().estimate.empty(); }
    /// The roles that a seat could have had before any evidence.
    std::vector<int> possibleRoles(Seat seat) const;
    Text titleOf(int step) const;
    /// The calculation of one posterior, in words.
    Text workingOf(int step, Seat seat, int role) const;
    /// Writes a number with enough digits for a reader to repeat the calculation.
    static Text rounded(double value);

    static constexpr const char* kindName = "bayes";
    static std::shared_ptr<BayesTrace> fromJson(const JsonField& object, const TraceReader& read);
    /// Lists every step up to the wanted one. A blank lists only that step, because each prior is
    /// the answer to the step before it.
    TextTable table(std::optional<int> wanted, bool blank) const;
    void print(std::ostream& out) const;
    std::optional<Difference> differenceFrom(const BayesTrace& reference) const;

    std::string_view kind() const override { return kindName; }
    std::string bestMove() const override { return {}; }
    Text summary() const override;
    Text whyNot(std::string_view /*move*/) const override { return summary(); }
    /// Adds nothing: these numbers follow from the evidence, which the `beliefs` trace covers.
    void addTo(Digest& /*digest*/) const override {}

protected:
    void writeFacts(Json& object) const override;
};

} // namespace glasstable
