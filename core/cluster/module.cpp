#include "core/cluster/module.h"

#include <filesystem>
#include <stdexcept>

#include <dlfcn.h>

namespace sandtable {

void* moduleEntry(const std::string& file, const char* function, bool global) {
    // Under the libraries once installed, and among the programs in a build folder. Another project's program has the
    // folder in its run path.
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    std::filesystem::path path = file;
    for (const char* place : {SANDTABLE_MODULE_FOLDER, "../bin", "."}) {
        path = std::filesystem::exists(folder / place / file, ignored) ? folder / place / file : path;
    }
    void* module = dlopen(path.c_str(), RTLD_NOW | (global ? RTLD_GLOBAL : RTLD_LOCAL));
    void* entry = module ? dlsym(module, function) : nullptr;
    if (!entry) {
        const std::string why = dlerror();  // NOLINT(concurrency-mt-unsafe): glibc keeps one for each thread.
        throw std::runtime_error(path == file ? file + " is missing or cannot be loaded: " + why : why);
    }
    return entry;
}

}  // namespace sandtable
