#include "ai/lab/comparison.h"
#include "ai/lab/lab.h"
#include "core/base/csv.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace glasstable::lab {
namespace {

Json estimateJson(const Estimate& estimate, const char* valueKey)
{
    return {{valueKey, estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

/// Fills a sentence with a list of titles. With no titles there is no sentence.
Text listedIn(const Text& sentence, const std::vector<Text>& titles)
{
    return titles.empty() ? Text() : sentence.arg(Text::list(titles));
}

} // namespace

Text Comparison::verdict() const
{
    const Estimate first = settings.front().solved.back();
    std::vector<Text> worse;
    std::vector<Text> better;
    std::vector<Text> close;
    for (const Setting& other : std::span(settings).subspan(1)) {
        const Estimate share = other.solved.back();
        const Text title = Text("%1 (%2)").arg(other.title).arg(Number::percent(share.value, 1));
        if (share.high < first.low)
            worse.push_back(title);
        else if (share.low > first.high)
            better.push_back(title);
        else
            close.push_back(title);
    }
    return Text::sentences({Text("The genetic algorithm reaches the optimum in %1 of its runs.")
                                .arg(Number::percent(first.value, 1)),
                            listedIn(Text("Clearly more often: %1."), better),
                            listedIn(Text("Clearly less often: %1."), worse),
                            listedIn(Text("Too close to call: %1."), close)});
}

Text Comparison::method() const
{
    return Text("Each setting was run %1 times, from seed %2 upwards, with %3 evaluations of the "
                "fitness in each run. The optimum is %4. A difference is called clear if the 95% "
                "confidence intervals do not overlap.")
        .arg(experiment.runs)
        .arg(std::to_string(experiment.seed))
        .arg(checkpoints.back())
        .arg(optimum);
}

TextTable Comparison::table() const
{
    TextTable result{problemTitle,
                     {Text("Setting"), Text("Mean best fitness"), Text("95% interval"),
                      Text("Reached the optimum"), Text("95% interval")},
                     {},
                     method()};
    for (const Setting& setting : settings) {
        const Estimate best = setting.best.back();
        const Estimate share = setting.solved.back();
        result.rows.push_back({setting.title, Text("%1").arg(Number{best.value, 2}),
                               Text("%1 to %2").arg(Number{best.low, 2}).arg(Number{best.high, 2}),
                               Text("%1").arg(Number::percent(share.value, 1)),
                               Text("%1 to %2")
                                   .arg(Number::percent(share.low, 1))
                                   .arg(Number::percent(share.high, 1))});
    }
    return result;
}

std::string Comparison::toCsv() const
{
    std::string text = csvLine({"setting", "runs", "evaluations", "mean_best", "mean_best_low",
                                "mean_best_high", "solved", "solved_low", "solved_high"});
    for (const Setting& setting : settings) {
        for (std::size_t point = 0; point < checkpoints.size(); ++point) {
            std::vector cells{setting.title.english(), std::to_string(experiment.runs),
                              std::to_string(checkpoints[point])};
            for (const Estimate& estimate : {setting.best[point], setting.solved[point]}) {
                for (const double number : {estimate.value, estimate.low, estimate.high})
                    cells.push_back(fmt::format("{:.4f}", number));
            }
            text += csvLine(cells);
        }
    }
    return text;
}

Json Comparison::toJson() const
{
    Json object{{"problem", problemType(experiment.problem).name},
                {"seed", std::to_string(experiment.seed)},
                {"runs", experiment.runs},
                {"evaluations", checkpoints.back()},
                {"optimum", optimum},
                {"verdict", verdict().english()}};
    for (const Setting& setting : settings) {
        Json curve = Json::array();
        for (std::size_t point = 0; point < checkpoints.size(); ++point)
            curve.push_back({{"evaluations", checkpoints[point]},
                             {"best", estimateJson(setting.best[point], "mean")},
                             {"solved", estimateJson(setting.solved[point], "share")}});
        object["settings"].push_back({{"title", setting.title.english()},
                                      {"variant", setting.variant},
                                      {"best", estimateJson(setting.best.back(), "mean")},
                                      {"solved", estimateJson(setting.solved.back(), "share")},
                                      {"curve", std::move(curve)}});
    }
    return object;
}

} // namespace glasstable::lab
