#pragma once

#include <QPaintDevice>

namespace glasstable::ui {

/// The base of a paint device that has no pixels, and only passes the painting to its engine.
class EngineDevice : public QPaintDevice {
protected:
    EngineDevice(QSize size, int dotsPerInch, int bitsPerPixel)
        : m_size(size), m_dotsPerInch(dotsPerInch), m_bitsPerPixel(bitsPerPixel)
    {
    }

    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return m_dotsPerInch;
        case PdmDepth:
            return m_bitsPerPixel;
        case PdmDevicePixelRatio:
            return 1;
        default:
            return QPaintDevice::metric(metric);
        }
    }

private:
    QSize m_size;
    int m_dotsPerInch;
    int m_bitsPerPixel;
};

} // namespace glasstable::ui
