#pragma once

#include "core/match/seat.h"

#include <QColor>
#include <QFont>

namespace glasstable::ui {

/// The colour tokens. Data takes Okabe-Ito colours, and a meaning keeps its colour everywhere.
struct Theme {
    bool isDark = true;

    QColor window, panel, raised, hover, border;
    QColor text, muted, faint;
    QColor accent, accentHover, focus, danger, noticeGround;
    QColor feltCentre, feltEdge, feltInk;

    /// The best line, a cut, and the place where a search now stands.
    QColor best, cut, active;

    /// A seat's colour as a ground for white, and as ink on a panel.
    static QColor seat(Seat seat);
    QColor seatInk(Seat seat) const;
    /// A family of genes, as a ground for dark ink. The first is grey.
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

/// Restyles every window. Widgets hear of it as a QEvent::StyleChange.
void applyAppearance(const Appearance& wanted);
const Appearance& appearance();
const Theme& theme();

/// While it lives, painting is in one theme at the usual text size. No widget is restyled.
class PaintingAppearance {
public:
    explicit PaintingAppearance(bool dark);
    ~PaintingAppearance();
    Q_DISABLE_COPY_MOVE(PaintingAppearance)

private:
    Appearance m_before;
};

double textScale();
/// A length that grows with the text.
int scaled(int pixels);

/// For painting. The size is as given: use `scaled`, or scale the painter.
QFont fontOf(int pixels, QFont::Weight weight = QFont::Normal);
QColor withAlpha(QColor colour, double alpha);
/// `share` of the way from `from` to `to`.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace glasstable::ui
