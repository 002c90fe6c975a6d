#pragma once

#include <map>

#include "core/nav/tile_map.h"
#include "core/rules/project.h"
#include "core/scene/solids.h"

namespace oddfloor {

// A level in the assets of a kit. Every export that knows of kits reads this.

/// A kit with the project that it is from. Without them, everything stays greybox.
struct KitChoice {
    const Project* project = nullptr;
    const Kit* kit = nullptr;
};

/// An empty name chooses none. Fails if there is no such kit, or it has errors.
Result<KitChoice> chooseKit(const Project& project, const std::string& name);

/// An engine's asset, scaled along its own axes, then turned and put down.
struct Asset {
    std::string path{};
    glm::dvec3 position{};
    /// Degrees anticlockwise from east, from 0 up to 360.
    int yaw = 0;
    /// Its x is negative for a mirrored prefab.
    glm::dvec3 scale{1};
    bool ownCollision = false;
};

/// What becomes of a piece or a locked door.
struct KitUse {
    std::optional<Asset> asset{};
    bool greybox = true;
    bool collides = true;
    bool shines = true;
};

/// The light of one fitting.
struct Lamp {
    const Piece* fitting;
    glm::dvec3 position;
    /// Metres.
    double range;
    Colour colour;
};

struct KitScene {
    Scene scene{};
    /// One for each piece; empty without a kit.
    std::vector<KitUse> pieces{};
    /// By id, and only those that the kit has a row for.
    std::map<std::string, KitUse> rooms{};
    std::map<std::string, KitUse> markers{};
    std::map<std::string, KitUse> triggers{};

    /// `piece` is one of the scene's.
    const KitUse& useOf(const Piece& piece) const;
};

KitScene applyKit(const LevelMap& map, const KitChoice& choice);

/// Greybox for an id that is not there.
const KitUse& kitUseOf(const std::map<std::string, KitUse>& uses, const std::string& id);

/// Unless `coloured`, they are joined whatever they look like.
std::vector<Solid> solidsOf(const KitScene& kitScene, const Catalog& catalog, bool coloured);
std::vector<Lamp> lampsOf(const KitScene& kitScene, const LevelMap& map);

/// The kit's warnings, and one for each room that cannot have its template's prefab.
Problems checkKitUse(const Level& level, const KitChoice& choice);

}  // namespace oddfloor
