#include "ai/evaluation/audit/tree_rules.h"

#include "ai/trace/tree/tree_values.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

constexpr double probabilitySlack = 2e-3;

void checkMover(const AuditedTree& tree, TreeNode::Id id)
{
    const TreeNode& node = tree[id];
    const NodePosition& position = tree.positionAt(id);
    const std::optional<Seat> mover = position.isCertain ? position.state->actor() : node.seat;
    if (!mover || position.moves.size() == 1)
        return;
    const GameInfo& info = tree.found().observation.game->info();
    const bool isMax = node.type == TreeNode::Type::Max;
    // Among more than two players, the others may be allies, or may each maximise their own value.
    const bool mayOthersMaximise =
        tree.found().observation.seatCount > 2
        && (!info.roles.empty() || !tree.trace().has(TreeNode::Type::Min));
    if (isMax == (mover == tree.trace().max.seat) || (isMax && mayOthersMaximise))
        return;
    const Text text = isMax ? Text("The agent treats this as a MAX node, but %1 is to move, and "
                                   "wants the lowest value.")
                            : Text("The agent treats this as a MIN node, but %1 is to move, and "
                                   "wants the highest value.");
    tree.report(AuditFault::WrongPlayer, id, text.arg(info.seatNames[*mover]));
}

/// A search that loops over the moves of a finished game returns the value that it started with.
void checkEnding(const AuditedTree& tree, TreeNode::Id id)
{
    const TreeNode& node = tree[id];
    if (node.isInner() && !node.isFrontier && !node.isChance()) {
        tree.report(AuditFault::MissedEnd, id,
                    Text("The game is over here, but the search tries more moves."));
    } else if (!node.isInner() && std::isinf(node.value)) {
        const Result result =
            tree.positionAt(id).state->outcome().seats[tree.trace().max.seat].result;
        const auto isAlike = [&](const TreeNode& other) {
            return other.type != TreeNode::Type::Leaf || other.value == node.value;
        };
        // The program marked a Table node as MAX or MIN. A leaf may just be scored wrongly, unless
        // every leaf has this value.
        const bool isWrong = node.type == TreeNode::Type::Table
                                 ? result != (node.value > 0 ? Result::Win : Result::Loss)
                                 : result == (node.value > 0 ? Result::Loss : Result::Win)
                                       && std::ranges::all_of(tree.trace().nodes, isAlike);
        if (isWrong)
            tree.report(AuditFault::MissedEnd, id,
                        Text("The game is over here, but the search looks for a move, finds none "
                             "and returns %1.")
                            .arg(treeValue(node.value)));
    }
}

/// Returns nothing if the rules cannot list the outcomes of the move that led to the node.
std::vector<double> trueProbabilities(const AuditedTree& tree, TreeNode::Id id)
{
    const TreeNode::Id parent = tree[id].parent;
    if (id == TreeTrace::root || tree[parent].isChance() || !tree.knowsMovesAt(parent))
        return {};
    const AnyState& state = *tree.positionAt(parent).state;
    std::vector<double> probabilities;
    try {
        const ViewPtr known = state.view(Observers::of(state.actor().value_or(0)));
        for (const auto& outcome : known->outcomes(tree.trace().moveTo(id).notation))
            probabilities.push_back(outcome.probability);
    } catch (const InputError&) {
        return {};
    }
    return probabilities;
}

void checkProbabilities(const AuditedTree& tree, TreeNode::Id id)
{
    std::vector<double> own;
    double sum = 0;
    for (const TreeNode::Id child : tree.trace().children(id))
        sum += own.emplace_back(tree[child].probability.value_or(0));
    if (std::abs(sum - 1) > probabilitySlack) {
        tree.report(AuditFault::WrongProbability, id,
                    Text("The probabilities of this node's outcomes add up to %1, and not to 1.")
                        .arg(Number{sum, 3}));
        return;
    }
    std::vector<double> truth = trueProbabilities(tree, id);
    if (truth.size() < 2)
        return;
    // An agent may merge or sample outcomes, and then have the true number of them by accident.
    const std::string question = "lists the outcomes";
    tree.found().evidence.add(question, own.size() == truth.size() ? -1 : 1);
    if (own.size() != truth.size())
        return;
    std::ranges::sort(own, std::greater());
    std::ranges::sort(truth, std::greater());
    const auto [given, right] = std::ranges::mismatch(own, truth, [](double one, double other) {
        return std::abs(one - other) <= probabilitySlack;
    });
    if (given != own.end() && !tree.found().suspects(AuditFault::WrongProbability)) {
        tree.found().suspect(
            tree.findingAt(AuditFault::WrongProbability, id,
                           Text("One of this node's outcomes has probability %1, but by the rules "
                                "it has %2.")
                               .arg(probabilityText(*given))
                               .arg(probabilityText(*right))),
            question);
    }
}

/// Compares only the keys that both have. The order of a list within a list, such as a hand, does
/// not matter.
bool agreesWith(const Json& own, const Json& truth, bool isInList = false)
{
    if (own.is_object() && truth.is_object()) {
        return std::ranges::all_of(own.items(), [&](const auto& member) {
            return !truth.contains(member.key())
                   || agreesWith(member.value(), truth[member.key()], isInList);
        });
    }
    if (!own.is_array() || !truth.is_array())
        return own == truth;
    const auto& ownItems = own.get_ref<const Json::array_t&>();
    const auto& trueItems = truth.get_ref<const Json::array_t&>();
    if (isInList)
        return std::ranges::is_permutation(ownItems, trueItems);
    return std::ranges::equal(ownItems, trueItems, [](const Json& one, const Json& other) {
        return agreesWith(one, other, true);
    });
}

/// Says where two lists first differ, or else quotes both values.
Text boardDifference(const std::string& key, const Json& own, const Json& truth)
{
    const Text text = Text("In the agent's own position, %1 is %2, but by the rules it is %3.");
    const bool areAlike = own.is_array() && truth.is_array() && own.size() == truth.size();
    for (std::size_t at = 0; areAlike && at < own.size(); ++at) {
        if (!agreesWith(own[at], truth[at], true))
            return boardDifference(pathOfItem(key, at), own[at], truth[at]);
    }
    constexpr std::size_t maxBytes = 120;
    return text.arg(key)
        .arg(printable(own.dump(), maxBytes))
        .arg(printable(truth.dump(), maxBytes));
}

void checkBoards(const AuditedTree& tree)
{
    bool hasAgreed = false;
    std::optional<AuditFinding> first;
    for (const auto& [id, own] : tree.trace().boards) {
        if (!tree.positionAt(id).isCertain || (first && hasAgreed))
            continue;
        Json truth = tree.positionAt(id).state->view(Observers::all())->toJson();
        Text text;
        for (const auto& member : own->items()) {
            if (!truth.contains(member.key()) || agreesWith(member.value(), truth[member.key()]))
                continue;
            if (text.isEmpty())
                text = boardDifference(member.key(), member.value(), truth[member.key()]);
            truth[member.key()] = member.value();
        }
        hasAgreed = hasAgreed || text.isEmpty();
        if (!text.isEmpty() && !first) {
            first = tree.findingAt(AuditFault::WrongBoard, id, text);
            first->ownBoard = std::make_shared<const Json>(std::move(truth));
        }
    }
    if (first && hasAgreed && first->node != TreeTrace::root)
        tree.found().suspect(*first);
    else if (first)
        tree.notice(AgentTrait::OtherBoardFormat);
}

} // namespace

void checkRules(const AuditedTree& tree)
{
    for (TreeNode::Id id = 0; id < tree.trace().size(); ++id) {
        const TreeNode& node = tree[id];
        const NodePosition& position = tree.positionAt(id);
        if (node.isPruned())
            continue;
        const bool isIllegal = id != TreeTrace::root && !position.state
                               && !tree[node.parent].isChance() && tree.knowsMovesAt(node.parent)
                               && !tree.positionAt(node.parent).isOver();
        if (isIllegal) {
            tree.report(AuditFault::IllegalMove, id,
                        Text("The search tries %1, which is not legal in that position.")
                            .arg(tree.found().nameOfMove(tree.trace().moveTo(id).notation)));
        } else if (position.isOver()) {
            checkEnding(tree, id);
        } else if (node.isChance() && !node.isFrontier && !node.isCut()) {
            checkProbabilities(tree, id);
        } else if (node.isInner() && !node.isChance()) {
            checkMover(tree, id);
        }
        if (node.isFrontier)
            tree.notice(AgentTrait::LevelsLeftOut);
        else if (node.isInner() && !tree.knowsMovesAt(id))
            tree.notice(AgentTrait::UnknownCards);
    }
    checkBoards(tree);
}

void checkDeclaredDepth(const AuditedTree& tree)
{
    const TreeTrace& trace = tree.trace();
    const int declared = trace.settings.depth;
    // A depth that is further off is counted in another unit, such as whole rounds. A separate loop
    // over the root's moves may or may not be counted.
    const int excess = tree.horizon() - declared;
    if (trace.isSelective || trace.has(TreeNode::Type::Chance) || std::abs(excess) != 1
        || (excess == 1 && trace.isRootImplied))
        return;
    std::optional<TreeNode::Id> example;
    for (TreeNode::Id id = 1; id < trace.size(); ++id) {
        if (tree[id].isPruned())
            continue;
        const NodePosition& position = tree.positionAt(id);
        const NodePosition& above = tree.positionAt(tree[id].parent);
        if (position.state && position.state->actor() == above.state->actor())
            return;
        // A line may stop early where the only move is to deal again.
        if (!example && tree.isEvaluated(id) && position.state && position.state->actor()
            && (excess > 0 || (position.isCertain && position.state->legalMoves().size() > 1)))
            example = id;
    }
    if (example) {
        tree.report(AuditFault::WrongDepth, *example,
                    Text("The trace declares a depth of %1, but this unfinished game is evaluated "
                         "at depth %2.")
                        .arg(declared)
                        .arg(tree.horizon()));
    }
}

} // namespace glasstable
