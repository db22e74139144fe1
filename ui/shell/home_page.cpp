#include "ui/shell/home_page.h"

#include "ui/profile/portrait.h"
#include "ui/shell/opponent_ladder.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/tile.h"

#include <QEvent>
#include <QPainterPath>
#include <QScrollArea>

namespace glasstable::ui {
namespace {

constexpr std::size_t savedGamesShown = 3;
constexpr int ladderIconSize = 28;

/// Paints a tile's picture: the game's cards, with a sketch of its algorithm below them.
void paintBanner(QPainter& painter, const QRectF& box, const GameUi& gameUi)
{
    QPainterPath outline;
    outline.addRoundedRect(box.adjusted(0, 0, 0, 20), 11, 11);
    painter.setClipPath(outline);
    const QRectF felt(box.topLeft(), QSizeF(box.width(), box.height() * 0.6));
    const QRectF glass(felt.bottomLeft(), box.bottomRight());
    painter.fillRect(glass, blend(theme().panel, theme().window, 0.5));
    gameUi.paintSketch(painter, glass.adjusted(16, 6, -16, -6));
    paintFelt(painter, felt);
    gameUi.paintCover(painter, felt);
}

QWidget* makeTitleRow(std::initializer_list<QWidget*> buttons)
{
    auto* logo = new Picture(
        {64, 64}, [](QPainter& painter, const QRectF& box) { paintArt(painter, "logo", box); });
    QVBoxLayout* words =
        makeColumn({makeLabel(translated("Glasstable"), "display"),
                    makeParagraph(translated("Play against an AI, and watch it think."), "lead")},
                   0);
    auto* ways = new FlowLayout(grid);
    for (QWidget* button : buttons)
        ways->addWidget(button);
    QHBoxLayout* row = makeRow({logo, {words, 1}, ways}, 2 * grid);
    row->setAlignment(ways, Qt::AlignVCenter);
    return makeWidget(row);
}

} // namespace

HomePage::HomePage(const Library& library)
    : m_library(library), m_player(makeButton(translated("Players and results"), "statistics")),
      m_continueTitle(makeLabel(translated("Continue"), "heading")),
      m_backToTable(makeButton(translated("Back to the table"), "backToTable", "small")),
      m_savedGames(makeRow({}, 2 * grid)), m_tileGrid(new QGridLayout)
{
    connect(m_player, &QPushButton::clicked, this, &HomePage::statisticsRequested);
    m_tileGrid->setSpacing(grid * 3 / 2);
    for (const GameEntry& entry : library.catalog.games) {
        if (library.uiOf(entry).page == GameUi::Page::Home)
            m_tiles.push_back(makeTile(entry));
    }
    arrangeTiles();

    QPushButton* learn = makeButton(translated("Lessons and exercises"), "learn", "primary");
    connect(learn, &QPushButton::clicked, this, &HomePage::learnRequested);
    QPushButton* arena = makeButton(translated("Arena"), "arena", this, &HomePage::arenaRequested);
    QPushButton* agents =
        makeButton(translated("Your agents"), "yourAgents", this, &HomePage::agentsRequested);
    QPushButton* teach =
        makeButton(translated("Class"), "classPage", this, &HomePage::classRequested);
    QPushButton* myGames = makeButton(translated("My games"), "showMyGames");
    connect(myGames, &QPushButton::clicked, this, &HomePage::myGamesRequested);
    connect(m_backToTable, &QPushButton::clicked, this, &HomePage::tableRequested);
    m_continueTitle->hide();
    QVBoxLayout* saved =
        makeColumn({makeRow({m_continueTitle, nullptr, m_backToTable}), m_savedGames}, grid / 2);
    QVBoxLayout* column =
        makeColumn({nullptr, makeTitleRow({learn, teach, agents, arena, myGames, m_player}),
                    m_tileGrid, saved},
                   grid * 3 / 2);
    column->addStretch(2);

    auto* centred = new QHBoxLayout;
    centred->setContentsMargins(2 * grid, grid, 2 * grid, grid);
    centred->addStretch(1);
    centred->addLayout(column, 100);
    centred->addStretch(1);
    setLayout(makeColumn({makeScroller(makeWidget(centred))}));
    // Otherwise Enter on a focused button would pass to the tile around it.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(true);
}

void HomePage::showSavedGames(const SavedGames& saved)
{
    std::vector<SavedGame> games = saved.gamesToContinue(savedGamesShown);
    if (games == m_offered)
        return; // Rebuilding the tiles would lose the focus, or a click in progress.
    m_offered = std::move(games);
    clearLayout(m_savedGames);
    m_continueTitle->setVisible(!m_offered.empty());
    for (std::size_t place = 0; place < savedGamesShown; ++place)
        m_savedGames->addWidget(
            place < m_offered.size() ? makeSavedGame(m_offered[place]) : new QWidget, 1);
}

void HomePage::offerTable(bool hasGame)
{
    m_backToTable->setVisible(hasGame);
}

bool HomePage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        arrangeTiles();
    return QWidget::event(event);
}

/// Puts the tiles in one row if they fit, and otherwise in rows of nearly equal length.
void HomePage::arrangeTiles()
{
    const auto count = static_cast<int>(m_tiles.size());
    const int fitting = std::max(1, width() / scaled(250));
    const int rows = (count + fitting - 1) / fitting;
    for (int index = 0; index < count; ++index) {
        const int across = (count + rows - 1) / rows;
        m_tileGrid->removeWidget(m_tiles[index]);
        m_tileGrid->addWidget(m_tiles[index], index / across, index % across);
        m_tileGrid->setColumnStretch(index, index < across ? 1 : 0);
    }
}

void HomePage::showProfile(Profile& profile)
{
    // A button treats a single ampersand as the start of a keyboard shortcut.
    m_player->setText(translated(
        Text("Playing as %1 · Results").arg(profile.player().replace('&', "&&").toStdString())));
    for (const auto& [entry, button] : m_ladders) {
        const OpponentLadder ladder(m_library, *entry);
        const int passed = ladder.passed(profile);
        const Opponent& next = ladder.hostOf(std::min(passed, ladder.size() - 1));
        button->setIcon(portraitPixmap(next.portrait(), ladderIconSize, devicePixelRatio()));
        // The space keeps the words clear of the portrait.
        button->setText(QChar(QChar::Space)
                        + translated(passed == ladder.size() ? Text("Ladder: complete")
                                                             : Text("Ladder: %1 (%2/%3)")
                                                                   .arg(next.name)
                                                                   .arg(passed + 1)
                                                                   .arg(ladder.size())));
    }
}

QPushButton* HomePage::makeLadderButton(const GameEntry& entry)
{
    QPushButton* button = makeButton(
        translated("Ladder"), (entry.info().id + "Ladder").c_str(), this,
        [this, &entry] { Q_EMIT ladderRequested(entry); }, "small");
    button->setIconSize({ladderIconSize, ladderIconSize});
    button->setToolTip(translated("Beat each opponent to meet a stronger one"));
    m_ladders.emplace_back(&entry, button);
    return button;
}

QWidget* HomePage::makeTile(const GameEntry& entry)
{
    const GameInfo& info = entry.info();
    auto* banner = new Picture(
        {200, 168}, [&gameUi = m_library.uiOf(entry)](QPainter& painter, const QRectF& box) {
            paintBanner(painter, box, gameUi);
        });
    banner->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* play = makeButton(translated("Play"), "playGame", "primary");
    QPushButton* setUp = makeButton(translated("Set up…"), "setUpGame", "small");
    QPushButton* rules = makeButton(translated("Rules"), "gameRules", "small");
    QPushButton* inspect = makeButton(translated("Inspect"), "inspectGame", "primary");
    play->setFocusPolicy(Qt::NoFocus);
    play->setToolTip(
        translated("Play a fair game, in which you see only what a player at the table would see"));
    inspect->setToolTip(translated("See how the bots think, even when that reveals their cards"));
    inspect->setAccessibleDescription(translated("Inspect shows the bots' cards."));

    const Text seats =
        info.minSeats == info.maxSeats ? Text("%1 players") : Text("%1 to %2 players");
    const Text facts =
        Text("%1  ·  %2").arg(seats.arg(info.minSeats).arg(info.maxSeats)).arg(info.length);
    QVBoxLayout* lower = makeColumn({makeParagraph(translated(info.title), "title"),
                                     makeParagraph(translated(info.algorithm), "caption"),
                                     makeParagraph(translated(info.summary), "story"), nullptr,
                                     makeParagraph(translated(facts), "muted")},
                                    grid / 2);
    lower->addSpacing(grid / 2);
    QHBoxLayout* ways = makeRow({setUp, rules}, grid / 2);
    if (const std::optional<Campaign>& campaign = m_library.uiOf(entry).campaign) {
        QPushButton* button =
            makeButton(translated(campaign->title), (info.id + "Campaign").c_str(), "small");
        connect(button, &QPushButton::clicked, this,
                [this, &entry] { Q_EMIT campaignRequested(entry); });
        ways->addWidget(button);
    }
    lower->addLayout(makeRow({play, inspect}));
    lower->addWidget(makeParagraph(inspect->accessibleDescription(), "muted"));
    lower->addWidget(makeLadderButton(entry));
    lower->addLayout(ways);
    lower->setContentsMargins(grid * 3 / 2, grid, grid * 3 / 2, grid * 3 / 2);
    auto* tile = new Tile(translated(info.title), makeColumn({banner, lower}, 0, {2, 2, 2, 2}));
    tile->setObjectName(QString::fromStdString(info.id) + "Tile");
    for (QPushButton* button : std::initializer_list<QPushButton*>{tile, play})
        connect(button, &QPushButton::clicked, this,
                [this, &entry] { Q_EMIT gameChosen(entry, Mode::Play); });
    connect(inspect, &QPushButton::clicked, this,
            [this, &entry] { Q_EMIT gameChosen(entry, Mode::Inspect); });
    connect(setUp, &QPushButton::clicked, this, [this, &entry] { Q_EMIT setUpRequested(entry); });
    connect(rules, &QPushButton::clicked, this, [this, &entry] { Q_EMIT rulesRequested(entry); });
    if (!focusProxy())
        setFocusProxy(tile);
    return tile;
}

QWidget* HomePage::makeSavedGame(const SavedGame& game)
{
    const Text title = Text("%1, move %2").arg(game.title()).arg(game.moveCount + 1);
    QHBoxLayout* firstLine = makeRow(
        {{makeParagraph(translated(title), "heading"), 1}, makeLabel(game.date(), "muted")});
    QVBoxLayout* words =
        makeColumn({firstLine, makeParagraph(translated(game.players()), "muted")}, 2);
    QHBoxLayout* content =
        makeRow({{words, 1}}, grid * 3 / 2, {grid * 3 / 2, grid, 2 * grid, grid});
    std::vector<const Opponent*> opponents = castOf(*game.entry, game.seats);
    std::erase(opponents, nullptr);
    if (!opponents.empty() && opponents.size() < game.seats.size())
        content->insertWidget(0, makePortrait(opponents.front()->portrait(), 5 * grid));
    auto* tile = new Tile(translated(Text("Continue %1").arg(title)), content);
    tile->setObjectName("savedGame");
    tile->setAccessibleDescription(translated(game.players()));
    connect(tile, &QPushButton::clicked, this,
            [this, path = game.path] { Q_EMIT savedGameChosen(path); });
    return tile;
}

} // namespace glasstable::ui
