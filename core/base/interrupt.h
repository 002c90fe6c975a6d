#pragma once

#include "core/base/cancellation.h"

// Ctrl+C and other requests to end the program.

namespace oddfloor {

/// For main. From then on a request still ends the program at once, unless an InterruptGuard lives.
void catchInterrupts();

/// Requested once the program is waiting to end.
const Cancellation& interruption();

/// Puts the end off while there is something to clear up. The last one to go ends the program, by the same signal.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();
};

}  // namespace oddfloor
