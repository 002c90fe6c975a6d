#pragma once

#include "core/base/files.h"

// The files that a command is about to write, checked before it starts on its work.

namespace oddfloor {

/// What an export may put its files in the place of.
struct Replacing {
    /// Never this.
    std::filesystem::path project{};
    /// Files that may hold someone's work, too.
    bool anyFile = false;
    /// Those of such files that the designer has agreed to replace.
    Paths confirmed{};
};

/// Those that are there, and may hold someone's work.
Paths foreignFilesAmong(std::span<const std::filesystem::path> paths);

/// A sentence that names them. There must be some.
std::string describeForeign(const Paths& foreign);

/// Fails if one must not be replaced or cannot be written, or two are the same file.
Result<void> checkTargets(std::span<const std::filesystem::path> paths, const Replacing& replacing);

/// The same for paths in `folder`, which need not be there yet.
Result<void> checkTargetsIn(const std::filesystem::path& folder, Paths paths, const Replacing& replacing);

}  // namespace oddfloor
