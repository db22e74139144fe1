#include "ai/bang/bayes_report.h"

#include "ai/algorithms/bayes.h"
#include "ai/bang/role_report.h"
#include "core/bang/rules.h"

#include <algorithm>

namespace glasstable::bang {
namespace {

/// How likely an event is if the seats have these roles. An elimination reveals a role, so it rules
/// out every assignment that disagrees.
double likelihoodOfEvent(const Event& event, const Genome& roles, Seat sheriff)
{
    const auto roleOf = [&roles](Seat seat) { return static_cast<Role>(roles[seat]); };
    if (const auto* eliminated = std::get_if<Eliminated>(&event))
        return roleOf(eliminated->seat) == eliminated->role ? 1 : 0;
    const Action action = actionIn(event, sheriff).value();
    return likelihoodRatio(weightOf(action.type, roleOf(action.actor), roleOf(action.target)));
}

/// Returns the first of the candidates whose role is hidden or, failing that, any hidden seat.
Seat firstHidden(const Evidence& evidence, std::initializer_list<Seat> candidates)
{
    for (const Seat seat : candidates) {
        if (evidence.known[seat] == Role::Unknown)
            return seat;
    }
    const auto* hidden = std::ranges::find(evidence.known, Role::Unknown);
    return hidden == evidence.known.end() ? 0 : static_cast<Seat>(hidden - evidence.known.begin());
}

/// Updates the probability of every assignment of roles, and sums the results by seat and role.
BayesTrace::Step bayesStep(const Evidence& before, auto likelihoodOf)
{
    const Population hypotheses = RoleProblem(before).allAssignments();
    std::vector<double> weights = sharesOf(hypotheses);
    const auto marginals = [&] {
        return bySeat(
            marginalsOf<Beliefs>(weights, [&](std::size_t row) { return hypotheses[row].genes; }),
            before.seatCount());
    };

    BayesTrace::Step step;
    step.prior = marginals();
    updateOnEvidence(weights, [&](std::size_t row) { return likelihoodOf(hypotheses[row].genes); });
    // P(evidence | role) = P(evidence and role) / P(role).
    step.likelihood = marginals();
    for (Seat seat = 0; seat < before.seatCount(); ++seat) {
        for (int role = 0; role < roleCount; ++role) {
            if (step.prior[seat][role] > 0)
                step.likelihood[seat][role] /= step.prior[seat][role];
        }
    }
    step.total = totalWeight(weights);
    normalise(weights);
    step.posterior = marginals();
    return step;
}

BayesTrace::Step stepOnEvent(const Evidence& before, const Event& event)
{
    const Seat sheriff = before.sheriff();
    BayesTrace::Step step = bayesStep(
        before, [&](const Genome& roles) { return likelihoodOfEvent(event, roles, sheriff); });
    if (const std::optional<Action> action = actionIn(event, sheriff)) {
        step.evidence = Text("%1.").arg(actionInWords(*action));
        step.seat = firstHidden(before, {action->actor, action->target});
    } else {
        step.evidence = BangRules::describe(event);
        step.seat = firstHidden(before, {std::get<Eliminated>(event).seat});
    }
    return step;
}

} // namespace

std::shared_ptr<BayesTrace> reportOnEvidence(const std::vector<Moment>& moments,
                                             const Method& method)
{
    const Evidence* before = &moments.front().evidence;
    const int seats = before->seatCount();
    auto trace = std::make_shared<BayesTrace>();
    trace->heading.title = Text("Bayes' rule");
    trace->seats = colourNames(seats);
    trace->roles = roleFamilies();
    trace->method = Text(
        "An action's likelihood is e^(weight / 10), with the weights listed under Roles. It can be "
        "above 1, because only the ratios between likelihoods matter. If it also depends on "
        "another player's hidden role, it is averaged over that role. An elimination has a "
        "likelihood of 1 for the role that it reveals, and 0 for the others.");
    const auto add = [&](BayesTrace::Step step, const Population& population) {
        if (method.kind == Method::Kind::Genetic)
            step.estimate = bySeat(beliefsOf(population), seats);
        trace->steps.push_back(std::move(step));
    };

    BayesTrace::Step start = bayesStep(*before, [](const Genome& /*roles*/) { return 1.0; });
    start.seat = firstHidden(*before, {});
    add(std::move(start), moments.front().population);
    for (const Moment& moment : moments) {
        for (const Revision& revision : moment.revisions) {
            add(stepOnEvent(*before, revision.event), revision.population);
            before = &revision.evidence;
        }
    }
    return trace;
}

} // namespace glasstable::bang
