// The way from the top of a scenario to one of its parts, by keys and places in lists. A plain value, for any thread.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

struct PathStep {
    static constexpr std::size_t kByKey = static_cast<std::size_t>(-1);

    std::string key;
    std::size_t index = kByKey;

    bool isKey() const { return index == kByKey; }

    friend auto operator<=>(const PathStep&, const PathStep&) = default;
};

/// Such as `Path("entities") / 2 / "route" / 0`.
class Path {
public:
    Path() = default;
    explicit Path(std::string_view key) : steps_{{std::string(key)}} {}

    const std::vector<PathStep>& steps() const { return steps_; }
    bool empty() const { return steps_.empty(); }
    std::size_t size() const { return steps_.size(); }
    const PathStep& operator[](std::size_t depth) const { return steps_[depth]; }
    const PathStep& back() const { return steps_.back(); }

    Path first(std::size_t count) const {
        Path head = *this;
        head.steps_.resize(std::min(count, size()));
        return head;
    }
    Path parent() const { return first(size() - 1); }

    /// Whether it is `other` or leads on from there.
    bool within(const Path& other) const {
        return other.size() <= size() && std::equal(other.steps_.begin(), other.steps_.end(), steps_.begin());
    }

    /// "entities/2/route/0".
    std::string text() const {
        std::string joined;
        for (const PathStep& step : steps_) {
            joined += (joined.empty() ? "" : "/") + (step.isKey() ? step.key : std::to_string(step.index));
        }
        return joined;
    }

    friend Path operator/(Path path, PathStep step) {
        path.steps_.push_back(std::move(step));
        return path;
    }
    friend Path operator/(Path path, std::string_view key) { return std::move(path) / PathStep{std::string(key)}; }
    friend Path operator/(Path path, std::integral auto index) {
        return std::move(path) / PathStep{{}, static_cast<std::size_t>(index)};
    }
    friend auto operator<=>(const Path&, const Path&) = default;

private:
    std::vector<PathStep> steps_;
};

}  // namespace sandtable
