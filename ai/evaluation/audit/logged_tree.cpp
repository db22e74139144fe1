#include "ai/evaluation/audit/logged_tree.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {

LoggedTree::LoggedTree(const MctsTrace& trace, const Observation& observation)
    : m_trace(trace), m_observation(observation), m_root(positionOf(observation))
{
}

std::optional<AuditFinding> LoggedTree::replay(const Check& check)
{
    m_nodes.assign(1, {m_root});
    m_scale = {0, 1};
    for (int playout = 0; playout < std::ssize(m_trace.log); ++playout) {
        const auto& path = m_trace.log[playout].path;
        std::vector<int> ids{0};
        for (std::size_t level = 0; level < path.size(); ++level) {
            const Node& parent = m_nodes[ids.back()];
            const auto known = parent.children.find(path[level].move);
            const Node* child = known == parent.children.end() ? nullptr : &m_nodes[known->second];
            const Step step{playout, level, parent, child, path[level], chooserAt(ids.back())};
            if (auto finding = check(step)) {
                locate(*finding, step, ids);
                return finding;
            }
            ids.push_back(child ? known->second : add(ids.back(), path[level].move));
        }
        backUp(m_trace.log[playout], ids);
    }
    return std::nullopt;
}

int LoggedTree::add(int parent, const std::string& move)
{
    Node node{positionAfterMove(m_nodes[parent].position, move)};
    node.parentVisitsBefore = m_nodes[parent].visits;
    if (node.position.isCertain)
        node.position.moves = node.position.state->legalMoves();
    m_nodes.push_back(std::move(node));
    return m_nodes[parent].children[move] = static_cast<int>(m_nodes.size()) - 1;
}

std::optional<Seat> LoggedTree::chooserAt(int id) const
{
    if (id == 0)
        return m_observation.seat;
    const NodePosition& position = m_nodes[id].position;
    return position.isCertain ? position.state->actor() : std::nullopt;
}

void LoggedTree::backUp(const MctsTrace::Playout& playout, const std::vector<int>& ids)
{
    ++m_nodes.front().visits;
    for (std::size_t level = 0; level < playout.path.size(); ++level) {
        Node& node = m_nodes[ids[level + 1]];
        const double reward = playout.path[level].total - node.total;
        m_scale = {std::min(m_scale.first, reward), std::max(m_scale.second, reward)};
        node.visits = playout.path[level].visits;
        node.total = playout.path[level].total;
        if (const auto chooser = chooserAt(ids[level]); chooser && !playout.results.empty())
            ++node.endings.at(static_cast<std::size_t>(playout.results[*chooser]));
    }
}

void LoggedTree::locate(AuditFinding& finding, const Step& step, const std::vector<int>& ids) const
{
    finding.step = step.playout;
    for (std::size_t level = 0; level <= step.level; ++level)
        finding.path.push_back(m_trace.log[step.playout].path[level].move);
    if (const NodePosition at = positionAfterMove(step.parent.position, step.after.move);
        at.isCertain) {
        finding.trueBoard =
            std::make_shared<const Json>(at.state->view(Observers::all())->toJson());
    }
    const auto picture = std::make_shared<MctsTrace>();
    picture->steps.push_back(pictureOf(finding.path, ids));
    finding.treeAtFault = picture;
    if (finding.choices.rows.empty())
        finding.choices = choicesAt(step, {}, {});
}

MctsTrace::Step LoggedTree::pictureOf(const std::vector<std::string>& path,
                                      const std::vector<int>& ids) const
{
    MctsTrace::Step picture{.playouts = m_nodes.front().visits};
    picture.tree.push_back(
        {.mover = m_observation.seat, .visits = picture.playouts, .isOnPath = true});
    const auto [low, high] = m_scale;
    int parent = 0;
    for (std::size_t level = 0; level < path.size(); ++level) {
        const Node& above = m_nodes[ids[level]];
        // Only the faulty node is shown with its siblings.
        std::vector<std::string> moves{path[level]};
        if (level + 1 == path.size())
            moves = notableMoves(above, moves);
        if (!above.children.contains(path[level]))
            moves.insert(moves.begin(), path[level]);
        const int first = static_cast<int>(picture.tree.size());
        picture.tree[parent].hidden = static_cast<int>(above.children.size());
        for (const std::string& move : moves) {
            const Text name = moveInWords(*m_observation.game, move);
            MctsTrace::Node shown{parent,
                                  {move, move, name, {}, name},
                                  chooserAt(ids[level]).value_or(m_observation.seat)};
            shown.isOnPath = move == path[level];
            if (const auto known = above.children.find(move); known != above.children.end()) {
                const Node& node = m_nodes[known->second];
                shown.visits = node.visits;
                shown.mean = (node.total / std::max(node.visits, 1) - low) / (high - low);
                --picture.tree[parent].hidden;
            }
            picture.tree.push_back(std::move(shown));
        }
        parent = first;
    }
    return picture;
}

std::vector<std::string> LoggedTree::notableMoves(const Node& node,
                                                  const std::vector<std::string>& first) const
{
    constexpr std::size_t maxMoves = 5;
    std::vector<std::string> moves;
    moves.reserve(node.children.size());
    for (const auto& [move, id] : node.children)
        moves.push_back(move);
    std::ranges::stable_sort(moves, {}, [&](const std::string& move) {
        return std::pair(std::ranges::find(first, move) - first.begin(),
                         -m_nodes[node.children.at(move)].visits);
    });
    moves.resize(std::min(moves.size(), maxMoves));
    return moves;
}

TextTable LoggedTree::choicesAt(const Step& step, const std::string& rival,
                                const Columns& columns) const
{
    TextTable table{Text("The agent's tree just before playout %1").arg(step.playout + 1),
                    {Text("Move"), Text("Visits"), Text("Reward"), Text("Mean")}};
    table.columns.insert(table.columns.end(), columns.titles.begin(), columns.titles.end());
    for (const std::string& move : notableMoves(step.parent, {step.after.move, rival})) {
        const Node& node = m_nodes[step.parent.children.at(move)];
        const Text name = moveInWords(*m_observation.game, move);
        std::vector<Text> row{move == step.after.move ? Text("★ %1").arg(name) : name,
                              Text("%1").arg(node.visits), Text("%1").arg(Number{node.total, 2}),
                              Text("%1").arg(Number{node.total / node.visits, 3})};
        if (columns.cellsOf)
            std::ranges::move(columns.cellsOf(node), std::back_inserter(row));
        table.rows.push_back(std::move(row));
    }
    if (step.child)
        table.note = Text("★ marks the move that this playout takes.");
    return table;
}

} // namespace glasstable
