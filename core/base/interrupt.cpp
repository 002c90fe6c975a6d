#include "core/base/interrupt.h"

#include <csignal>
#include <cstdio>

namespace oddfloor {
namespace {

std::atomic<int> guards = 0;
std::atomic<int> pendingSignal = 0;

void endBy(int number) {
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void onSignal(int number) {
    pendingSignal = number;
    interruption().request();
    if (guards == 0) endBy(number);
}

void catchSignal(int number) {
    // Whoever started the program may have asked for it to be ignored, as nohup does.
    if (std::signal(number, onSignal) == SIG_IGN) std::signal(number, SIG_IGN);
}

}  // namespace

void catchInterrupts() {
    // Made now, as a signal handler must not allocate.
    interruption();
    catchSignal(SIGINT);
    catchSignal(SIGTERM);
#ifndef _WIN32
    catchSignal(SIGHUP);
    // A file past the size limit is then an error of the write.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

const Cancellation& interruption() {
    static const Cancellation cancellation;
    return cancellation;
}

InterruptGuard::InterruptGuard() {
    ++guards;
}

InterruptGuard::~InterruptGuard() {
    if (--guards > 0 || pendingSignal == 0) return;
    std::fflush(nullptr);
    endBy(pendingSignal);
}

}  // namespace oddfloor
