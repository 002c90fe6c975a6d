#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/base/problem.h"

namespace oddfloor {

inline constexpr uintmax_t kLargestFileBytes = uintmax_t{64} << 20;

std::filesystem::path pathFromUtf8(std::string_view utf8);
std::string toUtf8(const std::filesystem::path& path);

/// A name, without what cannot be in the name of a file.
std::string fileNameOf(std::string name);

Result<std::string> readFile(const std::filesystem::path& path, uintmax_t mostBytes = kLargestFileBytes);

struct OutputFile {
    std::filesystem::path path;
    std::string bytes;
};

using OutputFiles = std::vector<OutputFile>;

/// Replaces no file until all are safely on disk beside their targets. Links are followed and permissions kept.
Result<void> writeFiles(std::span<const OutputFile> files);
Result<void> writeFile(const std::filesystem::path& path, std::string bytes);

/// With the folders above it, unless it is there.
Result<void> makeFolder(const std::filesystem::path& folder);

/// Fails if writing `output` would replace the project's own file.
Result<void> refuseToReplace(const std::filesystem::path& project, const std::filesystem::path& output);

/// As writeFiles, for paths that count from `folder`. It makes their folders, and fails rather than replace `project`.
Result<void> writeFolder(const std::filesystem::path& folder, OutputFiles files,
                         const std::filesystem::path& project = {});

}  // namespace oddfloor
