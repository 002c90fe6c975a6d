#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>

#include "core/base/cancellation.h"

namespace oddfloor {

/// Runs one piece of work at a time off the GUI thread. New work cancels what is running and replaces what is waiting.
class BackgroundJob : public QObject {
public:
    /// What the work returns is then run on the GUI thread, unless the work was cancelled meanwhile.
    using Work = std::function<std::function<void()>(const Cancellation&)>;

    BackgroundJob() = default;
    ~BackgroundJob() override;

    void start(Work work);
    void cancel();
    bool isBusy() const { return busy_; }

private:
    void startWaiting();

    QThreadPool thread_;
    Cancellation running_;
    Work waiting_;
    bool busy_ = false;
};

}  // namespace oddfloor
