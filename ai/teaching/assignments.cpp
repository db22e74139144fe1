#include "ai/teaching/assignments.h"

#include "core/base/input_error.h"
#include "core/base/strings.h"
#include "generated/starter_files.h"

namespace glasstable {
namespace {

std::string resourceNamed(const auto& files, std::string_view name)
{
    return std::ranges::find(files, name,
                             [](const auto& file) { return std::string_view(file.first); })
        ->second;
}

} // namespace

std::vector<std::pair<std::string, std::string>> assignmentFiles(std::string_view name)
{
    std::string plain = lowerCase(trimmed(name));
    std::erase(plain, '-');
    indexOfName(assignmentNames, std::identity(), plain, Text("There is no assignment \"%1\"."));
    const auto own = [](std::string_view file) { return resourceNamed(assignmentResources, file); };
    return {{"README.md", own(plain + ".md") + own("instructions.md")},
            {"my_agent.py", own(plain + "_agent.py")},
            {"tests.jsonl", own("tests.jsonl")},
            {"glasstable.py", resourceNamed(starterFiles, "glasstable.py")},
            {"traces.py", resourceNamed(starterFiles, "traces.py")}};
}

} // namespace glasstable
