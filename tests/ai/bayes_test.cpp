#include "ai/bang/evidence.h"
#include "ai/trace/bayes/bayes_trace.h"
#include "ai/trace/beliefs/beliefs_trace.h"
#include "ai/trace/kinds/read_traces.h"
#include "ai/trace/kinds/trace_export.h"
#include "core/base/json_field.h"
#include "tests/support/helpers.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

using namespace glasstable;
using namespace glasstable::bang;

namespace {

Timeline finishedGame(int seats, Seed seed)
{
    Timeline game = test::newGame("bang", {}, std::vector<std::string>(seats, "genetic"), seed);
    playAgents(game, {});
    return game;
}

Traces tracesAt(const Timeline& game, NodeId node, Seat seat, const std::string& agent = "genetic")
{
    return game.setup().entry->agent(agent).create()->analyse(game.observation(node, seat),
                                                              {.tracing = true});
}

const BayesTrace& bayesIn(const Traces& traces)
{
    return dynamic_cast<const BayesTrace&>(*traces.back());
}

const BeliefsTrace::Moment& latestBeliefs(const Traces& traces)
{
    return dynamic_cast<const BeliefsTrace&>(*traces.front()).moments.back();
}

bool areClose(const BayesTrace::BySeatAndRole& one, const BayesTrace::BySeatAndRole& other)
{
    return std::ranges::equal(one, other, [](const auto& left, const auto& right) {
        return std::ranges::equal(left, right,
                                  [](double a, double b) { return std::abs(a - b) < 1e-9; });
    });
}

/// A joint distribution that shares only the table of weights with the agent.
class Enumeration {
public:
    Enumeration(const View& truth, Seat observer) : m_sheriff(truth.sheriff())
    {
        std::vector<Role> roles;
        for (const SeatState& seat : truth.seats)
            roles.push_back(seat.role);
        std::ranges::sort(roles);
        do {
            if (roles[m_sheriff] == Role::Sheriff && roles[observer] == truth.seats[observer].role)
                m_weights[roles] = 1;
        } while (std::ranges::next_permutation(roles).found);
    }

    /// Returns false if the event is not evidence.
    bool observe(const Event& event)
    {
        const auto* eliminated = std::get_if<Eliminated>(&event);
        const std::optional<Action> action = actionIn(event, m_sheriff);
        for (auto& [roles, weight] : m_weights) {
            if (eliminated && roles[eliminated->seat] != eliminated->role)
                weight = 0;
            if (action)
                weight *= std::exp(
                    weightOf(action->type, roles[action->actor], roles[action->target]) / 10.0);
        }
        return eliminated || action;
    }

    double total() const
    {
        double sum = 0;
        for (const auto& [roles, weight] : m_weights)
            sum += weight;
        return sum;
    }

    BayesTrace::BySeatAndRole marginals() const
    {
        const double sum = total();
        BayesTrace::BySeatAndRole table(m_weights.begin()->first.size(),
                                        std::vector<double>(roleCount));
        for (const auto& [roles, weight] : m_weights) {
            for (std::size_t seat = 0; seat < roles.size(); ++seat)
                table[seat][static_cast<std::size_t>(roles[seat])] += weight / sum;
        }
        return table;
    }

private:
    Seat m_sheriff;
    std::map<std::vector<Role>, double> m_weights;
};

BayesTrace::BySeatAndRole byCalculator(const BayesTrace::Step& step)
{
    BayesTrace::BySeatAndRole table = step.prior;
    for (std::size_t seat = 0; seat < table.size(); ++seat) {
        for (std::size_t role = 0; role < table[seat].size(); ++role)
            table[seat][role] *= step.likelihood[seat][role] / step.total;
    }
    return table;
}

} // namespace

class BayesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyNumberCanBeRecomputed()
    {
        for (int seats = 4; seats <= 7; ++seats) {
            const Timeline game = finishedGame(seats, 11);
            const ViewPtr truth = game.state().view(Observers::all());
            for (Seat observer = 0; observer < seats; ++observer) {
                const Traces traces = tracesAt(game, game.current(), observer);
                const BayesTrace& trace = bayesIn(traces);
                Enumeration joint(truth->as<View>(), observer);
                int index = 0;
                for (const EventPtr& event :
                     game.observation(game.current(), observer).events.list()) {
                    const Enumeration before = joint;
                    if (!joint.observe(event->as<Event>()))
                        continue;
                    const BayesTrace::Step& step = trace.steps.at(++index);
                    QVERIFY(areClose(step.prior, before.marginals()));
                    QVERIFY(areClose(step.posterior, joint.marginals()));
                    QVERIFY(areClose(step.posterior, byCalculator(step)));
                    QVERIFY(std::abs(step.total - joint.total() / before.total()) < 1e-9);
                }
                QVERIFY(index > 3);
                QCOMPARE(index, trace.lastStep());
            }
        }
    }

    void theLastStepIsWhatTheBotsBelieve()
    {
        const Timeline game = finishedGame(7, 11);
        int differences = 0;
        for (NodeId node = 0; node < std::min<NodeId>(game.size(), 120); node += 3) {
            const Traces exact = tracesAt(game, node, 1, "bayes");
            QVERIFY(!bayesIn(exact).hasEstimates());
            QVERIFY(areClose(bayesIn(exact).steps.back().posterior, latestBeliefs(exact).beliefs));

            // In the middle of a turn, nothing has been bred since the latest piece of evidence.
            const Traces genetic = tracesAt(game, node, 1);
            if (latestBeliefs(genetic).title.english().ends_with("now")) {
                const BayesTrace::Step& step = bayesIn(genetic).steps.back();
                QVERIFY(areClose(step.estimate, latestBeliefs(genetic).beliefs));
                differences += areClose(step.estimate, step.posterior) ? 0 : 1;
            }
        }
        QVERIFY(differences > 3);
    }

    void theTraceLeavesTheDigestAndTheOtherTracesInPlace()
    {
        Timeline game = finishedGame(7, 11);
        game.goTo(52);
        Decision decision = test::decide(game, "genetic");
        std::vector<std::string_view> kinds;
        for (const TracePtr& trace : decision.traces)
            kinds.push_back(trace->kind());
        QVERIFY((kinds
                 == std::vector<std::string_view>{"beliefs", "population", "candidates", "bayes"}));
        const std::string digest = decision.digest();
        decision.traces.pop_back();
        QCOMPARE(decision.digest(), digest);
    }

    void theTableShowsNoLaterStepAndABlankNoAnswer()
    {
        const Timeline game = finishedGame(7, 11);
        const Traces traces = tracesAt(game, game.current(), 1);
        const TextTable table = tableOf(bayesIn(traces), 2, false);
        QCOMPARE(table.rows.back().front().english(), "3");
        for (const std::vector<Text>& row : table.rows) {
            const auto number = [&row](int column) { return std::stod(row[column].english()); };
            QVERIFY(std::abs(number(4) * number(5) / number(6) - number(7)) < 1e-7);
        }
        const TextTable blank = tableOf(bayesIn(traces), 2, true);
        QCOMPARE(blank.rows.size() * 3, table.rows.size());
        for (const std::vector<Text>& row : blank.rows)
            QVERIFY(!row[5].isEmpty() && row[6].isEmpty() && row[7].isEmpty() && row[8].isEmpty());
    }

    void aProgramsTraceIsReadAndChecked()
    {
        const Timeline game = finishedGame(5, 11);
        const Observation observation = game.observation(40, 1);
        const Json sent = bayesIn(tracesAt(game, 40, 1)).toJson();
        const auto read = [&](const Json& trace) {
            return readTraces(JsonField(Json::array({trace})), observation).front();
        };
        QVERIFY(read(sent)->toJson()["steps"] == sent["steps"]);
        for (const char* key : {"seat", "total", "prior", "likelihood", "posterior", "estimate"}) {
            Json damaged = sent;
            damaged["steps"].back()[key] = -1;
            QVERIFY2(test::refusalOf([&] { read(damaged); }).find(key) != std::string::npos, key);
        }
    }
};

QTEST_APPLESS_MAIN(BayesTest)
#include "bayes_test.moc"
