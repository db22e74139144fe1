#include "ui/match/match_tools.h"

#include "ui/theme/preferences.h"
#include "ui/theme/translated.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/seat_line.h"

#include <QActionGroup>
#include <QComboBox>

namespace glasstable::ui {

MatchTools::MatchTools(MatchController& match, Viewpoint& viewpoint, Disclosure& disclosure)
    : m_match(match), m_viewpoint(viewpoint), m_disclosure(disclosure),
      m_play(makeAction(this, "playMode", translated("Play"), {}, {Qt::CTRL | Qt::Key_1})),
      m_inspect(makeAction(this, "inspectMode", translated("Inspect"), {}, {Qt::CTRL | Qt::Key_2})),
      m_undo(makeAction(this, "undo", translated("Undo"), "undo", {Qt::CTRL | Qt::Key_Z})),
      m_hint(makeAction(this, "hint", translated("Hint"), "hint", {Qt::Key_H})),
      m_panels(makeAction(this, "panels", translated("Panels"), "panel", {Qt::Key_F9})),
      m_viewAs(withName(new QComboBox, "eyes", translated("View as"))),
      m_practice(withName(makeLabel(translated("Practice"), "chip"), "practice")),
      m_forCards(withName(makeLabel(translated("For cards"), "chip"), "forCards"))
{
    const Setup& setup = match.setup();
    const auto addView = [this](const Text& title, std::optional<Observers> observers) {
        addSeatLine(m_viewAs, Text("View as: %1").arg(title));
        m_viewChoices.push_back(observers);
    };
    const bool hasHumans = !setup.humans().empty();
    addView(Text("All"), std::nullopt);
    for (Seat seat = 0; seat < setup.seatCount(); ++seat)
        addView(setup.seatName(seat), Observers::of(seat));
    if (hasHumans)
        addView(Text("All"), Observers::all());
    m_viewAs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_viewAs->setFocusPolicy(Qt::TabFocus);
    m_viewAs->setToolTip(translated("See the table as another player sees it"));
    m_practice->setToolTip(translated("This game does not count in your results, because you saw "
                                      "hidden information, got advice or took back a move."));
    for (QLabel* chip : {m_practice, m_forCards})
        chip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_panels->setCheckable(true);
    m_panels->setChecked(preferences::panels.get());

    constexpr auto labelled = Qt::ToolButtonTextBesideIcon;
    setLayout(makeRow({makeModeSwitch(), m_viewAs, m_practice, m_forCards, nullptr,
                       makeToolButton(m_undo, labelled), makeToolButton(m_hint, labelled),
                       makeToolButton(m_panels, labelled)}));

    connect(m_viewAs, &QComboBox::currentIndexChanged, this, [this](int line) {
        m_viewpoint.chooseObservers(m_viewChoices[line]);
        Q_EMIT viewpointChanged();
    });
    connect(m_undo, &QAction::triggered, this, [this] {
        if (m_disclosure.request(Disclosure::Aid::TakeBack))
            m_match.goTo(m_match.undoTarget().value());
    });
    connect(m_hint, &QAction::triggered, this, &MatchTools::hintRequested);
    connect(m_panels, &QAction::toggled, this, &MatchTools::panelsToggled);
    connect(m_panels, &QAction::triggered, this,
            [](bool shown) { preferences::panels.set(shown); });
}

void MatchTools::refresh(bool isPersonsTurn)
{
    using enum Disclosure::Aid;
    const bool isInspecting = m_viewpoint.mode() == Mode::Inspect;
    const bool hasHumans = !m_match.setup().humans().empty();
    (isInspecting ? m_inspect : m_play)->setChecked(true);
    m_play->setEnabled(hasHumans);
    m_inspect->setEnabled(!m_disclosure.isForCards());

    const QSignalBlocker quiet(m_viewAs);
    const Text ownView =
        isInspecting && m_match.setup().hasBots() ? Text("You and the bots") : Text("You");
    m_viewAs->setItemText(0,
                          translated(Text("View as: %1").arg(hasHumans ? ownView : Text("All"))));
    const auto chosen = std::ranges::find(m_viewChoices, m_viewpoint.chosenObservers());
    m_viewAs->setCurrentIndex(static_cast<int>(chosen - m_viewChoices.begin()));
    m_viewAs->setVisible(m_disclosure.allows(Secrets));

    m_practice->setVisible(m_match.timeline().isPractice());
    m_forCards->setVisible(m_disclosure.isForCards());
    m_forCards->setToolTip(translated(m_disclosure.refusal(TakeBack)));
    m_undo->setEnabled(m_match.undoTarget() && m_disclosure.allows(TakeBack));
    m_hint->setEnabled(isPersonsTurn && m_disclosure.allows(Advice));
    m_hint->setToolTip(m_disclosure.allows(Advice) ? translated(
                           "Suggest a move (H). The game will then not count in your results.")
                                                   : translated(m_disclosure.refusal(Advice)));
}

void MatchTools::chooseMode(Mode mode)
{
    if (mode == m_viewpoint.mode())
        return;
    if (mode == Mode::Play || !m_disclosure.hasSecrets()) {
        setMode(mode);
        return;
    }
    m_play->setChecked(true);
    askToConfirm(this,
                 {Text("Switch to Inspect?"),
                  Text("You will see the bots' hidden cards and roles. This will become a practice "
                       "game, so it will not count in your results."),
                  Text("Switch to Inspect")},
                 [this] { setMode(Mode::Inspect); });
}

void MatchTools::setMode(Mode mode)
{
    m_viewpoint.setMode(mode);
    Q_EMIT viewpointChanged();
}

bool MatchTools::showsPanels() const
{
    return m_panels->isChecked();
}

void MatchTools::showPanels()
{
    m_panels->setChecked(true);
}

void MatchTools::hidePanels()
{
    m_panels->setChecked(false);
}

QWidget* MatchTools::makeModeSwitch()
{
    m_play->setToolTip(
        translated("Play a fair game, in which you see only what a player at the table would see"));
    m_inspect->setToolTip(translated("See how the bots think, even when that reveals their cards"));
    QHBoxLayout* row = makeRow({}, 0);
    auto* group = new QActionGroup(this);
    for (QAction* action : {m_play, m_inspect}) {
        action->setCheckable(true);
        group->addAction(action);
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextOnly);
        setRole(button, "segment");
        row->addWidget(button);
    }
    connect(group, &QActionGroup::triggered, this, [this](const QAction* action) {
        chooseMode(action == m_play ? Mode::Play : Mode::Inspect);
    });
    return makeFrame(row, "switch");
}

} // namespace glasstable::ui
