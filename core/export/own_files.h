#pragma once

#include <filesystem>

// Telling Oddfloor's earlier output from someone's work, by what is in the file.

namespace oddfloor {

/// Whether it is empty, or an export or a sweep's CSV as this or an earlier version wrote it.
bool holdsNobodysWork(const std::filesystem::path& file);

/// Whether it is a .glb as Oddfloor wrote it, or a level in a .tscn, even one that Godot has saved again.
bool isGreybox(const std::filesystem::path& file);

}  // namespace oddfloor
