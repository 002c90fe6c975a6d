#include "core/export/own_files.h"

#include <cstring>
#include <fstream>

#include "core/base/checksum.h"
#include "core/base/codecs/png.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/anomaly_png.h"
#include "core/export/tiled.h"

namespace oddfloor {
namespace {

namespace fs = std::filesystem;

constexpr size_t kHeadBytes = size_t{1} << 20;
constexpr std::string_view kLevelScript = R"(resource_name = "oddfloor_level.gd")";

std::string headOf(const fs::path& file, size_t mostBytes) {
    std::error_code unreadable;
    const uintmax_t size = fs::file_size(file, unreadable);
    std::string head(unreadable ? 0 : std::min<uintmax_t>(size, mostBytes), '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    return head;
}

/// Git on Windows changes the line ends, which is no edit.
std::string textOf(const fs::path& file, size_t mostBytes = SIZE_MAX) {
    std::string text = headOf(file, mostBytes);
    std::erase(text, '\r');
    return text;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Whatever saves a .glb again names itself as its generator.
bool isOwnGlb(const fs::path& file) {
    constexpr size_t kJsonStart = 20;
    const std::string header = headOf(file, kJsonStart);
    if (header.size() < kJsonStart || !header.starts_with("glTF")) return false;
    uint32_t jsonBytes = 0;
    std::memcpy(&jsonBytes, &header[12], sizeof jsonBytes);
    return contains(headOf(file, kJsonStart + jsonBytes), R"("generator":"Oddfloor )");
}

// Version 0.1.0 wrote no checksum. Godot, Tiled and drawing programs begin a file in another way when they save it.

bool isOwnScene(std::string_view text) {
    return matchesChecksum(text).value_or(text.starts_with("[gd_scene format=4]\n") && contains(text, kLevelScript));
}

bool isOwnPlan(std::string_view text) {
    return matchesChecksum(text).value_or(
        text.starts_with("<?xml version=\"1.0\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=") &&
        contains(text, "\n <g id=\"plan\"") && contains(text, "\n <g id=\"labels\" text-anchor=\"middle\"") &&
        text.ends_with("\n </g>\n</svg>\n"));
}

/// A picture that was saved by anything else is packed in another way.
bool isOwnPicture(const fs::path& file) {
    const Result<std::string> bytes = readFile(file);
    const Result<Picture> picture = bytes.and_then(parsePng);
    return picture && (isAnomalyPicture(*picture) || isTilesetPicture(*picture)) && toPng(*picture) == *bytes;
}

/// A manifest, a campaign's index or a level for Tiled; not a template, which is exported in order to be edited.
bool isOwnJson(std::string_view text) {
    const bool isLevelForTiled = text.starts_with("{\n  \"type\": \"map\",\n  \"version\": \"1.8\",\n") &&
                                 contains(text, R"({ "name": "hash", "type": "string")") &&
                                 contains(text, R"("name": "oddfloor")");
    return matchesChecksum(text).value_or(isLevelForTiled || text.starts_with("{\n  \"format\": \"oddfloor-level\",") ||
                                          text.starts_with("{\n  \"format\": \"oddfloor-campaign\","));
}

/// No cell or row has been added, though some may have been sorted or taken out.
bool isOwnSweep(const fs::path& file) {
    std::ifstream rows(file, std::ios::binary);
    std::string row;
    if (!std::getline(rows, row) || !trimmed(row).ends_with(",problem")) return false;
    while (std::getline(rows, row)) {
        const std::string_view rest = trimmed(row).substr(std::min(row.find(','), trimmed(row).size()));
        const size_t metrics = std::string_view(",ok,0123456789abcdef,").size();
        const bool isSound =
            rest.starts_with(",ok,") && rest.find_first_not_of("0123456789.,-", metrics) == std::string_view::npos;
        if (!isSound && !rest.starts_with(",failed,,")) return false;
    }
    return true;
}

}  // namespace

bool holdsNobodysWork(const fs::path& file) {
    std::error_code unreadable;
    const std::string head = textOf(file, kHeadBytes);
    if (head.starts_with("glTF")) return isOwnGlb(file);
    if (head.starts_with("\x89PNG")) return isOwnPicture(file);
    if (head.starts_with("[gd_scene")) return isOwnScene(textOf(file));
    if (head.starts_with("<?xml")) return isOwnPlan(textOf(file));
    if (head.starts_with('{')) return isOwnJson(textOf(file));
    if (head.starts_with("seed,status,hash,rooms,")) return isOwnSweep(file);
    if (matchesChecksum(head).has_value()) return matchesChecksum(textOf(file)) == true;
    return fs::file_size(file, unreadable) == 0;
}

bool isGreybox(const fs::path& file) {
    return file.extension() == ".tscn" ? contains(headOf(file, kHeadBytes), kLevelScript)
                                       : file.extension() == ".glb" && isOwnGlb(file);
}

}  // namespace oddfloor
