#pragma once

#include "ui/widgets/web/web_figures.h"

namespace glasstable::ui {

/// A web page that shows one step at a time. On paper, or without its script, it shows them all.
class SteppingPage {
public:
    explicit SteppingPage(QString title) : m_title(std::move(title)) {}

    WebFigures& figures() { return m_figures; }
    /// `index` counts from 0, among the `count` steps of the whole lesson or trace.
    void addStep(int index, int count, const Html& content);
    QByteArray toFile() const;

private:
    QString m_title;
    WebFigures m_figures;
    Html m_steps;
};

} // namespace glasstable::ui
