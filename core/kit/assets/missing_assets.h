#pragma once

#include "core/base/files.h"
#include "core/rules/project.h"

namespace oddfloor {

struct MissingAsset {
    /// Where it was looked for.
    std::filesystem::path file;
    /// The asset beside that whose name is a slip away; empty if there is none.
    std::string meant;
};

/// By their paths in the kit.
using MissingAssets = std::map<std::string, MissingAsset>;

/// A kit does not say where its engine's project is. That is taken to be the one that holds the first of the files
/// `near`, or else whichever has most of the assets, of those that hold the others or lie beside them. If there is
/// none, nothing is missing.
MissingAssets findMissingAssets(const Kit& kit, const Paths& near);

/// A warning for each row that names one.
Problems checkAssets(const Kit& kit, const MissingAssets& missing);

/// For every kit.
Problems checkAssets(const Project& project, const Paths& near);

}  // namespace oddfloor
