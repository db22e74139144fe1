#include "ai/trace/kinds/move_values.h"
#include "ai/trace/kinds/trace_export.h"
#include "app/python/binding/bindings.h"
#include "app/python/binding/function_agent.h"
#include "app/python/binding/interrupts.h"
#include "core/match/turn.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace glasstable::python {
namespace {

/// A decision, and the state that it was made in.
struct MadeTurn {
    GameState state;
    Turn turn;
};

/// One agent in one seat. It keeps the agent's caches, or its process, from turn to turn.
class SeatedAgent {
public:
    /// `function` is None for an agent that `spec` describes in full.
    SeatedAgent(const Table& table, const std::string& spec, py::object function)
        : m_entry(table.setup().entry), m_spec(m_entry->agent(spec).approved()),
          m_function(std::move(function))
    {
        if (m_spec.file)
            m_spec.file->contents->checkFits(table.setup().rules, table.setup().seatCount());
    }

    MadeTurn decide(const GameState& state, const py::object& seed, bool tracing, bool isOneOfMany)
    {
        if (state.table().setup().entry != m_entry)
            throw py::value_error("This agent was seated in another game.");
        const Seed gameSeed = toSeed(seed).value_or(state.seed());
        const Observation observation = state.observation(gameSeed);
        // Another thread may ask meanwhile. It then finds no agent here, and makes its own.
        std::unique_ptr<Agent> agent = std::move(m_agent);
        if (!agent && !m_function.is_none())
            agent = std::make_unique<FunctionAgent>(m_function);
        Turn turn = [&] {
            const py::gil_scoped_release unlocked;
            const Job job{
                .tracing = tracing, .progress = InterruptCheck(), .isOneOfMany = isOneOfMany};
            return takeTurn(m_spec, observation, job, &agent);
        }();
        m_agent = std::move(agent);
        if (gameSeed != state.seed())
            storeTraces(turn);
        return {state, std::move(turn)};
    }

private:
    /// The window runs a built-in agent again with the game's seed, to show its traces. A decision
    /// from another seed cannot be repeated in that way, so its traces go into the game file.
    void storeTraces(Turn& turn) const
    {
        if (turn.chooser.forced || m_spec.program || !m_function.is_none())
            return;
        Json traces = Json::array();
        for (const TracePtr& trace : turn.decision.traces)
            traces.push_back(trace->toJson());
        turn.chooser = {.agent = m_entry->agent("python:" + m_spec.type->name),
                        .exchange = std::make_shared<Exchange>(Exchange{.traces = traces.dump()})};
    }

    const GameEntry* m_entry;
    AgentSpec m_spec;
    py::object m_function;
    std::unique_ptr<Agent> m_agent;
};

py::list tracesOf(const MadeTurn& made)
{
    py::list traces;
    for (const TracePtr& trace : made.turn.decision.traces)
        traces.append(toPython(trace->toJson()));
    return traces;
}

std::string traceText(const MadeTurn& made, std::size_t index)
{
    std::ostringstream text;
    printTrace(*made.turn.decision.traces.at(index), text);
    return text.str();
}

} // namespace

void bindAgents(py::module_& module)
{
    py::class_<MadeTurn>(module, "Turn", madeOnlyByEngine())
        .def_property_readonly("move", [](const MadeTurn& made) { return made.turn.decision.move; })
        .def_property_readonly("reason",
                               [](const MadeTurn& made) {
                                   const Decision& decision = made.turn.decision;
                                   return decision.exchange ? decision.exchange->say
                                                            : decision.reason.english();
                               })
        .def("values", [](const MadeTurn& made) { return moveValuesOf(made.turn.decision); })
        .def("traces", tracesOf)
        .def("trace_text", traceText)
        .def("was_made_in", [](const MadeTurn& made,
                               const GameState& state) { return made.state.isSameStep(state); })
        .def("after", [](const MadeTurn& made) {
            return made.state.after(made.turn.decision.move,
                                    std::make_shared<Chooser>(made.turn.chooser));
        });

    py::class_<SeatedAgent>(module, "SeatedAgent", madeOnlyByEngine())
        .def("decide", &SeatedAgent::decide);
    module.def("seat", [](const Table& table, const std::string& spec, py::object function) {
        return SeatedAgent(table, spec, std::move(function));
    });
}

} // namespace glasstable::python
