#include "ai/trace/kinds/move_values.h"
#include "core/match/encoding.h"
#include "tests/support/helpers.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>
#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Numbers = std::vector<float>;

/// A game under one set of rules, with its encoding.
struct Variant {
    const GameEntry* entry;
    Options rules;
    int seats;
    std::shared_ptr<const Encoding> encoding = entry->encoding(rules, seats);

    std::string name() const
    {
        return entry->info().id + ", " + std::to_string(seats) + " seats, " + rules.toString();
    }
    StatePtr start(Chance& chance) const { return entry->game->start(rules, seats, chance); }
    Numbers observe(const AnyView& view, Seat seat) const
    {
        Numbers numbers(sizeOf(encoding->observationLayout()));
        encoding->observe(view, seat, numbers);
        return numbers;
    }
    Numbers describe(const AnyView& view, Seat seat, const std::string& move) const
    {
        Numbers numbers(sizeOf(encoding->featureLayout()));
        encoding->describeMove(view, seat, move, numbers);
        return numbers;
    }
};

Variant defaultVariant(const std::string& game)
{
    const GameEntry& entry = catalog().find(game);
    return {&entry, entry.info().defaultRules(), static_cast<int>(entry.defaultSeats.size())};
}

std::vector<std::string> valuesToTry(const OptionSpec& spec)
{
    if (spec.normaliseTable) {
        std::string cards = "name,top,right,bottom,left,element\n";
        for (int card = 0; card < 10; ++card)
            cards +=
                "Card " + std::to_string(card) + (card < 6 ? ",A,A,A,A,holy\n" : ",1,1,1,1,\n");
        return {cards};
    }
    if (std::holds_alternative<bool>(spec.defaultValue))
        return {"true", "false"};
    if (std::holds_alternative<int>(spec.defaultValue))
        return {std::to_string(spec.lowest),
                std::to_string(std::min(spec.lowest + 2, spec.highest)),
                std::to_string(spec.highest)};
    return spec.choiceNames();
}

/// Every seat count, every preset, each option's values, and random mixtures of those values.
std::vector<Variant> variantsOf(const GameEntry& entry)
{
    const GameInfo& info = entry.info();
    Rng rng(1);
    std::vector<Variant> variants;
    const auto add = [&](const Options& rules, int seats) {
        // Some mixtures are not valid rules.
        refusalOf([&] { variants.push_back({&entry, rules, seats}); });
    };
    const auto anySeats = [&] {
        return info.minSeats + static_cast<int>(rng.below(info.maxSeats - info.minSeats + 1));
    };
    for (int seats = info.minSeats; seats <= info.maxSeats; ++seats)
        add(info.defaultRules(), seats);
    for (const Preset& preset : info.presets) {
        Options rules = info.defaultRules();
        rules.apply(preset);
        add(rules, anySeats());
    }
    std::vector<Options> mixtures(info.options.empty() ? 0 : 8, info.defaultRules());
    for (const OptionSpec& spec : info.options) {
        const std::vector<std::string> values = valuesToTry(spec);
        for (const std::string& value : values) {
            Options rules = info.defaultRules();
            rules.set(spec.name, value);
            if (rules != info.defaultRules())
                add(rules, anySeats());
        }
        for (Options& rules : mixtures) {
            if (spec.name != "offer_base" && spec.name != "offer_step" && spec.name != "min_level")
                rules.set(spec.name, values[rng.below(values.size())]);
        }
    }
    for (const Options& rules : mixtures)
        add(rules, anySeats());
    return variants;
}

/// Up to `count` states of a random game, including its first and its last. An offer is usually
/// rejected, so that the late rounds are reached.
std::vector<StatePtr> statesOf(const Variant& variant, Seed seed, std::size_t count)
{
    Chance chance(seed);
    std::vector<StatePtr> states{variant.start(chance)};
    std::vector<StatePtr> betweenDeals;
    while (states.back()->actor()) {
        const std::vector<std::string> moves = states.back()->legalMoves();
        if (moves.front() == "deal")
            betweenDeals = {states.back()};
        const bool rejects = moves.back() == "reject" && chance.below(10) > 0;
        states.push_back(states.back()->afterLegalMove(
            rejects ? moves.size() - 1 : chance.below(moves.size()), chance));
    }
    std::vector<StatePtr> kept = betweenDeals;
    count = std::min(count, states.size());
    for (std::size_t index = 0; index < count; ++index)
        kept.push_back(states[index * (states.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
    return kept;
}

bool isInRange(const Numbers& numbers)
{
    return std::ranges::all_of(numbers, [](float each) { return each >= 0 && each <= 1; });
}

/// The part of a move that its id promises to stand for.
QString meaningOf(const Variant& variant, Seat seat, const std::string& move)
{
    static const QRegularExpression weapon(
        ":(volcanic|schofield|remington|rev-carabine|winchester).*");
    static const QRegularExpression faceOrAmount("(:[a-z]+|=)[-0-9].*");
    QString meaning = asQString(move);
    if (variant.entry->info().id == "triad")
        return meaning.right(1);
    if (const auto at = meaning.indexOf('>') + 1; at > 0) {
        const int place = (meaning[at].digitValue() - seat + variant.seats) % variant.seats;
        meaning.replace(at, 1, QString::number(place));
    }
    return meaning.replace(weapon, ":weapon").replace(faceOrAmount, "\\1");
}

/// The numbers of one field of an observation.
Numbers fieldOf(const Variant& variant, const Numbers& numbers, const std::string& name)
{
    auto first = numbers.begin();
    for (const Encoding::Field& field : variant.encoding->observationLayout()) {
        if (field.name == name)
            return {first, first + field.size};
        first += field.size;
    }
    return {};
}

/// A softmax policy over a weighted sum of the move features, trained by REINFORCE against random
/// players.
class LinearLearner {
public:
    explicit LinearLearner(Variant variant)
        : m_variant(std::move(variant)), m_weights(sizeOf(m_variant.encoding->featureLayout()))
    {
    }

    /// Plays one game, and returns whether the learner won it.
    bool play(Seed seed, bool learns)
    {
        const auto own = static_cast<Seat>(seed % m_variant.seats);
        Chance chance(seed);
        std::vector<double> gradient(m_weights.size());
        StatePtr state = m_variant.start(chance);
        while (const std::optional<Seat> seat = state->actor()) {
            state = state->afterLegalMove(seat == own ? choose(*state, learns, chance, gradient)
                                                      : chance.below(state->legalMoves().size()),
                                          chance);
        }
        const bool won = state->outcome().seats[own].result == Result::Win;
        const double advantage = (won ? 1 : 0) - m_baseline;
        for (std::size_t index = 0; learns && index < gradient.size(); ++index)
            m_weights[index] += 0.3 * advantage * gradient[index];
        m_baseline += 0.05 * advantage;
        return won;
    }

private:
    std::size_t choose(const AnyState& state, bool explores, Chance& chance,
                       std::vector<double>& gradient) const
    {
        const Seat seat = state.actor().value();
        const ViewPtr view = state.view(Observers::of(seat));
        const std::vector<std::string> moves = state.legalMoves();
        std::vector<Numbers> features(moves.size());
        std::vector<double> odds(moves.size());
        for (std::size_t move = 0; move < moves.size(); ++move) {
            features[move] = m_variant.describe(*view, seat, moves[move]);
            odds[move] = std::exp(std::inner_product(m_weights.begin(), m_weights.end(),
                                                     features[move].begin(), 0.0));
        }
        if (!explores)
            return std::ranges::max_element(odds) - odds.begin();

        const double total = std::reduce(odds.begin(), odds.end());
        double left = total * static_cast<double>(chance.below(1'000'000)) / 1e6;
        std::size_t chosen = 0;
        for (; chosen + 1 < odds.size() && left >= odds[chosen]; ++chosen)
            left -= odds[chosen];
        for (std::size_t move = 0; move < moves.size(); ++move) {
            const double weight = (move == chosen ? 1 : 0) - odds[move] / total;
            for (std::size_t index = 0; index < gradient.size(); ++index)
                gradient[index] += weight * features[move][index];
        }
        return chosen;
    }

    Variant m_variant;
    std::vector<double> m_weights;
    double m_baseline = 0.5;
};

void addGames()
{
    QTest::addColumn<QString>("game");
    for (const GameEntry& entry : catalog().games) {
        if (entry.encoding)
            QTest::newRow(entry.info().id.c_str()) << asQString(entry.info().id);
    }
}

void checkLayout(const Encoding::Layout& layout)
{
    std::set<std::string> names;
    for (const Encoding::Field& field : layout)
        QVERIFY2(field.size > 0 && !field.meaning.empty() && names.insert(field.name).second,
                 field.name.c_str());
}

/// Checks a seat's observation and moves, and that dealing the hidden cards again changes neither.
void checkSeat(const Variant& variant, const AnyState& state, Seat seat, Rng& rng,
               std::map<int, QString>& meanings)
{
    const ViewPtr view = state.view(Observers::of(seat));
    const StatePtr redealt = view->sample(rng);
    const ViewPtr again = redealt->view(Observers::of(seat));
    const Numbers observation = variant.observe(*view, seat);
    QVERIFY(isInRange(observation));
    QVERIFY(observation == variant.observe(*again, seat));
    if (state.actor() != seat)
        return;

    QVERIFY(state.legalMoves() == redealt->legalMoves());
    std::set<int> ids;
    for (const std::string& move : state.legalMoves()) {
        const int id = variant.encoding->actionOf(*view, seat, move);
        QVERIFY2(id >= 0 && id < variant.encoding->actionCount() && ids.insert(id).second,
                 move.c_str());
        QCOMPARE(variant.encoding->actionOf(*again, seat, move), id);
        const QString meaning = meaningOf(variant, seat, move);
        QCOMPARE(meanings.emplace(id, meaning).first->second, meaning);
        const Numbers features = variant.describe(*view, seat, move);
        QVERIFY2(isInRange(features), move.c_str());
        QVERIFY2(features == variant.describe(*again, seat, move), move.c_str());
    }
}

int idOf(const Variant& variant, const Timeline& game, const std::string& move)
{
    const Seat seat = game.state().actor().value();
    return variant.encoding->actionOf(*game.state().view(Observers::of(seat)), seat, move);
}

} // namespace

class EncodingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVariantKeepsThePromises_data() { addGames(); }
    void everyVariantKeepsThePromises()
    {
        QFETCH(const QString, game);
        const std::vector<Variant> variants = variantsOf(catalog().find(game.toStdString()));
        QVERIFY(!variants.empty());
        Rng rng(2);
        for (const Variant& variant : variants) {
            checkLayout(variant.encoding->observationLayout());
            checkLayout(variant.encoding->featureLayout());
            std::map<int, QString> meanings;
            for (int round = 0; round < 2; ++round) {
                for (const StatePtr& state : statesOf(variant, rng.next(), 60)) {
                    const auto anyone = static_cast<Seat>(rng.below(variant.seats));
                    checkSeat(variant, *state, anyone, rng, meanings);
                    checkSeat(variant, *state, state->actor().value_or(0), rng, meanings);
                    QVERIFY2(!QTest::currentTestFailed(), variant.name().c_str());
                }
            }
        }
    }

    void differentViewsGiveDifferentObservations_data() { addGames(); }
    void differentViewsGiveDifferentObservations()
    {
        QFETCH(const QString, game);
        const Variant variant = defaultVariant(game.toStdString());
        std::set<std::string> views;
        std::set<Numbers> observations;
        for (Seed seed = 0; seed < 10; ++seed) {
            for (const StatePtr& state : statesOf(variant, seed, 50)) {
                const ViewPtr view = state->view(Observers::of(0));
                views.insert(view->toJson().dump());
                observations.insert(variant.observe(*view, 0));
            }
        }
        QVERIFY(views.size() > 50);
        QVERIFY(observations.size() >= views.size() * 98 / 100);
    }

    void sizesAreThoseOfTheManual()
    {
        QStringList sizes;
        for (const char* game : {"triad", "kartu100", "capsa", "tolak", "bang", "tictactoe"}) {
            const auto encoding = defaultVariant(game).encoding;
            sizes << QString("%1 %2 %3")
                         .arg(sizeOf(encoding->observationLayout()))
                         .arg(encoding->actionCount())
                         .arg(sizeOf(encoding->featureLayout()));
        }
        QCOMPARE(sizes.join(", "),
                 "101 46 8, 121 72 21, 213 20920 20, 84 64 13, 740 1042 89, 19 9 4");
    }

    void capsaIdsAreAsDescribed()
    {
        const Variant variant = defaultVariant("capsa");
        const Timeline game = newGame("capsa", {}, {}, 1);
        const std::map<std::string, int> ids{{"3D", 0},         {"2S", 51},      {"3D 3C", 52},
                                             {"3D 3C 3H", 130}, {"pass", 20918}, {"deal", 20919}};
        for (const auto& [move, id] : ids)
            QCOMPARE(idOf(variant, game, move), id);
    }

    void aTriadIdNamesTheSlotThatTheObservationShows()
    {
        const Variant variant = defaultVariant("triad");
        for (const StatePtr& state : statesOf(variant, 4, 10)) {
            const Seat seat = state->actor().value_or(0);
            const ViewPtr view = state->view(Observers::of(seat));
            const Numbers ranks = fieldOf(variant, variant.observe(*view, seat), "hand_ranks");
            for (const std::string& move : state->legalMoves()) {
                const int slot = variant.encoding->actionOf(*view, seat, move) / 9;
                for (int side = 0; side < 4; ++side)
                    QCOMPARE("0123456789A"[std::lround(10 * ranks.at(4 * slot + side))],
                             move[side]);
            }
        }
    }

    void bothCappedOffersHaveTheirOwnId()
    {
        // The offers run from 95% to 100% of the mean, so some are raised and none is lowered.
        const Variant variant = defaultVariant("tolak");
        const Timeline last = position("tolak", "'offer_base': 15", "'remaining': [990, 1010]");
        VERIFY_CONTAINS(legalMoves(last), "offer =991");
        QCOMPARE(idOf(variant, last, "offer =991"), 59);
        const Timeline earlier = position("tolak", "", "'remaining': [1, 2, 50, 60, 9000]");
        VERIFY_CONTAINS(legalMoves(earlier), "offer =49");
        QCOMPARE(idOf(variant, earlier, "offer =49"), 58);
    }

    void aLinearLearnerBeatsRandom_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"triad", "kartu100", "capsa"})
            QTest::newRow(game) << game;
    }
    void aLinearLearnerBeatsRandom()
    {
        QFETCH(const QString, game);
        const Variant variant = defaultVariant(game.toStdString());
        LinearLearner learner(variant);
        for (Seed seed = 0; seed < 1000; ++seed)
            learner.play(seed, true);
        int wins = 0;
        for (Seed seed = 1000; seed < 1400; ++seed)
            wins += learner.play(seed, false) ? 1 : 0;
        QVERIFY2(wins / 400.0 > 1.0 / variant.seats + 0.2, qPrintable(QString::number(wins)));
    }

    void theStrongestAgentValuesItsMoves_data() { addGames(); }
    void theStrongestAgentValuesItsMoves()
    {
        QFETCH(const QString, game);
        Timeline timeline = newGame(game.toStdString(), {}, {}, 5);
        const std::string strongest = timeline.setup().entry->levels.back().agent;
        const std::string agent =
            strongest == "expert" && game != "tolak" ? "expert:effort=2" : strongest;
        Rng rng(5);
        int valued = 0;
        for (; timeline.state().actor() && valued < 6; playRandomly(timeline, 1, rng)) {
            const Decision decision = decide(timeline, agent);
            const std::map<std::string, double> values = moveValuesOf(decision);
            const std::vector<std::string> legal = timeline.state().legalMoves();
            for (const auto& [move, value] : values)
                QVERIFY2(std::ranges::count(legal, move) == 1 && std::isfinite(value),
                         move.c_str());
            QVERIFY(values.empty() || values.contains(decision.move));
            valued += values.size() > 1 ? 1 : 0;
        }
        QVERIFY(valued >= 2);
    }

    void aTreeGivesOnlyExactValuesFromTheMoversSide()
    {
        Timeline game = newGame("tictactoe", {}, {}, 1);
        play(game, "1, 5, 2");
        const auto exact = moveValuesOf(decide(game, "minimax"));
        QCOMPARE(exact.size(), 6U);
        QCOMPARE(exact.at("3"), 0.0);
        QVERIFY(exact.at("9") < 0);
        const auto pruned = moveValuesOf(decide(game, "alphabeta"));
        QVERIFY(pruned.contains("3") && pruned.size() < exact.size());
        QVERIFY(std::ranges::includes(exact, pruned));
        QVERIFY(moveValuesOf(decide(game, "minimax", false)).empty());
    }

    void aGridGivesTheChancesOfWinning()
    {
        using Values = std::map<std::string, double>;
        Timeline game = position("tolak", "", "'remaining': [1000, 1100]");
        const Values offers = moveValuesOf(decide(game, "expert"));
        QCOMPARE(offers.at("offer 0"), 0.0);
        QCOMPARE(offers.at("offer =1001"), 0.5);
        play(game, "offer 0");
        QVERIFY(moveValuesOf(decide(game, "expert")) == Values({{"accept", 0}, {"reject", 1}}));
    }
};

QTEST_APPLESS_MAIN(EncodingTest)
#include "encoding_test.moc"
