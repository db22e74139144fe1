#pragma once

#include "ai/teaching/lessons/lesson.h"
#include "ui/widgets/host.h"

#include <variant>

namespace glasstable::ui {

// The kinds of content that the window can open.

struct OpenedGame {
    Timeline timeline;
    /// Where Save writes. Null for a game from a case file, which must not be overwritten.
    UserFilePtr file = {};
};

/// A problem set or its answers.
struct OpenedProblems {
    std::string text;
};

using OpenedFile = std::variant<OpenedGame, std::shared_ptr<const Lesson>, OpenedProblems>;

/// Detects the kind of a file from its contents, and reads it. Throws InputError.
OpenedFile readAnyFile(const std::filesystem::path& path, const Catalog& catalog);

} // namespace glasstable::ui
