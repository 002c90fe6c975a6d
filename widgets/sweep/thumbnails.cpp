#include "widgets/sweep/thumbnails.h"

#include <QGuiApplication>

#include "widgets/canvas/pictures.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void drawThumbnail(QImage& image, const Level& level) {
    const Plan plan = drawPlan(level, {.guides = {Guide::Route, Guide::Triggers}});
    drawFitted(image, plan.shapes, plan.bounds.grown(1));
}

Thumbnails::Thumbnails(const SweepRun& run) : run_(run), blank_(plainImage(kThumbnailSize, qApp->devicePixelRatio())) {
    connect(&run, &SweepRun::restarted, this, [this] {
        drawn_.clear();
        wanted_.clear();
    });
}

QImage Thumbnails::of(Seed seed) {
    constexpr int kMostWanted = 120;
    if (const QImage* image = drawn_.object(seed)) return *image;
    wanted_.removeOne(seed);
    wanted_ << seed;
    if (wanted_.size() > kMostWanted) wanted_.removeFirst();
    if (!job_.isBusy()) drawWanted();
    return blank_;
}

void Thumbnails::drawWanted() {
    constexpr int kAtOnce = 6;
    if (wanted_.empty() || !run_.version()) return;
    const QList<Seed> seeds = wanted_.last(std::min<qsizetype>(wanted_.size(), kAtOnce));
    job_.start([this, seeds, blank = blank_, version = run_.version()](const Cancellation& cancellation) {
        QList<QImage> images(seeds.size(), blank);
        for (qsizetype i = 0; i < seeds.size() && !cancellation.requested(); ++i)
            drawThumbnail(images[i], generate(version->prepared(), seeds[i], {cancellation}).level);
        return [this, seeds, images, version] {
            for (qsizetype i = 0; i < seeds.size() && version == run_.version(); ++i) {
                drawn_.insert(seeds[i], new QImage(images[i]));
                wanted_.removeOne(seeds[i]);
            }
            drawWanted();
            Q_EMIT arrived();
        };
    });
}

}  // namespace oddfloor
