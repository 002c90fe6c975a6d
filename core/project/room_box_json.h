#pragma once

#include "core/project/field.h"
#include "core/rules/room_box.h"

namespace oddfloor {

Fields roomBoxFields();

/// Of the level whose JSON is `level`, in order of id.
std::vector<RoomBox> readBoxes(const Json& level, const JsonPath& path, Problems& problems);

}  // namespace oddfloor
