#include <iostream>

#include "app/cli/cli.h"
#include "core/base/system.h"

int main(int argc, char** argv) {
    return oddfloor::cli::run({argv + 1, argv + argc}, {std::cout, std::cerr, oddfloor::errorStreamIsTerminal()});
}
