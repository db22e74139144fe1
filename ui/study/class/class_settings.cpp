#include "ui/study/class/class_settings.h"

#include "ui/theme/preferences.h"

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

using TextPreference = Preference<QString, const char*>;

constexpr TextPreference markedAssignment{"class/assignment", ""};
constexpr TextPreference markedAnswers{"class/answers", ""};
constexpr TextPreference gradingScheme{"class/grading", ""};

GradeOrder readGradeOrder(const JsonField& fields, const Catalog& catalog)
{
    const auto number = [&](const char* key) {
        return static_cast<int>(fields[key].toInteger(0, 100'000));
    };
    Setup setup =
        Setup::parse(catalog.find(fields["game"].toString()), {}, fields["seats"].toStrings(), 0);
    setup.rules.read(fields["rules"]);
    setup.approvePrograms(); // The lecturer chose the opponent.
    return {.programs = {.setup = setup,
                         .submissions = fields["submissions"].toString(),
                         .games = number("games"),
                         .seed = fields["seed"].toString(),
                         .programName = fields["program"].toString(),
                         .timeLimitSeconds = number("seconds")},
            .cases = fields["cases"].toString(),
            .caseWeight = number("case_weight"),
            .gameWeight = number("game_weight"),
            .auditWeight = number("audit_weight"),
            .treeWeight = number("tree_weight"),
            .algorithm = fields["algorithm"].toString()};
}

} // namespace

void rememberMarking(const MarkOrder& order)
{
    markedAssignment.set(QString::fromStdString(order.assignment.string()));
    markedAnswers.set(QString::fromStdString(order.answers.string()));
}

MarkOrder lastMarkOrder()
{
    return {markedAssignment.get().toStdString(), markedAnswers.get().toStdString()};
}

void rememberGrading(const GradeOrder& order)
{
    const ProgramOrder& programs = order.programs;
    Json json{{"game", programs.setup.entry->info().id},
              {"rules", programs.setup.rules.toJson()},
              {"submissions", programs.submissions.string()},
              {"games", programs.games},
              {"seed", programs.seed},
              {"program", programs.programName},
              {"seconds", programs.timeLimitSeconds},
              {"cases", order.cases.string()},
              {"case_weight", order.caseWeight},
              {"game_weight", order.gameWeight},
              {"audit_weight", order.auditWeight},
              {"tree_weight", order.treeWeight},
              {"algorithm", order.algorithm}};
    for (const Player& player : programs.setup.seats)
        json["seats"].push_back(toString(player));
    gradingScheme.set(QString::fromStdString(json.dump()));
}

std::optional<GradeOrder> lastGradeOrder(const Catalog& catalog)
{
    const Json json = Json::parse(gradingScheme.get().toStdString(), nullptr, false);
    try {
        return readGradeOrder(JsonField(json, "grading"), catalog);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace glasstable::ui
