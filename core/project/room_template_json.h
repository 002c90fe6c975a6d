#pragma once

#include "core/project/field.h"
#include "core/rules/room_template.h"

namespace oddfloor {

Fields templateFields();

Fields objectFields();
Fields slotMarkFields();

RoomTemplate readTemplate(const std::string& name, const Json& json, Problems& problems);

Fields pinnedObjectFields();

std::vector<TemplateObject> readPinnedObjects(const Json& pin, const JsonPath& path, const std::string& key,
                                              Problems& problems);

/// Leaves out whatever is at its default.
Json toJson(const TemplateObject& object);
Json toJson(const SlotMark& mark);

}  // namespace oddfloor
