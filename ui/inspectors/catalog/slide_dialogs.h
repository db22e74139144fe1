#pragma once

#include "ui/inspectors/catalog/step_writer.h"

class QWidget;

// The window's way to export steps, as slides or as a web page. These functions return at once.
namespace glasstable::ui {

using NewsCallback = std::function<void(const Text&)>;

/// Asks for a range of steps, and then for the name of a PDF or of an HTML file.
void askForSlides(QWidget* parent, int stepCount, const QString& suggestion,
                  const std::function<void(StepRange, const QString& path)>& chosen);

/// Whether a path that `askForSlides` gave is that of a web page.
bool namesWebPage(const QString& path);

/// Paints the steps and saves them, unless the person cancels. Figures come from widgets, which
/// only the GUI thread may paint, so it paints one step in each turn of the event loop.
void saveSteps(QWidget* parent, const StepWriter& writer, StepRange range, const QString& path,
               const NewsCallback& report);

/// Does both for a trace.
void askToSaveSlides(QWidget* parent, const TracePtr& trace, const NewsCallback& report);

} // namespace glasstable::ui
