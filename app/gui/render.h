#pragma once

#include <QStringList>

namespace glasstable {

/// Does what glasstable-cli asks of `glasstable --render KIND LANGUAGE`. The request is on standard
/// input. Throws InputError.
void render(const QStringList& arguments);

} // namespace glasstable
