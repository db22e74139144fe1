#include "ai/evaluation/debug/probe.h"

#include "ai/evaluation/printed_output.h"
#include "ai/trace/kinds/read_traces.h"
#include "core/match/timeline.h"

namespace glasstable {

Text testConnection(const GameEntry& entry, const Options& rules, const AgentSpec& agent,
                    const Job& job, Seed seed)
{
    Setup setup = Setup::parse(entry, {}, {}, seed);
    setup.rules = rules.withoutSecrets();
    Timeline game(setup);
    while (game.state().legalMoves().size() == 1)
        game.play(game.state().legalMoves().front(), Chooser::nobody());

    const std::unique_ptr<Agent> running = agent.create();
    const Decision decision =
        running->decide(game.observation(game.current(), game.state().actor().value()),
                        {.tracing = true, .stop = job.stop});
    running->dismiss();
    requireReadableTraces(decision);

    std::vector<Text> kinds;
    kinds.reserve(decision.traces.size());
    for (const TracePtr& trace : decision.traces)
        kinds.push_back(Text::plain(std::string(trace->kind())));
    const Text verdict = Text::sentences(
        {Text("The connection works: the agent chose %1.").arg(setup.describe(decision.move)),
         decision.exchange ? Text("The answer took %1 ms, including the time to start the program.")
                                 .arg(decision.exchange->milliseconds)
                           : Text(),
         kinds.empty() ? Text("The agent sent no trace.")
                       : Text("The agent sent these traces: %1.").arg(Text::list(kinds))});
    return Text::lines(
        {verdict, decision.exchange ? lastPrintedLines(*decision.exchange) : Text()});
}

} // namespace glasstable
