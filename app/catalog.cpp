#include "app/catalog.h"

#include "ai/catalog/catalog.h"
#include "app/external/program_agent.h"
#include "app/external/saved_agents.h"
#include "app/platform/files.h"
#include "app/platform/locate_file.h"

namespace glasstable {

const Catalog& catalog()
{
    static const Catalog games =
        makeCatalog({&programType(), readTextFile, locateFile, findProgram});
    return games;
}

} // namespace glasstable
