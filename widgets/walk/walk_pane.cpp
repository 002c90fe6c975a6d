#include "widgets/walk/walk_pane.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace oddfloor {
namespace {

/// Qt 3D shows new shaders and textures only a few frames after it is given them.
constexpr int kFramesToSettle = 4;
/// After a stall, the player should not find that they have run on blind.
constexpr double kLongestFrame = 0.25;

}  // namespace

WalkPane::WalkPane() : window_(new WalkWindow), container_(createWindowContainer(window_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container_);
    container_->setFocusPolicy(Qt::StrongFocus);
    window_->installEventFilter(this);
    container_->installEventFilter(this);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(8);
    connect(&timer_, &QTimer::timeout, this, &WalkPane::tick);
}

WalkPane::~WalkPane() {
    window_->removeEventFilter(this);
    container_->removeEventFilter(this);
}

void WalkPane::begin(std::shared_ptr<const WalkScene> walkScene, const Pose& feet, const QString& heading) {
    // A new lap carries on with the mouse as it is.
    if (!walker_) options_.paused = true;
    settings_ = loadWalkSettings();
    walker_.emplace(walkScene->terrain(), settings_, feet);
    walkScene_ = std::move(walkScene);
    window_->setFieldOfView(settings_.fieldOfView);
    options_.wholeMap = false;
    options_.heading = heading;
    toldOfExit_ = false;
    lockedDoors_.clear();
    for (int index = 0; const auto& door : walkScene_->terrain().doors()) {
        if (!door->latch.locks.empty()) lockedDoors_.push_back(index);
        ++index;
    }
    holdPointer(true);
    clock_.start();
    timer_.start();
}

void WalkPane::end() {
    if (!walker_) return;
    timer_.stop();
    holdPointer(false);
    walker_.reset();
    walkScene_.reset();
    Q_EMIT ended();
}

void WalkPane::holdPointer(bool held) {
    framesOwed_ = kFramesToSettle;
    if (std::exchange(options_.paused, !held) == !held) return;
    heldKeys_.clear();
    window_->setCursor(held ? Qt::BlankCursor : Qt::ArrowCursor);
    window_->setMouseGrabEnabled(held);
    if (held) {
        container_->setFocus();
        window_->requestActivate();
        pointer_ = pointerBefore_ = QCursor::pos();
        awaitsWarp_ = false;
    } else {
        QCursor::setPos(pointerBefore_);
    }
}

bool WalkPane::eventFilter(QObject* watched, QEvent* event) {
    if (!walker_) return false;
    switch (event->type()) {
        case QEvent::ShortcutOverride:
            // Or the editor's single letters would swallow the keys.
            event->setAccepted(true);
            return true;
        case QEvent::KeyPress:
            press(*static_cast<QKeyEvent*>(event));
            return true;
        case QEvent::KeyRelease:
            if (const auto* key = static_cast<QKeyEvent*>(event); !key->isAutoRepeat()) heldKeys_.remove(key->key());
            return true;
        case QEvent::MouseMove:
            if (!options_.paused) look(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
            return true;
        case QEvent::MouseButtonPress:
            if (!options_.paused) walker_->use();
            holdPointer(true);
            return true;
        case QEvent::FocusOut:
            if (watched == window_) holdPointer(false);
            return false;
        case QEvent::Hide:
            if (watched == container_ && !event->spontaneous()) end();
            return false;
        case QEvent::Expose:
        case QEvent::Resize:
            framesOwed_ = kFramesToSettle;
            return false;
        default:
            return false;
    }
}

void WalkPane::press(const QKeyEvent& event) {
    if (event.isAutoRepeat()) return;
    heldKeys_.insert(event.key());
    framesOwed_ = kFramesToSettle;
    if (event.key() == Qt::Key_Space) jumpTapped_ = true;
    if (event.key() == Qt::Key_E) walker_->use();
    if (event.key() == Qt::Key_Q) walker_->ride(-1);
    if (event.key() == Qt::Key_M) options_.wholeMap = !options_.wholeMap;
    if (event.key() == Qt::Key_T) options_.triggers = !options_.triggers;
    if (event.key() == Qt::Key_H) options_.shown = !options_.shown;
    if (event.key() == Qt::Key_Escape) end();
}

// Moves that were made before the pointer was put back may still be on their way, so each counts from the last.
void WalkPane::look(QPoint pointer) {
    const QPoint middle = window_->mapToGlobal(QPoint(window_->width() / 2, window_->height() / 2));
    if (awaitsWarp_ && (pointer - middle).manhattanLength() < (pointer - pointer_).manhattanLength()) {
        awaitsWarp_ = false;
        pointer_ = middle;
    }
    const QPointF turned = QPointF(pointer - std::exchange(pointer_, pointer)) * glm::radians(settings_.turnPerPixel);
    walker_->turn(-turned.x(), -turned.y());
    if (awaitsWarp_ || (pointer - middle).manhattanLength() < std::min(window_->width(), window_->height()) / 4) return;
    awaitsWarp_ = true;
    QCursor::setPos(middle);
}

Controls WalkPane::controls() const {
    const auto held = [&](auto... keys) { return (heldKeys_.contains(keys) || ...); };
    const auto axis = [](bool more, bool less) { return (more ? 1.0 : 0.0) - (less ? 1.0 : 0.0); };
    return {.forward = axis(held(Qt::Key_W, Qt::Key_Up), held(Qt::Key_S, Qt::Key_Down)),
            .right = axis(held(Qt::Key_D), held(Qt::Key_A)),
            .run = held(Qt::Key_Shift),
            .jump = jumpTapped_ || held(Qt::Key_Space),
            .crouch = held(Qt::Key_C, Qt::Key_Control)};
}

void WalkPane::tellOfUnlockedDoors() {
    const auto opened =
        std::ranges::find_if(lockedDoors_, [this](int door) { return walker_->progress().isOpening(door); });
    if (opened == lockedDoors_.end()) return;
    const std::string lock(walkScene_->terrain().doors()[*opened]->latch.firstLock());
    lockedDoors_.erase(opened);
    Q_EMIT unlocked(lock);
}

void WalkPane::tick() {
    constexpr double kKeyTurnRate = 2.2;
    const double seconds = std::min(static_cast<double>(clock_.nsecsElapsed()) / 1e9, kLongestFrame);
    clock_.start();
    if (heldKeys_.contains(Qt::Key_Left)) walker_->turn(kKeyTurnRate * seconds, 0);
    if (heldKeys_.contains(Qt::Key_Right)) walker_->turn(-kKeyTurnRate * seconds, 0);
    const bool doorsMoved = walker_->progress().areDoorsMoving();

    walker_->advance(controls(), seconds);
    if (walker_->hasReachedExit() && !std::exchange(toldOfExit_, true)) Q_EMIT reachedExit();
    jumpTapped_ = false;
    tellOfUnlockedDoors();
    if (std::exchange(drawnEye_, walker_->eye()) != walker_->eye() || doorsMoved) framesOwed_ = kFramesToSettle;
    if (framesOwed_ == 0 || !window_->isExposed()) return;
    --framesOwed_;
    // A window can take the mouse only once it is on the screen.
    if (!options_.paused && framesOwed_ == 0) window_->setMouseGrabEnabled(true);
    window_->setOverlays(hud_.overlaysFor(*walkScene_, *walker_, options_, *window_));
    window_->draw(*walkScene_, walker_->progress(), drawnEye_, options_.triggers);
}

}  // namespace oddfloor
