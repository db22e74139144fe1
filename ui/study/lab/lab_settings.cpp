#include "ui/study/lab/lab_settings.h"

#include "ai/any_game/genetic_parameters.h"
#include "ai/lab/lab.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <QSettings>

namespace glasstable::ui {

LabSettings::LabSettings()
{
    for (const lab::ProblemType& type : lab::problemTypes())
        optionsByProblem[type.name] = lab::optionsFor(type.name);
}

LabSettings LabSettings::saved()
{
    QSettings store;
    store.beginGroup("lab");
    LabSettings settings;
    if (!store.contains("problem"))
        return settings;
    try {
        settings.problem = lab::problemType(store.value("problem").toString().toStdString()).name;
        for (auto& [name, options] : settings.optionsByProblem) {
            for (const QString& assignment :
                 store.value(QString::fromStdString(name)).toStringList())
                options.assign(assignment.toStdString());
        }
        settings.variants.clear();
        for (const QString& variant : store.value("variants").toStringList()) {
            lab::variantTitle(settings.experiment(), variant.toStdString());
            settings.variants.push_back(variant.toStdString());
        }
    } catch (const InputError&) {
        return {};
    }
    settings.runs =
        std::clamp(store.value("runs").toInt(), lab::Experiment::minRuns, lab::Experiment::maxRuns);
    settings.seed = std::clamp(store.value("seed").toInt(), 0, maxSeed);
    settings.isComparing = store.value("comparing").toBool();
    return settings;
}

void LabSettings::save() const
{
    QSettings store;
    store.beginGroup("lab");
    store.setValue("problem", QString::fromStdString(problem));
    for (const auto& [name, values] : optionsByProblem) {
        QStringList changed;
        for (const OptionSpec& spec : values.specs()) {
            if (values.value(spec.name) != spec.defaultValue)
                changed << QString::fromStdString(spec.name + "="
                                                  + toString(values.value(spec.name)));
        }
        store.setValue(QString::fromStdString(name), changed);
    }
    QStringList others;
    for (const std::string& variant : variants)
        others << QString::fromStdString(variant);
    store.setValue("variants", others);
    store.setValue("runs", runs);
    store.setValue("seed", seed);
    store.setValue("comparing", isComparing);
}

void LabSettings::open(const std::string& name, const std::vector<std::string>& assignments,
                       Seed newSeed)
{
    problem = name;
    options() = lab::optionsFor(name, assignments);
    seed = static_cast<int>(newSeed);
}

lab::Experiment LabSettings::experiment() const
{
    lab::Experiment result{problem, {}, variants, runs, static_cast<Seed>(seed)};
    const Options& values = optionsByProblem.at(problem);
    for (const OptionSpec& spec : values.specs())
        result.assignments.push_back(spec.name + "=" + toString(values.value(spec.name)));
    return result;
}

std::string LabSettings::pinned() const
{
    std::vector<std::string> assignments;
    for (const OptionSpec& spec : geneticParameters({})) {
        if (spec.name != "generations") // The shared budget decides the number of generations.
            assignments.push_back(spec.name + "="
                                  + toString(optionsByProblem.at(problem).value(spec.name)));
    }
    return join(assignments, ",");
}

} // namespace glasstable::ui
