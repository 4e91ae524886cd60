// The options with which both programs listen for nodes.
#pragma once

#include <iostream>

#include "app/arguments.h"
#include "app/cli/terminal.h"
#include "core/cluster/nodes/centre.h"

namespace sandtable {

inline CLI::Option* addListenOptions(CLI::App& app, ListenOptions& options) {
    const auto given = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
    const auto add = [&](const std::string& name, auto& target, const std::string& type, const std::string& help) {
        return addOption(app, name, target, given, type, help)->type_name(type)->group("Nodes");
    };
    CLI::Option* listen = add("--listen", options.address, "HOST:PORT",
                              "Let nodes connect. A port alone is on loopback, and 0 picks a free one");
    add("--token-file", options.tokenFile, "FILE", "The token that nodes must give (default: $SANDTABLE_TOKEN)")
        ->needs(listen);
    add("--tls-cert", options.certificate, "FILE", "For TLS, which any address but loopback needs, as it does a token")
        ->needs(listen);
    add("--tls-key", options.key, "FILE", "That certificate's private key")->needs(listen);

    const auto waits = [](const std::string& text) {
        return text == "wait" || text == "drop" ? std::optional(text == "wait") : std::nullopt;
    };
    addOption(app, "--late-nodes", options.waitForLate, waits, "wait or drop",
              "For slow or lost nodes that the scenario does not name (default: drop)")
        ->type_name("wait|drop")
        ->group("Nodes")
        ->needs(listen);
    const auto span = [](const std::string& text) {
        const std::optional<Time> time = parseTime(text);
        return time > Time() ? time : std::nullopt;
    };
    addOption(app, "--node-timeout", options.timeout, span, "a time above 0, such as 500ms",
              "The wall time that a node has to answer a frame (default: 5s)")
        ->type_name("TIME")
        ->group("Nodes")
        ->needs(listen);
    return listen;
}

/// Null if no address was given. Its address, and the nodes' comings and goings, go to standard error. Throws BadInput.
inline std::shared_ptr<Centre> listenIfAsked(ListenOptions options) {
    if (options.address.empty()) {
        return nullptr;
    }
    options.onNews = [](const std::string& news) { std::cerr << printable(news) + '\n'; };
    std::shared_ptr<Centre> centre = Centre::listen(options);
    std::cerr << "listening for nodes on " + centre->address() + '\n';
    return centre;
}

}  // namespace sandtable
