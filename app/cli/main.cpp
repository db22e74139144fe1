#include "app/cli/command_line.h"

#include <iostream>
#include <unistd.h>

int main(int argc, char** argv)
{
    glasstable::cli::Console console{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) == 1};
    return glasstable::cli::run({argv + 1, argv + argc}, console);
}
