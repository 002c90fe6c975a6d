#pragma once

#include "core/rules/project.h"

namespace oddfloor {

Problems checkBlock(const RoomTemplate& block, const Catalog& catalog);
/// All that rooms of the theme may be given.
Problems checkBlocksOf(const Project& project, const std::string& theme);
/// Warns at `path` if blocks are asked for and the theme has none.
Problems checkFurnishing(const Furnishing& furnishing, const std::string& theme, const JsonPath& path);

}  // namespace oddfloor
