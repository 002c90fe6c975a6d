#pragma once

#include "widgets/document/preview.h"
#include "widgets/library/campaign_strip.h"

namespace oddfloor {

QWidget* makeModifiersPage(Workspace& workspace, const Preview& preview);
QWidget* makeQuestsPage(Workspace& workspace, const Preview& preview);
QWidget* makeCampaignsPage(Workspace& workspace, const Preview& preview, WalkCampaign walk);

}  // namespace oddfloor
