#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/base/problem.h"

namespace oddfloor {

inline constexpr uintmax_t kLargestFileBytes = uintmax_t{64} << 20;

std::filesystem::path pathFromUtf8(std::string_view utf8);
std::string toUtf8(const std::filesystem::path& path);

/// A name, without what cannot be in the name of a file.
std::string fileNameOf(std::string name);

Result<std::string> readFile(const std::filesystem::path& path);

struct OutputFile {
    std::filesystem::path path;
    std::string bytes;
};

/// Replaces no file until all are safely on disk beside their targets. Links are followed and permissions kept.
Result<void> writeFiles(std::span<const OutputFile> files);
Result<void> writeFile(const std::filesystem::path& path, std::string bytes);

}  // namespace oddfloor
