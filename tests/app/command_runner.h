#pragma once

#include "app/cli/command_line.h"
#include "tests/support/helpers.h"

#include <QProcess>

#include <nlohmann/json.hpp>

#include <sstream>

namespace glasstable::test {

struct Run {
    int status = 0;
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
};

inline Run run(const QString& command, const std::string& input = {})
{
    std::vector<std::string> arguments;
    for (const QString& word : QProcess::splitCommand(command))
        arguments.push_back(word.toStdString());
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    cli::Console console{in, out, err};
    const int status = cli::run(arguments, console);
    return {status, out.str(), err.str()};
}

} // namespace glasstable::test
