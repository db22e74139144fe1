#include "app/cli/command_line.h"
#include "app/platform/host.h"

#include <iostream>

int main(int argc, char** argv)
{
    glasstable::prepareStandardStreams();
    glasstable::cli::Console console{std::cin, std::cout, std::cerr,
                                     glasstable::isStandardErrorATerminal()};
    return glasstable::cli::run({argv + 1, argv + argc}, console);
}
