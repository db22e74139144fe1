#pragma once

#include "app/python/binding/state_type.h"

// The parts of the module glasstable._engine. glasstable/_engine.pyi documents each function.
namespace glasstable::python {

void bindGame(py::module_& module);
void bindState(py::module_& module);
void bindAgents(py::module_& module);
void bindMatches(py::module_& module);

/// Stops Python from making an object of this class that the engine has not filled in.
py::custom_type_setup madeOnlyByEngine();

} // namespace glasstable::python
