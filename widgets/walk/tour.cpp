#include "widgets/walk/tour.h"

#include "core/layout/squares/figure_eight.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

QString lapOf(const LevelRules& rules) {
    return lapAfter(rules, kLapLock) ? tr("lap %1").arg(rules.figureEight.lap) : QString();
}

}  // namespace

void Tour::begin(std::optional<Point> tile) {
    campaign_.reset();
    rules_ = *workspace_.level();
    job_.start([this, shown = preview_.shown(), tile](const Cancellation&) {
        return [this, shown, feet = startingPose(shown->map, tile), scenery = std::make_shared<Scenery>(shown->level)] {
            if (!feet || !preview_.isWhole() || shown->hash != preview_.shown()->hash) return Q_EMIT abandoned();
            Q_EMIT ready(scenery, *feet, lapOf(rules_));
        };
    });
}

void Tour::begin(std::shared_ptr<const PlayedCampaign> campaign, int chapter) {
    campaign_ = std::move(campaign);
    chapter_ = chapter;
    rules_ = {};
    const QString heading =
        tr("%1, level %2 of %3")
            .arg(qs(campaign_->name), QString::number(chapter + 1), QString::number(campaign_->chapters.size()));
    job_.start([this, played = campaign_, chapter, heading](const Cancellation&) {
        return [this, heading, scenery = std::make_shared<Scenery>(played->chapters[chapter].outcome.level)] {
            enter(scenery, heading);
        };
    });
}

void Tour::openDoor(const std::string& lock) {
    const std::optional<LevelRules> next = lapAfter(rules_, lock);
    if (!next) return;
    job_.start([this, project = workspace_.document().snapshot(), rules = *next](const Cancellation& cancellation) {
        Outcome outcome = generate(*project, rules, rules.seed, {cancellation});
        const QString fault = outcome.ok() ? QString() : sentencesOf(outcome.firstError());
        return [this, rules, fault,
                scenery = outcome.ok() ? std::make_shared<Scenery>(std::move(outcome.level)) : nullptr] {
            if (!scenery) return Q_EMIT workspace_.announced(tr("There is no %1: %2").arg(lapOf(rules), fault));
            enter(scenery, lapOf(rules_ = rules));
        };
    });
}

void Tour::reachExit() {
    if (campaign_ && chapter_ + 1 < std::ssize(campaign_->chapters)) begin(campaign_, chapter_ + 1);
}

void Tour::enter(const std::shared_ptr<const Scenery>& scenery, const QString& heading) {
    Q_EMIT ready(scenery, *startingPose(scenery->terrain().map()), heading);
}

}  // namespace oddfloor
