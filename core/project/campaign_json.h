#pragma once

#include "core/project/field.h"
#include "core/rules/campaign.h"

namespace oddfloor {

Fields modifierFields();

Fields questFields();

Fields campaignFields();

Fields stageFields();

Modifier readModifier(const std::string& name, const Json& json, Problems& problems);

Quest readQuest(const std::string& name, const Json& json, Problems& problems);

Campaign readCampaign(const std::string& name, const Json& json, Problems& problems);

}  // namespace oddfloor
