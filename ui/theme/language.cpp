#include "ui/theme/language.h"

#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace glasstable::ui {
namespace {

QString spokenBy(const QLocale& locale)
{
    const QString code = QLocale::languageToCode(locale.language());
    return std::ranges::count(languages(), code, &Language::code) > 0 ? code
                                                                      : languages().front().code;
}

} // namespace

const std::vector<Language>& languages()
{
    static const std::vector<Language> all{{"en", "English"}, {"id", "Bahasa Indonesia"}};
    return all;
}

QString language()
{
    return spokenBy(QLocale());
}

QString systemLanguage()
{
    return spokenBy(QLocale::system());
}

void applyLanguage(const QString& code)
{
    const auto codeOf = [](const Language& each) { return each.code.toStdString(); };
    const QString wanted =
        languages()[indexOfName(languages(), codeOf, code.trimmed().toLower().toStdString(),
                                Text("There is no language \"%1\"."))]
            .code;
    // Someone whose system speaks it keeps the formats of their own region.
    const bool isSystems = QLocale::languageToCode(QLocale::system().language()) == wanted;
    QLocale::setDefault(isSystems ? QLocale::system() : QLocale(wanted));

    constexpr const char* name = "glasstableTranslator";
    qDeleteAll(qApp->findChildren<QTranslator*>(name));
    // Qt comes with no Indonesian for its own dialogs and menus, so we bring that too.
    for (const QString& catalogue : {wanted, "qt_" + wanted}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName(name);
        if (translator->load(":/translations/" + catalogue + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace glasstable::ui
