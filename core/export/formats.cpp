#include "core/export/formats.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/text.h"

namespace oddfloor {

std::span<const ExportFormat> exportFormats() {
    static constexpr std::array kFormats{
        ExportFormat{"glTF scene", ".glb", toGlb},
        ExportFormat{"Level manifest", ".json", toManifest},
        ExportFormat{"Level manifest for importers", ".oddlevel", toManifest},
        ExportFormat{"Floor plan", ".svg", toSvg},
        ExportFormat{"Operator's floor plan", ".operator.svg", toOperatorSvg},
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

Result<void> exportLevel(const Level& level, std::span<const std::filesystem::path> paths) {
    std::vector<OutputFile> files;
    for (const std::filesystem::path& path : paths) {
        const Result<const ExportFormat*> format = formatOf(path);
        if (!format) return tl::unexpected(format.error());
        files.push_back({path, (*format)->write(level)});
    }
    return writeFiles(files);
}

}  // namespace oddfloor
