#include "core/world/name_index.h"

#include <algorithm>

#include "core/kernel/random.h"

namespace sandtable {
namespace {

std::uint32_t hashOf(std::string_view name) {
    return static_cast<std::uint32_t>(mixKey(0, name));
}

}  // namespace

std::size_t NameIndex::slotOf(const Column<Identity>& roster, std::string_view name, std::uint32_t hash) const {
    std::size_t at = wrap(hash);
    while (slots_[at].row != kVacant && (slots_[at].hash != hash || roster[slots_[at].row].name != name)) {
        at = wrap(at + 1);
    }
    return at;
}

EntityId NameIndex::find(const Column<Identity>& roster, std::string_view name) const {
    const std::uint32_t row = entered_ == 0 ? kVacant : slots_[slotOf(roster, name, hashOf(name))].row;
    return row == kVacant ? EntityId() : roster[row].id;
}

void NameIndex::enter(const Column<Identity>& roster, std::uint32_t row) {
    if (2 * (entered_ + 1) > slots_.size()) {
        grow();
    }
    const std::uint32_t hash = hashOf(roster[row].name);
    Slot& slot = slots_.edit(slotOf(roster, roster[row].name, hash));
    entered_ += slot.row == kVacant ? 1 : 0;
    slot = {hash, row};
}

void NameIndex::withdraw(const Column<Identity>& roster, std::uint32_t row) {
    std::size_t hole = slotOf(roster, roster[row].name, hashOf(roster[row].name));
    if (slots_[hole].row != row) {
        return;
    }
    // Those that had to pass the hole move up, or a search for them would end at it.
    for (std::size_t at = wrap(hole + 1); slots_[at].row != kVacant; at = wrap(at + 1)) {
        if (const Slot slot = slots_[at]; wrap(at - slot.hash) >= wrap(at - hole)) {
            slots_.edit(std::exchange(hole, at)) = slot;
        }
    }
    slots_.edit(hole) = {};
    --entered_;
}

void NameIndex::grow() {
    constexpr std::size_t kFewest = 512;
    const auto old = std::exchange(slots_, {});
    slots_.reach(std::max(2 * old.size(), kFewest) - 1);
    for (std::size_t each = 0; each < old.size(); ++each) {
        if (old[each].row != kVacant) {
            std::size_t at = wrap(old[each].hash);
            while (slots_[at].row != kVacant) {
                at = wrap(at + 1);
            }
            slots_.edit(at) = old[each];
        }
    }
}

}  // namespace sandtable
