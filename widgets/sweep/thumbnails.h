#pragma once

#include <QCache>
#include <QImage>

#include "widgets/sweep/sweep_run.h"

namespace oddfloor {

inline constexpr QSize kThumbnailSize(150, 150);

/// The plan, fitted into the image.
void drawThumbnail(QImage& image, const Level& level);

/// Small plans of seeds, generated again in the background as they are wanted, so that a sweep need hold no level.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(const SweepRun& run);

    /// Blank until it is ready.
    QImage of(Seed seed);
    bool isBusy() const { return job_.isBusy(); }

Q_SIGNALS:
    void arrived();

private:
    void drawWanted();

    const SweepRun& run_;
    QImage blank_;
    QCache<Seed, QImage> drawn_{600};
    /// The last is wanted most: the others may have been scrolled past.
    QList<Seed> wanted_;
    BackgroundJob job_;
};

}  // namespace oddfloor
