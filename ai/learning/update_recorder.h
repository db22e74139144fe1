#pragma once

#include "ai/learning/environment.h"
#include "ai/trace/learning/learning_trace.h"

#include <deque>

namespace glasstable {

/// The mean of the table's entries in each slot of a picture.
class SlotMeans {
public:
    /// The picture must outlive this object.
    SlotMeans(const ValuePicture& picture, const ActionValues& table);

    LearningTrace::Values values() const;
    /// Follows the latest update of one entry, and returns the slots that it changed.
    std::vector<LearningTrace::Change> follow(const std::string& features, double oldValue,
                                              const ActionValue& entry);

private:
    double meanAt(int slot) const;

    const ValuePicture& m_picture;
    std::vector<double> m_sums;
    std::vector<double> m_weights;
};

/// The tracer that records the updates of one episode. Of a long episode it keeps the beginning and
/// the end, where the first rewards are learned.
class UpdateRecorder {
public:
    static constexpr std::size_t keptAtEachEnd = 15;

    /// All three references must outlive the recorder. `episode` is counted from 1.
    UpdateRecorder(const Environment& environment, const ActionValues& table,
                   const ValuePicture& picture, int episode);

    void choose(const std::vector<double>& values, std::size_t action, bool explores);
    void update(const std::vector<double>& nextValues, const ValueUpdate& numbers);

    const std::deque<LearningTrace::Update>& updates() const { return m_updates; }

private:
    LearningTrace::State currentState(const std::vector<double>& values) const;

    const Environment& m_environment;
    const ActionValues& m_table;
    SlotMeans m_means;
    int m_episode;
    int m_count = 0;
    std::deque<LearningTrace::Update> m_updates;
};

} // namespace glasstable
