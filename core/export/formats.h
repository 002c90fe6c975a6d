#pragma once

#include <span>

#include "core/base/files.h"
#include "core/kit/dressing.h"

namespace oddfloor {

/// Describes itself to both the export dialog and the command line.
struct ExportFormat {
    std::string_view title;
    std::string_view extension;
    bool usesKit;
    /// The file at `path`, and any that go beside it.
    Result<OutputFiles> (*write)(const Level& level, const KitChoice& kit, const std::filesystem::path& path);
};

std::span<const ExportFormat> exportFormats();

/// By its extension, in any letter case.
Result<const ExportFormat*> formatOf(const std::filesystem::path& path);

/// Writes all of the files or none. Returns warnings about the kit.
Result<Problems> exportLevel(const Level& level, std::span<const std::filesystem::path> paths,
                             const KitChoice& kit = {});

}  // namespace oddfloor
