#include "ai/evaluation/debug/worst_decisions.h"

#include "core/base/in_parallel.h"

#include <algorithm>
#include <tuple>

namespace glasstable {

void WorstDecisions::search(const ArenaPlan& plan, const AgentSpec& agent, std::uint64_t count,
                            int effort, const GameLog& log)
{
    const auto searchGame = [&](std::uint64_t index, WorstDecisions& found) {
        if (plan.stop.stop_requested())
            throw Cancelled();
        const std::uint64_t game = m_games + index;
        Timeline played = replayArenaGame(plan, game, log.record(game));
        const std::vector<Player> seats = plan.gameAt(game).seats;
        ++found.m_games;
        for (const NodeId node : choicesOf(played)) {
            // Skip the moves of other agents, and of the random player that takes over after a
            // forfeit.
            if (played[node].chooser.agent != agent || seats[played[node].mover] != agent)
                continue;
            const Judgement judgement = judge(played, node, effort, plan.job());
            ++found.m_decisions;
            if (!judgement.isMistake())
                continue;
            ++found.m_mistakes;
            played.goTo(node);
            const Observation known =
                played.observation(played[node].parent.value(), played[node].mover);
            found.m_entries.push_back(
                {game, judgement, std::make_shared<const Timeline>(played),
                 checkHorizon(*plan.setup.entry, agent, known, played[node].move, plan.job())});
            found.m_beyondHorizon += found.m_entries.back().isBeyondHorizon() ? 1 : 0;
            found.keepWorst();
        }
    };
    add(sumInParallel(count, plan.threads, WorstDecisions(m_maxEntries), searchGame));
}

Text WorstDecisions::horizonNotice() const
{
    if (m_beyondHorizon == 0)
        return {};
    return Text("Beyond the search horizon, and listed last: %1. Those are no sign of a bug.")
        .arg(m_beyondHorizon);
}

void WorstDecisions::add(const WorstDecisions& other)
{
    m_games += other.m_games;
    m_decisions += other.m_decisions;
    m_mistakes += other.m_mistakes;
    m_beyondHorizon += other.m_beyondHorizon;
    m_entries.insert(m_entries.end(), other.m_entries.begin(), other.m_entries.end());
    keepWorst();
}

void WorstDecisions::keepWorst()
{
    std::ranges::sort(m_entries, {}, [](const Entry& each) {
        return std::tuple(each.isBeyondHorizon(), -each.judgement.sureLoss(), each.game,
                          each.judgement.ply);
    });
    m_entries.resize(std::min(m_entries.size(), m_maxEntries));
}

} // namespace glasstable
