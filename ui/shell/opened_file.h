#pragma once

#include "ai/study/lessons/lesson.h"

#include <variant>

namespace glasstable::ui {

// What a file that is given to the window may turn out to hold.

struct OpenedGame {
    Timeline timeline;
    /// Else it is the first of a file of cases.
    bool isGameFile = false;
};

/// A problem set or its answers.
struct OpenedProblems {
    std::string text;
};

using OpenedFile = std::variant<OpenedGame, std::shared_ptr<const Lesson>, OpenedProblems>;

/// Throws InputError.
OpenedFile readAnyFile(const std::string& path, const Catalog& catalog);

} // namespace glasstable::ui
