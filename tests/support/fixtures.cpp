#include "tests/support/fixtures.h"

#include <fmt/format.h>
#include <random>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/edit/kept/keep.h"
#include "core/level/level_json.h"
#include "core/project/override.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/room_template_json.h"
#include "core/project/samples.h"

namespace oddfloor {

void PrintTo(const Problem& problem, std::ostream* out) {
    *out << toText(problem);
}

void PrintTo(Point point, std::ostream* out) {
    *out << toText(point);
}

}  // namespace oddfloor

namespace oddfloor::test {

std::filesystem::path sourcePath(std::string_view relative) {
    return pathFromUtf8(SOURCE_DIR) / relative;
}

std::string textOf(const std::filesystem::path& path) {
    return readFile(path).value();
}

Json withRules(Json document, const Strings& overrides) {
    for (const std::string& assignment : overrides)
        if (const auto applied = applyOverride(document, keysAt(document, {"levels"}).front(), assignment); !applied)
            ADD_FAILURE() << toText(applied.error());
    return document;
}

Json minimal(const Strings& overrides) {
    return withRules(loadProject(sourcePath("tests/data/minimal.oddfloor")).value(), overrides);
}

Json office(const Strings& overrides) {
    return sample("office", overrides);
}

Json sample(std::string_view name, const Strings& overrides) {
    return withRules(sampleText(name).and_then(parseProject).value(), overrides);
}

std::vector<Json> methodSamples() {
    return {levelAlone(sample("heist"), "hallways"),
            levelAlone(sample("heist"), "sockets"),
            sample("hotel"),
            sample("realm"),
            sample("halls"),
            withRules(levelAlone(sample("tower"), "courtyard"), {"storeys={}"}),
            levelAlone(office(), "flow"),
            levelAlone(office(), "tutorial"),
            levelAlone(office(), "boss_run_then_battle")};
}

Json minimalWith(std::string_view dottedPath, std::string_view value) {
    Json document = minimal();
    setAt(document, below({}, dottedPath), Json::parse(value));
    return document;
}

std::string textAt(const Json& document, std::string_view dottedPath) {
    const Json* value = find(document, below({}, dottedPath));
    return value ? value->dump() : "nothing";
}

std::vector<Json> everyMethod() {
    std::vector<Json> documents = methodSamples();
    documents.insert(documents.end(), {office(), levelAlone(office(), "grid")});
    return documents;
}

Json withKeptLevel(Json document) {
    document["levels"].front()["kept"] = toJson(keep(readProject(document), attempt(document)));
    return document;
}

std::string refusalOf(const Json& document) {
    const Outcome outcome = attempt(document);
    EXPECT_FALSE(outcome.ok());
    EXPECT_EQ(outcome.attempts, 0);
    for (const Problem& problem : outcome.problems)
        EXPECT_FALSE(problem.remedy.empty() || problem.place == Place()) << toText(problem);
    return textOf(outcome.problems);
}

Json levelAlone(Json document, const std::string& name) {
    document.erase("campaigns");
    document["levels"] = Json{{name, document["levels"].at(name)}};
    return document;
}

Outcome attempt(const Json& document, Seed seed) {
    const Project project = readProject(document);
    return generate(project, project.levels.front(), seed, {.wantsPins = true});
}

Level levelOf(const Json& document, Seed seed) {
    Outcome outcome = attempt(document, seed);
    EXPECT_TRUE(outcome.ok()) << "seed " << seed << ": " << textOf(outcome.problems);
    return std::move(outcome.level);
}

RoomTemplate templateOf(const Strings& rows, std::string_view objects) {
    Problems problems;
    RoomTemplate room = readTemplate("room", {{"tiles", rows}, {"objects", Json::parse(objects)}}, problems);
    EXPECT_THAT(problems, IsEmpty());
    return room;
}

RoomForm formOf(const Strings& rows, std::string_view objects) {
    return makeForm(templateOf(rows, objects).drawing, builtInCatalog());
}

std::string textOf(const Problem& problem) {
    return fmt::format("{} [{}: {}]", toText(problem), problem.code.name(), toText(problem.place));
}

testing::Matcher<const std::string&> HasProblem(ProblemCode code, std::optional<std::string_view> place) {
    return testing::HasSubstr(fmt::format("[{}: {}{}", code.name(), place.value_or(""), place ? "]" : ""));
}

std::string textOf(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += textOf(problem) + '\n';
    return text;
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / ("oddfloor-test-" + std::to_string(std::random_device()()))) {
    std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::operator/(std::string_view name) const {
    return path_ / pathFromUtf8(name);
}

Strings TemporaryFolder::names() const {
    Strings found;
    for (const auto& entry : std::filesystem::directory_iterator(path_))
        found.push_back(toUtf8(entry.path().filename()));
    std::ranges::sort(found);
    return found;
}

}  // namespace oddfloor::test
