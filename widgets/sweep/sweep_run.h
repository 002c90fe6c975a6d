#pragma once

#include <QTimer>

#include "core/sweep/sweep_coverage.h"
#include "widgets/document/background_job.h"
#include "widgets/document/workspace.h"
#include "widgets/sweep/version.h"

namespace oddfloor {

inline constexpr int kMostSeedsInEditor = 100'000;

/// Sweeps the workspace's level in the background, and starts again when its rules change.
class SweepRun : public QObject {
    Q_OBJECT

public:
    explicit SweepRun(Workspace& workspace);

    void start(SeedRange seeds);
    /// What has come in stays.
    void cancel();
    /// While nobody looks, edits start no sweep.
    void setWatched(bool watched);

    /// Null if the project has no level.
    std::shared_ptr<const Version> version() const { return version_; }
    const Metrics& metrics() const { return version_ ? version_->metrics() : noMetrics_; }
    SeedRange seeds() const { return seeds_; }
    const std::vector<SeedReport>& reports() const { return reports_; }
    /// For the level's stars, whether they are among the seeds or not.
    const std::vector<SeedReport>& starred() const { return starred_; }
    const SweepCoverage& census() const { return census_; }
    const Causes& causes() const { return causes_; }
    /// Why no seed can give a level.
    const std::optional<Problem>& refusal() const { return refusal_; }
    bool isRunning() const { return polling_.isActive(); }
    bool isBusy() const { return isRunning() || settling_.isActive() || starJob_.isBusy(); }

Q_SIGNALS:
    /// The reports are gone, and the version may be another.
    void restarted();
    /// More reports have come, or the run has ended.
    void progressed();
    void starredChanged();

private:
    struct Inbox;

    void catchUp();
    void restart();
    void collect();
    void examineStars();

    Workspace& workspace_;
    std::shared_ptr<const Version> version_;
    Metrics noMetrics_;
    SeedRange seeds_{1, 1000};
    std::vector<SeedReport> reports_;
    std::vector<SeedReport> starred_;
    std::vector<Seed> starSeeds_;
    SweepCoverage census_;
    Causes causes_;
    std::optional<Problem> refusal_;
    bool watched_ = false;
    std::shared_ptr<Inbox> inbox_;
    QTimer polling_;
    QTimer settling_;
    BackgroundJob job_;
    BackgroundJob starJob_;
};

}  // namespace oddfloor
