#pragma once

#include <cmath>
#include <glm/vec3.hpp>

#include "core/base/json.h"

namespace oddfloor {

// How the parts of a manifest write their values.

/// By default to the millimetre.
inline Json toJson(glm::dvec3 value, double steps = 1000) {
    const auto rounded = [=](double length) { return plainNumber(std::round(length * steps) / steps); };
    return Json::array({rounded(value.x), rounded(value.y), rounded(value.z)});
}

template <class Items, class Describe>
Json listOf(const Items& items, Describe describe) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(describe(item));
    return list;
}

}  // namespace oddfloor
