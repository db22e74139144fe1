#include "ui/match/stage_size.h"

#include "ui/theme/theme.h"

#include <algorithm>

namespace glasstable::ui {

StageSize StageSize::of(QSize room, QSize window)
{
    // This gives 19 pixels at 1366 x 768, and 27 at 1920 x 1080.
    const int large = std::max(scaled(17), std::min(window.height() / 40, window.width() / 64));
    return {room, large, std::max(scaled(14), large * 7 / 10)};
}

bool StageSize::isEnlarged() const
{
    return smallText > scaled(14);
}

bool StageSize::isNarrow() const
{
    return room.width() < 46 * smallText;
}

int StageSize::sideMargin(int maxWidth) const
{
    return std::max(0, (room.width() - maxWidth) / 2);
}

} // namespace glasstable::ui
