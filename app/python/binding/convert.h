#pragma once

#include "core/base/json_document.h"
#include "core/base/rng.h"
#include "core/match/seat.h"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

// Values as they cross between Python and the engine.
namespace glasstable::python {

namespace py = pybind11;

py::object toPython(const Json& json);
/// Throws InputError unless `text` is one JSON value.
JsonDocument parseJson(std::string_view text);
/// Converts dictionaries, lists, strings and numbers, NumPy's included.
JsonDocument toJson(const py::handle& value);

/// Returns nothing for None. Throws InputError unless the value is a whole number of 64 bits.
std::optional<Seed> toSeed(const py::handle& value);

/// Each seat's "win", "draw" or "loss".
py::list resultsOf(const Outcome& outcome);

/// Raises the exception that is being handled in Python. An InputError becomes a HostError.
void setPythonError();
/// The `tp_new` of a type whose objects only the engine can fill in. It raises TypeError.
PyObject* refuseCreation(PyTypeObject* type, PyObject* arguments, PyObject* keywords);

/// A NumPy array of zeros that the engine fills in. Only Python's buffer protocol is used, so one
/// build of the package works with every version of NumPy.
template <class Number>
struct NewArray {
    explicit NewArray(std::size_t size);

    py::object array;
    std::span<Number> numbers;
};

} // namespace glasstable::python
