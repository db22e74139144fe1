#include "app/gui/library.h"

#include "app/catalog.h"
#include "app/gui/class_host.h"
#include "app/gui/platform_host.h"
#include "app/profile/sqlite_profile.h"
#include "ui/tables/bang/bang_ui.h"
#include "ui/tables/capsa/capsa_ui.h"
#include "ui/tables/kartu100/kartu_ui.h"
#include "ui/tables/tictactoe/tictactoe_ui.h"
#include "ui/tables/tolak/tolak_ui.h"
#include "ui/tables/triad/triad_ui.h"

namespace glasstable {
namespace {

ui::Library makeLibrary()
{
    ui::setHost(platformHost());
    ui::setClassHost(platformClassHost());
    ui::SavedAgents::setUp(platformAgentStore(), catalog());
    return {catalog(),
            {ui::triadGameUi(), ui::kartuGameUi(), ui::capsaGameUi(), ui::tolakGameUi(),
             ui::bangGameUi(), ui::ticTacToeGameUi()},
            GLASSTABLE_VERSION,
            [] { return std::make_unique<SqliteProfile>(SqliteProfile::defaultPath()); }};
}

} // namespace

const ui::Library& library()
{
    static const ui::Library games = makeLibrary();
    return games;
}

} // namespace glasstable
