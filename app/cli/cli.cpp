#include "app/cli/cli.h"

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/export/bundles.h"
#include "core/export/formats.h"
#include "core/project/project_file.h"
#include "core/project/samples.h"

namespace oddfloor::cli {
namespace {

constexpr int kMostJobs = 256;

struct Command {
    CLI::App* parser;
    Status (*action)(const Options&, const Console&);
};

CLI::App* addProjectCommand(CLI::App& app, Options& options, const std::string& name, const std::string& help) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("project", options.project, "The .oddfloor file")->required();
    return command;
}

CLI::App* addLevelCommand(CLI::App& app, Options& options, const std::string& name, const std::string& help) {
    CLI::App* command = addProjectCommand(app, options, name, help);
    command->add_option("--level", options.level, "The level; by default the first")->type_name("NAME");
    // Taken one by one, because the parser would read size=[64,64] as a list.
    command
        ->add_option_function<std::string>(
            "--set", [&options](const std::string& text) { options.overrides.push_back(text); },
            "Change a rule for this run only, as in rooms.drawer.count=8; may be repeated")
        ->type_name("PATH=VALUE")
        ->trigger_on_parse();
    return command;
}

void addPartOptions(CLI::App& command, Options& options) {
    CLI::Option_group* part = command.add_option_group("What it is");
    part->add_option("--template", options.templateName, "A room or block: .tmj, or to import also .tmx or .csv")
        ->type_name("NAME");
    part->add_option("--anomaly-map", options.anomalyMap, "A level's painted anomaly map: .png")->type_name("LEVEL");
    part->require_option(1);
}

void addFolderOption(CLI::App& command, Options& options) {
    command.add_option("--out", options.folder, "The folder; it is made if it is not there")
        ->type_name("FOLDER")
        ->required();
}

std::vector<Command> declareExchange(CLI::App& app, Options& options) {
    CLI::App* import = addProjectCommand(app, options, "import", "Add a template or an anomaly map to the project");
    import->add_option("file", options.file, "The file to read")->required();
    addPartOptions(*import, options);
    import
        ->add_option("--tile", options.tiles,
                     "What a tile is, by its id, a range of ids, its type or * for the rest, as in 5=wall or "
                     "30..37=wall; may be repeated")
        ->type_name("TILE=MEANING")
        ->allow_extra_args(false);
    import
        ->add_option("--layer", options.layers,
                     "What is on a layer, even a hidden one, as in Walls=wall; may be repeated")
        ->type_name("LAYER=MEANING")
        ->allow_extra_args(false);
    import->add_flag("--force", options.force, "Replace the template or the painted map if there is one");

    CLI::App* part = addProjectCommand(app, options, "export", "Write a template for Tiled, or a painted anomaly map");
    addPartOptions(*part, options);
    part->add_option("--out", options.file, "The file to write")->type_name("FILE")->required();
    part->add_flag("--force", options.force, "Replace the file if it differs");

    CLI::App* scripts = app.add_subcommand("engine-script", "Write the scripts that bring levels into an engine");
    scripts->add_option("engine", options.engine, "The engine")
        ->transform(CLI::IsMember(namesOf<Engine>(), CLI::ignore_case))
        ->required();
    CLI::App* starter = addProjectCommand(app, options, "starter-kit",
                                          "Write each greybox piece as a .glb, with a list of sizes and pivots");
    for (CLI::App* command : {scripts, starter}) {
        addFolderOption(*command, options);
        command->add_flag("--force", options.force, "Replace files that were edited too");
    }
    return {{import, runImport}, {part, runExport}, {scripts, runEngineScript}, {starter, runStarterKit}};
}

std::vector<Command> declareCommands(CLI::App& app, Options& options) {
    CLI::App* create = addProjectCommand(app, options, "new", "Write a new project from a sample");
    create->add_option("--sample", options.sample, "One of: " + joined(sampleNames()))->type_name("NAME");
    create->add_flag("--force", options.force, "Replace the file if it exists");

    CLI::App* generate = addLevelCommand(app, options, "generate", "Generate a level and export it");
    generate->add_option("--seed", options.seed, "By default the level's own")->type_name("N");
    generate
        ->add_option("--out", options.outputs, "A file that ends in one of " + exportExtensions() + "; may be repeated")
        ->type_name("FILE")
        ->required();

    generate->add_flag("--starred", options.starred, "Use the rules that the seed was starred with")->needs("--seed");
    generate->add_flag("--force", options.force,
                       "Replace files that Oddfloor did not write, and export a kept level that fails its checks");

    CLI::App* sweep = addLevelCommand(app, options, "sweep", "Generate and check many seeds");
    sweep->add_option("--seeds", options.seeds, "The first and last seed")->type_name("A..B")->required();
    sweep
        ->add_option("--where", options.where,
                     "Keep the seeds that match, as in \"route_length > 150 and dead_ends <= 3\"")
        ->type_name("EXPR");

    sweep->add_option("--csv", options.csv, "Write a row for each seed; - is standard output")->type_name("FILE");

    CLI::App* tune =
        addLevelCommand(app, options, "tune", "Search for values of rules under which most seeds match a filter");
    tune->add_option("--where", options.where, "The filter")->type_name("EXPR")->required();
    tune->add_option("--vary", options.knobs, "A rule and its range, as in enemies.count=4..20; may be repeated")
        ->type_name("PATH=LEAST..MOST")
        ->required();
    tune->add_flag("--write", options.write, "Put the values into the project");
    for (CLI::App* command : {sweep, tune})
        command->add_option("--jobs", options.jobs, "Threads; by default one a core")->check(CLI::Range(1, kMostJobs));

    CLI::App* campaign = addProjectCommand(app, options, "campaign", "Export each level of a campaign, with an index");
    campaign->add_option("name", options.campaign, "The campaign")->required();
    campaign->add_option("--seed", options.seed, "By default the campaign's own")->type_name("N");
    addFolderOption(*campaign, options);
    for (CLI::App* command : {sweep, campaign})
        command->add_flag("--force", options.force, "Replace files that Oddfloor did not write");
    for (CLI::App* command : {generate, campaign})
        command->add_option("--kit", options.kit, "The kit whose assets manifests and Godot scenes get")
            ->type_name("NAME");

    CLI::App* merge = addProjectCommand(app, options, "merge", "Bring the changes of another version into the project");
    merge->add_option("base", options.base, "What both versions were made from")->required();
    merge->add_option("theirs", options.theirs, "The other version")->required();

    return {
        {create, runNew},
        {merge, runMerge},
        {addProjectCommand(app, options, "levels", "List the project's levels"), runLevels},
        {addProjectCommand(app, options, "check", "Check every template, and every level and campaign on its own seed"),
         runCheck},
        {generate, runGenerate},
        {sweep, runSweep},
        {tune, runTune},
        {campaign, runCampaign},
        {app.add_subcommand("schema", "Print the JSON Schema of a project file"), runSchema},
        {app.add_subcommand("reference", "Print every rule and setting, as Markdown"), runReference}};
}

}  // namespace

int run(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("Generates levels from an Oddfloor project.", "oddfloor-cli");
    app.set_version_flag("--version", std::string(programVersion()));
    app.require_subcommand(0, 1);
    Options options;
    std::vector<Command> commands = declareCommands(app, options);
    std::ranges::copy(declareExchange(app, options), std::back_inserter(commands));
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::ParseError& fault) {
        return app.exit(fault, console.out, console.err) == 0 ? kDone : kBadUsage;
    }
    for (const Command& command : commands) {
        if (!command.parser->parsed()) continue;
        const Result<Status> status = caught([&]() -> Result<Status> { return command.action(options, console); });
        if (!status) return report(console, status.error(), kBadUsage);
        if (console.out.flush()) return *status;
        return report(console, error("cannot_write", {}, "Cannot write to standard output.", "Check where it leads."),
                      kBadUsage);
    }
    console.err << app.help();
    return kBadUsage;
}

}  // namespace oddfloor::cli
