#include "ai/learning/training.h"

#include "ai/learning/game_environment.h"
#include "ai/learning/parameters.h"
#include "ai/learning/update_recorder.h"
#include "core/base/seeds.h"

namespace glasstable {
namespace {

constexpr int maxCurvePoints = 40;

/// The separate streams of random numbers in a run. None of them shares a deal with the arena,
/// even if the arena is given the same seed.
enum class Stream : std::uint8_t { Choices, Training, Tests };

Seed seedOf(const TrainingPlan& plan, Stream stream, int episode)
{
    return dealSeed(seatSeed(plan.seed, static_cast<int>(stream)), episode);
}

bool isRecorded(int episode, int last)
{
    int leading = episode;
    while (leading % 10 == 0)
        leading /= 10;
    return episode <= 3 || leading == 1 || episode == last;
}

class Trainer {
public:
    Trainer(const TrainingPlan& plan, const std::stop_token& stop)
        : m_plan(plan), m_stop(stop), m_rng(seedOf(plan, Stream::Choices, 0))
    {
        if (const auto* setup = std::get_if<Setup>(&plan.world)) {
            m_environment =
                std::make_unique<GameEnvironment>(*setup, Job{.stop = stop, .isOneOfMany = true});
            m_picture = learningOf(*setup->entry).picture(setup->rules);
            m_trace.isGame = true;
        } else {
            m_environment = std::make_unique<GridEnvironment>(std::get<GridWorld>(plan.world));
            m_picture = std::get<GridWorld>(plan.world).picture();
        }
        m_trace.heading.title = Text("Q-learning");
        m_trace.parameters = plan.parameters;
        m_trace.map = m_picture.map;
        m_trace.plannedEpisodes = plan.episodes;
        m_trace.testEpisodes = std::clamp(plan.episodes / 100, 20, 1000);
    }

    /// Trains up to this many episodes in all, and adds a point to the curve. Throws Cancelled.
    void advanceTo(int episodes)
    {
        const int count = episodes - m_trace.episodes;
        double sum = 0;
        while (m_trace.episodes < episodes)
            sum += learn();
        m_trace.curve.push_back({episodes, test(), sum / count});
    }

    LearningTracePtr trace() const
    {
        auto trace = std::make_shared<LearningTrace>(m_trace);
        trace->entries = static_cast<int>(m_table.size());
        trace->values = SlotMeans(m_picture, m_table).values();
        return trace;
    }

    const ActionValues& table() const { return m_table; }

private:
    void prepare(Stream stream, int index)
    {
        if (m_stop.stop_requested())
            throw Cancelled();
        m_environment->prepare({index, seedOf(m_plan, stream, index), stream == Stream::Tests});
    }

    double learn()
    {
        prepare(Stream::Training, m_trace.episodes);
        const LearningParameters parameters =
            m_plan.parameters.at(static_cast<double>(m_trace.episodes) / m_plan.episodes);
        if (const int episode = m_trace.episodes + 1; isRecorded(episode, m_plan.episodes)) {
            UpdateRecorder recorder(*m_environment, m_table, m_picture, episode);
            learnFromEpisode(*m_environment, m_table, parameters, m_rng, recorder);
            std::ranges::copy(recorder.updates(), std::back_inserter(m_trace.updates));
        } else {
            NoLearningTracer untraced;
            learnFromEpisode(*m_environment, m_table, parameters, m_rng, untraced);
        }
        ++m_trace.episodes;
        return m_environment->score();
    }

    /// Every test plays the same episodes, so the curve follows the policy rather than the luck.
    double test()
    {
        Rng ties(seedOf(m_plan, Stream::Choices, 1));
        double sum = 0;
        for (int index = 0; index < m_trace.testEpisodes; ++index) {
            prepare(Stream::Tests, index);
            followGreedyPolicy(*m_environment, m_table, ties);
            sum += m_environment->score();
        }
        return sum / m_trace.testEpisodes;
    }

    const TrainingPlan& m_plan;
    std::stop_token m_stop;
    Rng m_rng;
    std::unique_ptr<Environment> m_environment;
    ValuePicture m_picture;
    ActionValues m_table;
    LearningTrace m_trace;
};

} // namespace

void TrainingPlan::check() const
{
    checkParameters(parameters);
    if (episodes < 1)
        throw InputError(Text("Training needs at least one episode."));
    if (const auto* setup = std::get_if<Setup>(&world)) {
        learningOf(*setup->entry);
        Chance chance(0);
        setup->firstState(chance);
    }
}

Setup trainingSetup(const GameEntry& entry, const Options& rules, const AgentSpec& opponent,
                    int players)
{
    Setup setup{&entry, rules, std::vector<Player>(players, opponent)};
    setup.checkSeats();
    setup.seats.front().reset();
    return setup;
}

TrainingResult train(const TrainingPlan& plan, const std::stop_token& stop,
                     const std::function<void(const LearningTracePtr&)>& report)
{
    plan.check();
    Trainer trainer(plan, stop);
    const int points = std::min(plan.episodes, maxCurvePoints);
    TrainingResult result;
    try {
        for (std::int64_t point = 1; point <= points; ++point) {
            trainer.advanceTo(static_cast<int>(plan.episodes * point / points));
            if (report)
                report(trainer.trace());
        }
        result.trace = trainer.trace();
    } catch (const Cancelled&) {
        result.trace = trainer.trace(); // The table is a usable policy after any update.
    }
    if (const auto* setup = std::get_if<Setup>(&plan.world)) {
        result.policy = std::make_shared<const Policy>(
            Policy{setup->entry->info().id, setup->rules.withoutSecrets(), setup->seatCount(),
                   trainer.table(),
                   Policy::Training{toString(setup->seats.back()), result.trace->episodes,
                                    plan.seed, plan.parameters}});
    }
    return result;
}

} // namespace glasstable
