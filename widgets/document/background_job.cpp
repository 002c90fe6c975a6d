#include "widgets/document/background_job.h"

namespace oddfloor {

BackgroundJob::~BackgroundJob() {
    running_.request();
    thread_.waitForDone();
}

void BackgroundJob::start(Work work) {
    waiting_ = std::move(work);
    if (busy_)
        running_.request();
    else
        startWaiting();
}

void BackgroundJob::cancel() {
    waiting_ = {};
    running_.request();
}

void BackgroundJob::startWaiting() {
    busy_ = true;
    running_ = {};
    thread_.start([this, work = std::exchange(waiting_, {}), cancellation = running_] {
        QMetaObject::invokeMethod(this, [this, deliver = work(cancellation)] {
            busy_ = false;
            if (waiting_)
                startWaiting();
            else if (!running_.requested())
                deliver();
        });
    });
}

}  // namespace oddfloor
