#include "app/gui/library.h"

#include "app/catalog.h"
#include "app/profile/sqlite_profile.h"
#include "ui/tables/bang/bang_face.h"
#include "ui/tables/capsa/capsa_face.h"
#include "ui/tables/kartu100/kartu_face.h"
#include "ui/tables/tolak/tolak_face.h"
#include "ui/tables/triad/triad_face.h"

namespace glasstable {

const ui::Library& library()
{
    static const ui::Library games{
        catalog(),
        {ui::triadGameFace(), ui::kartuGameFace(), ui::capsaGameFace(), ui::tolakGameFace(),
         ui::bangGameFace()},
        GLASSTABLE_VERSION,
        [] { return std::make_unique<SqliteProfile>(SqliteProfile::usualPath()); }};
    return games;
}

} // namespace glasstable
