#pragma once

#include <cmath>

#include "core/base/json.h"
#include "core/base/text.h"

namespace oddfloor {

// Lenient reading of what parseTiledFile gives. What is missing or of the wrong sort reads as empty.

inline const Json& listIn(const Json& owner, const char* key) {
    static const Json kNone = Json::array();
    return owner.contains(key) && owner[key].is_array() ? owner[key] : kNone;
}

inline std::string textIn(const Json& owner, const char* key) {
    return owner.contains(key) && owner[key].is_string() ? owner[key].get<std::string>() : "";
}

inline double numberIn(const Json& owner, const char* key, double fallback = 0) {
    if (!owner.contains(key)) return fallback;
    const Json value = owner[key].is_string() && textIn(owner, key).size() < 64
                           ? Json::parse(textIn(owner, key), nullptr, false)
                           : owner[key];
    if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
    return value.is_number() ? std::clamp<double>(value, -1e10, 1e10) : fallback;
}

/// Rounded down, and kept so small that sums of such numbers are safe.
inline int bounded(double number) {
    constexpr double kLargest = 1 << 24;
    return static_cast<int>(std::floor(std::clamp(number, -kLargest, kLargest)));
}

inline int wholeIn(const Json& owner, const char* key) {
    return bounded(numberIn(owner, key));
}

inline uint32_t tileNumberIn(const Json& owner, const char* key) {
    return static_cast<uint32_t>(std::clamp<double>(numberIn(owner, key), 0, UINT32_MAX));
}

/// By their names in lower case.
inline Json propertiesIn(const Json& owner) {
    constexpr size_t kMostProperties = 256;
    Json properties = Json::object();
    // Before Tiled 1.2 they were no list.
    if (owner.contains("properties") && owner["properties"].is_object())
        for (const auto& item : owner["properties"].items())
            if (properties.size() < kMostProperties) properties[lowerCase(item.key())] = item.value();
    for (const Json& property : listIn(owner, "properties"))
        if (property.contains("value") && properties.size() < kMostProperties)
            properties[lowerCase(textIn(property, "name"))] = property["value"];
    return properties;
}

/// Tiled 1.9 calls it a class, and people also give it as a property.
inline std::string typeIn(const Json& owner) {
    for (std::string type : {textIn(owner, "type"), textIn(owner, "class"), textIn(propertiesIn(owner), "type")})
        if (!type.empty()) return type;
    return {};
}

}  // namespace oddfloor
