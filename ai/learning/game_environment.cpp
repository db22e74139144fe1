#include "ai/learning/game_environment.h"

#include "core/base/seeds.h"

namespace glasstable {

const Learning& learningOf(const GameEntry& entry)
{
    if (!entry.learning)
        throw InputError(Text("%1 has no features to learn from, so Q-learning cannot play it.")
                             .arg(entry.info().title));
    return *entry.learning;
}

GameEnvironment::GameEnvironment(Setup setup, Job job)
    : m_setup(std::move(setup)), m_learning(learningOf(*m_setup.entry)), m_job(std::move(job)),
      m_agents(m_setup.seats.size()),
      m_publicRules(std::make_shared<const Options>(m_setup.rules.withoutSecrets()))
{
}

void GameEnvironment::start()
{
    m_seat = episode().index % m_setup.seatCount();
    Chance chance(chanceSeed(episode().seed, 0));
    m_now = {m_setup.firstState(chance)};
    playOpponents();
}

double GameEnvironment::take(std::size_t action)
{
    play(m_observation.moves[action]);
    playOpponents();
    return actions().empty() ? 2 * score() - 1 : 0;
}

void GameEnvironment::play(std::string_view move)
{
    const int ply = m_now.ply + 1;
    Chance chance(chanceSeed(episode().seed, ply));
    auto [state, events] = m_now.state->after(move, chance);
    m_now = {std::move(state), std::make_shared<History>(History{m_now.history, std::move(events)}),
             ply};
}

void GameEnvironment::playOpponents()
{
    const int seatCount = m_setup.seatCount();
    std::vector<std::string> features;
    while (const auto seat = m_now.state->actor()) {
        Observation observation = observe(m_setup, m_publicRules, episode().seed, m_now, *seat);
        if (*seat == m_seat) {
            m_observation = std::move(observation);
            features.reserve(m_observation.moves.size());
            for (const std::string& move : m_observation.moves)
                features.push_back(m_learning.features(*m_observation.view, move));
            break;
        }
        const int opponent = (*seat - m_seat + seatCount) % seatCount;
        play(takeTurn(m_setup.seats[opponent], observation, m_job, &m_agents[opponent])
                 .decision.move);
    }
    setActions(std::move(features));
}

Result GameEnvironment::result() const
{
    return m_now.state->outcome().seats[m_seat].result;
}

double GameEnvironment::score() const
{
    return static_cast<int>(result()) / 2.0;
}

Text GameEnvironment::stateName() const
{
    if (!actions().empty())
        return m_learning.describe(*m_observation.view);
    return std::array{Text("the game is lost"), Text("the game is drawn"), Text("the game is won")}
        .at(static_cast<std::size_t>(result()));
}

Text GameEnvironment::actionName(std::size_t action) const
{
    return m_setup.describe(m_observation.moves[action]);
}

} // namespace glasstable
