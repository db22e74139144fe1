#include "ui/shell/last_setup.h"

#include "ui/profile/cast.h"

#include <QSettings>

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

QString settingOf(const GameEntry& entry)
{
    return "lastSetup/" + QString::fromStdString(entry.info().id);
}

Setup withoutSecretsOrPrograms(Setup setup)
{
    setup.rules = setup.rules.withoutSecrets();
    for (Player& player : setup.seats) {
        if (player && (player->program || player->file))
            player = setup.entry->defaultOpponent();
    }
    return setup;
}

} // namespace

Setup firstSetup(const Library& library, const GameEntry& entry)
{
    Setup setup = Setup::parse(entry, {}, {}, 0);
    setup.setSeatCount(library.uiOf(entry).firstSeatCount.value_or(setup.seatCount()));
    if (const std::optional<int> level = library.uiOf(entry).firstLevel)
        setLevel(setup, *level);
    return setup;
}

Setup lastSetup(const Library& library, const GameEntry& entry)
{
    const std::string stored = QSettings().value(settingOf(entry)).toString().toStdString();
    if (stored.empty())
        return firstSetup(library, entry);
    try {
        const Json json = Json::parse(stored, nullptr, false);
        const JsonField fields(json, "setup");
        Setup setup = Setup::parse(entry, {}, fields["seats"].toStrings(), 0);
        setup.rules.read(fields["rules"]);
        // Dealing shows whether the seats and rules fit together.
        return Timeline(withoutSecretsOrPrograms(setup)).setup();
    } catch (const InputError&) {
        return firstSetup(library, entry);
    }
}

Setup quickSetup(const Library& library, const GameEntry& entry)
{
    Setup setup = lastSetup(library, entry);
    const auto rules = library.uiOf(entry).learnersRules;
    if (rules && !QSettings().contains(settingOf(entry)))
        setup.rules.assignAll(rules(), nullptr);
    return setup;
}

void rememberSetup(const Setup& setup)
{
    const Setup kept = withoutSecretsOrPrograms(setup);
    Json json{{"rules", kept.rules.toJson()}};
    for (const Player& player : kept.seats)
        json["seats"].push_back(toString(player));
    QSettings().setValue(settingOf(*kept.entry), QString::fromStdString(json.dump()));
}

} // namespace glasstable::ui
