#include "tests/bench/trial.h"

#include <benchmark/benchmark.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sandtable {
namespace {

BenchTrial& trialFor(const std::string& title, const std::function<std::unique_ptr<BenchTrial>()>& make) {
    static std::string currentTitle;
    static std::unique_ptr<BenchTrial> current;
    if (title != currentTitle) {
        current.reset();
#ifdef __GLIBC__
        // Otherwise the last trial's freed nodes would scatter the next one's.
        malloc_trim(0);
#endif
        current = make();
        currentTitle = title;
    }
    return *current;
}

}  // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark owns what is registered with it.
bool enterTrial(const std::string& title, const std::function<std::unique_ptr<BenchTrial>()>& make) {
    benchmark::RegisterBenchmark(title.c_str(), [=](benchmark::State& state) {
        trialFor(title, make).measure(state);
    })->Unit(benchmark::kMillisecond);
    return true;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace sandtable
