#pragma once

#include "core/project/campaign_levels.h"
#include "core/walk/walker.h"
#include "widgets/document/preview.h"
#include "widgets/walk/walk_scene.h"

namespace oddfloor {

/// Decides which level is walked, and makes it ready in the background: the one on show, the next lap of a figure
/// eight, or the next level of a campaign.
class Tour : public QObject {
    Q_OBJECT

public:
    Tour(Workspace& workspace, const Preview& preview) : workspace_(workspace), preview_(preview) {}

    /// In the level on show, from the floor nearest to `near`, or else from the start.
    void begin(std::optional<Location> near);
    void begin(std::shared_ptr<const GeneratedCampaign> campaign, int levelIndex);
    void openDoor(const std::string& lock);
    void reachExit();
    void cancel() { job_.cancel(); }
    bool isBusy() const { return job_.isBusy(); }

Q_SIGNALS:
    void ready(const std::shared_ptr<const oddfloor::WalkScene>& walkScene, const oddfloor::Pose& feet,
               const QString& heading);
    /// There is nowhere to stand, or the level changed meanwhile.
    void abandoned();

private:
    void enter(const std::shared_ptr<const WalkScene>& walkScene, const QString& heading);

    Workspace& workspace_;
    const Preview& preview_;
    /// These differ from the workspace's after a lap.
    LevelRules rules_;
    /// Null unless one is being walked.
    std::shared_ptr<const GeneratedCampaign> campaign_;
    int levelIndex_ = 0;
    BackgroundJob job_;
};

}  // namespace oddfloor
