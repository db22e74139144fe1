#include "ui/tables/position_form.h"

namespace glasstable::ui {

PositionForm::Section sectionBySeat(const Text& title, const std::string& list,
                                    std::span<const Text> seatNames, const char* example)
{
    PositionForm::Section section{title};
    for (const Text& name : seatNames)
        section.fields.push_back({name, list + "/" + std::to_string(section.fields.size()),
                                  PositionForm::Field::Kind::Words, example});
    return section;
}

} // namespace glasstable::ui
