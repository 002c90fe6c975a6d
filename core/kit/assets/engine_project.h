#pragma once

#include <filesystem>
#include <optional>

#include "core/base/problem.h"
#include "core/rules/kit.h"

// Between the files of an engine's project and the paths by which that engine knows them.

namespace oddfloor {

enum class Engine : uint8_t { Godot, Unreal, Unity };
template <>
inline constexpr auto kNames<Engine> = nameList("godot", "unreal", "unity");

/// Or an Unreal plug-in.
struct EngineProject {
    Engine engine;
    /// The folder that holds the assets.
    std::filesystem::path folder;
    /// What an asset's path has in the place of that: res://, /Game/, /PLUGIN/ or Assets/.
    std::string mount;

    /// Empty unless the asset's path lies in this project.
    std::filesystem::path fileOf(const std::string& asset) const;
    std::string assetOf(const std::filesystem::path& file) const;
};

/// The one that has its project.godot, .uproject, .uplugin or ProjectSettings in `root`.
std::optional<EngineProject> engineProjectAt(const std::filesystem::path& root);

/// The nearest whose root is above `file`.
std::optional<EngineProject> engineProjectOf(const std::filesystem::path& file);

/// Fails unless the file is an asset of a Godot, Unreal or Unity project.
Result<std::string> assetPathOf(const std::filesystem::path& file);

bool usesFile(const Kit& kit, const std::filesystem::path& file);

}  // namespace oddfloor
