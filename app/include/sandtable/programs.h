// The two programs, for a project that adds components of its own. Call one of them once, from `main`, and return what
// it does.
#pragma once

namespace sandtable {

/// All of `sandtable`. Link Sandtable::player.
int runPlayer(int argc, char** argv);

/// All of `sandtable-cli`. Link Sandtable::cli.
int runCommandLine(int argc, char** argv);

}  // namespace sandtable
