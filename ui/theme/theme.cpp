#include "ui/theme/theme.h"

#include "ui/theme/art.h"

#include <QApplication>
#include <QPalette>
#include <QRegularExpression>
#include <QWidget>

#include <array>

namespace glasstable::ui {
namespace {

Appearance current;

const Theme darkTheme{
    .isDark = true,
    .window = 0x1a1f26,
    .panel = 0x232a33,
    .raised = 0x2e3742,
    .hover = 0x384351,
    .border = 0x3e4a59,
    .text = 0xecf0f4,
    .muted = 0xa9b4c1,
    .faint = 0x6b7888,
    .accent = 0x157f6c,
    .accentHover = 0x1a947e,
    .focus = 0xf0c862,
    .danger = 0xff9d80,
    .noticeGround = 0x4a3f22,
    .feltCentre = 0x1b5a4a,
    .feltEdge = 0x0b2b25,
    .feltInk = 0xe6f2ea,
    .best = 0x1fc596,
    .cut = 0xe394c0,
    .active = 0xf0e442,
};

const Theme lightTheme{
    .isDark = false,
    .window = 0xeef1f4,
    .panel = 0xffffff,
    .raised = 0xf8f9fb,
    .hover = 0xdfe5ec,
    .border = 0xc6ced8,
    .text = 0x171d25,
    .muted = 0x4d5967,
    .faint = 0x8c97a5,
    .accent = 0x0f7361,
    .accentHover = 0x0c6152,
    .focus = 0xb87800,
    .danger = 0xb23410,
    .noticeGround = 0xfcefc7,
    .feltCentre = 0xe0eee3,
    .feltEdge = 0xb2d0bf,
    .feltInk = 0x12352c,
    .best = 0x008762,
    .cut = 0xa83f7b,
    .active = 0xe69f00,
};

constexpr const char* themedProperty = "followsAppearance";

QString& windowStyleSheet()
{
    static QString sheet;
    return sheet;
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.raised, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.raised);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QString styleSheetOf(const Theme& colours)
{
    const QHash<QString, QColor> tokens{{"window", colours.window},
                                        {"panel", colours.panel},
                                        {"raised", colours.raised},
                                        {"hover", colours.hover},
                                        {"border", colours.border},
                                        {"text", colours.text},
                                        {"muted", colours.muted},
                                        {"faint", colours.faint},
                                        {"accent", colours.accent},
                                        {"accentHover", colours.accentHover},
                                        {"focus", colours.focus},
                                        {"best", colours.best},
                                        {"cut", colours.cut},
                                        {"danger", colours.danger},
                                        {"noticeGround", colours.noticeGround}};
    const QString source = QString::fromUtf8(readResource(":/style/widgets.qss"));

    QString sheet;
    qsizetype copied = 0;
    for (const auto& match : QRegularExpression(R"(@(\w+)|\b(\d+)u\b)").globalMatch(source)) {
        sheet += source.mid(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? tokens[match.captured(1)].name()
                                      : QString::number(scaled(match.captured(2).toInt())) + "px";
        copied = match.capturedEnd();
    }
    return sheet + source.mid(copied);
}

} // namespace

QColor Theme::seat(Seat seat)
{
    // The first five are from the Okabe-Ito palette, darkened where white text would be unreadable.
    constexpr std::array<QRgb, 8> colours{0x0072b2, 0xd55e00, 0x008a63, 0xb4578a,
                                          0xa87400, 0x7659c0, 0x6c7a1a, 0x5f6b78};
    return colours[static_cast<std::size_t>(seat) % colours.size()];
}

QColor Theme::family(int family)
{
    constexpr std::array<QRgb, 8> okabeIto{0xaab2bc, 0x56b4e9, 0x2fc49b, 0xf0e442,
                                           0xe69f00, 0xdd94bd, 0xf07f3c, 0xb3a2ee};
    return okabeIto[static_cast<std::size_t>(family) % okabeIto.size()];
}

QColor Theme::seatInk(Seat owner) const
{
    return isDark ? blend(seat(owner), Qt::white, 0.42) : seat(owner).darker(125);
}

void applyAppearance(const Appearance& wanted)
{
    const Appearance before = std::exchange(current, wanted);
    current.textPercent =
        std::clamp(wanted.textPercent, Appearance::smallestText, Appearance::largestText);
    const bool isFirst = windowStyleSheet().isEmpty();
    if (isFirst)
        QApplication::setStyle("Fusion");
    else if (current.dark == before.dark && current.textPercent == before.textPercent)
        return;

    // Qt replaces a style sheet much faster if the old one is cleared first.
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget* each) { return !each->property(themedProperty).toBool(); });
    for (QWidget* window : windows)
        window->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme()));
    QApplication::setFont(fontOf(scaled(14)));
    windowStyleSheet() = styleSheetOf(theme());
    for (QWidget* window : windows)
        followAppearance(*window);
}

void followAppearance(QWidget& window)
{
    window.setProperty(themedProperty, true);
    window.setStyleSheet(windowStyleSheet());
}

const Appearance& appearance()
{
    return current;
}

const Theme& theme()
{
    return current.dark ? darkTheme : lightTheme;
}

PaintingAppearance::PaintingAppearance(bool dark) : m_before(std::exchange(current, {dark})) {}

PaintingAppearance::~PaintingAppearance()
{
    current = m_before;
}

double textScale()
{
    return current.textPercent / 100.0;
}

int scaled(int pixels)
{
    return qRound(pixels * textScale());
}

QFont fontOf(int pixels, QFont::Weight weight)
{
    static const QFont base = [] {
        QFont font("Inter");
        font.setStyleHint(QFont::SansSerif);
        // Hinted text changes its width when a painter is scaled.
        font.setHintingPreference(QFont::PreferVerticalHinting);
        return font;
    }();
    QFont font = base;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int start, int end) { return qRound(start + (end - start) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace glasstable::ui
