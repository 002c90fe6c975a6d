#include <mutex>
#include <oddfloor.h>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/export/glb/glb.h"
#include "core/export/manifest/manifest.h"
#include "core/generate/generate.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"

using namespace oddfloor;

namespace {

/// A project, with the prepared rules of each level from when it is first wanted.
class Source {
public:
    explicit Source(Project read) : project(std::move(read)), prepared_(project.levels.size()) {}

    const PreparedRules& preparedFor(const LevelRules& rules) const {
        LazyPrepared& lazy = prepared_[project.levels.indexOf(rules)];
        const std::scoped_lock lock(lazy.mutex);
        if (!lazy.prepared) lazy.prepared = prepareRules(project, rules);
        return *lazy.prepared;
    }

    const Project project;

private:
    struct LazyPrepared {
        std::mutex mutex;
        std::optional<PreparedRules> prepared;
    };

    mutable std::vector<LazyPrepared> prepared_;
};

}  // namespace

struct oddfloor_project {
    std::shared_ptr<const Source> source;
};

struct oddfloor_level {
    std::shared_ptr<const Source> source;
    Level level;
    std::string hash;
};

struct oddfloor_buffer {
    std::string bytes;
};

struct oddfloor_problems {
    struct Entry {
        Severity severity;
        ProblemCode code;
        std::string place;
        std::string text;
    };

    std::vector<Entry> lines;
};

namespace {

/// Runs `make`, which gets a list to add problems to. With no memory left even for that list, it is NULL.
template <class Made, class Make>
Made* guarded(const void* needed, oddfloor_problems** out, Make make) noexcept {
    if (out) *out = nullptr;
    try {
        Problems problems;
        std::unique_ptr<Made> made;
        Result<Made> result =
            needed ? caught([&] { return make(problems); })
                   : failure("bad_argument", {}, "The first argument is NULL.", "Check the call that made it.");
        if (result)
            made = std::make_unique<Made>(std::move(*result));
        else
            appendNew(problems, {result.error()});
        oddfloor_problems report;
        for (const Problem& problem : problems)
            report.lines.push_back({problem.severity, problem.code, toText(problem.place), toText(problem)});
        if (out) *out = new oddfloor_problems(std::move(report));
        return made.release();
    } catch (...) {
        return nullptr;
    }
}

const LevelRules* levelAt(const oddfloor_project* project, size_t index) {
    return index < oddfloor_level_count(project) ? &project->source->project.levels[index] : nullptr;
}

}  // namespace

const char* oddfloor_version() {
    return programVersion().data();
}

oddfloor_project* oddfloor_load(const void* bytes, size_t size, oddfloor_problems** problems) {
    return guarded<oddfloor_project>(bytes, problems, [&](Problems& found) {
        return parseProject({static_cast<const char*>(bytes), size}).map([&](const Json& document) {
            const auto source = std::make_shared<const Source>(readProject(document));
            // Each stops only the levels that it bears on.
            for (const Problem& problem : source->project.problems) found.push_back(asWarning(problem));
            return oddfloor_project{source};
        });
    });
}

size_t oddfloor_level_count(const oddfloor_project* project) {
    return project ? project->source->project.levels.size() : 0;
}

const char* oddfloor_level_name(const oddfloor_project* project, size_t index) {
    const LevelRules* rules = levelAt(project, index);
    return rules ? rules->name.c_str() : nullptr;
}

uint32_t oddfloor_level_seed(const oddfloor_project* project, size_t index) {
    const LevelRules* rules = levelAt(project, index);
    return rules ? rules->seed : 0;
}

void oddfloor_free_project(oddfloor_project* project) {
    delete project;
}

oddfloor_level* oddfloor_generate(const oddfloor_project* project, const char* level, uint32_t seed,
                                  oddfloor_problems** problems) {
    return guarded<oddfloor_level>(project, problems, [&](Problems& found) -> Result<oddfloor_level> {
        const Project& read = project->source->project;
        const Result<std::string> name =
            chooseLevelName(read.levelNames(), level ? std::optional<std::string>(level) : std::nullopt);
        if (!name) return tl::unexpected(name.error());
        Outcome outcome = generate(project->source->preparedFor(*read.findLevel(*name)), seed);
        found = outcome.problems;
        if (!outcome.ok()) return tl::unexpected(outcome.firstError());
        std::string hash = hashOf(outcome.level);
        return oddfloor_level{project->source, std::move(outcome.level), std::move(hash)};
    });
}

const char* oddfloor_hash(const oddfloor_level* level) {
    return level ? level->hash.c_str() : nullptr;
}

void oddfloor_free_level(oddfloor_level* level) {
    delete level;
}

oddfloor_buffer* oddfloor_manifest(const oddfloor_level* level, const char* kit, oddfloor_problems** problems) {
    return guarded<oddfloor_buffer>(level, problems, [&](Problems& found) {
        return chooseKit(level->source->project, kit ? kit : "").map([&](const KitChoice& chosen) {
            found = checkKitUse(level->level, chosen);
            return oddfloor_buffer{toManifest(level->level, chosen)};
        });
    });
}

oddfloor_buffer* oddfloor_glb(const oddfloor_level* level, oddfloor_problems** problems) {
    return guarded<oddfloor_buffer>(level, problems, [&](Problems& /*found*/) -> Result<oddfloor_buffer> {
        return oddfloor_buffer{toGlb(level->level)};
    });
}

const char* oddfloor_buffer_data(const oddfloor_buffer* buffer) {
    return buffer ? buffer->bytes.c_str() : nullptr;
}

size_t oddfloor_buffer_size(const oddfloor_buffer* buffer) {
    return buffer ? buffer->bytes.size() : 0;
}

void oddfloor_free_buffer(oddfloor_buffer* buffer) {
    delete buffer;
}

size_t oddfloor_problem_count(const oddfloor_problems* problems) {
    return problems ? problems->lines.size() : 0;
}

const char* oddfloor_problem_text(const oddfloor_problems* problems, size_t index) {
    return index < oddfloor_problem_count(problems) ? problems->lines[index].text.c_str() : nullptr;
}

const char* oddfloor_problem_code(const oddfloor_problems* problems, size_t index) {
    return index < oddfloor_problem_count(problems) ? problems->lines[index].code.name().data() : nullptr;
}

const char* oddfloor_problem_place(const oddfloor_problems* problems, size_t index) {
    return index < oddfloor_problem_count(problems) ? problems->lines[index].place.c_str() : nullptr;
}

int oddfloor_problem_is_error(const oddfloor_problems* problems, size_t index) {
    return index < oddfloor_problem_count(problems) && problems->lines[index].severity == Severity::Error ? 1 : 0;
}

void oddfloor_free_problems(oddfloor_problems* problems) {
    delete problems;
}
