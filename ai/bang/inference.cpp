#include "ai/bang/inference.h"

#include "ai/trace/population/population_recorder.h"

#include <algorithm>
#include <utility>

namespace glasstable::bang {

const Moment& Inference::catchUp(const Observation& observation, const Job& job)
{
    auto events = m_seen && m_seatSeed == observation.seatSeed ? observation.events.since(*m_seen)
                                                               : std::nullopt;
    m_seen.reset(); // If the job is cancelled halfway, the next call must start again.
    if (!events) {
        events = observation.events.list();
        restart(observation, *events, job);
    }
    for (const EventPtr& event : *events)
        take(event->as<Event>(), job);
    m_seen = observation.events;

    m_latestEvaluations = 0;
    if (m_method.kind == Method::Kind::Genetic && m_running.news.empty())
        return m_running;
    // No generation is bred in the middle of a turn, but the newest evidence is scored at once.
    m_latest = m_running;
    m_latest.when = Moment::When::MidTurn;
    m_latestEvaluations = guess(m_latest, 0, job);
    return m_latest;
}

std::vector<Moment> Inference::replay(const Observation& observation, const Job& job)
{
    m_seen.reset();
    m_moments.emplace();
    const Moment& latest = catchUp(observation, job);
    std::vector<Moment> moments = std::exchange(m_moments, std::nullopt).value();
    if (!latest.news.empty())
        moments.push_back(latest);
    return moments;
}

/// Goes back to what the seat knew before the first event.
void Inference::restart(const Observation& observation, const std::vector<EventPtr>& events,
                        const Job& job)
{
    const View& view = observation.view->as<View>();
    m_seatSeed = observation.seatSeed;
    m_turns = 0;
    m_evaluations = 0;
    m_running = {.turn = {nobody, view.round}};
    Evidence& evidence = m_running.evidence;
    for (Seat seat = 0; seat < view.seatCount(); ++seat)
        evidence.isOut[seat] = view.seats[seat].isOut;
    for (const EventPtr& event : events) {
        if (const auto* eliminated = std::get_if<Eliminated>(&event->as<Event>()))
            evidence.isOut[eliminated->seat] = false;
        if (const auto* turn = std::get_if<TurnBegan>(&event->as<Event>());
            turn && turn->seat == view.sheriff())
            --m_running.turn.round;
    }
    for (Seat seat = 0; seat < view.seatCount(); ++seat) {
        const bool isKnown =
            seat == observation.seat || seat == view.sheriff() || evidence.isOut[seat];
        evidence.known.append(isKnown ? view.seats[seat].role : Role::Unknown);
    }
    closeMoment(job);
}

void Inference::take(const Event& event, const Job& job)
{
    Evidence& evidence = m_running.evidence;
    if (const auto* turn = std::get_if<TurnBegan>(&event)) {
        m_running.when = Moment::When::TurnBegins;
        m_running.turn = *turn;
        ++m_turns;
        closeMoment(job);
    } else if (const auto* eliminated = std::get_if<Eliminated>(&event)) {
        evidence.known[eliminated->seat] = eliminated->role;
        evidence.isOut[eliminated->seat] = true;
        addNews(event, job);
    } else if (const auto action = actionIn(event, evidence.sheriff());
               action && m_method.kind != Method::Kind::Blind) {
        evidence.add(*action);
        addNews(event, job);
    }
}

void Inference::addNews(const Event& event, const Job& job)
{
    m_running.news.push_back(event);
    if (!m_moments)
        return;
    // This is the guess that `catchUp` would return if the game stopped here.
    Moment now{.evidence = m_running.evidence};
    if (m_method.kind == Method::Kind::Genetic) {
        now.population = m_running.population;
        guess(now, 0, {.stop = job.stop});
    }
    m_running.revisions.push_back({event, std::move(now.evidence), std::move(now.population)});
}

void Inference::closeMoment(const Job& job)
{
    // Exact inference does not depend on earlier guesses, so it runs here only for the trace.
    if (m_method.kind == Method::Kind::Genetic)
        m_evaluations += guess(m_running, m_method.settings.generations, job);
    else if (m_moments)
        guess(m_running, 0, job);
    if (m_moments)
        m_moments->push_back(m_running);
    m_running.news.clear();
    m_running.revisions.clear();
}

std::uint64_t Inference::guess(Moment& moment, int generations, const Job& job) const
{
    if (job.stop.stop_requested())
        throw Cancelled();
    const RoleProblem problem(moment.evidence);
    if (m_method.kind != Method::Kind::Genetic) {
        moment.population = problem.allAssignments();
        return moment.population.size();
    }
    GeneticSettings settings = m_method.settings;
    settings.fixedGenes = problem.knownGenes();
    settings.variety =
        m_method.keepsCopies ? 0 : std::min(settings.population, problem.assignmentCount());
    // With one assignment left, the repair alone finds it.
    settings.generations = problem.assignmentCount() > 1 ? generations : 0;
    Rng rng(m_seatSeed, m_turns);
    Evolved evolved = evolve(problem, settings, rng, job, std::move(moment.population));
    moment.population = std::move(evolved.population);
    moment.evolution = std::move(evolved.trace);
    return evolved.evaluations;
}

} // namespace glasstable::bang
