#include "core/rules/room_box.h"

#include "core/rules/level_rules.h"

namespace oddfloor {

JsonPath boxPath(std::string_view level, std::string_view id) {
    return levelPath(level) / "boxes" / id;
}

}  // namespace oddfloor
