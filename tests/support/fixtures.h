#pragma once

#include <filesystem>
#include <gmock/gmock.h>

#include "core/base/json.h"
#include "core/generate/generate.h"

namespace oddfloor {

// So that a failed expectation prints something readable.
void PrintTo(const Problem& problem, std::ostream* out);
void PrintTo(Point point, std::ostream* out);

}  // namespace oddfloor

namespace oddfloor::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Strings = std::vector<std::string>;

std::filesystem::path sourcePath(std::string_view relative);
std::string textOf(const std::filesystem::path& path);

/// Each of `overrides` is PATH=VALUE for the first level, as for --set.
Json withRules(Json document, const Strings& overrides);
Json minimal(const Strings& overrides = {});
Json office(const Strings& overrides = {});

Json sample(std::string_view name, const Strings& overrides = {});
/// The levels of the samples that show one method each, with that level alone.
std::vector<Json> methodSamples();
/// The minimal project with that JSON text at the path, whether it is a sound value or not.
Json minimalWith(std::string_view dottedPath, std::string_view value);
/// The JSON text there, or "nothing".
std::string textAt(const Json& document, std::string_view dottedPath);
/// Those of methodSamples(), the matrix and the grid.
std::vector<Json> everyMethod();
/// With its first level kept.
Json withKeptLevel(Json document);
/// With only that level, which is then the first.
Json levelAlone(Json document, const std::string& name);

/// For the first level.
Outcome attempt(const Json& document, Seed seed = 1);
/// Fails the test unless the rules are refused before any attempt, and with a remedy.
std::string refusalOf(const Json& document);
/// Fails the test unless the level passes its checks.
Level levelOf(const Json& document, Seed seed = 1);

inline std::string_view lockOf(const Door& door) {
    return door.latch.firstLock();
}

/// From rows and the JSON of a list of objects.
RoomTemplate templateOf(const Strings& rows, std::string_view objects = "[]");
RoomForm formOf(const Strings& rows, std::string_view objects = "[]");

/// As the user reads it, and then its code and place in brackets.
std::string textOf(const Problem& problem);
/// All of them, a line each.
std::string textOf(const Problems& problems);
/// Matches such text by a problem's code, and by all of its place if that is given. Use HasSubstr only where the
/// wording is the point: a figure, a guess or a remedy.
testing::Matcher<const std::string&> HasProblem(
    ProblemCode code, std::optional<std::string_view> place = {});  // NOLINT(readability-identifier-naming)

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path operator/(std::string_view name) const;
    /// Sorted.
    Strings names() const;

private:
    std::filesystem::path path_;
};

}  // namespace oddfloor::test
