#include "ui/match/board_picture.h"

#include "ui/match/move_description.h"
#include "ui/theme/theme.h"

namespace glasstable::ui {

QImage boardPicture(const GameUi& gameUi, const Timeline& game, NodeId position,
                    Observers observers, Seat nearSeat, bool dark)
{
    constexpr QSize size(720, 560);
    constexpr int pixelRatio = 2;
    const PaintingAppearance look(dark);
    const std::unique_ptr<GameTable> table(gameUi.makeTable());
    table->setAttribute(Qt::WA_DontShowOnScreen);
    table->setFixedSize(size);
    table->show();
    table->present({.view = game[position].state->view(observers),
                    .events = seenEvents(game[position], observers),
                    .players = QStringList(game.setup().seatCount(), QString()),
                    .nearSeat = nearSeat,
                    .history = {game[position].history, observers}});

    QImage picture(size * pixelRatio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(theme().panel);
    table->render(&picture);
    return picture;
}

} // namespace glasstable::ui
