#pragma once

#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/problem_code.h"

namespace oddfloor {

/// Keys from the top of a JSON document down; a list index is its decimal text.
using JsonPath = std::vector<std::string>;

JsonPath operator/(JsonPath path, std::string_view key);
/// Adds each part of a dotted key, such as "corridors.system".
JsonPath below(JsonPath path, std::string_view dottedKey);

/// Where a problem is: a line of text, or a JSON path with perhaps a template tile or a level cell.
struct Place {
    JsonPath path{};
    std::optional<Point> tile{};
    std::optional<Point> cell{};
    /// How many cells are meant, from `cell` on.
    Size cells{1, 1};
    /// That of the cell.
    int storey = 0;
    int line = 0;
    int column = 0;

    bool isWithin(const JsonPath& prefix) const;
    bool operator==(const Place&) const = default;
};

enum class Severity : uint8_t { Warning, Error };
template <>
inline constexpr auto kNames<Severity> = nameList("warning", "error");

/// An edit that mends a problem.
struct Fix {
    std::string title{};
    JsonPath path{};
    /// The JSON text to put there, or the key to go by from now on. With neither, what is there is removed.
    std::string value{};
    std::string key{};

    bool operator==(const Fix&) const = default;
};

/// A point on a player's way. One in a graph has only its room.
struct Stop {
    std::string room{};
    std::optional<Point> tile{};
    int storey = 0;

    bool operator==(const Stop&) const = default;
};

struct Problem {
    ProblemCode code = "internal_fault";
    Severity severity = Severity::Error;
    Place place{};
    std::string message{};
    std::string remedy{};
    std::vector<Fix> fixes{};
    /// How a player gets into it.
    std::vector<Stop> way{};

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

template <class T>
using Result = tl::expected<T, Problem>;

Problem error(ProblemCode code, Place place, std::string message, std::string remedy);
Problem warning(ProblemCode code, Place place, std::string message, std::string remedy);
tl::unexpected<Problem> failure(ProblemCode code, Place place, std::string message, std::string remedy);

/// Oddfloor throws nothing but for want of memory, threads or the like.
Problem problemOf(const std::exception& fault);

/// The Result of `work`, or else the problem of what it throws.
template <class Work>
auto caught(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception& fault) {
        return tl::unexpected(problemOf(fault));
    }
}

/// For a fault that does not stand in the way of what is being done.
Problem asWarning(Problem problem);

bool hasErrors(const Problems& problems);
/// There must be one.
const Problem& firstErrorOf(const Problems& problems);
void append(Problems& problems, const Problems& more);
/// Leaves out what `problems` already holds.
void appendNew(Problems& problems, const Problems& more);

std::string toText(const Place& place);
/// One line: severity, place, message and remedy.
std::string toText(const Problem& problem);

}  // namespace oddfloor
