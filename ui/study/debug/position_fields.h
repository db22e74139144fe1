#pragma once

#include "ui/tables/position_form.h"

#include <QWidget>

#include <map>
#include <memory>

namespace glasstable::ui {

/// The controls of a PositionForm, over one position.
class PositionFields : public QWidget {
    Q_OBJECT

public:
    /// The position is a view's JSON.
    PositionFields(PositionForm form, std::span<const Text> seatNames, const Json& position);

    /// With the edits, valid or not.
    Json position() const;
    /// Marks the control that an error's field lies in, and gives its title. Empty for none.
    Text blame(const std::string& field);

Q_SIGNALS:
    void edited();

private:
    struct Control {
        QWidget* widget = nullptr;
        Text title;
    };

    QWidget* makeControl(const PositionForm::Field& field, std::span<const Text> seatNames);
    QWidget* makeList(const PositionForm::Field& field, std::span<const Text> seatNames,
                      const Json& value);
    void edit(const std::string& pointer, const Json& value);

    PositionForm m_form;
    std::shared_ptr<Json> m_position;
    std::set<std::string> m_edited;
    /// By pointer.
    std::map<std::string, Control> m_controls;
};

} // namespace glasstable::ui
