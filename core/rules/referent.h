#pragma once

#include "core/base/names.h"

namespace oddfloor {

/// The sorts of thing in a project that a setting can name.
enum class Referent : uint8_t {
    Nothing,
    Template,
    ObjectKind,
    Theme,
    Faction,
    Layout,
    Level,
    Modifier,
    Quest,
    Campaign,
    Kit
};
template <>
inline constexpr auto kNames<Referent> = nameList("", "template", "kind of object", "theme", "faction", "layout",
                                                  "level", "modifier", "quest", "campaign", "kit");

}  // namespace oddfloor
