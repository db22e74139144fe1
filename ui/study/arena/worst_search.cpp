#include "ui/study/arena/worst_search.h"

namespace glasstable::ui {
namespace {

constexpr std::size_t mostListed = 20;

} // namespace

WorstSearch::WorstSearch() : m_found(mostListed)
{
    connect(&m_worker, &Worker::failed, this, &WorstSearch::changed);
}

void WorstSearch::start(const ArenaPlan& plan, const AgentSpec& agent, std::uint64_t games)
{
    clear();
    m_games = games;
    goOn(plan, agent);
}

void WorstSearch::stop()
{
    m_worker.cancel();
    Q_EMIT changed();
}

void WorstSearch::clear()
{
    m_found = WorstDecisions(mostListed);
    m_games = 0;
    stop();
}

void WorstSearch::goOn(const ArenaPlan& plan, const AgentSpec& agent)
{
    if (const std::uint64_t left = m_games - m_found.gamesSearched(); left > 0) {
        m_worker.start(
            [plan, agent, left, before = m_found](const Job& job) {
                ArenaPlan shared = plan;
                shared.threads = job.threads;
                shared.stop = job.stop;
                WorstDecisions found = before;
                found.search(shared, agent, std::min<std::uint64_t>(left, job.threads),
                             usualEffort);
                return found;
            },
            [this, plan, agent](const WorstDecisions& found) {
                m_found = found;
                goOn(plan, agent);
            });
    }
    Q_EMIT changed();
}

} // namespace glasstable::ui
