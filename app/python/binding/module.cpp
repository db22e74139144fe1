#include "app/python/binding/bindings.h"

namespace glasstable::python {

py::custom_type_setup madeOnlyByEngine()
{
    return py::custom_type_setup(
        [](PyHeapTypeObject* type) { type->ht_type.tp_new = refuseCreation; });
}

namespace {

void translateError(std::exception_ptr thrown)
{
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const InputError&) {
        setPythonError();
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
