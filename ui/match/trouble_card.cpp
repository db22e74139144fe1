#include "ui/match/trouble_card.h"

#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/player_editor.h"
#include "ui/widgets/saved_agents.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace glasstable::ui {
namespace {

/// A file may give its program any name, so the name is no reason to trust it.
Text warningAboutName(const AgentSpec& program, const GameEntry& entry)
{
    const std::string name = savedNameOf(program);
    const auto isIt = [&program](const AgentSpec& saved) { return isSameProgram(program, saved); };
    if (name.empty() || std::ranges::any_of(SavedAgents::instance().programsFor(entry), isIt))
        return {};
    return Text("The file calls it %1, but it is not one of your saved agents.").arg(name);
}

} // namespace

TroubleCard::TroubleCard(MatchController& match, Disclosure& disclosure, const Explainer& explainer)
    : m_match(match), m_disclosure(disclosure),
      m_title(withName(makeParagraph({}, "subtitle"), "troubleTitle")), m_detail(makeParagraph()),
      m_footnote(withName(makeParagraph({}, "muted"), "troubleFootnote")),
      m_text(makeTextBox("troubleText", translated("Standard error"))),
      m_run(makeButton({}, "runProgram", "primary")),
      m_noTimeLimit(new QCheckBox(translated("No time limit"))),
      m_replacement(
          new PlayerEditor(*match.setup().entry, PlayerEditor::Offer::Agents, match.setup().rules))
{
    const GameEntry& entry = *match.setup().entry;
    setObjectName("trouble");
    setRole(this, "question");
    m_footnote->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_replacement->setPlayer(entry.defaultOpponent());
    QPushButton* replace = makeButton(translated("Replace it with"), "replaceProgram");

    setLayout(makeColumn({m_title,
                          m_detail,
                          {m_text, 1},
                          m_footnote,
                          makeRow({m_run, m_noTimeLimit, nullptr}, 2 * grid),
                          makeRow({replace, {m_replacement, 1}})},
                         grid, dialogMargins));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);

    connect(m_run, &QPushButton::clicked, this, &TroubleCard::runAgain);
    connect(m_noTimeLimit, &QCheckBox::clicked, &match, &MatchController::liftTimeLimit);
    connect(replace, &QPushButton::clicked, this,
            [this] { m_match.replace(m_match.trouble()->seat, m_replacement->player().value()); });
    connect(&match, &MatchController::statusChanged, this, &TroubleCard::refresh);
    connect(&explainer, &Explainer::followed, this, &TroubleCard::refresh);
    hide();
}

QSize TroubleCard::sizeHint() const
{
    const int width = scaled(620);
    return {width, layout()->heightForWidth(width) + (m_text->isHidden() ? 0 : scaled(130))};
}

void TroubleCard::refresh()
{
    setVisible(m_match.trouble() != nullptr);
    if (!m_match.trouble())
        return;
    const auto& [seat, failure, saved] = *m_match.trouble();
    const bool isAsking = failure.kind() == AgentFailure::Kind::NotApproved;
    std::string text;
    Text detail;
    // The program's output, and even its illegal move, could reveal its cards.
    const NodeId here = m_match.timeline().current();
    const bool isHidden = !isAsking && !m_disclosure.mayShow(here, Observers::of(seat));
    if (isAsking) {
        const AgentSpec& program = m_match.setup().seats[seat].value();
        text = translated(whatWouldRun(program.program.value(), program.parameters)).toStdString();
        detail =
            Text("This game file wants to run the command below. The command is not sandboxed, so "
                 "it can do anything on this computer that you can. Run it only if you trust it.");
        detail = Text::sentences({detail, warningAboutName(program, *m_match.setup().entry)});
    } else if (isHidden) {
        detail = Text("The details could reveal this bot's cards. Switch to Inspect to see them.");
    } else {
        text = failure.exchange()->errors;
        detail = failure.detail();
        if (m_disclosure.isSecret(here, Observers::of(seat)))
            m_disclosure.noteSecretShown();
    }
    m_title->setText(
        translated(Text("%1: %2").arg(m_match.setup().seatName(seat)).arg(failure.title())));
    m_detail->setText(translated(detail));
    showEndOf(*m_text, text);
    if (isAsking)
        m_text->moveCursor(QTextCursor::Start);
    m_text->setVisible(!text.empty());
    showIfAny(*m_footnote, saved);
    m_run->setText(isAsking ? translated("Run it") : translated("Restart and ask again"));
    m_noTimeLimit->setChecked(m_match.isTimeLimitLifted());
    updateGeometry();
}

void TroubleCard::runAgain()
{
    const Seat seat = m_match.trouble()->seat;
    m_match.replace(seat, m_match.setup().seats[seat]->approved());
}

} // namespace glasstable::ui
