// The command line: runs and checks scenarios, and replays recordings, with no window.
#include <algorithm>
#include <csignal>
#include <iostream>

#include <sandtable/programs.h>

#include "app/arguments.h"
#include "app/cli/batch_options.h"
#include "app/cli/ranks_command.h"
#include "app/cli/terminal.h"
#include "app/listening.h"
#include "core/cluster/ranks.h"
#include "core/playback/export.h"
#include "core/playback/headless.h"
#include "core/playback/recording/open.h"
#include "core/playback/recording/replay.h"
#include "core/scenario/node_post.h"
#include "core/scenario/scenario.h"
#include "core/scenario/schema.h"

namespace sandtable {
namespace {

constexpr int kRunFailed = 1;
constexpr int kBadInput = 2;

struct Arguments {
    std::string file;
    LoadOptions load;
    HeadlessOptions run;
    SplitArguments split;
    ListenOptions listen;
    std::string states;
    std::string log;
    std::string record;
    std::string branch;
    std::string output;
    std::vector<std::string> plots;
    bool chart = false;
    bool logOnly = false;
    bool verify = false;
    bool json = false;
};

Loaded load(Arguments& arguments) {
    if (isRecording(arguments.file)) {
        throw BadInput({arguments.file}, "is a recording, not a scenario; use 'sandtable-cli replay'");
    }
    arguments.load.keepTracks = !arguments.record.empty();
    Loaded loaded;
    {
        ProgressLine line;
        arguments.load.progress = [&](double share) { line.show("loading", share); };
        loaded = loadScenario(arguments.file, arguments.load);
    }
    if (!isFollower()) {
        std::ranges::for_each(loaded.notices, tell);
    }
    return loaded;
}

int play(Arguments& arguments, const std::function<Report()>& work) {
    catchInterruptions();
    Report report;
    {
        ProgressLine line;
        arguments.run.states = arguments.states;
        arguments.run.log = arguments.log;
        arguments.run.record = arguments.record;
        arguments.run.progress = [&](Time time, Time end) {
            line.show(spanText(time - time % std::chrono::seconds(1)) + " of " + spanText(end),
                      time.seconds() / end.seconds());
            return !interrupted();
        };
        report = work();
    }
    if (report.interrupted) {
        std::cerr << "interrupted at " << spanText(report.time) << '\n';
        return kRunFailed;
    }
    std::cout << (arguments.json ? report.json() + "\n" : summaryText(report));
    return 0;
}

int run(Arguments& arguments) {
    if (const std::unique_ptr<Ranks> ranks = Ranks::join()) {
        const auto loadAlone = [&] {
            if (!arguments.listen.address.empty()) {
                throw BadInput({"--listen"}, "a run that is split over ranks takes no nodes");
            }
            Loaded loaded = load(arguments);
            refuseToRunWithoutNodes(*loaded.scenario);
            return loaded;
        };
        return runAsRank(*ranks, arguments.split, arguments.run,
                         {loadAlone, [&](const auto& work) { return play(arguments, work); }});
    }
    const Loaded loaded = load(arguments);
    const std::shared_ptr<Centre> centre = listenIfAsked(arguments.listen);
    arguments.run.nodes = centre.get();
    if (centre && !loaded.scenario->nodes.empty()) {
        std::cerr << printable(nodesLacking(*loaded.scenario)) << '\n';
    }
    return play(arguments, [&] {
        Report report = runHeadless(loaded.scenario, arguments.run);
        for (const NodeStatus& node : centre ? centre->nodes() : std::vector<NodeStatus>()) {
            if (node.losses > 0) {
                report.lostNodes.push_back(node.name);
            }
        }
        return report;
    });
}

int replay(Arguments& arguments) {
    Replayed replayed;
    const int status = play(arguments, [&] {
        replayed = replayRecording(arguments.file, {arguments.run, arguments.branch, arguments.verify});
        return replayed.report;
    });
    if (replayed.notice) {
        tell(*replayed.notice);
    } else if (arguments.verify && status == 0 && !arguments.json) {
        std::cout << "\nverified: every branch comes out as recorded\n";
    }
    return status;
}

int exportFile(Arguments& arguments) {
    using Content = ExportOptions::Content;
    ExportOptions options{.file = arguments.output,
                          .every = arguments.run.every,
                          .until = arguments.load.until,
                          .threads = arguments.run.threads};
    options.content = arguments.chart || !arguments.plots.empty()
                          ? Content::Chart
                          : (arguments.logOnly ? Content::Log : Content::Entities);
    for (const std::string& plot : arguments.plots) {
        const std::size_t colon = plot.rfind(':');
        if (colon == std::string::npos) {
            throw BadInput({"--plot"}, "'" + plot + "' is not ENTITY:FIELD");
        }
        options.probes.push_back({Probe::Source::Field, plot.substr(0, colon), plot.substr(colon + 1)});
    }
    std::vector<Fault> notices;
    Take take;
    {
        ProgressLine line;
        arguments.load.progress = [&](double share) { line.show("loading", share); };
        take = loadTake(arguments.file, arguments.load, arguments.branch, notices);
    }
    std::ranges::for_each(notices, tell);
    catchInterruptions();
    ProgressLine line;
    options.progress = [&](double share) { interrupted() ? throw Cancelled() : line.show("exporting", share); };
    exportTake(take, options);
    return 0;
}

CLI::App& addExport(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("export", "Write a run in another tool's format");
    command.add_option("FILE", arguments.file, "A scenario, a track file or a recording")->required()->type_name("");
    command
        .add_option("-o,--output", arguments.output,
                    "Its ending picks the format: .acmi, .czml, .kml, .gpx, .geojson or .csv")
        ->required()
        ->type_name("OUT");
    addTimeOption(command, "--every", arguments.run.every, true,
                  "Between samples (default: 1 s, or more in a long run)");
    addTimeOption(command, "--until", arguments.load.until, false, "Replace the scenario's duration");
    addTimeOption(command, "--step", arguments.load.step, true, "Replace the scenario's step");
    addSeedOption(command, arguments.load);
    addSetOption(command, arguments.load);
    addReadOption(command, arguments.load);
    addThreadsOption(command, arguments.run.threads);
    command.add_option("--branch", arguments.branch, "Of a recording (default: the one last played)")
        ->type_name("NAME");
    CLI::Option* log =
        command.add_flag("--log", arguments.logOnly, "Write the log in place of the entities, as .csv or .jsonl");
    command.add_flag("--chart", arguments.chart, "Write the measures over time in their place, as .csv")->excludes(log);
    command.add_option("--plot", arguments.plots, "The same, with a column for this field; may be repeated")
        ->allow_extra_args(false)
        ->excludes(log)
        ->type_name("ENTITY:FIELD");
    return command;
}

void addSplitOptions(CLI::App& command, SplitArguments& split) {
    command.add_option("--split", split.when, "Under mpirun, split the batches that pay (default), or all")
        ->check(CLI::IsMember({"auto", "always"}).description(""))
        ->type_name("auto|always");
    command.add_flag("--split-figures", split.figures, "Under mpirun, tell what was split and what that cost");
}

/// Any other command is carried out by rank 0 alone.
bool isForAllRanks(const CLI::App& app) {
    return std::ranges::any_of(app.get_subcommands(), [](const CLI::App* command) {
        return command->get_name() == "run" || command->get_name() == "batch";
    });
}

int check(Arguments& arguments) {
    const Loaded loaded = load(arguments);
    std::cout << printable(arguments.file + ": " + inventory(*loaded.scenario)) << '\n';
    return 0;
}

int dispatch(int argc, char** argv) {
    Arguments arguments;
    CLI::App app("Runs and checks Sandtable scenarios, and replays recordings, with no window.", "sandtable-cli");
    app.set_version_flag("--version", "sandtable-cli " SANDTABLE_VERSION);
    app.footer("Exit status: 0 done; 1 the run or a verification failed; 2 bad input or arguments.");
    app.require_subcommand(0, 1);

    CLI::App& running = *app.add_subcommand("run", "Run a scenario or a track file to its end");
    CLI::App& checking = *app.add_subcommand("check", "List the faults of a scenario or a track file");
    CLI::App& replaying = *app.add_subcommand("replay", "Play a recording again, or verify it");
    const CLI::App& exporting = addExport(app, arguments);
    BatchArguments batch;
    const CLI::App& batching = addBatch(app, batch);
    const CLI::App& schema = *app.add_subcommand("schema", "Print the JSON Schema of scenario files, for editors");
    for (CLI::App* command : {&running, &checking}) {
        command->add_option("FILE", arguments.file, "A scenario or a track file")->required()->type_name("");
        addSetOption(*command, arguments.load);
        addReadOption(*command, arguments.load);
    }
    addTimeOption(running, "--until", arguments.load.until, false, "Replace the scenario's duration");
    addTimeOption(running, "--step", arguments.load.step, true, "Replace the scenario's step");
    addSeedOption(running, arguments.load);
    addSpeedOption(running, arguments.run.speed, "Pace it at so many times real time (default: max)");
    running.add_option("--record", arguments.record, "Write a recording as the run goes")->type_name("OUT.sandtable");
    addSplitOptions(running, arguments.split);
    addListenOptions(running, arguments.listen);
    replaying.add_option("RECORDING", arguments.file, "A recording")->required()->type_name("");
    replaying.add_flag("--verify", arguments.verify,
                       "Compute every branch again, and name the first frame that differs");
    replaying.add_option("--branch", arguments.branch, "The branch to play (default: the one last played)")
        ->type_name("NAME");
    for (CLI::App* command : {&running, &replaying}) {
        addThreadsOption(*command, arguments.run.threads);
        command->add_option("--states", arguments.states, "Write a table of the entities' states")
            ->type_name("OUT.csv");
        addTimeOption(*command, "--every", arguments.run.every, true, "Between rows of --states (default: each frame)");
        command->add_option("--log", arguments.log, "Write the log, a JSON object a line; or a table, for .csv")
            ->type_name("OUT.jsonl");
        command->add_flag("--json", arguments.json, "Print the summary as one JSON object");
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return isFollower() || app.exit(error) == 0 ? 0 : kBadInput;
    }
    if (isFollower() && !isForAllRanks(app)) {
        return 0;
    }
    if (running.parsed()) {
        return run(arguments);
    }
    if (replaying.parsed()) {
        return replay(arguments);
    }
    if (exporting.parsed()) {
        return exportFile(arguments);
    }
    if (batching.parsed()) {
        return runBatch(std::move(batch));
    }
    if (checking.parsed()) {
        return check(arguments);
    }
    (schema.parsed() ? std::cout : std::cerr) << (schema.parsed() ? scenarioSchema() : app.help());
    return schema.parsed() ? 0 : kBadInput;
}

}  // namespace

int runCommandLine(int argc, char** argv) {
    // A limit on the size of files is then an error to report, as a full disk is.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        checkLimits();
        const int status = dispatch(argc, argv);
        return std::cout.flush() ? status : kRunFailed;
    } catch (const std::bad_alloc&) {
        std::cerr << "out of memory\n";
        return kRunFailed;
    } catch (const std::exception& error) {
        std::cerr << printable(error.what()) << '\n';
        return dynamic_cast<const BadInput*>(&error) ? kBadInput : kRunFailed;
    }
}

}  // namespace sandtable
