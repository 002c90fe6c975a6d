#pragma once

#include <filesystem>
#include <span>

#include "core/base/problem.h"
#include "core/level/level.h"

namespace oddfloor {

/// Describes itself to both the file dialog and the command line.
struct ExportFormat {
    std::string_view title;
    std::string_view extension;
    std::string (*write)(const Level& level);
};

std::span<const ExportFormat> exportFormats();
/// By its extension, in any letter case.
Result<const ExportFormat*> formatOf(const std::filesystem::path& path);
/// Writes all of the files or none.
Result<void> exportLevel(const Level& level, std::span<const std::filesystem::path> paths);

std::string toGlb(const Level& level);
std::string toManifest(const Level& level);
std::string toSvg(const Level& level);
std::string toOperatorSvg(const Level& level);

}  // namespace oddfloor
