#include "app/grading/set_pages.h"

#include "app/platform/renderer.h"
#include "core/base/in_parallel.h"
#include "core/base/input_error.h"

#include <nlohmann/json.hpp>

#include <span>
#include <thread>

namespace glasstable {
namespace {

bool canRenderPages()
{
    try {
        render({"worksheets", "en"}, "[]");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void renderPages(std::span<const ProblemSet> sets, const AssignmentFolder& folder,
                 const std::string& language)
{
    Json request = Json::array();
    for (const ProblemSet& set : sets) {
        request.push_back({{"set", set.toFile(ProblemSet::Form::Key)},
                           {"page", folder.pdfPath(set, false).replace_extension(".html")}});
    }
    render({"worksheets", language}, request.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace

Text writeSetPages(const std::vector<ProblemSet>& sets, const AssignmentFolder& folder,
                   const std::string& language,
                   const std::function<void(const Text& status, double fraction)>& report)
{
    if (!canRenderPages()) {
        return Text("No web pages were written, because the program glasstable could not be run. "
                    "Students will need the app to open their sets.");
    }
    // A process can draw only on one thread, so each core gets a process of its own.
    constexpr std::size_t batchSize = 60;
    const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    for (std::size_t done = 0; done < sets.size(); done += cores * batchSize) {
        report(Text("Writing web page %1 of %2").arg(done + 1).arg(sets.size()),
               static_cast<double>(done) / static_cast<double>(sets.size()));
        inParallel(cores, static_cast<int>(cores), [&](std::size_t batch) {
            const std::size_t first = done + batch * batchSize;
            if (first < sets.size()) {
                renderPages(
                    std::span(sets).subspan(first, std::min(batchSize, sets.size() - first)),
                    folder, language);
            }
        });
    }
    return {};
}

} // namespace glasstable
