#include "ui/study/class/class_host.h"

#include <cassert>

namespace glasstable::ui {
namespace {

const ClassHost* currentClassHost = nullptr;

} // namespace

void setClassHost(const ClassHost& programHost)
{
    currentClassHost = &programHost;
}

const ClassHost& classHost()
{
    assert(currentClassHost);
    return *currentClassHost;
}

} // namespace glasstable::ui
