// Loads a part that most runs do without, and whose libraries are slow to start. For any thread.
#pragma once

#include <string>

namespace sandtable {

/// The address of a module's function. The module is never unloaded, because its library's threads may outlast its use.
/// With `global`, modules that it loads in turn can see its symbols. Throws std::runtime_error.
void* moduleEntry(const std::string& file, const char* function, bool global);

}  // namespace sandtable
