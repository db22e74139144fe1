#include "ui/shell/opened_file.h"

#include "ai/teaching/exercises/problem_set.h"
#include "core/base/file_format.h"
#include "core/match/case_file.h"
#include "core/match/game_file.h"
#include "ui/widgets/host.h"

namespace glasstable::ui {

OpenedFile readAnyFile(const std::filesystem::path& path, const Catalog& catalog)
{
    using Form = ProblemSet::Form;
    // The file's state is recorded before it is read, so that Save notices any later change by
    // another program.
    const UserFilePtr file = host().openedFile(path);
    const std::string text = host().readTextFile(path);
    const std::string name = path.string();
    const std::string format = formatOf(text, name);
    if (format == Lesson::formatName)
        return std::make_shared<const Lesson>(Lesson::fromFile(text, name, catalog));
    if (format == ProblemSet::formatName(Form::Problems)
        || format == ProblemSet::formatName(Form::Answered))
        return OpenedProblems{text};
    if (format == ProblemSet::formatName(Form::Key))
        throw InputError(Text("This file is an answer key, which the window cannot open. Use it "
                              "with glasstable-cli mark."))
            .inFile(name);
    if (isGameFile(text, name))
        return OpenedGame{fromGameFile(text, name, catalog), file};
    return OpenedGame{readCases(text, name, catalog).front().timeline};
}

} // namespace glasstable::ui
