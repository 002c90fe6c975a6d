#include "core/rules/seam_rules.h"

#include "core/rules/level_rules.h"

namespace oddfloor {

JsonPath seamPinPath(std::string_view level, std::string_view id) {
    return levelPath(level) / "seam_pins" / id;
}

}  // namespace oddfloor
