#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

// All that differs between operating systems.
namespace oddfloor {

/// Fails if the file exists, and returns only when the bytes would survive a power cut.
std::error_code writeNewFileToDisk(const std::filesystem::path& path, std::string_view bytes);

bool errorStreamIsTerminal();

}  // namespace oddfloor
