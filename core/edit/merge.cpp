#include "core/edit/merge.h"

#include "core/base/json.h"
#include "core/edit/entries.h"

namespace oddfloor {
namespace {

/// Stands for a key that is not there. Unlike null it is no value of a file, and it equals nothing.
const Json kAbsent(Json::value_t::discarded);

const Json& memberOf(const Json& object, const std::string& key) {
    return object.contains(key) ? object[key] : kAbsent;
}

bool isSame(const Json& a, const Json& b) {
    return a == b || (a.is_discarded() && b.is_discarded());
}

Result<Json> merge(const Json& base, const Json& ours, const Json& theirs, const JsonPath& path) {
    if (isSame(base, theirs) || isSame(ours, theirs)) return ours;
    if (isSame(base, ours)) return theirs;
    // Two new templates of one name are two things, but two first rules make one list.
    const bool areTwoEntries = base.is_discarded() && path.size() == 2;
    if (!ours.is_object() || !theirs.is_object() || areTwoEntries)
        return failure("merge_conflict", {path}, "Both versions have changed this.", "Choose one of the two.");

    Json all = ours;
    for (std::string before; const std::string& key : keysAt(theirs, {})) {
        if (all.emplace(key, nullptr).second) placeAfter(all, key, before);
        before = key;
    }
    Json merged = Json::object();
    for (const std::string& key : keysAt(all, {})) {
        Result<Json> value = merge(memberOf(base, key), memberOf(ours, key), memberOf(theirs, key), path / key);
        if (!value) return value;
        if (!value->is_discarded()) merged[key] = std::move(*value);
    }
    return merged;
}

}  // namespace

Result<Json> mergeProjects(const Json& base, const Json& ours, const Json& theirs) {
    return merge(base, ours, theirs, {});
}

}  // namespace oddfloor
