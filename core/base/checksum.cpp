#include "core/base/checksum.h"

#include <fmt/format.h>

#include "core/base/random.h"

namespace oddfloor {
namespace {

constexpr std::string_view kChecksumLabel = "Oddfloor checksum ";

std::string checksumOf(std::string_view firstLine, std::string_view rest) {
    return fmt::format("{}{:016x}", kChecksumLabel, (StreamKey(0) / firstLine / rest).value());
}

std::string_view takeFirstLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    return line;
}

}  // namespace

std::string withChecksum(std::string text, std::string_view open, std::string_view close) {
    std::string_view rest = text;
    const std::string_view first = takeFirstLine(rest);
    text.insert(first.size(), fmt::format("{}{}{}\n", open, checksumOf(first, rest), close));
    return text;
}

std::string withChecksumKey(std::string json) {
    return withChecksum(std::move(json), R"(  "unedited": ")", "\",");
}

std::optional<bool> matchesChecksum(std::string_view text) {
    if (text.find(kChecksumLabel) == std::string_view::npos) return {};
    const std::string_view first = takeFirstLine(text);
    const std::string_view second = takeFirstLine(text);
    return second.find(checksumOf(first, text)) != std::string_view::npos;
}

}  // namespace oddfloor
