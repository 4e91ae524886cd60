// Where each side last saw what its sensors have lost. Copies share what neither has changed. Part of a component's
// state, and under its rules for threads.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/models/sighting.h"
#include "core/world/column.h"
#include "core/world/fields.h"

namespace sandtable {

/// By side and row, so that it neither outgrows the roster nor keeps a removed entity from being forgotten.
class LastFixes {
public:
    /// Unless the side has a later one of that row.
    void note(const std::string& side, const Sighting& sighting);

    /// Calls `take(Sighting)` in the order of rows.
    template <class Take>
    void forEach(const std::string& side, const Take& take) const {
        const auto found = sides_.find(side);
        for (std::uint32_t row = 0; found != sides_.end() && row < found->second.size(); ++row) {
            if (const Fix& fix = found->second[row]; fix.generation != 0) {
                take(Sighting{{row, fix.generation}, fix.position, fix.time});
            }
        }
    }

    void visit(std::string_view name, FieldSink& sink) const;
    void weigh(Scales& scales) const;

private:
    struct Fix {
        std::uint32_t generation = 0;
        Vec3 position;
        Time time;
    };

    std::map<std::string, Column<Fix>> sides_;
    std::size_t count_ = 0;
};

}  // namespace sandtable
