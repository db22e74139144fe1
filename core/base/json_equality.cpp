#include "core/base/json_equality.h"

#include <nlohmann/json.hpp>

namespace glasstable {

bool isSameJson(const Json& one, const Json& other)
{
    // The plain json type keeps its keys sorted.
    return nlohmann::json(one) == nlohmann::json(other);
}

} // namespace glasstable
