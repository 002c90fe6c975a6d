#pragma once

#include <algorithm>
#include <optional>

#include "core/base/text.h"
#include "core/level/level.h"

namespace oddfloor {

// Looking through all the storeys of a level.

/// One of the things in a storey's lists.
template <class T>
struct OnStorey {
    int storey;
    T* item;

    T& operator*() const { return *item; }
    T* operator->() const { return item; }
    /// For a marker or an object.
    Location location() const { return {storey, item->at}; }
};

/// From the ground up. They last until a list changes.
template <class AnyLevel, class T>
auto everyOf(AnyLevel& level, std::vector<T> Storey::*list) {
    std::vector<OnStorey<std::conditional_t<std::is_const_v<AnyLevel>, const T, T>>> all;
    for (int storey = 0; storey < level.storeyCount(); ++storey)
        for (auto& item : level.storeys[storey].*list) all.push_back({storey, &item});
    return all;
}

/// The lowest whose `member` has that value.
template <class AnyLevel, class T, class Value, class Member>
auto firstOf(AnyLevel& level, std::vector<T> Storey::*list, const Value& value, Member member)
    -> std::optional<OnStorey<std::conditional_t<std::is_const_v<AnyLevel>, const T, T>>> {
    for (int storey = 0; storey < level.storeyCount(); ++storey) {
        auto& items = level.storeys[storey].*list;
        if (const auto found = std::ranges::find(items, value, member); found != items.end())
            return {{storey, &*found}};
    }
    return {};
}

template <class T>
int64_t countOf(const Level& level, std::vector<T> Storey::*list) {
    int64_t count = 0;
    for (const Storey& storey : level.storeys) count += std::ssize(storey.*list);
    return count;
}

/// Of those whose `member` has that value.
template <class T, class Value, class Member>
int64_t countOf(const Level& level, std::vector<T> Storey::*list, const Value& value, Member member) {
    int64_t count = 0;
    for (const Storey& storey : level.storeys) count += std::ranges::count(storey.*list, value, member);
    return count;
}

/// `wanted`, or else one like it that nothing in that list of any storey has.
template <class T>
std::string freeId(const Level& level, std::vector<T> Storey::*list, const std::string& wanted) {
    if (!firstOf(level, list, wanted, &T::id)) return wanted;
    std::vector<std::string> taken;
    for (const auto& item : everyOf(level, list)) taken.push_back(item->id);
    return freeName(taken, wanted);
}

/// That of the first marker of the kind, if there is one.
inline std::optional<Location> locationOf(const Level& level, MarkerKind kind) {
    const auto marker = firstOf(level, &Storey::markers, kind, &Marker::kind);
    return marker ? std::optional(marker->location()) : std::nullopt;
}

/// A guess at the walk between them, which knows of no wall.
inline int roughSteps(Location one, Location other) {
    constexpr int kStepsPerStorey = 30;
    return manhattan(one.spot.tile, other.spot.tile) + kStepsPerStorey * std::abs(one.storey - other.storey);
}

/// A gallery is named by its atrium, this, and its storey.
inline constexpr std::string_view kGalleryInfix = "_gallery_s";

/// Empty on the ground. It keeps apart the names of things that every storey has.
inline std::string storeySuffix(int storey) {
    return storey == 0 ? "" : "_s" + std::to_string(storey);
}

}  // namespace oddfloor
