#pragma once

#include "core/base/text.h"

#include <QWidget>

#include <filesystem>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace glasstable::ui {

/// A column of labelled fields. Each one edits a variable, which must outlive the form.
class ClassForm : public QWidget {
public:
    enum class PathKind : std::uint8_t { Table, File, Folder, ZipOrFolder };

    ClassForm();

    void add(QWidget* widget);
    void addHeading(const Text& heading);
    void addHelp(const Text& help);
    /// Puts the title beside the control.
    void addRow(const Text& title, QWidget* control);
    /// Puts the title above a field, which has buttons that open a dialog.
    QLineEdit* addPath(const char* name, const Text& title, PathKind kind,
                       std::filesystem::path& path, const Text& hint = {});
    QLineEdit* addText(const char* name, const Text& title, std::string& text,
                       const Text& hint = {});
    QSpinBox* addNumber(const char* name, const Text& title, int& number, int lowest, int highest);
    QCheckBox* addSwitch(const char* name, const Text& title, bool& isOn);
    /// Adds a form within this one.
    ClassForm* addPart();
    /// The same, with a button that shows and hides it.
    ClassForm* addFoldedPart(const char* name, const Text& title, bool isOpen = false);
};

} // namespace glasstable::ui
