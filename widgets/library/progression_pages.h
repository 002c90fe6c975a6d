#pragma once

#include "widgets/library/campaign_strip.h"
#include "widgets/library/pages.h"

namespace oddfloor {

QWidget* makeModifiersPage(Workspace& workspace, const Preview& preview);
QWidget* makeQuestsPage(Workspace& workspace, const Preview& preview);
QWidget* makeCampaignsPage(Workspace& workspace, const Preview& preview, WalkCampaign walk);

}  // namespace oddfloor
