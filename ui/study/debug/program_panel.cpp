#include "ui/study/debug/program_panel.h"

#include "core/match/program_spec.h"
#include "core/match/protocol.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/flow_layout.h"

#include <QCheckBox>
#include <QPlainTextEdit>

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

QString transcriptOf(const Exchange& exchange)
{
    QStringList lines;
    for (const auto& [isFromProgram, text] : exchange.messages)
        lines << (isFromProgram ? "← " : "→ ") + QString::fromStdString(text);
    if (exchange.messagesLeftOut > 0)
        lines.insert(lines.size() - 1,
                     translated(Text("… and %1 more messages …").arg(exchange.messagesLeftOut)));
    return lines.join('\n');
}

} // namespace

ProgramPanel::ProgramPanel(MatchController& match, Explainer& explainer)
    : m_match(match), m_explainer(explainer),
      m_heading(withName(makeParagraph({}, "caption"), "programHeading")),
      m_messages(makeTextBox("messages", translated("Messages"))),
      m_errors(makeTextBox("errors", translated("Standard error"))),
      m_audit(makeButton(translated("Audit…"), "auditProgram", this, &ProgramPanel::auditRequested,
                         "small")),
      m_again(makeButton(translated("Restart and ask again"), "askAgain", "small")),
      m_save(makeButton(translated("Save the request…"), "saveRequest", "small")),
      m_noTimeLimit(new QCheckBox(translated("No time limit")))
{
    m_messages->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_audit->setToolTip(translated("Look for bugs in the program's algorithm"));
    m_noTimeLimit->setObjectName("noTimeLimit");
    m_noTimeLimit->setToolTip(
        translated("Wait as long as the program needs. Use this for a slow search, or while the "
                   "program is paused in your debugger."));
    m_messages->setPlaceholderText(translated("Messages to the program (→) and from it (←) appear "
                                              "here. They are not saved with the game."));
    m_errors->setPlaceholderText(
        translated("What the program prints to standard error appears here."));

    auto* buttons = new FlowLayout(grid);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_audit, m_again, m_save, m_noTimeLimit})
        buttons->addWidget(control);
    setLayout(makeColumn({m_heading, {makeRow({m_messages, m_errors}), 1}, buttons}, grid / 2));

    connect(m_again, &QPushButton::clicked, this, &ProgramPanel::askAgain);
    connect(m_noTimeLimit, &QCheckBox::clicked, &match, &MatchController::liftTimeLimit);
    connect(m_save, &QPushButton::clicked, this, [this] {
        m_match.setPaused(true);
        askForFileToSave(this, translated("Save the request"), translated("Glasstable files"),
                         "json", "request", [this](const QString& path) { saveRequest(path); });
    });
    connect(&match, &MatchController::statusChanged, this, &ProgramPanel::refresh);
    connect(&explainer, &Explainer::changed, this, &ProgramPanel::refresh);
}

std::optional<ProgramPanel::Subject> ProgramPanel::subject() const
{
    const Timeline& timeline = m_match.timeline();
    if (m_match.trouble())
        return Subject{timeline.current(), {}, m_match.trouble()->failure.exchange()};
    for (NodeId id = timeline.current(); id != Timeline::root; id = timeline[id].parent.value()) {
        const Chooser& chooser = timeline[id].chooser;
        if (!chooser.agent || !chooser.agent->program)
            continue;
        const Decision* answer = m_explainer.answer();
        const bool isFresh = m_explainer.question().result == id && answer && answer->exchange;
        return Subject{timeline[id].parent.value(), id,
                       isFresh ? answer->exchange : chooser.exchange};
    }
    return std::nullopt;
}

Text ProgramPanel::heading() const
{
    const auto isProgram = [](const Player& player) { return player && player->program; };
    if (!m_shown && std::ranges::none_of(m_match.setup().seats, isProgram))
        return Text(
            "No program is playing. To add one, open New game and choose one of your agents "
            "for a seat.");
    if (!m_shown)
        return Text("No program has moved yet.");
    const TimelineNode& from = m_match.timeline()[m_shown->position];
    const Text move = Text("%1, move %2")
                          .arg(m_match.setup().seatName(from.state->actor().value()))
                          .arg(from.ply + 1);
    const bool isTimed = m_shown->exchange && !m_shown->exchange->messages.empty();
    return isTimed ? Text("%1  ·  %2 ms").arg(move).arg(m_shown->exchange->milliseconds) : move;
}

void ProgramPanel::refresh()
{
    if (!isVisible())
        return;
    m_shown = subject();
    const Exchange none;
    const Exchange& exchange = m_shown && m_shown->exchange ? *m_shown->exchange : none;
    m_heading->setText(translated(heading()));
    if (const QString transcript = transcriptOf(exchange); transcript != m_messages->toPlainText())
        m_messages->setPlainText(transcript);
    showEndOf(*m_errors, exchange.errors);
    m_audit->setEnabled(m_shown.has_value());
    m_again->setEnabled(m_shown.has_value());
    m_save->setEnabled(m_shown.has_value());
    m_noTimeLimit->setChecked(m_match.isTimeLimitLifted());
}

void ProgramPanel::saveRequest(const QString& path)
{
    if (!m_shown)
        return;
    const Timeline& timeline = m_match.timeline();
    const Seat mover = timeline[m_shown->position].state->actor().value();
    try {
        const UserFilePtr file = host().outputFile(path.toStdString(), {});
        const Player& asked = m_shown->result ? timeline[*m_shown->result].chooser.agent
                                              : timeline.setup().seats[mover];
        RequestWriter writer;
        if (asked && asked->program)
            writer.setParameters(requestParameters(asked->parameters));
        const Text backup = file->write(writer.line(timeline.observation(m_shown->position, mover),
                                                    1, Program::noTimeLimitMs, true));
        Q_EMIT announced(Text::lines(
            {Text("The request was saved. To debug your agent on it: python3 -m pdb my_agent.py %1")
                 .arg(shellWord(file->path().string())),
             backup}));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

void ProgramPanel::askAgain()
{
    const std::optional<NodeId> result = m_shown->result;
    if (result)
        m_match.setPaused(true);
    m_match.restartPrograms();
    if (!result)
        return;
    Q_EMIT panelsNeeded();
    const TimelineNode& made = m_match.timeline()[*result];
    const AgentSpec agent = made.chooser.agent.value();
    if (m_match.configured(agent).program->isApproved) {
        m_explainer.askAgain(*result);
        return;
    }
    // The program has not been approved. Go back to its turn, where the user is shown its command
    // and asked whether to run it.
    m_match.goTo(made.parent.value());
    m_match.setPaused(false);
}

} // namespace glasstable::ui
