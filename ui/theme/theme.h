#pragma once

#include "core/match/seat.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace glasstable::ui {

/// The colours of one theme. Data uses the Okabe-Ito palette, which colour-blind people can tell
/// apart, and a colour means the same everywhere.
struct Theme {
    bool isDark = true;

    QColor window, panel, raised, hover, border;
    QColor text, muted, faint;
    QColor accent, accentHover, focus, danger, noticeGround;
    QColor feltCentre, feltEdge, feltInk;

    /// The colours of the best line of play, a pruned branch, and the node being searched.
    QColor best, cut, active;

    /// A seat's colour: seat() is a background for white text, and seatInk() is for text on a
    /// panel.
    static QColor seat(Seat seat);
    QColor seatInk(Seat seat) const;
    /// The background colour of a group of genes, for dark text. Group 0 is grey.
    static QColor family(int family);
};

// Cards look the same in both themes.
inline constexpr QColor cardPaper{0xfb, 0xf4, 0xe4};
inline constexpr QColor cardInk{0x2b, 0x22, 0x30};
inline constexpr QColor cardRed{0xb8, 0x23, 0x2f};
inline constexpr QColor cardGold{0xf0, 0xc8, 0x62};

struct Appearance {
    static constexpr int smallestText = 80;
    static constexpr int largestText = 200;

    bool dark = true;
    int textPercent = 100;
    bool motion = true;
};

/// Restyles every window. Widgets receive a QEvent::StyleChange.
void applyAppearance(const Appearance& wanted);
/// Gives a window that has no parent the style sheet, now and after each change of appearance. The
/// application itself has none: Qt would then restyle a new widget each time that it, or any of its
/// ancestors, was added to a layout, which takes most of the time that a page needs to open.
void followAppearance(QWidget& window);
const Appearance& appearance();
const Theme& theme();

/// While this object exists, painting uses the given theme and the default text size. No widget is
/// restyled.
class PaintingAppearance {
public:
    explicit PaintingAppearance(bool dark);
    ~PaintingAppearance();
    Q_DISABLE_COPY_MOVE(PaintingAppearance)

private:
    Appearance m_before;
};

double textScale();
/// Scales a length by the text size setting.
int scaled(int pixels);

/// Returns a font for painting. It ignores the text size setting, so use `scaled` or scale the
/// painter.
QFont fontOf(int pixels, QFont::Weight weight = QFont::Normal);
QColor withAlpha(QColor colour, double alpha);
/// Mixes two colours. A `share` of 0 gives `from`, and 1 gives `to`.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace glasstable::ui
