#include "core/playback/history/traffic.h"

#include <algorithm>

namespace sandtable {

std::string_view Traffic::Lane::at(Time time) const {
    const auto found = std::ranges::lower_bound(ends, time, {}, &std::pair<Time, std::size_t>::first);
    if (found == ends.end() || found->first != time) {
        return {};
    }
    const std::size_t start = found == ends.begin() ? 0 : std::prev(found)->second;
    return std::string_view(bytes).substr(start, found->second - start);
}

void Traffic::Lane::add(Time time, std::string_view post) {
    until = time;
    if (!post.empty()) {
        bytes += post;
        ends.emplace_back(time, bytes.size());
    }
}

Traffic::Traffic(const Traffic& other) {
    const std::scoped_lock lock(other.mutex_);
    lanes_ = other.lanes_;
    heard_ = other.heard_;
}

bool Traffic::settled(Lineage lineage, Time time) const {
    const std::scoped_lock lock(mutex_);
    const auto lane = lanes_.find(lineage);
    return lane != lanes_.end() && time <= lane->second.until;
}

bool Traffic::begun() const {
    const std::scoped_lock lock(mutex_);
    return !lanes_.empty();
}

Time Traffic::reach() const {
    const std::scoped_lock lock(mutex_);
    Time latest = Lane().until;
    for (const auto& [lineage, lane] : lanes_) {
        latest = std::max(latest, lane.until);
    }
    return latest;
}

bool Traffic::hasMessages() const {
    const std::scoped_lock lock(mutex_);
    return !heard_.empty();
}

void Traffic::settle(Lineage lineage, Time time, std::string_view post) {
    const std::scoped_lock lock(mutex_);
    if (Lane& lane = lanes_[lineage]; time > lane.until) {
        lane.add(time, post);
        if (!post.empty() && (heard_.empty() || heard_.back() != lineage)) {
            std::erase(heard_, lineage);
            heard_.push_back(lineage);
        }
    }
}

std::string Traffic::take(Lineage lineage, Time time) {
    const std::scoped_lock lock(mutex_);
    Lane& lane = lanes_[lineage];
    if (time > lane.until) {
        std::string_view post;
        for (std::size_t other = heard_.size(); other-- > 0;) {
            // One lane speaks for a stretch of time, also where it is silent.
            const Lane& lender = lanes_.at(heard_[other]);
            if (lender.ends.front().first <= time && time <= lender.until) {
                post = lender.at(time);
                break;
            }
        }
        lane.add(time, post);
    }
    return std::string(lane.at(time));
}

}  // namespace sandtable
