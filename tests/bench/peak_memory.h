#pragma once

#include <fstream>
#include <string>

/// The most that this process has held, in MB. `getrusage` would count its parent's peak too.
inline double peakMemoryMB()
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}
