// A program that a test starts, watches and ends.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace sandtable {

/// Asks until the condition holds. The limit only ends a test that has failed.
[[nodiscard]] bool comesTrue(const std::function<bool()>& condition);

class Process {
public:
    /// The first word is looked for on the PATH.
    explicit Process(std::vector<std::string> words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Kills it if it still runs.
    ~Process();

    void signal(int number) const;

    /// Its exit status; -1 if a signal ended it, or it does not end.
    int wait();

    /// So far.
    std::string out() const;
    std::string err() const;

    /// Waits for the text on standard error.
    [[nodiscard]] bool says(const std::string& text) const;

private:
    int out_;
    int err_;
    int id_ = 0;
};

}  // namespace sandtable
