#include "core/base/problem.h"

#include <fmt/format.h>
#include <system_error>

#include "core/base/text.h"

namespace oddfloor {

JsonPath operator/(JsonPath path, std::string_view key) {
    path.emplace_back(key);
    return path;
}

JsonPath below(JsonPath path, std::string_view dottedKey) {
    for (std::string& key : split(dottedKey, '.')) path.push_back(std::move(key));
    return path;
}

bool Place::isWithin(const JsonPath& prefix) const {
    return path.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), path.begin());
}

Problem error(ProblemCode code, Place place, std::string message, std::string remedy) {
    return {code, Severity::Error, std::move(place), std::move(message), std::move(remedy)};
}

Problem warning(ProblemCode code, Place place, std::string message, std::string remedy) {
    return {code, Severity::Warning, std::move(place), std::move(message), std::move(remedy)};
}

tl::unexpected<Problem> failure(ProblemCode code, Place place, std::string message, std::string remedy) {
    return tl::unexpected<Problem>(error(code, std::move(place), std::move(message), std::move(remedy)));
}

Problem problemOf(const std::exception& fault) {
    const bool isMemory = dynamic_cast<const std::bad_alloc*>(&fault) != nullptr;
    // The system refuses a thread, too, for want of memory.
    const bool isShortage = isMemory || dynamic_cast<const std::system_error*>(&fault) != nullptr;
    return error(isMemory ? ProblemCode("out_of_memory") : ProblemCode("internal_fault"), {},
                 isMemory ? "Oddfloor ran out of memory." : fmt::format("Oddfloor could not go on: {}.", fault.what()),
                 isShortage ? "Make the level smaller, or free some memory."
                            : "The fault is in Oddfloor. Please report it, with the project.");
}

Problem asWarning(Problem problem) {
    problem.severity = Severity::Warning;
    return problem;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

void append(Problems& problems, const Problems& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

void appendNew(Problems& problems, const Problems& more) {
    for (const Problem& problem : more)
        if (std::ranges::find(problems, problem) == problems.end()) problems.push_back(problem);
}

std::string toText(const Place& place) {
    std::vector<std::string> parts;
    if (place.line > 0) parts.push_back(fmt::format("line {}", place.line));
    if (place.column > 0) parts.push_back(fmt::format("column {}", place.column));
    if (!place.path.empty()) parts.push_back(joined(place.path, "."));
    if (place.tile) parts.push_back("tile " + toText(*place.tile));
    if (place.storey > 0) parts.push_back(fmt::format("storey {}", place.storey));
    if (place.cell) parts.push_back("cell " + toText(*place.cell));
    return joined(parts);
}

std::string toText(const Problem& problem) {
    const std::string place = toText(problem.place);
    return fmt::format("{}: {}{}{} {}", nameOf(problem.severity), place, place.empty() ? "" : ": ", problem.message,
                       problem.remedy);
}

const Problem& firstErrorOf(const Problems& problems) {
    return *std::ranges::find(problems, Severity::Error, &Problem::severity);
}

}  // namespace oddfloor
