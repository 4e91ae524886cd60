// Bulk loops are compiled once for every processor and once for those with AVX2, and one is chosen at run time.
// Both do the same operations on each value, in the same order, and so give the same bits. For any thread.
#pragma once

#include <string_view>

namespace sandtable {

/// Whether the processor has AVX2, and SANDTABLE_INSTRUCTIONS=baseline does not forbid it.
bool usesAvx2();

inline std::string_view instructionSetName() {
    return usesAvx2() ? "AVX2" : "baseline";
}

#ifdef __x86_64__
namespace detail {

template <class Loop>
[[gnu::target("avx2"), gnu::flatten]] void withAvx2(const Loop& loop) {
    loop();
}

}  // namespace detail
#endif

/// Calls `loop`, with all that it calls compiled into it for the best instruction set.
template <class Loop>
void vectorised(const Loop& loop) {
#ifdef __x86_64__
    if (usesAvx2()) {
        return detail::withAvx2(loop);
    }
#endif
    loop();
}

}  // namespace sandtable
