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

py::object scoresOf(const GameState& self)
{
    if (self.state().actor())
        return py::none();
    py::list scores;
    for (const SeatOutcome& seat : self.state().outcome().seats)
        scores.append(seat.points);
    return scores;
}

py::object finalResultsOf(const GameState& self)
{
    if (self.state().actor())
        return py::none();
    return resultsOf(self.state().outcome());
}

py::list outcomesOf(const GameState& self, std::string_view move, const py::object& seed)
{
    py::list pairs;
    for (auto& outcome : self.outcomes(move, toSeed(seed)))
        pairs.append(py::make_tuple(outcome.probability, std::move(outcome.view)));
    return pairs;
}

py::object observationOf(const GameState& self, std::int64_t wanted)
{
    const Seat seat = self.table().checkedSeat(wanted);
    const Encoding& encoding = self.table().encoding();
    const NewArray<float> observation(sizeOf(encoding.observationLayout()));
    encoding.observe(*self.viewOf(seat), seat, observation.numbers);
    return observation.array;
}

py::object maskOf(const GameState& self, std::optional<std::int64_t> seat)
{
    const NewArray<std::int8_t> mask(self.table().encoding().actionCount());
    if (!seat || self.state().actor() == self.table().checkedSeat(*seat)) {
        for (const int action : self.actions())
            mask.numbers[action] = 1;
    }
    return mask.array;
}

py::object featuresOf(const GameState& self)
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

const std::string& moveOfAction(const GameState& self, std::int64_t action)
{
    const auto found = std::ranges::find(self.actions(), action);
    if (found == self.actions().end())
        throw InputError(Text("Action %1 is not legal now. Choose one that the action mask allows.")
                             .arg(std::to_string(action)));
    return self.moves()[found - self.actions().begin()];
}

/// Adds methods and properties to a type that pybind11 did not create.
class Members {
public:
    explicit Members(py::handle type) : m_type(type) {}

    template <class Function, class... Extras>
    const Members& method(const char* name, Function function, const Extras&... extras) const
    {
        m_type.attr(name) =
            py::cpp_function(function, py::name(name), py::is_method(m_type), extras...);
        return *this;
    }

    template <class Function>
    const Members& property(const char* name, Function function) const
    {
        m_type.attr(name) = packageFunction("builtins", "property")(py::cpp_function(function));
        return *this;
    }

private:
    py::handle m_type;
};

void bindSearching(const Members& state)
{
    state.property("scores", scoresOf)
        .property("results", finalResultsOf)
        .method("outcomes", outcomesOf, "move"_a, "seed"_a = py::none(),
                "Returns each way in which a move can turn out, given what the mover knows.")
        .method(
            "sample",
            [](const GameState& self, std::int64_t seat, const py::object& seed) {
                return self.sample(self.table().checkedSeat(seat), toSeed(seed));
            },
            "seat"_a, "seed"_a = py::none(),
            "Returns a determinization: the cards that the seat cannot see are dealt again.")
        .method(
            "view_of",
            [](const GameState& self, std::int64_t seat) {
                return toPython(self.viewOf(self.table().checkedSeat(seat))->toJson());
            },
            "seat"_a, "Returns what one seat knows. A hidden card is None.");
}

void bindLearning(const Members& state)
{
    state.method("observe", observationOf, "seat"_a, "Returns a vector of what one seat knows.")
        .property("actions", [](const GameState& self) { return self.actions(); })
        .method("mask", maskOf, "seat"_a = py::none(), "Returns 1 for each legal action id.")
        .method("features", featuresOf, "Returns a row of numbers for each of the legal moves.")
        .method("move_of", moveOfAction, "action"_a, "Returns the move of a legal action id.");
}

void bindRecording(const Members& state)
{
    state.property("game", [](const GameState& self) { return self.table(); })
        .property("ply", [](const GameState& self) { return self.ply(); })
        .property("previous", [](const GameState& self) { return self.previous(); })
        .property("move",
                  [](const GameState& self) {
                      return self.lastMove().empty() ? std::nullopt
                                                     : std::optional(self.lastMove());
                  })
        .property("probability", [](const GameState& self) { return self.probability(); })
        .method("_game_file", [](const GameState& self) { return toGameFile(self.timeline()); })
        .method(
            "save",
            [](const py::object& self, const py::object& path) {
                packageFunction("glasstable.games", "save")(self, path);
            },
            "path"_a, "Saves the game up to here, with its traces, as a file for the window.")
        .method("__reduce__",
                [](const GameState& self) {
                    return py::make_tuple(packageFunction("glasstable.games", "unpickle"),
                                          py::make_tuple(toGameFile(self.timeline())));
                })
        .method("__copy__", [](const py::object& self) { return self; })
        .method("__deepcopy__", [](const py::object& self, const py::object&) { return self; });
    for (const auto& [method, function] :
         {std::pair("__repr__", "text_of"), std::pair("_repr_png_", "picture_of")}) {
        state.method(method, [name = function](const py::object& self) {
            return packageFunction("glasstable.display", name)(self);
        });
    }
}

} // namespace

void bindState(py::module_& module)
{
    const py::handle type = makeStateType();
    module.attr("State") = type;
    const Members state(type);
    bindSearching(state);
    bindLearning(state);
    bindRecording(state);
}

} // namespace glasstable::python
