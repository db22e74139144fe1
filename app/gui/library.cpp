#include "app/gui/library.h"

#include "app/catalog.h"
#include "ui/tables/capsa/capsa_face.h"
#include "ui/tables/kartu100/kartu_face.h"
#include "ui/tables/triad/triad_face.h"

namespace glasstable {

const ui::Library& library()
{
    static const ui::Library games{catalog(),
                                   {ui::triadGameFace(), ui::kartuGameFace(), ui::capsaGameFace()},
                                   GLASSTABLE_VERSION};
    return games;
}

} // namespace glasstable
