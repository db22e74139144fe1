#pragma once

#include "tests/app/command_runner.h"

#include <QDirIterator>

namespace glasstable::test {

/// With no time limit unless the command sets one, so that a busy machine fails no test.
inline Run runWith(const std::string& command, const std::vector<std::string>& agents)
{
    std::string line =
        command + (command.find("--time-limit") == std::string::npos ? " --time-limit 0" : "");
    for (const std::string& agent : agents)
        line += " --agent \"" + agent + "\"";
    return run(asQString(line));
}

inline int processesNaming(const std::string& word)
{
    int count = 0;
    for (QDirIterator processes("/proc", {"[0-9]*"}, QDir::Dirs); processes.hasNext();) {
        QFile words(processes.next() + "/cmdline");
        count += words.open(QFile::ReadOnly) && words.readAll().contains(word.c_str()) ? 1 : 0;
    }
    return count;
}

} // namespace glasstable::test
