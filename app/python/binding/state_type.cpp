#include "app/python/binding/state_type.h"

#include <nlohmann/json.hpp>

namespace glasstable::python {
namespace {

struct StateContents {
    GameState state;
    // In a request, a state keeps the `moves` and the `view` that it gave, as the starter kit does,
    // because agents sort the moves in place. Other states give copies, so nothing can change them.
    py::object moves = {};
    py::object view = {};
    Py_hash_t hash = -1;
};

struct StateObject {
    PyObject head;
    StateContents contents;
};

PyTypeObject*& stateType()
{
    static PyTypeObject* type = nullptr;
    return type;
}

StateContents& contentsOf(PyObject* self)
{
    return reinterpret_cast<StateObject*>(self)->contents;
}

/// Returns what `work` returns as a new reference, or null with Python's error set.
template <class Work>
PyObject* guarded(Work work)
{
    try {
        return work().release().ptr();
    } catch (...) {
        setPythonError();
        return nullptr;
    }
}

template <class Make>
PyObject* copyOrKept(const GameState& state, py::object& kept, Make make)
{
    return guarded([&]() -> py::object {
        if (!state.isInRequest())
            return make();
        if (!kept)
            kept = make();
        return kept;
    });
}

PyObject* getActor(PyObject* self, void* /*closure*/)
{
    const std::optional<Seat> seat = contentsOf(self).state.state().actor();
    return seat ? PyLong_FromLong(*seat) : py::none().release().ptr();
}

PyObject* getMoves(PyObject* self, void* /*closure*/)
{
    StateContents& own = contentsOf(self);
    return copyOrKept(own.state, own.moves, [&] { return py::cast(own.state.moves()); });
}

PyObject* getView(PyObject* self, void* /*closure*/)
{
    StateContents& own = contentsOf(self);
    return copyOrKept(own.state, own.view,
                      [&] { return toPython(own.state.state().view(Observers::all())->toJson()); });
}

/// A method's arguments, as METH_FASTCALL passes them.
struct Call {
    PyObject* const* values;
    Py_ssize_t positionalCount;
    PyObject* keywords;

    /// Returns the method's only parameter, or None if it was not given.
    py::handle only(const char* name) const
    {
        const Py_ssize_t count = positionalCount + (keywords ? PyTuple_Size(keywords) : 0);
        const bool isMisnamed =
            count == 1 && positionalCount == 0
            && PyUnicode_CompareWithASCIIString(PyTuple_GetItem(keywords, 0), name) != 0;
        if (count > 1 || isMisnamed)
            throw py::type_error(std::string("This method takes only one argument: ") + name);
        return count == 1 ? *values : Py_None;
    }
};

PyObject* callApply(PyObject* self, PyObject* const* values, Py_ssize_t count, PyObject* keywords)
{
    return guarded([&]() -> py::object {
        const py::handle move = Call{values, count, keywords}.only("move");
        if (!PyUnicode_Check(move.ptr()))
            return py::module_::import("glasstable.agents")
                .attr("apply_answer")(py::handle(self), move);
        Py_ssize_t size = 0;
        const char* text = PyUnicode_AsUTF8AndSize(move.ptr(), &size);
        if (!text)
            throw py::error_already_set();
        return toPython(contentsOf(self).state.after({text, static_cast<std::size_t>(size)}));
    });
}

PyObject* callPlayout(PyObject* self, PyObject* const* values, Py_ssize_t count, PyObject* keywords)
{
    return guarded([&] {
        const std::optional<Seed> seed = toSeed(Call{values, count, keywords}.only("seed"));
        return resultsOf(contentsOf(self).state.playout(seed));
    });
}

Py_hash_t hashState(PyObject* self)
{
    StateContents& own = contentsOf(self);
    if (own.hash == -1) {
        const std::string text = own.state.state().view(Observers::all())->toJson().dump();
        own.hash = static_cast<Py_hash_t>(std::hash<std::string>()(text) >> 1U);
    }
    return own.hash;
}

PyObject* compareStates(PyObject* self, PyObject* object, int comparison)
{
    const GameState& state = contentsOf(self).state;
    const GameState* other = stateIn(object);
    if (!other || (comparison != Py_EQ && comparison != Py_NE))
        return py::handle(Py_NotImplemented).inc_ref().ptr();
    const bool areEqual =
        state.table() == other->table()
        && state.state().view(Observers::all())->equals(*other->state().view(Observers::all()));
    return py::bool_(areEqual == (comparison == Py_EQ)).release().ptr();
}

void destroyState(PyObject* self)
{
    std::destroy_at(&contentsOf(self));
    PyObject_Free(self);
    py::handle(reinterpret_cast<PyObject*>(stateType())).dec_ref();
}

template <class Function>
PyMethodDef fastMethod(const char* name, Function* function, const char* help)
{
    return {name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(function)),
            METH_FASTCALL | METH_KEYWORDS, help};
}

template <class Function>
PyType_Slot slotOf(int slot, Function* function)
{
    return {slot, reinterpret_cast<void*>(function)};
}

} // namespace

py::handle makeStateType()
{
    static std::array<PyGetSetDef, 4> properties{{
        {"actor", getActor, nullptr, "The seat that is to move, or None at the end.", nullptr},
        {"moves", getMoves, nullptr, "The legal moves.", nullptr},
        {"view", getView, nullptr, "The position, with every card face up.", nullptr},
    }};
    static std::array<PyMethodDef, 3> methods{
        fastMethod("apply", callApply, "Returns the state after a move or an Answer."),
        fastMethod("playout", callPlayout, "Plays at random to the end, and returns the results.")};
    std::array<PyType_Slot, 7> slots{
        slotOf(Py_tp_new, refuseCreation),       slotOf(Py_tp_dealloc, destroyState),
        slotOf(Py_tp_hash, hashState),           slotOf(Py_tp_richcompare, compareStates),
        slotOf(Py_tp_getset, properties.data()), slotOf(Py_tp_methods, methods.data())};
    PyType_Spec spec{"glasstable._engine.State", sizeof(StateObject), 0, Py_TPFLAGS_DEFAULT,
                     slots.data()};
    PyObject* type = PyType_FromSpec(&spec);
    if (!type)
        throw py::error_already_set();
    stateType() = reinterpret_cast<PyTypeObject*>(type);
    return type;
}

py::object toPython(GameState state)
{
    auto object = py::reinterpret_steal<py::object>(PyType_GenericAlloc(stateType(), 0));
    if (!object)
        throw py::error_already_set();
    new (&contentsOf(object.ptr())) StateContents{std::move(state)};
    return object;
}

const GameState* stateIn(py::handle object)
{
    return Py_TYPE(object.ptr()) == stateType() ? &contentsOf(object.ptr()).state : nullptr;
}

} // namespace glasstable::python
