#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

// All that differs between operating systems.
namespace oddfloor {

/// Fails if the file exists, and returns only when the bytes would survive a power cut.
std::error_code writeNewFileToDisk(const std::filesystem::path& path, std::string_view bytes);

bool errorStreamIsTerminal();

/// In bytes: the most that this process could ever have.
uint64_t memoryLimit();

/// For main. Has the allocator keep some freed memory for the next level: handing it back to the system after each, and
/// having it cleared again, takes an eighth of the time.
void keepFreedMemory();

/// Lets processes take turns at the files of a folder. It leaves nothing on disk, and ends with its process.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// False while another has it. Where the file system has no locks, it is true.
    bool tryToTake();

private:
    intptr_t handle_;
};

}  // namespace oddfloor
