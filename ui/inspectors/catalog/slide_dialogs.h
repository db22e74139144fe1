#pragma once

#include "ui/inspectors/catalog/slides.h"

class QWidget;

// The window's way to export slides. These functions return at once.
namespace glasstable::ui {

using NewsCallback = std::function<void(const Text&)>;

/// Asks for a range of steps, and then for the name of a PDF.
void askForSlides(QWidget* parent, int stepCount, const QString& suggestion,
                  const std::function<void(StepRange, const QString& path)>& chosen);

/// Paints the slides and saves them, unless the person cancels. Figures come from widgets, which
/// only the GUI thread may paint, so it paints one step in each turn of the event loop.
void saveSlides(QWidget* parent, const SlideDeck::Maker& maker, StepRange range,
                const QString& path, const NewsCallback& report);

/// Does both for a trace.
void askToSaveSlides(QWidget* parent, const TracePtr& trace, const NewsCallback& report);

} // namespace glasstable::ui
