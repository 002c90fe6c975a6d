#include "widgets/sweep/sweep_run.h"

namespace oddfloor {

/// Each run has its own, so nothing from a run that was stopped can come in late.
struct SweepRun::Inbox {
    std::mutex mutex;
    std::vector<SeedReport> reports;
    SweepCoverage census;
    std::optional<Problem> refusal;
    bool done = false;

    void fill(const PreparedRules& prepared, SeedRange seeds, const Cancellation& cancellation) {
        const auto locked = [this](auto work) {
            const std::lock_guard lock(mutex);
            work();
        };
        locked([&] { census = SweepCoverage(prepared); });
        const auto count = [&](const Level& level) { locked([&] { census.add(level); }); };
        if (hasErrors(prepared.problems))
            locked([&] { refusal = firstErrorOf(prepared.problems); });
        else
            sweep(prepared, seeds, {.cancellation = cancellation, .onLevel = count},
                  [&](SeedReport report) { locked([&] { reports.push_back(std::move(report)); }); });
        locked([&] { done = true; });
    }
};

SweepRun::SweepRun(Workspace& workspace) : workspace_(workspace) {
    polling_.setInterval(200);
    connect(&polling_, &QTimer::timeout, this, &SweepRun::collect);
    // So that a stroke or a spinning number starts one sweep, not dozens.
    settling_.setInterval(250);
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &SweepRun::restart);
    connect(&workspace, &Workspace::changed, this, &SweepRun::catchUp);
}

void SweepRun::start(SeedRange seeds) {
    seeds_ = seeds;
    restart();
}

void SweepRun::cancel() {
    job_.cancel();
    if (!isRunning()) return;
    polling_.stop();
    collect();
}

void SweepRun::setWatched(bool watched) {
    watched_ = watched;
    catchUp();
}

void SweepRun::catchUp() {
    const LevelRules* level = workspace_.level();
    if (!watched_ && !isRunning()) return;
    if (level && version_ && version_->matches(workspace_.document().json(), level->name)) {
        if (watched_) examineStars();
        return;
    }
    cancel();
    if (!watched_) return;
    // Seeds and stars of another level must not be on offer even for a moment.
    if (level && version_ && version_->rules().name == level->name)
        settling_.start();
    else
        restart();
}

void SweepRun::restart() {
    settling_.stop();
    cancel();
    const LevelRules* level = workspace_.level();
    version_ = level ? std::make_shared<Version>(workspace_.document().json(), level->name) : nullptr;
    reports_.clear();
    starred_.clear();
    starSeeds_.clear();
    starJob_.cancel();
    census_ = {};
    causes_ = {};
    refusal_.reset();
    if (version_) {
        inbox_ = std::make_shared<Inbox>();
        const SeedRange seeds = level->kept ? SeedRange{level->kept->level.seed, level->kept->level.seed} : seeds_;
        job_.start([this, inbox = inbox_, version = version_, seeds](const Cancellation& cancellation) {
            inbox->fill(version->prepared(), seeds, cancellation);
            return [this] { collect(); };
        });
        polling_.start();
        examineStars();
    }
    Q_EMIT restarted();
}

void SweepRun::collect() {
    {
        const std::lock_guard lock(inbox_->mutex);
        for (SeedReport& report : std::exchange(inbox_->reports, {})) {
            causes_.add(report);
            reports_.push_back(std::move(report));
        }
        census_ = inbox_->census;
        refusal_ = inbox_->refusal;
        if (inbox_->done) polling_.stop();
    }
    Q_EMIT progressed();
}

void SweepRun::examineStars() {
    std::vector<Seed> seeds;
    for (const Star& star : workspace_.level()->stars) seeds.push_back(star.seed);
    if (std::exchange(starSeeds_, seeds) == seeds) return;
    starJob_.start([this, version = version_, seeds](const Cancellation& cancellation) {
        std::vector<SeedReport> reports;
        for (const Seed seed : seeds)
            if (!cancellation.requested())
                reports.push_back(
                    reportOn(generate(version->prepared(), seed, {cancellation}), seed, version->metrics()));
        return [this, reports] {
            starred_ = reports;
            Q_EMIT starredChanged();
        };
    });
}

}  // namespace oddfloor
