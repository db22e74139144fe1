#include "app/catalog.h"
#include "app/platform/files.h"
#include "app/platform/output_file.h"
#include "app/python/binding/bindings.h"
#include "core/base/seeds.h"
#include "core/match/case_file.h"
#include "core/match/game_file.h"

#include <nlohmann/json.hpp>

#include <pybind11/stl/filesystem.h>

namespace glasstable::python {
namespace {

using namespace py::literals;

/// `typed` holds rules as `--rule` takes them, and `stored` as a game file holds them.
Table loadTable(const std::string& id, std::optional<int> players,
                const std::vector<std::string>& typed, const py::dict& stored)
{
    Setup setup = Setup::parse(catalog().find(id), typed, {}, 0);
    setup.rules.read(toJson(stored).root());
    constexpr int maxSeats = 1000;
    setup.seats.resize(std::clamp(players.value_or(setup.seatCount()), 0, maxSeats));
    setup.seats.assign(setup.seats.size(), Player());
    Table table(setup);
    Chance chance(Seed{0});
    setup.firstState(chance); // Some rules cannot be combined, and only a deal finds that out.
    return table;
}

GameState startGame(const Table& table, const py::object& seed)
{
    Setup setup = table.setup();
    setup.seed = seed.is_none() ? freshSeed() : toSeed(seed).value();
    return GameState(table, Timeline(std::move(setup)));
}

/// A position that lists its players or its hands decides the number of seats.
GameState startFrom(const Table& table, const py::object& position, const py::object& seed)
{
    Json described{{"game", table.info().id},
                   {"rules", table.setup().rules.toJson()},
                   {"position", toJson(position).root().json()}};
    const JsonField field(described["position"], "position");
    if (table.info().minSeats != table.info().maxSeats && !field.find("players")
        && !field.find("hands") && !field.find("seats"))
        described["position"]["players"] = table.setup().seatCount();
    Setup setup = readPosition(JsonField(described), catalog(), toSeed(seed)).setup();
    setup.seats.assign(setup.seats.size(), Player());
    const Table own(setup);
    return GameState(own == table ? table : own, Timeline(std::move(setup)));
}

py::list fieldsOf(const Encoding::Layout& layout)
{
    py::list fields;
    int start = 0;
    for (const auto& [name, size, meaning] : layout) {
        fields.append(py::make_tuple(name, py::slice(start, start + size, 1), meaning));
        start += size;
    }
    return fields;
}

GameState readState(const std::string& text, const std::string& fileName)
{
    const Timeline game = isGameFile(text, fileName)
                              ? fromGameFile(text, fileName, catalog())
                              : readCases(text, fileName, catalog()).front().timeline;
    return GameState(Table(game.setup()), game);
}

/// The rules, as an agent meets them in one request.
class RequestRules {
public:
    explicit RequestRules(const std::string& request)
        : RequestRules(readCases(request, "request", catalog()).front())
    {
    }

    GameState sample() { return stateOf(m_draws->sample(*m_known.view)); }

    GameState position(const py::object& described)
    {
        const JsonDocument document = toJson(described);
        Chance chance = m_draws->nextChance();
        return stateOf(m_known.game->fromPosition(*m_known.rules, m_known.seatCount,
                                                  JsonField(document.root().json(), "position"),
                                                  chance));
    }

private:
    explicit RequestRules(const Case& request)
        : m_table(request.timeline.setup()), m_known(request.observation()),
          m_draws(std::make_shared<SearchDraws>(m_known.seed))
    {
    }

    GameState stateOf(StatePtr state) const
    {
        return GameState(m_table, std::move(state), m_known.seed, m_draws);
    }

    Table m_table;
    Observation m_known;
    std::shared_ptr<SearchDraws> m_draws;
};

void bindEncoding(py::class_<Table>& game)
{
    game.def_property_readonly(
            "observation_size",
            [](const Table& table) { return sizeOf(table.encoding().observationLayout()); })
        .def_property_readonly(
            "observation_fields",
            [](const Table& table) { return fieldsOf(table.encoding().observationLayout()); })
        .def_property_readonly("action_count",
                               [](const Table& table) { return table.encoding().actionCount(); })
        .def_property_readonly("actions_meaning",
                               [](const Table& table) { return table.encoding().actionsMeaning(); })
        .def_property_readonly(
            "feature_size",
            [](const Table& table) { return sizeOf(table.encoding().featureLayout()); })
        .def_property_readonly("feature_fields", [](const Table& table) {
            return fieldsOf(table.encoding().featureLayout());
        });
}

} // namespace

void bindGame(py::module_& module)
{
    py::class_<Table> game(module, "Game", madeOnlyByEngine(),
                           "A game with its rules and its number of players.");
    game.def("start", startGame, "seed"_a = py::none(), "Deals a new game.")
        .def("position", startFrom, "position"_a, "seed"_a = 0,
             "Returns the state for a position. The seed deals whatever it leaves out.")
        .def_property_readonly("id", [](const Table& table) { return table.info().id; })
        .def_property_readonly("players",
                               [](const Table& table) { return table.setup().seatCount(); })
        .def_property_readonly(
            "rules", [](const Table& table) { return toPython(table.setup().rules.toJson()); })
        .def_property_readonly("has_fixed_roles",
                               [](const Table& table) { return table.info().hasFixedRoles; })
        .def_property_readonly(
            "expert",
            [](const Table& table) { return table.setup().entry->strongestAgent().toString(); })
        .def_property_readonly(
            "default_opponent",
            [](const Table& table) { return table.setup().entry->defaultOpponent().toString(); })
        .def(
            "__eq__", [](const Table& table, const Table& other) { return table == other; },
            py::is_operator())
        .def("__hash__",
             [](const Table& table) { return std::hash<std::string>()(table.info().id); })
        .def("__repr__",
             [](const Table& table) {
                 return py::str("<Game {} for {} players>")
                     .format(table.info().id, table.setup().seatCount());
             })
        .def("__reduce__", [](const py::object& self) {
            return py::make_tuple(
                py::module_::import("glasstable.games").attr("load"),
                py::make_tuple(self.attr("id"), self.attr("players"), self.attr("rules")));
        });
    bindEncoding(game);

    py::class_<RequestRules>(module, "RequestRules", madeOnlyByEngine())
        .def("sample", &RequestRules::sample)
        .def("position", &RequestRules::position);

    module.def("rules_of", [](const std::string& request) { return RequestRules(request); });
    module.def("load", loadTable);
    module.def("game_ids", [] {
        py::list ids;
        for (const GameEntry& entry : catalog().games)
            ids.append(entry.info().id);
        return ids;
    });
    module.def("read_state", readState);
    module.def("read_text", [](const std::filesystem::path& path) { return readTextFile(path); });
    module.def("write_file", [](const std::filesystem::path& path, const py::bytes& contents) {
        OutputFile(path).write(std::string_view(contents));
    });
}

} // namespace glasstable::python
