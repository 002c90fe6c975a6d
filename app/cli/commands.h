#pragma once

#include <ostream>

#include "app/cli/cli.h"
#include "core/base/json.h"
#include "core/export/targets.h"
#include "core/rules/project.h"

namespace oddfloor::cli {

enum Status : uint8_t {
    kDone = 0,
    /// A level could not be generated, or a check found an error.
    kFailed = 1,
    /// Also a file that cannot be read or written.
    kBadUsage = 2
};

struct Options {
    std::string project;
    std::string sample;
    bool force = false;
    std::optional<std::string> level;
    std::vector<std::string> overrides;
    std::optional<std::string> seed;
    bool starred = false;
    std::vector<std::string> outputs;
    std::string seeds;
    std::string where;
    std::vector<std::string> knobs;
    bool write = false;
    int jobs = 0;
    std::optional<std::string> csv;
    std::string campaign;
    std::string folder;
    std::string kit;
    std::string file;
    std::optional<std::string> templateName;
    std::optional<std::string> anomalyMap;
    std::vector<std::string> tiles;
    std::vector<std::string> layers;
    std::string engine;
    std::string base;
    std::string theirs;
};

Status runNew(const Options& options, const Console& console);
Status runLevels(const Options& options, const Console& console);
Status runCheck(const Options& options, const Console& console);
Status runMerge(const Options& options, const Console& console);
Status runGenerate(const Options& options, const Console& console);
Status runSweep(const Options& options, const Console& console);
Status runTune(const Options& options, const Console& console);
Status runCampaign(const Options& options, const Console& console);
Status runImport(const Options& options, const Console& console);
Status runExport(const Options& options, const Console& console);
Status runEngineScript(const Options& options, const Console& console);
Status runStarterKit(const Options& options, const Console& console);
Status runSchema(const Options& options, const Console& console);
Status runReference(const Options& options, const Console& console);

/// One line.
std::string summaryOf(const Level& level);

void report(const Console& console, const Problems& problems);
/// Returns `status`.
Status report(const Console& console, const Problem& problem, Status status);

/// Those, and as warnings the project's wrong values and unknown keys that did not stand in the level's way.
void report(const Console& console, const Problems& problems, const Project& project);

/// A project with --set applied to the level that --level names.
struct ChosenLevel {
    Project project;
    std::string name;

    const LevelRules& rules() const { return *project.findLevel(name); }
};

Result<ChosenLevel> chooseLevel(const Options& options);
/// The same, as its JSON and the name of the level.
Result<std::pair<Json, std::string>> loadChosenLevel(const Options& options);

/// Draws over the bar before it, and clears the line when all is done.
void drawProgress(const Console& console, double share);
Replacing replacingOf(const Options& options);

}  // namespace oddfloor::cli
