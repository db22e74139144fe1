#pragma once

#include "ai/teaching/lessons/lesson.h"

#include <QStringList>

// The user's own lessons are those that they have opened or saved, and those in `lessonsFolder`.
namespace glasstable::ui {

struct OwnLesson {
    QString path;
    /// Null if the file is missing or damaged. `fault` then says why.
    std::shared_ptr<const Lesson> lesson = {};
    Text fault = {};
    bool isMissing = false;
};

QString lessonsFolder();
void rememberLesson(const QString& path);
/// Takes a lesson off the list until it is next opened. The file is not touched.
void forgetLesson(const QString& path);

/// Reads the lessons, in the order of their paths. Any thread may call it.
std::vector<OwnLesson> readOwnLessons(const Catalog& catalog);

} // namespace glasstable::ui
