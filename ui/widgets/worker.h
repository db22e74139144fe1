#pragma once

#include "core/base/text.h"
#include "core/match/job.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <memory>

namespace glasstable::ui {

/// Answers one question at a time off the GUI thread. Its ticket rises when the question changes,
/// and an answer with an old ticket is dropped. Cancelling never waits.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// Runs `work(job)` on another thread, then `done(result)` on this one. `work` must hold all
    /// that it uses by value. Whatever ran before is cancelled.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Job& job) -> Delivery {
            return [done, result = work(job)] { done(result); };
        });
    }

    void cancel();
    bool isBusy() const { return m_progressTimer.isActive(); }
    /// The nodes searched so far.
    std::uint64_t progress() const { return *m_progress; }

Q_SIGNALS:
    /// About 20 times a second, while work goes on.
    void progressed();
    void failed(const glasstable::Text& cause);

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const Job&)> work);

    std::uint64_t m_ticket = 0;
    std::stop_source m_stop;
    std::shared_ptr<std::atomic<std::uint64_t>> m_progress;
    QTimer m_progressTimer;
};

} // namespace glasstable::ui
