#pragma once

#include "core/match/agent.h"

// What we tell an agent in another program. All of it comes from a Situation, which holds no
// secret.
namespace glasstable {

inline constexpr int protocolVersion = 1;

Json eventsJson(const Situation& situation);
Json requestOf(const Situation& situation, std::int64_t id = 1,
               int timeLimitMs = Program::noTimeLimitMs, bool wantsTraces = true);

/// Plays the rules for a program that searches. Every state stems from a sample of its seat's view,
/// or from a position of its own making. The situation must outlive it.
class RulesDesk {
public:
    static constexpr std::size_t mostStates = 100'000;

    explicit RulesDesk(const Situation& situation);

    /// A question that cannot be answered gets a reply with an "error".
    Json reply(const JsonField& ask);

private:
    std::size_t stateFor(const JsonField& ask);

    const Situation& m_situation;
    Rng m_samples;
    Rng m_luck;
    std::vector<StatePtr> m_states;
};

} // namespace glasstable
