#include "ui/inspectors/catalog/step_writer.h"

namespace glasstable::ui {

QByteArray StepWriter::write(StepRange range) const
{
    for (int step = range.first; step <= range.last; ++step)
        addStep(step);
    return finish();
}

StepWriter slideWriter(const SlideDeck::Maker& maker)
{
    const auto deck = std::make_shared<SlideDeck>();
    return {[deck, maker](int step) { deck->addStep(maker, step); },
            [deck] { return deck->finish(); }};
}

} // namespace glasstable::ui
