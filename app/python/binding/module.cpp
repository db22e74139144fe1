#include "app/python/binding/bindings.h"
#include "core/base/strings.h"

namespace glasstable::python {

py::custom_type_setup madeOnlyByEngine()
{
    return py::custom_type_setup([](PyHeapTypeObject* type) {
        type->ht_type.tp_new = [](PyTypeObject* wanted, PyObject*, PyObject*) -> PyObject* {
            return PyErr_Format(PyExc_TypeError,
                                "%s cannot be created directly. Start from glasstable.load().",
                                wanted->tp_name);
        };
    });
}

namespace {

// pybind11 requires a translator to take its argument by value.
// NOLINTNEXTLINE(performance-unnecessary-value-param)
void translateError(std::exception_ptr thrown)
{
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        const py::object type = py::module_::import("glasstable.kit").attr("HostError");
        PyErr_SetObject(type.ptr(), py::str(printable(error.what(), std::string::npos)).ptr());
    }
}

} // namespace
} // namespace glasstable::python

PYBIND11_MODULE(_engine, module)
{
    using namespace glasstable::python;
    module.attr("version") = GLASSTABLE_VERSION;
    py::register_local_exception_translator(translateError);
    bindGame(module);
    bindState(module);
    bindAgents(module);
    bindMatches(module);
}
