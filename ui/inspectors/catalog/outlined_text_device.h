#pragma once

#include "ui/widgets/engine_device.h"

#include <QPaintEngine>

#include <memory>

namespace glasstable::ui {

/// Passes everything that is painted on it to another painter, but turns text into the outlines of
/// its letters. The result looks the same on a computer that lacks the fonts.
class OutlinedTextDevice final : public EngineDevice {
public:
    /// The target must be active, and must outlive this device.
    explicit OutlinedTextDevice(QPainter& target);

    QPaintEngine* paintEngine() const override { return m_engine.get(); }

private:
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace glasstable::ui
