#include "core/export/formats.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/anomaly_png.h"
#include "core/export/glb.h"
#include "core/export/godot/godot_assets.h"
#include "core/export/godot/godot_scene.h"
#include "core/export/manifest.h"
#include "core/export/svg.h"
#include "core/export/tiled.h"
#include "core/kit/asset_files.h"

namespace oddfloor {

namespace {

namespace fs = std::filesystem;

template <std::string (*Write)(const Level&)>
Result<OutputFiles> oneFile(const Level& level, const KitChoice& /*kit*/, const fs::path& path) {
    return OutputFiles{{path, Write(level)}};
}

Result<OutputFiles> manifestFile(const Level& level, const KitChoice& kit, const fs::path& path) {
    return OutputFiles{{path, toManifest(level, kit)}};
}

Result<OutputFiles> godotFile(const Level& level, const KitChoice& kit, const fs::path& path) {
    return toTscn(level, kit).map([&](std::string text) { return OutputFiles{{path, std::move(text)}}; });
}

Result<OutputFiles> tiledFiles(const Level& level, const KitChoice& /*kit*/, const fs::path& path) {
    return toTiled(level, path);
}

}  // namespace

std::span<const ExportFormat> exportFormats() {
    static constexpr std::array kFormats{
        ExportFormat{"glTF greybox", ".glb", false, oneFile<toGlb>},
        ExportFormat{"Godot 4 scene", ".tscn", true, godotFile},
        ExportFormat{"Manifest for Unreal, or your own code", ".json", true, manifestFile},
        ExportFormat{"Manifest for Unity", ".oddlevel", true, manifestFile},
        ExportFormat{"Tiled map", ".tmj", false, tiledFiles},
        ExportFormat{"Floor plan", ".svg", false, oneFile<toSvg>},
        ExportFormat{"Operator's floor plan", ".operator.svg", false, oneFile<toOperatorSvg>},
        ExportFormat{"Anomaly map", ".png", false, oneFile<toAnomalyPng>},
    };
    return kFormats;
}

Result<const ExportFormat*> formatOf(const std::filesystem::path& path) {
    std::vector<std::string> known;
    const ExportFormat* longest = nullptr;
    for (const ExportFormat& format : exportFormats()) {
        if (lowerCase(toUtf8(path.filename())).ends_with(format.extension) &&
            (!longest || format.extension.size() > longest->extension.size()))
            longest = &format;
        known.emplace_back(format.extension);
    }
    if (longest) return longest;
    return failure({}, fmt::format("The extension of {} names no export format.", toUtf8(path)),
                   fmt::format("End the name in one of {}.", joined(known)));
}

Result<Problems> exportLevel(const Level& level, std::span<const std::filesystem::path> paths, const KitChoice& kit) {
    OutputFiles files;
    Problems warnings;
    for (const std::filesystem::path& path : paths) {
        if (kit.kit && usesFile(*kit.kit, path))
            return failure({kitPath(kit.kit->name)}, fmt::format("{} is one of the kit's own assets.", toUtf8(path)),
                           "Export under another name, or take it out of the kit.");
        const Result<const ExportFormat*> format = formatOf(path);
        Result<OutputFiles> made =
            format.and_then([&](const ExportFormat* one) { return one->write(level, kit, path); });
        if (!made) return tl::unexpected(made.error());
        std::ranges::move(*made, std::back_inserter(files));
        if ((*format)->usesKit) appendNew(warnings, checkDressing(level, kit));
        if ((*format)->write == godotFile) appendNew(warnings, findMissingAssets(kit, path));
    }
    return writeFiles(files).map([&] { return warnings; });
}

}  // namespace oddfloor
