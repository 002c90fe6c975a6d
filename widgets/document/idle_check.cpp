#include "widgets/document/idle_check.h"

#include "core/campaign/campaign_levels.h"

namespace oddfloor {

IdleCheck::IdleCheck(const Document& document, const Preview& preview) : document_(document), preview_(preview) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::seconds(1));
    connect(&pause_, &QTimer::timeout, this, &IdleCheck::check);
    connect(&preview, &Preview::updated, this, [this] {
        forgetWhatPreviewHas();
        pause_.start();
    });
    connect(&preview, &Preview::started, this, [this] {
        pause_.stop();
        job_.cancel();
    });
    connect(&document, &Document::changed, this, [this] {
        for (Problem& problem : problems_) problem.fixes.clear();
    });
    connect(&document, &Document::replaced, this, [this] { problems_.clear(); });
}

void IdleCheck::check() {
    job_.start(
        [this, json = document_.jsonSnapshot(), project = document_.snapshot()](const Cancellation& cancellation) {
            return [this, found = checkWithCampaigns(*json, *project, cancellation)] {
                problems_ = found;
                forgetWhatPreviewHas();
                Q_EMIT updated();
            };
        });
}

void IdleCheck::forgetWhatPreviewHas() {
    std::erase_if(problems_,
                  [this](const Problem& problem) { return std::ranges::count(preview_.problems(), problem) > 0; });
}

}  // namespace oddfloor
