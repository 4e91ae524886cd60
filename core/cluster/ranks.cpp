#include "core/cluster/ranks.h"

#include <cstdlib>
#include <stdexcept>

#include "core/cluster/module.h"

namespace sandtable {
namespace {

std::optional<int> numberInEnvironment(const char* name) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here changes the environment.
    return text ? std::optional(static_cast<int>(std::strtol(text, nullptr, 10))) : std::nullopt;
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
    try {
        if (!SANDTABLE_MPI) {
            throw std::runtime_error("this build was made without MPI");
        }
        // Global, because MPI's own plug-ins look for its symbols.
        void* entry = moduleEntry("sandtable-mpi.so", "sandtableJoinRanks", true);
        return std::unique_ptr<Ranks>(reinterpret_cast<Ranks* (*)()>(entry)());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(std::string("cannot join the MPI job: ") + error.what());
    }
}

}  // namespace sandtable
