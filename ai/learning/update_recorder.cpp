#include "ai/learning/update_recorder.h"

#include "ai/learning/policy.h"

#include <cmath>

namespace glasstable {

SlotMeans::SlotMeans(const ValuePicture& picture, const ActionValues& table)
    : m_picture(picture), m_sums(picture.map.slotCount()), m_weights(picture.map.slotCount())
{
    for (const auto* entry : sortedEntries(table)) {
        const auto weight = static_cast<double>(entry->second.updates);
        for (const int slot : picture.slotsOf(entry->first)) {
            m_sums[slot] += weight * entry->second.value;
            m_weights[slot] += weight;
        }
    }
}

LearningTrace::Values SlotMeans::values() const
{
    LearningTrace::Values means(m_sums.size());
    for (int slot = 0; slot < std::ssize(means); ++slot) {
        if (m_weights[slot] > 0)
            means[slot] = meanAt(slot);
    }
    return means;
}

std::vector<LearningTrace::Change> SlotMeans::follow(const std::string& features, double oldValue,
                                                     const ActionValue& entry)
{
    const auto weight = static_cast<double>(entry.updates);
    std::vector<LearningTrace::Change> changes;
    for (const int slot : m_picture.slotsOf(features)) {
        m_sums[slot] += weight * entry.value - (weight - 1) * oldValue;
        ++m_weights[slot];
        changes.push_back({slot, meanAt(slot)});
    }
    return changes;
}

/// Rounding hides the error that builds up in a running sum.
double SlotMeans::meanAt(int slot) const
{
    constexpr double precision = 1e8;
    return std::round(m_sums[slot] / m_weights[slot] * precision) / precision;
}

UpdateRecorder::UpdateRecorder(const Environment& environment, const ActionValues& table,
                               const ValuePicture& picture, int episode)
    : m_environment(environment), m_table(table), m_means(picture, table), m_episode(episode)
{
}

void UpdateRecorder::choose(const std::vector<double>& values, std::size_t action, bool explores)
{
    if (m_updates.size() == 2 * keptAtEachEnd)
        m_updates.erase(m_updates.begin() + keptAtEachEnd);
    m_updates.push_back({.episode = m_episode,
                         .number = ++m_count,
                         .state = currentState(values),
                         .action = static_cast<int>(action),
                         .explores = explores,
                         .features = m_environment.actions()[action],
                         .values = m_means.values()});
}

void UpdateRecorder::update(const std::vector<double>& nextValues, const ValueUpdate& numbers)
{
    LearningTrace::Update& latest = m_updates.back();
    latest.next = currentState(nextValues);
    latest.numbers = numbers;
    latest.changes = m_means.follow(latest.features, numbers.oldValue, m_table.at(latest.features));
}

LearningTrace::State UpdateRecorder::currentState(const std::vector<double>& values) const
{
    LearningTrace::State state{m_environment.stateName(), {}, m_environment.cell()};
    for (std::size_t action = 0; action < values.size(); ++action)
        state.actions.push_back({m_environment.actionName(action), values[action]});
    return state;
}

} // namespace glasstable
