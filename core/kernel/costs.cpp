#include "core/kernel/costs.h"

#include <algorithm>

namespace sandtable {

std::size_t Costs::indexOf(std::string_view kind) {
    const auto index = static_cast<std::size_t>(std::ranges::find(items_, kind, &Item::kind) - items_.begin());
    if (index == items_.size()) {
        items_.push_back({std::string(kind)});
    }
    return index;
}

void Costs::turnTo(std::string_view kind, std::uint64_t count) {
    if (!running_ || items_[*running_].kind != kind) {
        const auto now = std::chrono::steady_clock::now();
        if (running_) {
            items_[*running_].time += now - since_;
        }
        running_ = indexOf(kind);
        since_ = now;
    }
    items_[*running_].count += count;
}

void Costs::stop() {
    if (running_) {
        items_[*running_].time += std::chrono::steady_clock::now() - since_;
        running_.reset();
    }
}

void Costs::absorb(std::span<Costs* const> parts, std::chrono::nanoseconds wall) {
    std::chrono::duration<double> total{};
    for (const Costs* part : parts) {
        for (const Item& item : part->items_) {
            total += item.time;
        }
    }
    const double share = total.count() > 0 ? wall / total : 0;
    for (Costs* part : parts) {
        for (const Item& item : part->items_) {
            Item& own = items_[indexOf(item.kind)];
            own.time += std::chrono::round<std::chrono::nanoseconds>(item.time * share);
            own.count += item.count;
        }
        *part = {};
    }
}

}  // namespace sandtable
