#pragma once

#include <array>
#include <optional>

#include "core/base/problem.h"
#include "core/level/appearance.h"

namespace oddfloor {

/// As an asset: the piece is left out.
inline const std::string kNoAsset = "none";

inline constexpr int kDecimalsPerUnit = 1000;

/// Thousandths, along an asset's x, y and z.
using Decimals = std::array<int, 3>;

/// What a row of a kit stands in for.
enum class KitList : uint8_t { Pieces, Markers, Triggers, Templates };
template <>
inline constexpr auto kNames<KitList> = nameList("pieces", "markers", "triggers", "templates");

/// A kit's triggers are the kinds of seam, and this.
inline const std::string kLockedDoor = "locked_door";

/// What each member means is in its field's help.
struct KitRow {
    /// A model or kind of piece, a kind of marker or trigger, or a template.
    std::string subject{};
    std::string theme{};
    std::optional<Anomaly> anomaly{};
    Properties where{};
    /// Empty for greybox.
    std::string asset{};
    int weight = 0;
    Decimals offset{};
    int turn = 0;
    Decimals scale{};
    bool ownCollision = false;
    bool ownLight = false;
};

/// Maps the parts of a level to an engine's assets.
struct Kit {
    std::string name{};
    std::array<std::vector<KitRow>, kNames<KitList>.size()> lists{};

    const std::vector<KitRow>& rows(KitList list) const { return lists.at(static_cast<size_t>(list)); }
    std::vector<KitRow>& rows(KitList list) { return lists.at(static_cast<size_t>(list)); }
};

JsonPath kitPath(std::string_view name);
/// Those of the rows that may be used, each with its place in the project.
std::vector<std::pair<std::string, JsonPath>> assetsOf(const Kit& kit);

}  // namespace oddfloor
