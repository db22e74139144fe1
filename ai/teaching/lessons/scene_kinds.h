#pragma once

#include "ai/teaching/lessons/scene.h"

namespace glasstable {

/// What the reader of a kind of scene is given.
struct SceneSource {
    const JsonField& field;
    /// The game that the lesson carries, or null.
    const Timeline* record;
    const Catalog& catalog;
};

/// Finds the kind of the scene from its keys, and reads all but its name and its facts. Throws
/// InputError.
Scene readSceneOfAnyKind(const SceneSource& source);

} // namespace glasstable
