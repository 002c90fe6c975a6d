#include "core/export/targets.h"

#include <fmt/format.h>
#include <set>

#include "core/base/text.h"
#include "core/export/own_files.h"

namespace oddfloor {

namespace fs = std::filesystem;

Paths foreignFilesAmong(std::span<const fs::path> paths) {
    Paths foreign;
    std::error_code unreadable;
    for (const fs::path& path : paths)
        if (fs::is_regular_file(path, unreadable) && !holdsNobodysWork(path)) foreign.push_back(path);
    return foreign;
}

std::string describeForeign(const Paths& foreign) {
    std::vector<std::string> names(foreign.size());
    std::ranges::transform(foreign, names.begin(), toUtf8);
    return firstFew(names) + (names.size() == 1 ? " is there already, and was made or edited outside this export."
                                                : " are there already, and were made or edited outside this export.");
}

Result<void> checkTargets(std::span<const fs::path> paths, const Replacing& replacing) {
    std::set<fs::path> seen;
    std::error_code unreadable;
    for (const fs::path& path : paths) {
        if (auto usable = refuseToReplace(replacing.project, path).and_then([&] { return checkWritable(path); });
            !usable)
            return usable;
        if (!seen.insert(fs::weakly_canonical(fs::absolute(path, unreadable), unreadable)).second)
            return failure("same_output_twice", {},
                           fmt::format("Two of the outputs would both be written to {}.", toUtf8(path)),
                           "Give one of them another name.");
    }
    const std::set<fs::path> confirmed(replacing.confirmed.begin(), replacing.confirmed.end());
    Paths unconfirmed;
    std::ranges::copy_if(paths, std::back_inserter(unconfirmed),
                         [&](const fs::path& path) { return !replacing.anyFile && !confirmed.contains(path); });
    const Paths foreign = foreignFilesAmong(unconfirmed);
    if (foreign.empty()) return {};
    return failure("replaces_work", {}, describeForeign(foreign), "Choose another name, or pass --force.");
}

Result<void> checkTargetsIn(const fs::path& folder, Paths paths, const Replacing& replacing) {
    std::error_code unreadable;
    for (fs::path& path : paths) path = folder / path;
    std::erase_if(paths, [&](const fs::path& path) { return !fs::exists(path, unreadable); });
    return checkFolderWritable(folder).and_then([&] { return checkTargets(paths, replacing); });
}

}  // namespace oddfloor
