#include "ui/match/result_banner.h"

#include "ui/match/confetti.h"
#include "ui/match/move_description.h"
#include "ui/match/verdict.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

namespace glasstable::ui {
namespace {

// The room that the banner needs, in multiples of the size of its text.
constexpr int widthForButtonsBeside = 86;
constexpr int widthForBadge = 38;
constexpr int heightForStandings = 30;

QColor colourOfResult(Result result)
{
    const QColor blue = theme().seatInk(0);
    return std::array{theme().danger, blue, theme().focus}.at(static_cast<std::size_t>(result));
}

/// The last thing that happened, which usually says why the game ended.
Text closingWords(const TimelineNode& last, Retelling retell)
{
    const std::vector<Text> sentences = sentencesOf(last, Observers::all(), retell);
    return sentences.empty() ? Text() : sentences.back();
}

} // namespace

ResultBanner::ResultBanner()
    : m_badge(new Picture({},
                          [this](QPainter& painter, const QRectF& box) {
                              paintArt(painter, QString("results/") + nameOf(m_result), box);
                          })),
      m_headline(withName(makeLabel(), "verdict")),
      m_winners(withName(makeParagraph({}, "heading"), "winners")),
      m_ending(withName(makeParagraph(), "ending")),
      m_standings(withName(makeWidget(new FlowLayout(2 * grid)), "standings")),
      m_practice(makeLabel(translated("A practice game"), "muted")),
      m_campaignNews(withName(makeParagraph({}, "news"), "aftermath")),
      m_rematch(makeButton(translated("Rematch"), "rematch", "primary")),
      m_review(makeButton(translated("Review"), "review", this, &ResultBanner::reviewRequested)),
      m_thinking(makeButton({}, "botsThinking", this, &ResultBanner::thinkingRequested)),
      m_title(makeRow({m_headline, {m_winners, 1}})), m_body(new QVBoxLayout),
      m_confetti(new Confetti(this))
{
    setObjectName("result");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(1); // The margins of a wide window must not stop it from shrinking.
    QAction* close = makeAction(this, "closeResult", translated("Hide the result"), "close");
    connect(close, &QAction::triggered, this, &ResultBanner::closeRequested);
    QToolButton* closeButton = makeToolButton(close);

    m_body->setSpacing(grid);
    m_body->addLayout(makeColumn({m_title, m_ending, m_standings, m_campaignNews}, grid / 2), 1);
    m_body->addWidget(makeButtons(), 0, Qt::AlignVCenter);
    QHBoxLayout* row = makeRow({m_badge, {m_body, 1}, closeButton}, 2 * grid);
    row->setAlignment(closeButton, Qt::AlignTop);
    setLayout(row);
    const std::array<QWidget*, 5> stops{this, m_rematch, m_review, m_thinking, closeButton};
    for (std::size_t stop = 1; stop < stops.size(); ++stop)
        setTabOrder(stops.at(stop - 1), stops.at(stop));
    m_campaignNews->hide();
    hide();
}

QWidget* ResultBanner::makeButtons()
{
    auto* buttons = new FlowLayout(grid);
    for (QPushButton* button : {m_rematch, m_review, m_thinking}) {
        button->setAutoDefault(true);
        buttons->addWidget(button);
    }
    buttons->addWidget(m_practice);
    connect(m_rematch, &QPushButton::clicked, this, [this] {
        if (m_campaignNews->isHidden())
            Q_EMIT rematchRequested();
        else
            Q_EMIT campaignRequested();
    });
    return makeWidget(buttons);
}

void ResultBanner::showResult(const Timeline& game, Retelling retell)
{
    const Verdict verdict = verdictOf(game);
    const Text ending = closingWords(game[game.current()], retell);
    m_result = verdict.result;
    m_hasBots = game.setup().hasBots();
    m_headline->setText(translated(verdict.headline));
    setRole(m_headline, nameOf(m_result));
    showIfAny(*m_winners, verdict.winners);
    showIfAny(*m_ending, ending);
    m_campaignNews->setText(translated(m_news)); // The seats' names may have changed.
    showStandings(game);
    m_practice->setVisible(game.isPractice());
    m_review->setVisible(game.setup().entry->analysis.appraise != nullptr);
    labelThinkingButton();
    setAccessibleName(translated(Text::lines({verdict.headline, verdict.winners, ending})));
    show();
    update();
}

/// Lists each seat's role in a game that has roles, and its points in any other game that has them.
void ResultBanner::showStandings(const Timeline& game)
{
    const Setup& setup = game.setup();
    const GameInfo& info = setup.entry->info();
    const ViewPtr view = game.state().view(Observers::all());
    const Outcome outcome = game.state().outcome();
    QLayout* list = m_standings->layout();
    clearLayout(list);
    if (info.roles.empty() && info.pointsMeaning.isEmpty())
        return;
    if (info.roles.empty())
        list->addWidget(makeLabel(translated(info.pointsMeaning), "muted"));
    for (Seat seat = 0; seat < setup.seatCount(); ++seat) {
        // Where the seats have different jobs, only some of them play for points.
        if (info.hasFixedRoles && outcome.seats[seat].points == 0
            && std::ranges::any_of(outcome.seats,
                                   [](const auto& each) { return each.points != 0; }))
            continue;
        const std::optional<int> role = view->role(seat);
        const Text detail = role ? info.roles.at(*role).title
                                 : info.pointsInWords(setup.rules, outcome.seats[seat].points);
        list->addWidget(makeWidget(makeRow({makeSeatMark([seat] { return seat; }),
                                            makeLabel(translated(setup.seatName(seat)), "story"),
                                            makeLabel(translated(detail), "caption")},
                                           grid / 2)));
    }
}

void ResultBanner::labelThinkingButton()
{
    m_thinking->setText(m_hasBots && !m_isNarrow ? translated("See what the bots were thinking")
                                                 : translated("Look back"));
}

void ResultBanner::celebrate()
{
    announce(m_headline);
    playSound(soundOf(m_result));
    if (m_result == Result::Win && appearance().motion)
        m_confetti->burstFrom(m_badge->isHidden() ? static_cast<QWidget*>(m_headline) : m_badge);
}

void ResultBanner::setCampaignNews(const Text& news, const Text& campaignTitle)
{
    m_news = news;
    m_campaignNews->setText(translated(news));
    m_campaignNews->show();
    m_rematch->setText(translated(campaignTitle));
}

void ResultBanner::clearCampaignNews()
{
    m_campaignNews->hide();
    m_rematch->setText(translated("Rematch"));
}

void ResultBanner::fitTo(const StageSize& size)
{
    const QSize room = size.room / size.smallText;
    const bool isWide = room.width() >= widthForButtonsBeside;
    const int margin = size.sideMargin(widthForButtonsBeside * size.smallText);
    m_isNarrow = size.isNarrow();
    layout()->setContentsMargins(margin + 2 * grid, grid * 3 / 2, margin + grid, grid * 3 / 2);
    m_body->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_title->setDirection(m_isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_title->setSpacing(m_isNarrow ? 0 : 2 * grid);
    const int badgeSize = size.smallText * (m_isNarrow ? 4 : 6);
    m_badge->setFixedSize(badgeSize, badgeSize);
    m_badge->setVisible(room.width() >= widthForBadge);
    // The table shows the same points and roles, so a small window can do without them.
    m_standings->setVisible(!m_isNarrow && room.height() >= heightForStandings);
    const QString style =
        size.isEnlarged()
            ? QString("QLabel, QPushButton { font-size: %1px; } #verdict { font-size: %2px; }")
                  .arg(size.smallText)
                  .arg(2 * size.smallText)
            : QString();
    if (style != styleSheet())
        setStyleSheet(style);
    labelThinkingButton();
}

void ResultBanner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor colour = colourOfResult(m_result);
    const QColor glow = m_result == Result::Win ? cardGold : colour;
    QLinearGradient ground(0, 0, width(), 0);
    ground.setColorAt(0, blend(theme().panel, glow, m_result == Result::Win ? 0.3 : 0.12));
    ground.setColorAt(1, blend(theme().panel, glow, 0.04));
    painter.fillRect(rect(), ground);
    painter.fillRect(0, 0, width(), 3, colour);
}

} // namespace glasstable::ui
