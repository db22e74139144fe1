#include "ai/learning/learned_agent.h"

#include "ai/learning/game_environment.h"
#include "ai/learning/policy.h"
#include "ai/trace/table/table_trace.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace glasstable {
namespace {

using PolicyPtr = std::shared_ptr<const Policy>;

std::string locatePolicy(const GameEntry& entry, const std::string& path)
{
    if (!entry.host.readFile)
        throw InputError(Text("This program cannot read files, so it cannot load a policy."));
    return entry.host.locateFile ? entry.host.locateFile(path, Policy::maxFileMiB) : path;
}

PolicyPtr readPolicy(const GameEntry& entry, const std::string& path)
{
    const std::string text = entry.host.readFile(locatePolicy(entry, path));
    return std::make_shared<const Policy>(Policy::fromFile(text, path, entry));
}

/// A policy file, which is read at most once.
class PolicySource final : public AgentFile::Contents,
                           public std::enable_shared_from_this<PolicySource> {
public:
    /// If `policy` is null, the file is read when it is first needed.
    PolicySource(const GameEntry& entry, AgentFile file, PolicyPtr policy)
        : m_entry(entry), m_file(std::move(file)), m_isRead(policy != nullptr),
          m_policy(std::move(policy))
    {
    }

    std::unique_ptr<Agent> create() const override;

    void checkFits(const Options& rules, int seatCount) const override
    {
        if (m_isRead)
            policyFor(rules, seatCount);
    }

    const GameEntry& entry() const { return m_entry; }

    /// Throws InputError.
    PolicyPtr policyFor(const Options& rules, int seatCount) const
    {
        const std::scoped_lock lock(m_guard);
        if (!m_policy)
            m_policy = readAgain();
        try {
            m_policy->checkFits(rules, seatCount);
        } catch (const InputError& error) {
            throw error.inFile(m_file.path);
        }
        return m_policy;
    }

private:
    PolicyPtr readAgain() const
    {
        Text cause = Text("The file has changed since the game was set up.");
        try {
            if (PolicyPtr policy = readPolicy(m_entry, m_file.path);
                policy->digest() == m_file.digest)
                return policy;
        } catch (const InputError& error) {
            cause = error.cause();
        }
        throw InputError(Text("The learned agent needs its policy, %1. %2 Put the original file "
                              "back, or give the seat to another agent.")
                             .arg(printable(m_file.path, 500))
                             .arg(cause));
    }

    const GameEntry& m_entry;
    AgentFile m_file;
    /// Whether the file was read at the start.
    bool m_isRead;
    mutable std::mutex m_guard;
    mutable PolicyPtr m_policy;
};

class LearnedAgent final : public Agent {
public:
    explicit LearnedAgent(std::shared_ptr<const PolicySource> source) : m_source(std::move(source))
    {
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        const PolicyPtr policy = m_source->policyFor(*observation.rules, observation.seatCount);
        const Learning& learning = learningOf(m_source->entry());
        std::vector<std::string> features;
        features.reserve(observation.moves.size());
        for (const std::string& move : observation.moves)
            features.push_back(learning.features(*observation.view, move));
        const std::vector<double> values = valuesOf(features, policy->values);
        Rng rng(observation.seed);
        const std::size_t chosen = greedyAction(values, rng);

        Decision decision{observation.moves[chosen], {}, values.size()};
        const Text pattern =
            std::ranges::count(values, values[chosen]) > 1
                ? Text("Picks %1 at random from the moves that share the highest Q-value, %2.")
                : Text("Chooses %1, because it has the highest Q-value, %2.");
        decision.reason = pattern.arg(phraseOf(decision.move, observation))
                              .arg(Number::withSign(values[chosen], decimals));
        if (job.tracing)
            decision.traces = {traceOf(observation, features, *policy, chosen)};
        return decision;
    }

private:
    static constexpr int decimals = 3;

    static Text phraseOf(const std::string& move, const Observation& observation)
    {
        return observation.game->describe(*observation.rules, observation.seatCount, move);
    }

    TracePtr traceOf(const Observation& observation, const std::vector<std::string>& features,
                     const Policy& policy, std::size_t chosen) const
    {
        auto table = std::make_shared<TableTrace>();
        // The position after a move may depend on hidden cards, so a preview of it is sampled.
        table->heading = {Text("Q-values"),
                          std::make_shared<const Json>(observation.view->toJson()),
                          m_source->entry().info().hidesChoices, Observers::of(observation.seat)};
        table->scoreTitle = Text("Q-value");
        table->explanation = Text::sentences(
            {Text("A Q-value is the reward that the agent has learned to expect after a move: +1 "
                  "for a win and -1 for a loss."),
             learningOf(m_source->entry()).featuresMeaning});
        table->tieBreak = Text("A tie is broken at random.");
        for (std::size_t index = 0; index < features.size(); ++index) {
            const std::string& move = observation.moves[index];
            const auto found = policy.values.find(features[index]);
            const ActionValue entry = found == policy.values.end() ? ActionValue() : found->second;
            const Text remark = entry.updates == 0 ? Text("Never tried in training · features: %1")
                                                   : Text("Updates: %2 · features: %1");
            table->rows.insert(index == chosen ? table->rows.begin() : table->rows.end(),
                               {{move, move, phraseOf(move, observation)},
                                Number::withSign(entry.value, decimals),
                                remark.arg(features[index]).arg(entry.updates)});
        }
        table->rank();
        return table;
    }

    std::shared_ptr<const PolicySource> m_source;
};

std::unique_ptr<Agent> PolicySource::create() const
{
    return std::make_unique<LearnedAgent>(shared_from_this());
}

AgentFile openPolicy(const GameEntry& entry, const AgentFile& named)
{
    learningOf(entry);
    if (named.path.empty())
        throw InputError(Text("Name the policy's file, as in \"learned:file=policy.json\". The "
                              "train command writes such a file."));
    AgentFile file = named;
    PolicyPtr policy;
    if (named.digest.empty()) {
        policy = readPolicy(entry, named.path);
        file = {locatePolicy(entry, named.path), policy->digest()};
    }
    file.contents = std::make_shared<const PolicySource>(entry, file, policy);
    return file;
}

} // namespace

const AgentType& learnedAgentType()
{
    static const AgentType type{
        .name = "learned",
        .title = Text("Learned"),
        .help =
            Text("Plays the move with the highest Q-value in a policy that Q-learning trained."),
        .parameters = {},
        .create = {},
        .open = openPolicy};
    return type;
}

} // namespace glasstable
