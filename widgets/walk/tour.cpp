#include "widgets/walk/tour.h"

#include "core/generate/methods/methods.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

QString headingOf(const LevelRules& rules) {
    const auto heading = methodFor(rules.method).headingOf;
    return heading && !rules.kept ? qs(heading(rules)) : QString();
}

}  // namespace

void Tour::begin(std::optional<Location> near) {
    campaign_.reset();
    rules_ = *workspace_.level();
    job_.start([this, shown = preview_.shown(), near](const Cancellation&) {
        return [this, shown, feet = startingPose(shown->map, near),
                walkScene = std::make_shared<WalkScene>(shown->level)] {
            if (!feet || !preview_.isWhole() || shown->hash != preview_.shown()->hash) return Q_EMIT abandoned();
            Q_EMIT ready(walkScene, *feet, headingOf(rules_));
        };
    });
}

void Tour::begin(std::shared_ptr<const GeneratedCampaign> campaign, int levelIndex) {
    campaign_ = std::move(campaign);
    levelIndex_ = levelIndex;
    rules_ = {};
    const QString heading =
        tr("%1, level %2 of %3")
            .arg(qs(campaign_->name), QString::number(levelIndex + 1), QString::number(campaign_->levels.size()));
    job_.start([this, generated = campaign_, levelIndex, heading](const Cancellation&) {
        return [this, heading, walkScene = std::make_shared<WalkScene>(generated->levels[levelIndex].outcome.level)] {
            enter(walkScene, heading);
        };
    });
}

void Tour::openDoor(const std::string& lock) {
    const auto beyond = methodFor(rules_.method).rulesBeyondLock;
    const std::optional<LevelRules> next = beyond && !rules_.kept ? beyond(rules_, lock) : std::nullopt;
    if (!next) return;
    job_.start([this, project = workspace_.document().snapshot(), rules = *next](const Cancellation& cancellation) {
        Outcome outcome = generate(*project, rules, rules.seed, {cancellation});
        const QString fault = outcome.ok() ? QString() : sentencesOf(outcome.firstError());
        return [this, rules, fault,
                walkScene = outcome.ok() ? std::make_shared<WalkScene>(std::move(outcome.level)) : nullptr] {
            if (!walkScene) return Q_EMIT workspace_.announced(tr("There is no %1: %2").arg(headingOf(rules), fault));
            enter(walkScene, headingOf(rules_ = rules));
        };
    });
}

void Tour::reachExit() {
    if (campaign_ && levelIndex_ + 1 < std::ssize(campaign_->levels)) begin(campaign_, levelIndex_ + 1);
}

void Tour::enter(const std::shared_ptr<const WalkScene>& walkScene, const QString& heading) {
    Q_EMIT ready(walkScene, *startingPose(walkScene->terrain().map()), heading);
}

}  // namespace oddfloor
