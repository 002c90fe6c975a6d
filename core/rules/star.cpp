#include "core/rules/star.h"

#include "core/rules/level_rules.h"

namespace oddfloor {

JsonPath starPath(std::string_view level, Seed seed) {
    return levelPath(level) / "stars" / std::to_string(seed);
}

}  // namespace oddfloor
