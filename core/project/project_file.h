#pragma once

#include <filesystem>
#include <functional>

#include "core/base/json_fwd.h"
#include "core/base/problem.h"

namespace oddfloor {

/// Fails only on what cannot be mended in the editor: broken JSON, another format, or a newer version.
Result<Json> parseProject(std::string_view text);
Result<Json> loadProject(const std::filesystem::path& path);

/// With the line ends of the text that it was read from.
std::string formatProject(const Json& document, std::string_view before);

/// Refuses a text that could not be loaded again.
Result<void> saveProject(const std::filesystem::path& path, std::string text);

/// Loads, changes and saves it, in turn with any other Oddfloor that is changing it. Saves nothing if `change` fails.
Result<void> changeProject(const std::filesystem::path& path, const std::function<Result<void>(Json&)>& change);

/// The one that is wanted, or else the first.
Result<std::string> chooseLevelName(const std::vector<std::string>& names, const std::optional<std::string>& wanted);

}  // namespace oddfloor
