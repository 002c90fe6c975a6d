#include "core/export/formats.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/interrupt.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/export/anomaly_png.h"
#include "core/export/glb/glb.h"
#include "core/export/godot/godot_scene.h"
#include "core/export/manifest/manifest.h"
#include "core/export/svg.h"
#include "core/export/tiled.h"
#include "core/kit/assets/engine_project.h"
#include "core/kit/assets/missing_assets.h"
#include "core/level/extent.h"

namespace oddfloor {

namespace {

namespace fs = std::filesystem;

/// Bare floor takes a little more than this, and a furnished office three times as much.
constexpr int kSceneBytesPerTile = 400;

/// A list in braces would copy the bytes.
OutputFiles alone(OutputFile file) {
    OutputFiles files;
    files.push_back(std::move(file));
    return files;
}

template <std::string (*Write)(const Level&)>
Result<OutputFiles> oneFile(const Level& level, const KitChoice& /*kit*/, const fs::path& path) {
    return alone({path, Write(level)});
}

Result<OutputFiles> manifestFile(const Level& level, const KitChoice& kit, const fs::path& path) {
    return alone({path, toManifest(level, kit)});
}

Result<OutputFiles> godotFile(const Level& level, const KitChoice& kit, const fs::path& path) {
    return toTscn(level, kit).map([&](std::string text) { return alone({path, std::move(text)}); });
}

Result<OutputFiles> tiledFiles(const Level& level, const KitChoice& /*kit*/, const fs::path& path) {
    return toTiled(level, path);
}

Result<void> checkMemory(const Level& level, const ExportFormat& format) {
    const uint64_t needed = builtTilesOf(level) * format.bytesPerTile;
    if (needed <= memoryLimit()) return {};
    return failure("out_of_memory", {},
                   fmt::format("As a {} file this level takes more than {} MB of memory to write, and there are {} MB.",
                               format.extension, needed >> 20, memoryLimit() >> 20),
                   "Make it smaller.");
}

}  // namespace

std::span<const ExportFormat> exportFormats() {
    static constexpr std::array kFormats{
        ExportFormat{"glTF greybox", ".glb", false, oneFile<toGlb>, kSceneBytesPerTile},
        ExportFormat{"Godot 4 scene", ".tscn", true, godotFile, kSceneBytesPerTile},
        ExportFormat{"Manifest for Unreal, or your own code", ".json", true, manifestFile, kSceneBytesPerTile},
        ExportFormat{"Manifest for Unity", ".oddlevel", true, manifestFile, kSceneBytesPerTile},
        ExportFormat{"Tiled map", ".tmj", false, tiledFiles, 0, tilesetPathOf},
        ExportFormat{"Floor plan", ".svg", false, oneFile<toSvg>},
        ExportFormat{"Operator's floor plan", ".operator.svg", false, oneFile<toOperatorSvg>},
        ExportFormat{"Anomaly map", ".png", false, oneFile<toAnomalyPng>},
    };
    return kFormats;
}

std::string exportExtensions() {
    std::vector<std::string> extensions;
    for (const ExportFormat& format : exportFormats()) extensions.emplace_back(format.extension);
    return joined(extensions);
}

Result<const ExportFormat*> formatOf(const std::filesystem::path& path) {
    const ExportFormat* longest = nullptr;
    for (const ExportFormat& format : exportFormats())
        if (lowerCase(toUtf8(path.filename())).ends_with(format.extension) &&
            (!longest || format.extension.size() > longest->extension.size()))
            longest = &format;
    if (longest) return longest;
    return failure("wrong_format", {}, fmt::format("The extension of {} names no export format.", toUtf8(path)),
                   fmt::format("End the name in one of {}.", exportExtensions()));
}

Result<Paths> withCompanions(std::span<const std::filesystem::path> paths) {
    Paths all(paths.begin(), paths.end());
    for (const std::filesystem::path& path : paths) {
        const Result<const ExportFormat*> format = formatOf(path);
        if (!format) return tl::unexpected(format.error());
        if ((*format)->companionOf) all.push_back((*format)->companionOf(path));
    }
    return all;
}

Result<void> checkExport(std::span<const std::filesystem::path> paths, const Replacing& replacing) {
    for (const std::filesystem::path& path : paths)
        if (Result<void> other = refuseToReplace(replacing.project, path); !other) return other;
    return withCompanions(paths).and_then([&](const Paths& all) { return checkTargets(all, replacing); });
}

Result<Problems> exportLevel(const Level& level, std::span<const std::filesystem::path> paths, const KitChoice& kit,
                             const Replacing& replacing) {
    for (const std::filesystem::path& path : paths)
        if (kit.kit && usesFile(*kit.kit, path))
            return failure("replaces_asset", {kitPath(kit.kit->name)},
                           fmt::format("{} is one of the kit's own assets.", toUtf8(path)),
                           "Export under another name, or take it out of the kit.");
    if (auto usable = checkExport(paths, replacing); !usable) return tl::unexpected(usable.error());
    OutputFiles files;
    Problems warnings;
    for (const std::filesystem::path& path : paths) {
        const ExportFormat& format = *formatOf(path).value();
        Result<OutputFiles> made =
            checkMemory(level, format).and_then([&] { return caught([&] { return format.write(level, kit, path); }); });
        if (!made) return tl::unexpected(made.error());
        std::ranges::move(*made, std::back_inserter(files));
        if (!format.usesKit || !kit.kit) continue;
        appendNew(warnings, checkKitUse(level, kit));
        appendNew(warnings, checkAssets(*kit.kit, findMissingAssets(*kit.kit, {path, replacing.project})));
    }
    return writeFiles(files, interruption()).map([&] { return warnings; });
}

}  // namespace oddfloor
