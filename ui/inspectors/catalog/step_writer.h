#pragma once

#include "ui/inspectors/catalog/slides.h"

namespace glasstable::ui {

/// Makes one file of a lesson's or a trace's steps: slides or a web page. It takes one step at a
/// time, so that the window can show progress in between. All its functions throw InputError.
struct StepWriter {
    std::function<void(int step)> addStep;
    /// Returns the contents of the file.
    std::function<QByteArray()> finish;

    QByteArray write(StepRange range) const;
};

StepWriter slideWriter(const SlideDeck::Maker& maker);

} // namespace glasstable::ui
