#include "ui/widgets/host.h"

#include <cassert>

namespace glasstable::ui {
namespace {

const Host*& installedHost()
{
    static const Host* installed = nullptr;
    return installed;
}

} // namespace

void setHost(const Host& programHost)
{
    installedHost() = &programHost;
}

const Host& host()
{
    assert(installedHost() && "The program must call setHost first");
    return *installedHost();
}

} // namespace glasstable::ui
