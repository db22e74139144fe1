#pragma once

#include <QString>

#include <vector>

namespace glasstable::ui {

struct Language {
    QString code;
    QString ownName;
};

/// English first.
const std::vector<Language>& languages();
/// The code of the one that is on.
QString language();
/// The system's, if we speak it, and else English.
QString systemLanguage();
/// Changes the words and the number formats of whatever is made from now on. Throws InputError.
void applyLanguage(const QString& code);

} // namespace glasstable::ui
