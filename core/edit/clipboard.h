#pragma once

#include "core/base/json_fwd.h"
#include "core/rules/room_template.h"

namespace oddfloor {

// A stamp as text: the JSON of a template's tiles and objects, with the project's own kinds of those objects.

std::string copyStamp(const Drawing& stamp, const Json& document);
/// Empty if the text is no stamp.
std::optional<Drawing> parseStamp(std::string_view text);
/// Those that the stamp brings and the project lacks.
void addKindsOfStamp(Json& document, std::string_view text);

}  // namespace oddfloor
