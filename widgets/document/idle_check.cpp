#include "widgets/document/idle_check.h"

#include <QGuiApplication>

#include "core/kit/assets/missing_assets.h"
#include "core/project/campaign_levels.h"
#include "core/sweep/project_check.h"
#include "widgets/document/file_dialogs.h"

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
    // The designer may have been away to add an asset.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !document_.project().kits.empty()) pause_.start();
    });
    connect(&document, &Document::replaced, this, [this] { problems_.clear(); });
}

void IdleCheck::check() {
    job_.start([this, json = document_.jsonSnapshot(), project = document_.snapshot(),
                near = filesNearEngine(document_)](const Cancellation& cancellation) {
        Problems found = checkAssets(*project, near);
        append(found, checkWithCampaigns(*json, *project, cancellation));
        return [this, found] {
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
