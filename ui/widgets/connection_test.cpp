#include "ui/widgets/connection_test.h"

#include "ai/evaluation/debug/probe.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QPlainTextEdit>

namespace glasstable::ui {

ConnectionTest::ConnectionTest()
    : m_verdict(withName(makeParagraph(), "probeVerdict")),
      m_errors(makeTextBox("probeErrors", translated("Standard error")))
{
    // A long path must not widen the window.
    m_verdict->setMinimumWidth(20 * grid);
    m_errors->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_errors->setFixedHeight(scaled(110));
    setLayout(makeColumn({m_verdict, m_errors}));
    connect(&m_worker, &Worker::failed, this,
            [this](const Text& cause) { showStatus(cause, "wrong"); });
    showStatus({}, "reading");
}

void ConnectionTest::start(const GameEntry& entry, const AgentSpec& program)
{
    showStatus(Text("Asking your program for a move…"), "reading");
    using Answer = std::variant<Text, AgentFailure>;
    m_worker.start(
        [&entry, program](const Job& job) -> Answer {
            try {
                return testConnection(entry, entry.info().defaultRules(), program, job);
            } catch (const AgentFailure& failure) {
                return failure;
            }
        },
        [this](const Answer& answer) {
            if (const auto* failure = std::get_if<AgentFailure>(&answer))
                showStatus(failure->message(), "wrong",
                           failure->exchange() ? failure->exchange()->errors : "");
            else
                showStatus(std::get<Text>(answer), "right");
        });
}

void ConnectionTest::showStatus(const Text& words, const char* role, const std::string& errors)
{
    m_worker.cancel();
    showIfAny(*m_verdict, words);
    setRole(m_verdict, role);
    m_errors->setVisible(!errors.empty());
    showEndOf(*m_errors, errors);
    announce(m_verdict);
}

} // namespace glasstable::ui
