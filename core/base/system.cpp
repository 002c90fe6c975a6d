#include "core/base/system.h"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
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

}  // namespace oddfloor
