// A benchmark that is costly to set up. For one thread.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace benchmark {
class State;
}

namespace sandtable {

/// Google Benchmark calls a benchmark several times to settle its length; a trial lasts through all those calls.
class BenchTrial {
public:
    virtual ~BenchTrial() = default;
    virtual void measure(benchmark::State& state) = 0;
};

/// Registers it. Returns true, so that it can initialise a constant.
bool enterTrial(const std::string& title, const std::function<std::unique_ptr<BenchTrial>()>& make);

}  // namespace sandtable
