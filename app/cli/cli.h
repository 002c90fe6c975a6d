#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace oddfloor::cli {

struct Console {
    /// Results.
    std::ostream& out;
    /// Problems and progress.
    std::ostream& err;
    bool showProgress = false;
};

/// Runs one command line, given without the program's name, and returns its exit status.
int run(std::vector<std::string> arguments, const Console& console);

}  // namespace oddfloor::cli
