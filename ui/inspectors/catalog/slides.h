#pragma once

#include "core/match/trace.h"
#include "ui/widgets/figure.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <optional>

namespace glasstable::ui {

/// The steps from `first` to `last`, counted from 0.
struct StepRange {
    static constexpr int maxSteps = 200;

    int first = 0;
    int last = 0;

    /// Reads "all", "3" or "2-5", which count from 1. Throws InputError.
    static StepRange parse(const QString& text, int stepCount);
};

struct Slide {
    /// Lays out text for a width and a font size.
    using Words = std::function<Figure(double width, int pixels)>;

    QString title;
    QString footer;
    Words words = {};
    /// The game's table, which goes below the words.
    std::optional<Figure> board = {};
    std::vector<Figure> figures = {};
};

struct SlideLayout {
    /// Empty if there are no words.
    QRectF words;
    QRectF figure;
};

/// Puts the words beside the figure or above it, whichever leaves the figure larger.
SlideLayout slideLayout(const QRectF& body, const Slide::Words& words, QSizeF figure);

/// A PDF of 16:9 slides. Each slide is painted as it is added, so its figures need not outlive
/// that.
class SlideDeck {
public:
    /// Adds the slides of one step. Throws InputError.
    using Maker = std::function<void(SlideDeck&, int step)>;

    SlideDeck();

    /// Calls `maker` in the light theme.
    void addStep(const Maker& maker, int step);
    void add(const Slide& slide);
    /// Returns the contents of the file.
    QByteArray finish();

private:
    QBuffer m_file;
    QPdfWriter m_pdf;
    QPainter m_painter;
    int m_count = 0;
};

/// Returns a whole PDF. Throws InputError.
QByteArray slidesOf(const SlideDeck::Maker& maker, StepRange range);

/// The slides of a trace, with one step on each.
struct TraceSlides {
    explicit TraceSlides(const TracePtr& trace);

    int stepCount = 1;
    SlideDeck::Maker maker;
};

} // namespace glasstable::ui
