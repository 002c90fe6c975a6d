#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/base/cancellation.h"
#include "core/base/problem.h"

namespace oddfloor {

inline constexpr uintmax_t kLargestFileBytes = uintmax_t{64} << 20;

std::filesystem::path pathFromUtf8(std::string_view utf8);
std::string toUtf8(const std::filesystem::path& path);

/// A name, without what cannot be in the name of a file.
std::string fileNameOf(std::string name);

Result<std::string> readFile(const std::filesystem::path& path, uintmax_t mostBytes = kLargestFileBytes);

using Paths = std::vector<std::filesystem::path>;

struct OutputFile {
    std::filesystem::path path;
    std::string bytes;
};

using OutputFiles = std::vector<OutputFile>;

/// Replaces no file until all are safely on disk beside their targets, and none if it is cancelled before that. Links
/// are followed and permissions kept.
Result<void> writeFiles(std::span<const OutputFile> files, const Cancellation& cancellation = {});
Result<void> writeFile(const std::filesystem::path& path, std::string bytes);

/// Fails if writeFiles would, as far as can be told beforehand.
Result<void> checkWritable(const std::filesystem::path& path);

/// The same for writeFolder.
Result<void> checkFolderWritable(const std::filesystem::path& folder);

/// Fails if writing `output` would replace the project's own file.
Result<void> refuseToReplace(const std::filesystem::path& project, const std::filesystem::path& output);

/// As writeFiles, for paths that count from `folder`. It makes their folders, and removes them again if it fails or is
/// interrupted. It fails rather than replace `project`.
Result<void> writeFolder(const std::filesystem::path& folder, OutputFiles files,
                         const std::filesystem::path& project = {});

using AddFile = std::function<Result<void>(OutputFile)>;
/// The same for files that `make` adds one at a time, so that only one is in memory.
Result<void> writeFolderAsMade(const std::filesystem::path& folder,
                               const std::function<Result<void>(const AddFile&)>& make,
                               const std::filesystem::path& project = {});

/// Runs `change`, which reads and then writes the file, once no other Oddfloor is doing so.
Result<void> takingTurnsAt(const std::filesystem::path& file, const std::function<Result<void>()>& change);

}  // namespace oddfloor
