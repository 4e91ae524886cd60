// The options of `sandtable-cli batch`. In a header, so that the parser's own are compiled only once.
#pragma once

#include "app/arguments.h"
#include "app/cli/batch_command.h"

namespace sandtable {

inline CLI::App& addBatch(CLI::App& app, BatchArguments& arguments) {
    ExperimentPlan& plan = arguments.plan;
    CLI::App& command = *app.add_subcommand("batch", "Run many seeds and parameter values, and sum up the measures");
    command.add_option("FILE", plan.file, "A scenario")->required()->type_name("");
    const auto readCount = [](const std::string& text) {
        std::uint64_t count = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
        const bool whole = error == std::errc() && end == text.data() + text.size();
        return whole && count > 0 ? std::optional(count) : std::nullopt;
    };
    addOption(command, "--runs", plan.runs, readCount, "a whole number from 1",
              "How many seeds each variant is run with")
        ->required()
        ->type_name("N");
    const auto takeFactor = [&plan](const std::string& text) {
        const std::size_t equals = text.find('=');
        if (equals == 0 || equals == std::string::npos) {
            throw CLI::ValidationError("'" + text + "' is not NAME=A,B,...");
        }
        plan.factors.push_back({text.substr(0, equals), splitValues(text.substr(equals + 1))});
    };
    command.add_option("--vary", "Values of a parameter; if repeated, every combination is a variant")
        ->each(takeFactor)
        ->trigger_on_parse()
        ->type_name("NAME=A,B,...");
    command.add_option("-o,--output", arguments.output, "The table, with a row for each run")
        ->required()
        ->check([](const std::string& name) { return name == "-" ? "the table needs a file, to be resumed from" : ""; })
        ->type_name("OUT.csv");
    addSetOption(command, plan.options);
    addReadOption(command, plan.options);
    addSeedOption(command, plan.options)->description("The first seed (default: the scenario's)");
    addTimeOption(command, "--until", plan.options.until, false, "Replace the scenario's duration");
    addTimeOption(command, "--step", plan.options.step, true, "Replace the scenario's step");
    addThreadsOption(command, arguments.threads)
        ->description("Runs at a time, on each rank; 0, the default, is one for each core");
    command.add_flag("--json", arguments.json, "Print the summary as one JSON object");
    command.footer("After an interruption, the same command goes on from the runs that had finished.");
    return command;
}

}  // namespace sandtable
