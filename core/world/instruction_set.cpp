#include "core/world/instruction_set.h"

#include <cstdlib>

namespace sandtable {

bool usesAvx2() {
#ifdef __x86_64__
    static const bool kUsed = [] {
        const char* wanted = std::getenv("SANDTABLE_INSTRUCTIONS");  // NOLINT(concurrency-mt-unsafe): nobody sets it.
        return __builtin_cpu_supports("avx2") && !(wanted && std::string_view(wanted) == "baseline");
    }();
    return kUsed;
#else
    return false;
#endif
}

}  // namespace sandtable
