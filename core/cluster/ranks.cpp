#include "core/cluster/ranks.h"

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include <dlfcn.h>

namespace sandtable {
namespace {

std::optional<int> numberInEnvironment(const char* name) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here changes the environment.
    return text ? std::optional(static_cast<int>(std::strtol(text, nullptr, 10))) : std::nullopt;
}

/// Beside the program in a build folder, and under the libraries once installed. Empty if there is none.
std::filesystem::path mpiModule() {
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const char* place : {".", SANDTABLE_MODULE_FOLDER}) {
        const std::filesystem::path file = folder / place / "sandtable-mpi.so";
        if (SANDTABLE_MPI && std::filesystem::exists(file, ignored)) {
            return file;
        }
    }
    return {};
}

}  // namespace

std::optional<int> Ranks::launchedAs() {
    // Open MPI's own launcher, then those that speak PMI, then those that speak PMIx, of which only Slurm tells a size.
    for (const auto& [rank, size] :
         {std::pair("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"), std::pair("PMI_RANK", "PMI_SIZE"),
          std::pair("PMIX_RANK", "SLURM_STEP_NUM_TASKS")}) {
        if (const std::optional<int> number = numberInEnvironment(rank)) {
            return numberInEnvironment(size) == 1 ? std::nullopt : number;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Ranks> Ranks::join() {
    if (!launchedAs()) {
        return nullptr;
    }
    const std::filesystem::path file = mpiModule();
    if (file.empty()) {
        throw std::runtime_error(SANDTABLE_MPI ? "cannot join the MPI job: sandtable-mpi.so is missing"
                                               : "cannot join the MPI job: this build was made without MPI");
    }
    // Global, because MPI's own plug-ins look for its symbols.
    void* module = dlopen(file.c_str(), RTLD_NOW | RTLD_GLOBAL);
    void* entry = module ? dlsym(module, "sandtableJoinRanks") : nullptr;
    if (!entry) {
        throw std::runtime_error(std::string("cannot join the MPI job: ") +
                                 dlerror());  // NOLINT(concurrency-mt-unsafe)
    }
    return std::unique_ptr<Ranks>(reinterpret_cast<Ranks* (*)()>(entry)());
}

}  // namespace sandtable
