#include "widgets/document/background_job.h"

#include <QApplication>

#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

namespace {

/// An exception that left the thread would end the editor, with its unsaved work.
std::function<void()> resultOf(const BackgroundJob::Work& work, const Cancellation& cancellation) {
    const auto result = caught([&]() -> Result<std::function<void()>> { return work(cancellation); });
    if (result) return *result;
    return [problem = result.error()] { showProblem(QApplication::activeWindow(), tr("Cannot Go On"), problem); };
}

}  // namespace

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
        QMetaObject::invokeMethod(this, [this, deliver = resultOf(work, cancellation)] {
            busy_ = false;
            if (waiting_)
                startWaiting();
            else if (!running_.requested())
                deliver();
        });
    });
}

}  // namespace oddfloor
