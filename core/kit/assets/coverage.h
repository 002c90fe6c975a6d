#pragma once

#include "core/kit/assets/missing_assets.h"
#include "core/kit/kit_scene.h"

namespace oddfloor {

/// Something that a kit can have rows for.
struct KitSubject {
    KitList list = KitList::Pieces;
    std::string name{};
    /// For a model in another size than the usual, the kind whose rows stand in for it.
    std::string sizeOf{};
    /// How many of it the level has, and how many of those the kit leaves as greybox or gives an asset that is missing.
    int count = 0;
    int unmapped = 0;
};

/// All that the project has, the level uses or the kit names, by list and then by name.
std::vector<KitSubject> coverageOf(const Level& level, const KitChoice& choice, const MissingAssets& missing = {});

}  // namespace oddfloor
