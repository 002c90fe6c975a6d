#include "core/rules/campaign.h"

namespace oddfloor {

JsonPath campaignPath(std::string_view name) {
    return JsonPath{"campaigns"} / name;
}

}  // namespace oddfloor
