#include "ai/learning/game_environment.h"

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
      m_agents(m_setup.seats.size())
{
}

void GameEnvironment::start()
{
    Setup setup = m_setup;
    setup.seed = episode().seed;
    m_seat = episode().index % setup.seatCount();
    std::ranges::rotate(setup.seats, setup.seats.end() - m_seat);
    m_game = std::make_unique<Timeline>(std::move(setup));
    playOpponents();
}

double GameEnvironment::take(std::size_t action)
{
    m_game->play(m_observation.moves[action], Chooser::person());
    playOpponents();
    return actions().empty() ? 2 * score() - 1 : 0;
}

void GameEnvironment::playOpponents()
{
    const int seatCount = m_setup.seatCount();
    std::vector<std::string> features;
    while (const auto seat = m_game->state().actor()) {
        Observation observation = m_game->observation(m_game->current(), *seat);
        if (*seat == m_seat) {
            m_observation = std::move(observation);
            features.reserve(m_observation.moves.size());
            for (const std::string& move : m_observation.moves)
                features.push_back(m_learning.features(*m_observation.view, move));
            break;
        }
        const int opponent = (*seat - m_seat + seatCount) % seatCount;
        Turn turn = takeTurn(m_setup.seats[opponent], observation, m_job, &m_agents[opponent]);
        m_game->play(turn.decision.move, std::move(turn.chooser));
    }
    setActions(std::move(features));
}

Result GameEnvironment::result() const
{
    return m_game->state().outcome().seats[m_seat].result;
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
