#include "core/base/files.h"

#include <algorithm>
#include <cerrno>
#include <fmt/format.h>
#include <fstream>
#include <list>
#include <random>
#include <thread>

#include "core/base/interrupt.h"
#include "core/base/random.h"
#include "core/base/system.h"
#include "core/base/text.h"

namespace oddfloor {
namespace fs = std::filesystem;
namespace {

tl::unexpected<Problem> cannotRead(const fs::path& path, std::string_view why, std::string remedy) {
    return failure("cannot_read", {}, fmt::format("Cannot read {}: {}.", toUtf8(path), why), std::move(remedy));
}

tl::unexpected<Problem> cannotWrite(const fs::path& path, std::string_view why) {
    return failure("cannot_write", {}, fmt::format("Cannot write {}: {}.", toUtf8(path), why),
                   "Choose a file in a folder that exists, may be written to and has free space.");
}

/// New contents waiting beside their target. Removes itself unless it was put in place.
class StagedFile {
public:
    StagedFile() = default;
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() {
        std::error_code ignored;
        fs::remove(staged_, ignored);
    }

    Result<void> write(const OutputFile& file) {
        std::error_code fault;
        target_ = fs::weakly_canonical(file.path, fault);
        if (fault) return cannotWrite(file.path, fault.message());
        const fs::file_status old = fs::status(target_, fault);
        if (fs::exists(old) && !fs::is_regular_file(old)) return cannotWrite(file.path, "it is not a plain file");
        if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
            return cannotWrite(file.path, "it is read-only");
        staged_ = target_.parent_path() / fmt::format(".oddfloor-{:08x}.tmp", std::random_device()());
        if (fault = writeNewFileToDisk(staged_, file.bytes); fault) return cannotWrite(file.path, fault.message());
        if (fs::exists(old)) fs::permissions(staged_, old.permissions(), fault);
        return {};
    }

    Result<void> putInPlace() {
        std::error_code fault;
        fs::rename(staged_, target_, fault);
        if (fault) return cannotWrite(target_, fault.message());
        return {};
    }

private:
    fs::path target_;
    fs::path staged_;
};

class StagedFiles {
public:
    Result<void> add(const OutputFile& file, const Cancellation& cancellation) {
        if (auto written = files_.emplace_back().write(file); !written || !cancellation.requested()) return written;
        return failure("cancelled", {}, "The export was interrupted.", "Export again.");
    }

    Result<void> putInPlace() {
        for (StagedFile& file : files_)
            if (auto placed = file.putInPlace(); !placed) return placed;
        return {};
    }

private:
    std::list<StagedFile> files_;
};

/// Removes the folders that it made, unless something is in them.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;
    ~NewFolders() {
        std::error_code notEmpty;
        for (const fs::path& folder : made_) fs::remove(folder, notEmpty);
    }

    Result<void> make(const fs::path& folder) {
        fs::path above;
        std::error_code fault;
        for (const fs::path& part : folder) {
            above /= part;
            if (fs::is_directory(above, fault)) continue;
            if (fs::create_directory(above, fault)) made_.push_front(above);
            if (fault)
                return failure("cannot_write", {},
                               fmt::format("Cannot make the folder {}: {}.", toUtf8(folder), fault.message()),
                               "Choose another.");
        }
        return {};
    }

private:
    /// The deepest first.
    std::list<fs::path> made_;
};

}  // namespace

fs::path pathFromUtf8(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string toUtf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string fileNameOf(std::string name) {
    std::ranges::replace_if(
        name, [](char one) { return std::string_view(R"(\/:*?"<>|.)").find(one) != std::string_view::npos; }, '_');
    // Windows keeps these for devices, whatever the extension.
    const std::string lower = lowerCase(trimmed(name));
    const bool isPort = lower.size() == 4 && (lower.starts_with("com") || lower.starts_with("lpt")) &&
                        lower[3] >= '0' && lower[3] <= '9';
    if (isPort || lower.empty() || lower == "con" || lower == "prn" || lower == "aux" || lower == "nul") name += '_';
    size_t length = 180;
    if (name.size() <= length) return name;
    while (length > 0 && !startsCharacter(name[length])) --length;
    return fmt::format("{}_{:08x}", name.substr(0, length), static_cast<uint32_t>((StreamKey(0) / name).value()));
}

Result<std::string> readFile(const fs::path& path, uintmax_t mostBytes) {
    std::error_code fault;
    const uintmax_t size = fs::file_size(path, fault);
    if (fault) return cannotRead(path, fault.message(), "Check the file's name and folder.");
    if (size > mostBytes) return cannotRead(path, fmt::format("it is larger than {} MB", mostBytes >> 20), "Split it.");
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        return cannotRead(path, std::generic_category().message(errno), "Check the file's permissions.");
    return bytes;
}

Result<void> writeFiles(std::span<const OutputFile> files, const Cancellation& cancellation) {
    const InterruptGuard guard;
    StagedFiles staged;
    for (const OutputFile& file : files)
        if (auto written = staged.add(file, cancellation); !written) return written;
    return staged.putInPlace();
}

Result<void> writeFile(const fs::path& path, std::string bytes) {
    const OutputFile file{path, std::move(bytes)};
    return writeFiles({&file, 1});
}

Result<void> checkWritable(const fs::path& path) {
    const InterruptGuard guard;
    return StagedFile().write({path, {}});
}

Result<void> checkFolderWritable(const fs::path& folder) {
    const InterruptGuard guard;
    NewFolders folders;
    return folders.make(folder).and_then([&] {
        return checkWritable(folder / "any file").or_else([&](const Problem&) -> Result<void> {
            return failure("cannot_write", {}, fmt::format("Cannot write to the folder {}.", toUtf8(folder)),
                           "Choose another.");
        });
    });
}

Result<void> refuseToReplace(const fs::path& project, const fs::path& output) {
    std::error_code missing;
    if (!fs::equivalent(project, output, missing)) return {};
    return failure("replaces_project", {}, fmt::format("{} is the project itself.", toUtf8(output)),
                   "Write to another file.");
}

Result<void> writeFolderAsMade(const fs::path& folder, const std::function<Result<void>(const AddFile&)>& make,
                               const fs::path& project) {
    const InterruptGuard guard;
    NewFolders folders;
    StagedFiles staged;
    const auto add = [&](OutputFile file) {
        file.path = folder / file.path;
        return refuseToReplace(project, file.path)
            .and_then([&] { return folders.make(file.path.parent_path()); })
            .and_then([&] { return staged.add(file, interruption()); });
    };
    return make(add).and_then([&] { return staged.putInPlace(); });
}

Result<void> writeFolder(const fs::path& folder, OutputFiles files, const fs::path& project) {
    const auto addAll = [&](const AddFile& add) -> Result<void> {
        for (OutputFile& file : files)
            if (auto added = add(std::move(file)); !added) return added;
        return {};
    };
    return writeFolderAsMade(folder, addAll, project);
}

// The lock is on the folder, as saving puts another file in the place of the one that would be locked.
Result<void> takingTurnsAt(const fs::path& file, const std::function<Result<void>()>& change) {
    using namespace std::chrono_literals;
    std::error_code unreadable;
    FolderLock lock(fs::weakly_canonical(fs::absolute(file, unreadable), unreadable).parent_path());
    for (const auto last = std::chrono::steady_clock::now() + 5min; !lock.tryToTake(); std::this_thread::sleep_for(5ms))
        if (std::chrono::steady_clock::now() > last)
            return failure(
                "folder_locked", {},
                fmt::format("Another program has kept the folder of {} locked for five minutes.", toUtf8(file)),
                "Let it finish, or end it.");
    return change();
}

}  // namespace oddfloor
