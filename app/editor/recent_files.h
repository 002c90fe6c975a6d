#pragma once

#include <QStringList>
#include <filesystem>

namespace oddfloor {

/// The latest first.
QStringList recentFiles();
void noteRecentFile(const std::filesystem::path& path);
void clearRecentFiles();

}  // namespace oddfloor
