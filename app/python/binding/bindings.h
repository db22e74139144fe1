#pragma once

#include "app/python/binding/convert.h"
#include "app/python/binding/game_state.h"

// The parts of the module glasstable._engine. glasstable/_engine.pyi documents each function.
namespace glasstable::python {

void bindGame(py::module_& module);
void bindState(py::module_& module);
void bindAgents(py::module_& module);
void bindMatches(py::module_& module);

/// The object behind Python's `State`.
struct StateObject : GameState {
    explicit StateObject(GameState state) : GameState(std::move(state)) {}

    // Python's `moves` and `view`, if they are kept.
    py::object keptMoves = {};
    py::object keptView = {};
    std::optional<std::size_t> hash = {};
};

/// Stops Python from making an object of this class that the engine has not filled in.
py::custom_type_setup madeOnlyByEngine();

} // namespace glasstable::python
