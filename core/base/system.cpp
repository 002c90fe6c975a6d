#include "core/base/system.h"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/sysinfo.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace oddfloor {
namespace {

#ifdef _WIN32
std::FILE* create(const std::filesystem::path& path) {
    return _wfopen(path.c_str(), L"wbx");
}
bool reachesDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
bool isTerminal(std::FILE* file) {
    return _isatty(_fileno(file)) != 0;
}
#else
std::FILE* create(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbx");
}
bool reachesDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
bool isTerminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}
#endif

std::error_code lastError() {
    return {errno, std::generic_category()};
}

}  // namespace

std::error_code writeNewFileToDisk(const std::filesystem::path& path, std::string_view bytes) {
    std::FILE* file = create(path);
    if (!file) return lastError();
    std::error_code fault;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0 ||
        !reachesDisk(file))
        fault = lastError();
    if (std::fclose(file) != 0 && !fault) fault = lastError();
    return fault;
}

bool errorStreamIsTerminal() {
    return isTerminal(stderr);
}

#ifdef _WIN32
uint64_t memoryLimit() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    return GlobalMemoryStatusEx(&memory) ? memory.ullTotalPageFile : UINT64_MAX;
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
    const std::wstring name = L"Oddfloor " + folder.generic_wstring();
    handle_ = reinterpret_cast<intptr_t>(CreateMutexW(nullptr, FALSE, name.c_str()));
}

FolderLock::~FolderLock() {
    ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

bool FolderLock::tryToTake() {
    return WaitForSingleObject(reinterpret_cast<HANDLE>(handle_), 0) != WAIT_TIMEOUT;
}
#else
uint64_t memoryLimit() {
    uint64_t most = UINT64_MAX;
#ifdef __linux__
    if (struct sysinfo machine{}; sysinfo(&machine) == 0)
        most = (uint64_t{machine.totalram} + machine.totalswap) * machine.mem_unit;
#endif
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) most = std::min<uint64_t>(most, limit.rlim_cur);
    return most;
}

FolderLock::FolderLock(const std::filesystem::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

// NOLINTNEXTLINE(readability-make-member-function-const): the state that changes is the system's.
bool FolderLock::tryToTake() {
    return flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}
#endif

void keepFreedMemory() {
#ifdef __GLIBC__
    constexpr int kBytesKept = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, kBytesKept);
    mallopt(M_TRIM_THRESHOLD, 2 * kBytesKept);
#endif
}

}  // namespace oddfloor
