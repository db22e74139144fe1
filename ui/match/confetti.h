#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace glasstable::ui {

/// A short burst of confetti behind its parent's other children. It is hidden at all other times,
/// and takes no input.
class Confetti : public QWidget {
public:
    explicit Confetti(QWidget* parent);

    /// Throws the confetti from the centre of `source`, which is another child of the parent.
    void burstFrom(const QWidget* source);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const QWidget* m_source = nullptr;
    QVariantAnimation m_flight;
};

} // namespace glasstable::ui
