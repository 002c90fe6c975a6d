#pragma once

#include <filesystem>

#include "core/base/json_fwd.h"
#include "core/kit/assets/engine_project.h"
#include "core/rules/project.h"

namespace oddfloor {

// Finding a kit's assets among the files of an engine's project.

struct FoundAsset {
    KitList list;
    std::string subject;
    std::string asset;
};

struct FolderAssets {
    std::vector<FoundAsset> found{};
    /// The names of the models and scenes that are named after nothing, and are not in the kit yet.
    std::vector<std::string> others{};
};

/// The files in and below the folder that are named after a model, a marker, a trigger or a template. A name may have
/// a prefix such as SM_ and a variant's ending such as _2 or _b. Exported levels, and starter files that nobody has
/// changed, are passed over.
Result<FolderAssets> findAssets(const Project& project, const std::filesystem::path& folder, const Kit& kit = {});

/// A row with no asset yet. That of a template notes its shape, and a height that is left to the level.
Json newKitRow(const Project& project, KitList list, const std::string& subject);

/// Adds a row for each, or takes the place of an asset that differs only in its extension. Returns how many are new.
int addAssets(Json& document, const std::string& kit, const std::vector<FoundAsset>& assets);

}  // namespace oddfloor
