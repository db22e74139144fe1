#include "app/catalog.h"

#include "ai/triad/agents.h"

namespace glasstable {

const Catalog& catalog()
{
    static const Catalog games{{
        triad::entry(),
    }};
    return games;
}

} // namespace glasstable
