#include "app/python/binding/bindings.h"
#include "core/match/game_file.h"

#include <nlohmann/json.hpp>

namespace glasstable::python {
namespace {

using namespace py::literals;

py::object packageFunction(const char* module, const char* name)
{
    return py::module_::import(module).attr(name);
}

/// A state gives a new copy of its moves or its view each time, so that nothing can change it. In
/// a request it keeps them, as the starter kit does, because agents sort the moves in place.
template <class Make>
py::object copyOrKept(const StateObject& self, py::object& kept, Make make)
{
    if (!self.isInRequest())
        return make();
    if (!kept)
        kept = make();
    return kept;
}

py::object movesOf(StateObject& self)
{
    return copyOrKept(self, self.keptMoves, [&] { return py::cast(self.moves()); });
}

py::object wholeViewOf(StateObject& self)
{
    return copyOrKept(self, self.keptView,
                      [&] { return toPython(self.state().view(Observers::all())->toJson()); });
}

py::object scoresOf(const StateObject& self)
{
    if (self.state().actor())
        return py::none();
    py::list scores;
    for (const SeatOutcome& seat : self.state().outcome().seats)
        scores.append(seat.points);
    return scores;
}

py::object finalResultsOf(const StateObject& self)
{
    if (self.state().actor())
        return py::none();
    return resultsOf(self.state().outcome());
}

py::object applyMove(const py::object& self, const py::object& move)
{
    if (!py::isinstance<py::str>(move))
        return packageFunction("glasstable.agents", "apply_answer")(self, move);
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(move.ptr(), &size);
    if (!text)
        throw py::error_already_set();
    return py::cast(
        StateObject(self.cast<const StateObject&>().after({text, static_cast<std::size_t>(size)})));
}

py::list outcomesOf(const StateObject& self, std::string_view move, const py::object& seed)
{
    py::list pairs;
    for (auto& outcome : self.outcomes(move, toSeed(seed)))
        pairs.append(py::make_tuple(outcome.probability, StateObject(std::move(outcome.view))));
    return pairs;
}

std::size_t hashOf(StateObject& self)
{
    if (!self.hash)
        self.hash = std::hash<std::string>()(self.state().view(Observers::all())->toJson().dump());
    return self.hash.value_or(0);
}

bool areEqual(const StateObject& self, const StateObject& other)
{
    return self.table() == other.table()
           && self.state().view(Observers::all())->equals(*other.state().view(Observers::all()));
}

py::object observationOf(const StateObject& self, std::int64_t wanted)
{
    const Seat seat = self.table().checkedSeat(wanted);
    const Encoding& encoding = self.table().encoding();
    const NewArray<float> observation(sizeOf(encoding.observationLayout()));
    encoding.observe(*self.viewOf(seat), seat, observation.numbers);
    return observation.array;
}

py::object maskOf(const StateObject& self, std::optional<std::int64_t> seat)
{
    const NewArray<std::int8_t> mask(self.table().encoding().actionCount());
    if (!seat || self.state().actor() == self.table().checkedSeat(*seat)) {
        for (const int action : self.actions())
            mask.numbers[action] = 1;
    }
    return mask.array;
}

py::object featuresOf(const StateObject& self)
{
    const Encoding& encoding = self.table().encoding();
    const std::size_t width = sizeOf(encoding.featureLayout());
    const std::vector<std::string>& moves = self.moves();
    const NewArray<float> rows(moves.size() * width);
    const Seat seat = self.state().actor().value_or(0);
    const ViewPtr view = self.viewOf(seat);
    for (std::size_t row = 0; row < moves.size(); ++row)
        encoding.describeMove(*view, seat, moves[row], rows.numbers.subspan(row * width, width));
    return rows.array.attr("reshape")(moves.size(), width);
}

const std::string& moveOfAction(const StateObject& self, std::int64_t action)
{
    const auto found = std::ranges::find(self.actions(), action);
    if (found == self.actions().end())
        throw InputError(Text("Action %1 is not legal now. Choose one that the action mask allows.")
                             .arg(std::to_string(action)));
    return self.moves()[found - self.actions().begin()];
}

void bindSearching(py::class_<StateObject>& state)
{
    state
        .def_property_readonly("actor",
                               [](const StateObject& self) { return self.state().actor(); })
        .def_property_readonly("moves", movesOf)
        .def_property_readonly("view", wholeViewOf)
        .def_property_readonly("scores", scoresOf)
        .def_property_readonly("results", finalResultsOf)
        .def("apply", applyMove, "move"_a,
             "Returns the state after a move or an Answer. This state does not change.")
        .def("outcomes", outcomesOf, "move"_a, "seed"_a = py::none(),
             "Returns each way in which a move can turn out, given what the mover knows.")
        .def(
            "sample",
            [](const StateObject& self, std::int64_t seat, const py::object& seed) {
                return StateObject(self.sample(self.table().checkedSeat(seat), toSeed(seed)));
            },
            "seat"_a, "seed"_a = py::none(),
            "Returns a determinization: the cards that the seat cannot see are dealt again.")
        .def(
            "playout",
            [](const StateObject& self, const py::object& seed) {
                return resultsOf(self.playout(toSeed(seed)));
            },
            "seed"_a = py::none(), "Plays random moves to the end, and returns each seat's result.")
        .def(
            "view_of",
            [](const StateObject& self, std::int64_t seat) {
                return toPython(self.viewOf(self.table().checkedSeat(seat))->toJson());
            },
            "seat"_a, "Returns what one seat knows. A hidden card is None.")
        .def("__hash__", hashOf)
        .def("__eq__", areEqual, py::is_operator());
}

void bindLearning(py::class_<StateObject>& state)
{
    state.def("observe", observationOf, "seat"_a, "Returns a vector of what one seat knows.")
        .def_property_readonly("actions", [](const StateObject& self) { return self.actions(); })
        .def("mask", maskOf, "seat"_a = py::none(), "Returns 1 for each legal action id, else 0.")
        .def("features", featuresOf, "Returns a row of numbers for each of the legal moves.")
        .def("move_of", moveOfAction, "action"_a, "Returns the move that an action id stands for.");
}

void bindRecording(py::class_<StateObject>& state)
{
    state.def_property_readonly("game", [](const StateObject& self) { return self.table(); })
        .def_property_readonly("ply", [](const StateObject& self) { return self.ply(); })
        .def_property_readonly("previous",
                               [](const StateObject& self) -> std::optional<StateObject> {
                                   if (auto earlier = self.previous())
                                       return StateObject(std::move(*earlier));
                                   return std::nullopt;
                               })
        .def_property_readonly("last_move",
                               [](const StateObject& self) {
                                   return self.ply() == 0 ? std::nullopt
                                                          : std::optional(self.lastMove());
                               })
        .def("_game_file", [](const StateObject& self) { return toGameFile(self.timeline()); })
        .def(
            "save",
            [](const py::object& self, const py::object& path) {
                packageFunction("glasstable.games", "save")(self, path);
            },
            "path"_a, "Saves the game up to here, with its traces, as a file for the window.")
        .def("__reduce__",
             [](const StateObject& self) {
                 return py::make_tuple(packageFunction("glasstable.games", "unpickle"),
                                       py::make_tuple(toGameFile(self.timeline())));
             })
        .def("__copy__", [](const py::object& self) { return self; })
        .def("__deepcopy__", [](const py::object& self, const py::object&) { return self; });
    for (const auto& [method, function] :
         {std::pair("__repr__", "text_of"), std::pair("_repr_png_", "picture_of")}) {
        state.def(method, [name = function](const py::object& self) {
            return packageFunction("glasstable.display", name)(self);
        });
    }
}

} // namespace

void bindState(py::module_& module)
{
    py::class_<StateObject> state(module, "State", madeOnlyByEngine(),
                                  "An immutable position, with every card face up.");
    bindSearching(state);
    bindLearning(state);
    bindRecording(state);
}

} // namespace glasstable::python
