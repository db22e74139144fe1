#include "ai/any_game/genetic_parameters.h"
#include "ai/capsa/agents.h"
#include "ai/capsa/capsa_agent.h"
#include "ai/capsa/split_problem.h"
#include "ai/trace/population_recorder.h"
#include "ai/trace/population_story.h"

namespace glasstable::capsa {
namespace {

Text inWords(const SplitProblem::Plan& plan)
{
    return std::array{
        Text("In that split, the lowest card is in %1."),
        Text("The weakest combo of that split that wins is %1."),
        Text("No combo of that split wins, so it passes and keeps them whole."),
        Text("It could win with a strong combo, but most of its combos are weak, so it "
             "passes and saves that one."),
        Text("It sheds the combo with its lowest card, %1."),
        Text("At most one of its combos is likely to be beaten, so it keeps the lead with %1."),
        Text("Someone is down to one card, so it blocks with %1.")}
        .at(static_cast<std::size_t>(plan.why))
        .arg(phraseOf(plan.combo));
}

void describe(const View& view, const SplitProblem& problem, const Individual& best,
              PopulationTrace& trace)
{
    trace.heading = headingOf(Text("Evolution"), view);
    trace.situation = situationOf(view);
    trace.encoding = Text("Each row splits the whole hand: cards with the same gene, such as P₁, "
                          "make one combo.");
    trace.repair = Text("A dashed gene changed to keep the combos whole.");
    trace.families = comboFamilies();
    for (const PlayingCard card : listOf(view.hands[view.toMove]))
        trace.columns.push_back(nameOf({only(card), Kind::Single}));
    trace.terms = {{Text("Saved"), Text("%1 for each turn saved by playing cards together.")
                                       .arg(SplitProblem::pointsPerTurn)},
                   {Text("Control"), Text("up to %1 for each combo that few unseen cards can beat.")
                                         .arg(SplitProblem::fullControl)}};
    if (problem.answerBonus() > 0)
        trace.terms.push_back(
            {Text("Answer"), Text("%1 if one of its combos wins now.").arg(problem.answerBonus())});

    // Only for comparison: the move has been chosen by now. Of equal splits, the one found stands.
    const Genome exact = problem.exactBest();
    trace.exactBest = problem.fitness(exact);
    trace.shelves = {
        {Text("Evolved: %1").arg(best.fitness), namesOf(problem.split(best.genes))},
        {Text("Exact best: %1").arg(*trace.exactBest),
         namesOf(problem.split(trace.exactBest == best.fitness ? best.genes : exact))}};
}

class GeneticAgent final : public CapsaAgent {
public:
    explicit GeneticAgent(const Options& parameters) : m_settings(geneticSettings(parameters)) {}

protected:
    Decision choose(const View& view, Rng& rng, const Job& job) const override
    {
        const SplitProblem problem(view);
        const Evolved evolved = evolve(problem, m_settings, rng, job);
        const SplitProblem::Plan plan = problem.plan(evolved.best().genes);
        Decision decision{CapsaRules::format({plan.combo.cards}), {}, evolved.evaluations};
        if (!evolved.trace)
            return decision;

        PopulationTrace& trace = *evolved.trace;
        describe(view, problem, evolved.best(), trace);
        trace.chosen = nameOf(plan.combo);
        trace.howChosen = inWords(plan);
        decision.reason = Text::sentences(
            {Text("Chooses %1.").arg(trace.chosen.phrase), PopulationStory(trace).progress()});
        decision.traces = {evolved.trace};
        return decision;
    }

private:
    GeneticSettings m_settings;
};

} // namespace

AgentType geneticAgent()
{
    return {"genetic", Text("Genetic"),
            Text("Evolves the best split of its whole hand into combos, and plays from that."),
            geneticParameters({.generations = 30}),
            [](const Options& options) { return std::make_unique<GeneticAgent>(options); }};
}

} // namespace glasstable::capsa
