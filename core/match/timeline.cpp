#include "core/match/timeline.h"

#include "core/base/seeds.h"
#include "core/match/observe.h"

#include <algorithm>
#include <utility>

namespace glasstable {

Timeline::Timeline(Setup setup, std::optional<ChanceResults> chance)
    : m_setup(std::move(setup)),
      m_publicRules(std::make_shared<const Options>(m_setup.rules.withoutSecrets()))
{
    Chance draws = chanceAt(0, std::move(chance));
    TimelineNode first;
    first.state = m_setup.firstState(draws);
    first.chance = draws.finish();
    m_nodes.push_back(std::move(first));
}

void Timeline::playFrom(NodeId position, std::string_view move, Chooser chooser)
{
    if (const auto known = child(position, move)) {
        goTo(*known);
        return;
    }
    const NodeId added = add(position, move, std::move(chooser));
    if (position == m_current)
        m_current = added; // The line already leads here, so it need not be walked again.
    else
        goTo(added);
    m_practice = m_practice || m_nodes[position].children.size() > 1;
}

NodeId Timeline::add(NodeId parent, std::string_view move, Chooser chooser,
                     std::optional<ChanceResults> chance)
{
    const TimelineNode& from = (*this)[parent];
    TimelineNode node{.parent = parent, .ply = from.ply + 1};
    Chance draws = chanceAt(node.ply, std::move(chance));
    auto [state, events] = from.state->after(move, draws);
    node.mover = from.state->actor().value();
    node.move = m_setup.game().normalise(move);
    node.chooser = std::move(chooser);
    node.chance = draws.finish();
    node.state = std::move(state);
    node.history = std::make_shared<History>(History{from.history, std::move(events)});

    const NodeId id = size();
    m_nodes.push_back(std::move(node));
    m_nodes[parent].children.push_back(id);
    m_nodes[parent].next = id;
    ++m_revision;
    if (const ExchangePtr& exchange = m_nodes[id].chooser.exchange) {
        m_exchangeBytes += exchange->bytes();
        dropOldExchanges();
    }
    return id;
}

void Timeline::dropOldExchanges()
{
    for (NodeId id = root; m_exchangeBytes > maxExchangeBytes; ++id) {
        if (const ExchangePtr old = std::exchange(m_nodes[id].chooser.exchange, nullptr)) {
            m_exchangeBytes -= old->bytes();
            ++m_droppedTraceCount;
        }
    }
}

Text Timeline::droppedTracesNotice() const
{
    if (m_droppedTraceCount == 0)
        return {};
    return Text("A game keeps at most %1 MiB of its programs' traces and output, so the oldest "
                "were dropped. Moves affected: %2. The moves themselves are all kept.")
        .arg(maxExchangeBytes >> 20U)
        .arg(m_droppedTraceCount);
}

void Timeline::setNote(NodeId id, std::string note)
{
    m_nodes[id].note = std::move(note);
    ++m_revision;
}

void Timeline::setPlayer(Seat seat, Player player)
{
    m_setup.seats[seat] = std::move(player);
    ++m_revision;
}

void Timeline::markAsPractice()
{
    if (!std::exchange(m_practice, true))
        ++m_revision;
}

void Timeline::goTo(NodeId id)
{
    assert(id >= root && id < size());
    m_current = id;
    while (const auto parent = m_nodes[id].parent) {
        m_nodes[*parent].next = id;
        id = *parent;
    }
}

std::optional<NodeId> Timeline::child(NodeId parent, std::string_view move) const
{
    const std::string notation = m_setup.game().normalise(move);
    for (const NodeId id : m_nodes[parent].children) {
        if (m_nodes[id].move == notation)
            return id;
    }
    return std::nullopt;
}

std::vector<NodeId> Timeline::pathTo(NodeId id) const
{
    std::vector<NodeId> path{id};
    while (const auto parent = m_nodes[path.back()].parent)
        path.push_back(*parent);
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeId> Timeline::line() const
{
    std::vector<NodeId> path = pathTo(m_current);
    while (const auto next = m_nodes[path.back()].next)
        path.push_back(*next);
    return path;
}

Observation Timeline::observation(NodeId id, Seat seat) const
{
    const TimelineNode& node = (*this)[id];
    return observe(m_setup, m_publicRules, m_setup.seed, {node.state, node.history, node.ply},
                   seat);
}

Chance Timeline::chanceAt(int ply, std::optional<ChanceResults> stored) const
{
    return stored ? Chance(std::move(*stored)) : Chance(chanceSeed(m_setup.seed, ply));
}

} // namespace glasstable
