#include "ai/bang/role_report.h"

#include "ai/bang/targets.h"
#include "core/bang/rules.h"

#include <algorithm>

namespace glasstable::bang {
namespace {

constexpr std::array secretRoles{Role::Deputy, Role::Outlaw, Role::Renegade};

Text signedFigure(int number)
{
    return Text("%1").arg(Number::withSign(number));
}

Text encodingInWords()
{
    return Text("A chromosome has one gene for each player, which is that player's role. The roles "
                "of the bot, the Sheriff and eliminated players are fixed. The other genes always "
                "give the right number of each role.");
}

TextTable encodingTable(int seats)
{
    TextTable table{
        Text("Encoding"),
        {Text("Role"), Text("Gene"), Text("Seats")},
        {},
        Text::sentences(
            {encodingInWords(),
             Text("Mutation swaps two players' roles. If a crossover leaves too many of one role, "
                  "a repair replaces the extra ones with the missing roles.")})};
    for (const Role role : allRoles) {
        table.rows.push_back({infoOf(role).title,
                              roleFamilies()[static_cast<std::size_t>(role)].letter,
                              Text("%1").arg(std::ranges::count(rolesFor(seats), role))});
    }
    return table;
}

TextTable weightsTable()
{
    TextTable table{
        Text("Weights"),
        {Text("Action"), Text("By a Deputy"), Text("By an Outlaw"), Text("By the Renegade")},
        {},
        Text("A chromosome's fitness is the sum of these weights over every action seen. A weight "
             "of +7 makes a guess twice as likely, and -7 makes it half as likely. An attack is a "
             "shot, Duel, Jail, Panic!, Cat Balou or Jesse's steal. Help means removing a Jail or "
             "Dynamite.")};
    const auto addRow = [&table](const Text& name, ActionType type, Role target) {
        std::vector<Text>& row = table.rows.emplace_back(1, name);
        for (const Role actor : secretRoles)
            row.push_back(actor == target && actor == Role::Renegade
                              ? Text()
                              : signedFigure(weightOf(type, actor, target)));
    };
    for (const Role target : allRoles)
        addRow(Text("Attack on: %1").arg(infoOf(target).title), ActionType::Attack, target);
    for (const Role target : allRoles)
        addRow(Text("Help for: %1").arg(infoOf(target).title), ActionType::Help, target);
    addRow(Text("Gatling or Indians!"), ActionType::Sweep, Role::Sheriff);
    addRow(Text("No shot, Sheriff in reach"), ActionType::Hold, Role::Sheriff);
    return table;
}

TextTable targetTable()
{
    const std::array stances{infoOf(Role::Sheriff).title,
                             infoOf(Role::Deputy).title,
                             Text("The law, with no Outlaw left"),
                             infoOf(Role::Outlaw).title,
                             Text("Outlaw, bluffing"),
                             Text("Renegade, Outlaws ahead"),
                             Text("Renegade, the law ahead"),
                             Text("Renegade, last two")};
    TextTable table{Text("Target order"),
                    {Text("The bot is")},
                    {},
                    Text("Each number says how much the bot wants to hurt that role. Its hostility "
                         "to a player is the average of these numbers, weighted by its beliefs "
                         "about that player. It attacks only when the hostility is above 0.")};
    for (const Role role : allRoles)
        table.columns.push_back(infoOf(role).title);
    for (int stance = 0; stance < stanceCount; ++stance) {
        std::vector<Text>& row = table.rows.emplace_back(1, stances.at(stance));
        for (const Role role : allRoles)
            row.push_back(signedFigure(hostilityOf(static_cast<Stance>(stance), role)));
    }
    return table;
}

/// Each action's weight for each role that its actor may have. The target has the role that the
/// fittest guess gives it.
TextTable evidenceTable(const Evidence& evidence, const Genome& fittest)
{
    TextTable table{Text("Evidence"),
                    {Text("Seen so far"), Text("Times"), Text("If Deputy"), Text("If Outlaw"),
                     Text("If Renegade"), Text("In row 1")},
                    {},
                    Text("Each number is what an action adds to a chromosome's fitness, if the "
                         "player who acted has that role. The target's role is taken from row 1, "
                         "so the last column adds up to the fitness of row 1.")};
    for (const auto& [action, count] : evidence.tallies) {
        const auto target = static_cast<Role>(fittest[action.target]);
        std::vector<Text> row{actionInWords(action), Text("%1").arg(count)};
        for (const Role actor :
             {Role::Deputy, Role::Outlaw, Role::Renegade, static_cast<Role>(fittest[action.actor])})
            row.push_back(signedFigure(count * weightOf(action.type, actor, target)));
        table.rows.push_back(std::move(row));
    }
    return table;
}

Text newsInWords(const Event& event, const Evidence& evidence, const Genome& fittest)
{
    const std::optional<Action> action = actionIn(event, evidence.sheriff());
    if (!action)
        return BangRules::describe(event);
    const auto weight = [&](Role actor) {
        return Number::withSign(
            weightOf(action->type, actor, static_cast<Role>(fittest[action->target])));
    };
    return Text("%1: D %2, O %3, R %4.")
        .arg(actionInWords(*action))
        .arg(weight(Role::Deputy))
        .arg(weight(Role::Outlaw))
        .arg(weight(Role::Renegade));
}

Text titleOf(const Moment& moment)
{
    if (moment.when == Moment::When::Start)
        return Text("At the start");
    if (moment.when == Moment::When::MidTurn)
        return Text("Round %1, now").arg(moment.turn.round);
    if (moment.opensRound())
        return Text("After round %1").arg(moment.turn.round - 1);
    return Text("Round %1, before %2's turn")
        .arg(moment.turn.round)
        .arg(seatName(moment.turn.seat));
}

void describeRun(PopulationTrace& run, const BeliefsTrace::Moment& moment, int seats)
{
    run.heading.title = Text("Evolution");
    run.situation = Text("%1.").arg(moment.title);
    run.encoding = encodingInWords();
    run.repair =
        Text("A gene with a dashed outline was repaired to keep the right number of each role.");
    run.families = roleFamilies();
    for (Seat seat = 0; seat < seats; ++seat)
        run.columns.push_back({.notation = {},
                               .label = seatName(seat).english(),
                               .phrase = seatName(seat),
                               .tag = seatName(seat)});
    run.terms = {{Text("Attack"), Text("who attacked whom.")},
                 {Text("Help"), Text("who removed whose Jail or Dynamite.")},
                 {Text("Sweep"), Text("who played a Gatling or Indians!")},
                 {Text("Hold"), Text("who did not shoot although the Sheriff was in reach.")}};
    run.exactBest = moment.exactBest;
    run.howChosen = Text(
        "Every distinct chromosome contributes to the beliefs, and the fittest contribute most.");
}

BeliefsTrace::Moment describeMoment(const Moment& moment, Seat observer, int bluffRounds)
{
    const Evidence& evidence = moment.evidence;
    const int seats = evidence.seatCount();
    BeliefsTrace::Moment shown;
    shown.title = titleOf(moment);
    shown.round = moment.turn.round;
    shown.opensRound = moment.opensRound();
    const std::vector<double> shares = sharesOf(moment.population);
    for (const std::size_t row : byFitness(moment.population))
        shown.guesses.push_back(
            {moment.population[row].genes, moment.population[row].fitness, shares[row]});
    shown.evidence = evidenceTable(evidence, shown.guesses.front().roles);
    for (const Event& event : moment.news)
        shown.news.push_back(newsInWords(event, evidence, shown.guesses.front().roles));

    const Beliefs beliefs = beliefsOf(moment.population);
    shown.beliefs = bySeat(beliefs, seats);
    // The exact beliefs are shown for comparison. No move depends on them.
    const Population all = RoleProblem(evidence).allAssignments();
    shown.exact = bySeat(beliefsOf(all), seats);
    shown.exactBest = std::ranges::max(all, {}, &Individual::fitness).fitness;
    shown.assignments = static_cast<int>(all.size());

    const Hostilities hostilities = hostilitiesOf(
        observer, stanceOf(observer, evidence, shown.round, bluffRounds), evidence, beliefs);
    for (Seat seat = 0; seat < seats; ++seat) {
        shown.isKnown.push_back(evidence.known[seat] != Role::Unknown);
        shown.isOut.push_back(evidence.isOut[seat]);
        if (seat != observer && !evidence.isOut[seat])
            shown.targets.push_back({seat, hostilities[seat]});
    }
    std::ranges::stable_sort(shown.targets, std::greater(), &BeliefsTrace::Target::hostility);
    if (moment.evolution)
        describeRun(*moment.evolution, shown, seats);
    shown.evolution = moment.evolution;
    return shown;
}

} // namespace

std::vector<PopulationTrace::Family> roleFamilies()
{
    // The numbers index the theme's colours: amber, sky blue, vermilion and purple, as on the
    // badges.
    return {{infoOf(Role::Sheriff).title, Text("S"), 4},
            {infoOf(Role::Deputy).title, Text("D"), 1},
            {infoOf(Role::Outlaw).title, Text("O"), 6},
            {infoOf(Role::Renegade).title, Text("R"), 5}};
}

Text actionInWords(const Action& action)
{
    const std::array patterns{Text("%1 attacked %2"), Text("%1 helped %2"),
                              Text("%1 attacked everyone"), Text("%1 spared %2")};
    return patterns.at(static_cast<std::size_t>(action.type))
        .arg(seatName(action.actor))
        .arg(seatName(action.target));
}

BeliefsTrace::Chances bySeat(const Beliefs& beliefs, int seats)
{
    BeliefsTrace::Chances chances;
    for (Seat seat = 0; seat < seats; ++seat)
        chances.emplace_back(beliefs[seat].begin(), beliefs[seat].end());
    return chances;
}

std::shared_ptr<BeliefsTrace> reportOn(const std::vector<Moment>& moments, Seat observer,
                                       const Method& method, int bluffRounds)
{
    const int seats = moments.front().evidence.seatCount();
    auto trace = std::make_shared<BeliefsTrace>();
    trace->heading.title = Text("Roles");
    trace->heading.opensFirst = true;
    trace->observer = observer;
    trace->seats = colourNames(seats);
    trace->roles = roleFamilies();
    trace->suspectRole = static_cast<int>(Role::Outlaw);
    const auto kind = static_cast<std::size_t>(method.kind);
    trace->method =
        std::array{
            Text("This bot ignores the evidence, so every assignment of roles is equally likely."),
            Text("This bot scores every assignment of roles, so its beliefs are the exact "
                 "posterior probabilities."),
            Text("The rows are the bot's population.")}
            .at(kind);
    trace->pseudocode = {Text("as each turn begins:"),
                         method.kind == Method::Kind::Blind ? Text("  note the roles of the dead")
                                                            : Text("  add the last turn's actions"),
                         method.kind == Method::Kind::Genetic
                             ? Text("  rescore and breed the population")
                             : Text("  score every assignment"),
                         Text("  share = e^(fitness / 10), scaled to 100%"),
                         Text("  belief = sum of the shares that agree"),
                         Text("  rank the targets by hostility")};
    trace->rules = {encodingTable(seats), weightsTable(), targetTable()};
    for (const Moment& moment : moments)
        trace->moments.push_back(describeMoment(moment, observer, bluffRounds));
    return trace;
}

} // namespace glasstable::bang
