#pragma once

#include "app/python/binding/convert.h"
#include "app/python/binding/game_state.h"

// Python's `State`. A search calls it at every node, and pybind11's dispatch and its registry of
// objects would take longer than the rules do. So the type and its busiest methods are written with
// Python's C API, and bind_state.cpp adds the other methods with pybind11.
namespace glasstable::python {

/// Creates the type. Call this once.
py::handle makeStateType();
py::object toPython(GameState state);
/// Returns null if the object is not a State.
const GameState* stateIn(py::handle object);

} // namespace glasstable::python

/// Lets a bound function take a `const GameState&`, and return a `GameState`.
template <>
class pybind11::detail::type_caster<glasstable::python::GameState> {
public:
    using GameState = glasstable::python::GameState;
    template <class>
    using cast_op_type = const GameState&; // NOLINT(readability-identifier-naming): pybind11's name
    static constexpr auto name = const_name("State");

    bool load(handle object, bool /*convert*/)
    {
        m_state = glasstable::python::stateIn(object);
        return m_state != nullptr;
    }
    static handle cast(GameState state, return_value_policy /*policy*/, handle /*parent*/)
    {
        return glasstable::python::toPython(std::move(state)).release();
    }
    explicit(false) operator const GameState&() const { return *m_state; }

private:
    const GameState* m_state = nullptr;
};
