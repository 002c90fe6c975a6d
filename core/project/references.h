#pragma once

#include <functional>

#include "core/project/field.h"

namespace oddfloor {

/// Calls `visit` with each value that `pattern` leads to. It is a dotted path in which "*" stands for every entry.
void forEachAt(Json& node, std::string_view pattern, const std::function<void(Json&)>& visit);

/// Calls `visit` with each value that names such a thing, outside the stored part of kept levels.
void forEachReference(Json& document, Referent referent, const std::function<void(Json&)>& visit);

/// Gives each name that was typed in another letter case the spelling of the thing that it means.
void respell(Json& document);

}  // namespace oddfloor
