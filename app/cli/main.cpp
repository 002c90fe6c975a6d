#include <cstdio>
#include <exception>
#include <iostream>

#include "app/cli/cli.h"
#include "core/base/interrupt.h"
#include "core/base/system.h"

namespace {

/// The JSON library needs memory to free a document, so running out of it can end here and not in a handler.
[[noreturn]] void endForWantOfMemory() {
    try {
        if (const std::exception_ptr fault = std::current_exception()) std::rethrow_exception(fault);
    } catch (const std::bad_alloc&) {
        std::fputs("error: Oddfloor ran out of memory. Make the level smaller, or free some memory.\n", stderr);
        std::_Exit(2);
    } catch (...) {
        std::fputs("error: Oddfloor has met a fault of its own.\n", stderr);
    }
    std::abort();
}

}  // namespace

int main(int argc, char** argv) {
    oddfloor::keepFreedMemory();
    std::set_terminate(endForWantOfMemory);
    oddfloor::catchInterrupts();
    return oddfloor::cli::run({argv + 1, argv + argc}, {std::cout, std::cerr, oddfloor::errorStreamIsTerminal()});
}
