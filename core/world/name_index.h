// Finds a row of the roster by its name. A standard hash table would have to be copied node by node for each keyframe;
// copies of this one share what neither has changed. Part of a World, and under its rules for threads.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/world/column.h"
#include "core/world/entity.h"

namespace sandtable {

/// It holds no names of its own, so a row must keep its name while it is entered.
class NameIndex {
public:
    EntityId find(const Column<Identity>& roster, std::string_view name) const;

    /// In place of any other row of the same name.
    void enter(const Column<Identity>& roster, std::uint32_t row);

    /// Does nothing if another row has taken its place.
    void withdraw(const Column<Identity>& roster, std::uint32_t row);

    void weigh(Scales& scales) const { slots_.weigh(scales); }

private:
    static constexpr std::uint32_t kVacant = ~std::uint32_t{0};

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t row = kVacant;
    };

    /// That of the name, or the vacant one where it would go. There must be slots.
    std::size_t slotOf(const Column<Identity>& roster, std::string_view name, std::uint32_t hash) const;
    std::size_t wrap(std::size_t slot) const { return slot & (slots_.size() - 1); }
    void grow();

    Column<Slot, 512> slots_;  ///< A power of two, at most half full, and probed in a line.
    std::size_t entered_ = 0;
};

}  // namespace sandtable
