#include "core/rules/pin.h"

#include "core/rules/level_rules.h"

namespace oddfloor {

JsonPath pinPath(std::string_view level, std::string_view id) {
    return levelPath(level) / "pins" / id;
}

}  // namespace oddfloor
