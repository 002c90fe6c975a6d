#pragma once

#include <atomic>
#include <memory>

namespace oddfloor {

/// Lets one thread ask work on another to stop early. Copies share the request.
class Cancellation {
public:
    void request() const { *flag_ = true; }
    bool requested() const { return *flag_; }

private:
    std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
};

}  // namespace oddfloor
