#pragma once

#include <span>

#include "core/base/files.h"
#include "core/export/targets.h"
#include "core/kit/kit_scene.h"

namespace oddfloor {

/// Describes itself to both the export dialog and the command line.
struct ExportFormat {
    std::string_view title;
    std::string_view extension;
    bool usesKit;
    /// The file at `path`, and any that go beside it.
    Result<OutputFiles> (*write)(const Level& level, const KitChoice& kit, const std::filesystem::path& path);
    /// The least memory that writing takes for each tile that is built on, so that a hopeless export is refused at
    /// once.
    int bytesPerTile = 0;
    /// Null if no file goes beside it.
    std::filesystem::path (*companionOf)(std::filesystem::path path) = nullptr;
};

std::span<const ExportFormat> exportFormats();
/// Theirs, as a list for a message.
std::string exportExtensions();

/// By its extension, in any letter case.
Result<const ExportFormat*> formatOf(const std::filesystem::path& path);

/// Those, and the files that go beside them. Fails on one that names no format.
Result<Paths> withCompanions(std::span<const std::filesystem::path> paths);

/// Fails if exportLevel would, whatever the level.
Result<void> checkExport(std::span<const std::filesystem::path> paths, const Replacing& replacing);

/// Writes all of the files or none. Returns warnings about the kit.
Result<Problems> exportLevel(const Level& level, std::span<const std::filesystem::path> paths,
                             const KitChoice& kit = {}, const Replacing& replacing = {});

}  // namespace oddfloor
