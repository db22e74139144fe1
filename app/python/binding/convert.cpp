#include "app/python/binding/convert.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable::python {

py::object toPython(const Json& json)
{
    if (json.is_object()) {
        py::dict object;
        for (const auto& [key, value] : json.get_ref<const Json::object_t&>())
            object[py::str(key)] = toPython(value);
        return object;
    }
    if (json.is_array()) {
        py::list list(json.size());
        for (std::size_t index = 0; index < json.size(); ++index)
            list[index] = toPython(json[index]);
        return list;
    }
    if (json.is_string())
        return py::str(json.get_ref<const std::string&>());
    if (json.is_boolean())
        return py::bool_(json.get<bool>());
    if (json.is_number_unsigned())
        return py::int_(json.get<std::uint64_t>());
    if (json.is_number_integer())
        return py::int_(json.get<std::int64_t>());
    if (json.is_number_float())
        return py::float_(json.get<double>());
    return py::none();
}

JsonDocument parseJson(std::string_view text)
{
    std::vector<JsonDocument> documents = JsonDocument::parseAll(text, {});
    if (documents.size() != 1)
        throw InputError(Text("Each message needs a line of its own."));
    return std::move(documents.front());
}

JsonDocument toJson(const py::handle& value)
{
    const py::object toText = py::module_::import("glasstable.kit").attr("to_json_text");
    return parseJson(toText(value).cast<std::string>());
}

std::optional<Seed> toSeed(const py::handle& value)
{
    if (value.is_none())
        return std::nullopt;
    const auto index = py::reinterpret_steal<py::object>(PyNumber_Index(value.ptr()));
    const Seed seed = index ? PyLong_AsUnsignedLongLong(index.ptr()) : 0;
    if (!PyErr_Occurred())
        return seed;
    PyErr_Clear();
    throw InputError(Text("A seed is a whole number from 0 to 2**64 - 1, not %1.")
                         .arg(py::repr(value).cast<std::string>()));
}

py::list resultsOf(const Outcome& outcome)
{
    // These live as long as the process, because Python may be gone when statics are destroyed.
    static const std::array<py::handle, 3> names{PyUnicode_InternFromString(nameOf(Result::Loss)),
                                                 PyUnicode_InternFromString(nameOf(Result::Draw)),
                                                 PyUnicode_InternFromString(nameOf(Result::Win))};
    py::list results(outcome.seats.size());
    for (std::size_t seat = 0; seat < outcome.seats.size(); ++seat)
        results[seat] = names.at(static_cast<std::size_t>(outcome.seats[seat].result));
    return results;
}

void setPythonError()
{
    try {
        throw;
    } catch (const InputError& error) {
        const py::object type = py::module_::import("glasstable.kit").attr("HostError");
        PyErr_SetString(type.ptr(), printable(error.what(), std::string::npos).c_str());
    } catch (py::error_already_set& error) {
        error.restore();
    } catch (const py::builtin_exception& error) {
        error.set_error();
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& error) {
        PyErr_SetString(PyExc_RuntimeError, error.what());
    }
}

PyObject* refuseCreation(PyTypeObject* type, PyObject* /*arguments*/, PyObject* /*keywords*/)
{
    return PyErr_Format(PyExc_TypeError,
                        "%s cannot be created directly. Start from glasstable.load().",
                        type->tp_name);
}

template <class Number>
NewArray<Number>::NewArray(std::size_t size)
{
    // Importing can release the GIL, so a static's own guard could deadlock with another thread.
    static py::handle zeros;
    if (!zeros)
        zeros = py::object(py::module_::import("numpy").attr("zeros")).release();
    array = zeros(size, py::format_descriptor<Number>::format());
    Py_buffer buffer;
    if (PyObject_GetBuffer(array.ptr(), &buffer, PyBUF_WRITABLE) != 0)
        throw py::error_already_set();
    numbers = {static_cast<Number*>(buffer.buf), size};
    PyBuffer_Release(&buffer);
}

template struct NewArray<float>;
template struct NewArray<std::int8_t>;

} // namespace glasstable::python
