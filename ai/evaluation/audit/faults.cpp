#include "ai/evaluation/audit/faults.h"

#include "ai/evaluation/printed_output.h"

#include <algorithm>
#include <map>
#include <set>

namespace glasstable {
namespace {

struct FaultWords {
    const char* name;
    Text title;
    Text cause;
};

/// In the order of AuditFault.
const std::vector<FaultWords>& faultWords()
{
    static const std::vector<FaultWords> words{
        {"bad-trace", Text("The trace cannot be read"),
         Text("The mistake is in how the search is recorded. The search itself can be checked "
              "once that is fixed.")},
        {"state-kept", Text("Earlier moves change the answer"),
         Text("Usually a global variable, such as the seat, a table or a random generator, is "
              "not reset for each request.")},
        {"wrong-board", Text("The agent's board is wrong"),
         Text("Usually the agent's own rules differ from the game's, or undoing a move does not "
              "restore everything.")},
        {"illegal-move", Text("The search tries an illegal move"),
         Text("Usually the moves are listed for another position or for the other player, or "
              "undoing a move does not restore everything.")},
        {"missed-end", Text("The end of the game is not noticed"),
         Text("Usually the recursion stops only at the depth limit, and not also when the game is "
              "over.")},
        {"wrong-player", Text("A node belongs to the wrong player"),
         Text("Usually MAX and MIN are swapped or do not follow the side to move, or negamax does "
              "not negate its children's values.")},
        {"wrong-depth", Text("The search has the wrong depth"),
         Text("Usually the test for the depth limit is off by one, or the depth variable is "
              "changed inside the loop over the moves.")},
        {"stale-table", Text("A table entry is used wrongly"),
         Text("Usually the transposition table ignores an entry's depth, treats a bound as an "
              "exact value, or leaves part of the position out of its key.")},
        {"wrong-bounds", Text("The wrong bounds are passed down"),
         Text("Usually α and β are swapped, the wrong one is updated, they are shared between "
              "nodes, or negamax does not pass −β and −α.")},
        {"missing-move", Text("A legal move is never tried"),
         Text("Usually the list of moves is incomplete or changes during the loop, or the loop "
              "ends too soon.")},
        {"wrong-cut", Text("A cut-off comes too early"),
         Text("Usually the test for a cut-off is reversed or uses the wrong bound: cut only when "
              "α ≥ β.")},
        {"missing-negation", Text("Negamax does not negate a value"),
         Text("Usually the minus sign before the recursive call is missing.")},
        {"wrong-probability", Text("The probabilities are wrong"),
         Text("Usually an outcome is left out, or all outcomes are taken to be equally likely.")},
        {"wrong-average", Text("A chance node's value is wrong"),
         Text("Usually the values are not weighted by their probabilities, or α and β are passed "
              "through a chance node.")},
        {"wrong-value", Text("A value does not follow from the children"),
         Text("Usually the best value starts at 0 instead of infinity, max and min are swapped, "
              "or the function returns the last value or the wrong bound.")},
        {"inconsistent-evaluation", Text("One position gets two evaluations"),
         Text("Usually undoing a move does not restore everything, a shared board is changed, or "
              "the agent's own rules differ from the game's.")},
        {"wrong-side", Text("The evaluation favours the wrong side"),
         Text("Usually leaves are scored for the side to move or for seat 0, whereas minimax "
              "needs them for MAX, and negamax for the side to move.")},
        {"bounds-not-passed", Text("Bounds are not passed down"),
         Text("Usually α or β is not updated after each move, or the recursive call does not "
              "receive the updated values.")},
        {"missed-cut", Text("A cut-off is missed"),
         Text("Usually one player's branch has no test for a cut-off, or the test comes before "
              "the bound is updated.")},
        {"wrong-visits", Text("The visit counts do not add up"),
         Text("Usually backpropagation skips a node of the path, or a visit is counted twice.")},
        {"wrong-playout", Text("A playout starts from the wrong position"),
         Text("Usually the simulation starts from the parent or from the root, and not from the "
              "node that was just reached.")},
        {"wrong-reward", Text("Rewards are backed up for the wrong seat"),
         Text("Usually every node gets the same reward, whereas each needs the reward of the "
              "player who made its move.")},
        {"wrong-selection", Text("Selection does not follow UCB1"),
         Text("Usually the formula lacks its logarithm or its square root, uses the wrong visit "
              "count, or is minimised instead of maximised.")},
        {"wrong-parent", Text("Selection picks the wrong parent"),
         Text("Usually selection prefers the less fit, or uses a row number from another list.")},
        {"wrong-child", Text("A child does not come from its parents"),
         Text("Usually two rows share one list of genes, so that changing one also changes the "
              "other.")},
        {"stale-fitness", Text("A child keeps its parent's fitness"),
         Text("Usually the fitness is not computed again after crossover and mutation.")},
        {"lost-elite", Text("The fittest row does not survive"),
         Text("Usually the population is sorted the wrong way round, or the elite is mutated "
              "because it was not copied.")},
        {"tied-bound", Text("The move played only seems to tie with the best"),
         Text("Usually the best move is replaced when a value is equal (≥ instead of >), although "
              "after a cut-off that value is only a bound.")},
        {"wrong-move", Text("The move played is not the best one found"),
         Text("Usually a deeper call overwrites the best move, or the final choice compares the "
              "wrong numbers or starts its best value at 0.")}};
    return words;
}

} // namespace

AuditFinding findingOf(AuditFault fault, Text text)
{
    const FaultWords& words = faultWords().at(static_cast<std::size_t>(fault));
    return {words.name, words.title, std::move(text), words.cause};
}

AuditFinding findingOf(const AgentFailure& failure)
{
    const Text printed = failure.exchange() ? lastPrintedLines(*failure.exchange()) : Text();
    return {failure.name(), failure.title(), failure.detail(),
            printed.isEmpty() ? Text("To see where it goes wrong, run the script in a debugger, "
                                     "with the saved case as its argument.")
                              : printed};
}

std::optional<AuditFault> faultOf(const AuditFinding& finding)
{
    const auto found = std::ranges::find(faultWords(), finding.fault, &FaultWords::name);
    if (found == faultWords().end())
        return std::nullopt;
    return static_cast<AuditFault>(found - faultWords().begin());
}

bool explains(const AuditFinding& cause, const AuditFinding& effect)
{
    using enum AuditFault;
    static const std::map<AuditFault, std::set<AuditFault>> effects{
        {StateKept, {WrongSide}},
        {WrongBoard,
         {IllegalMove, MissedEnd, WrongDepth, InconsistentEvaluation, MissingMove, WrongCut,
          WrongSide}},
        {IllegalMove, {MissingMove, WrongCut, WrongDepth, StaleTable}},
        {MissedEnd, {WrongSide}},
        {WrongPlayer, {WrongSide, WrongMove, WrongValue, BoundsNotPassed}},
        {WrongDepth, {StaleTable}},
        {StaleTable, {StateKept}},
        {WrongBounds, {BoundsNotPassed, MissedCut, TiedBound}},
        {MissingMove, {WrongCut}},
        {MissingNegation,
         {WrongPlayer, WrongValue, WrongBounds, BoundsNotPassed, MissedCut, WrongCut, MissingMove,
          WrongSide, WrongMove, TiedBound}},
        {WrongValue, {WrongBounds, BoundsNotPassed, MissedCut, WrongMove, TiedBound}},
        {WrongVisits, {WrongReward, WrongSelection, WrongMove}},
        {WrongPlayout, {WrongReward, WrongSelection, WrongMove}},
        {WrongReward, {WrongSelection, WrongMove}},
        {WrongMove, {TiedBound}}};
    const std::optional<AuditFault> first = faultOf(cause);
    const std::optional<AuditFault> second = faultOf(effect);
    // A rare finding may itself be an effect, so it does not explain a common one.
    constexpr int maxEffectsPerCause = 3;
    // Wrong bounds in nearly every search now and then make a value look wrong too.
    if (first == WrongBounds && (second == WrongValue || second == MissingNegation))
        return cause.count > maxEffectsPerCause * effect.count;
    return first && second && effects.contains(*first) && effects.at(*first).contains(*second)
           && (effect.count <= maxEffectsPerCause * cause.count || first == StateKept
               || first == StaleTable || first == WrongMove);
}

} // namespace glasstable
