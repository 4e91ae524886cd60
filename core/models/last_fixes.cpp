#include "core/models/last_fixes.h"

namespace sandtable {

void LastFixes::note(const std::string& side, const Sighting& sighting) {
    Fix& fix = sides_[side].reach(sighting.target.index);
    if (fix.time <= sighting.time) {
        count_ += fix.generation == 0 ? 1 : 0;
        fix = {sighting.target.generation, sighting.position, sighting.time};
    }
}

void LastFixes::visit(std::string_view name, FieldSink& sink) const {
    sink.value(name, static_cast<double>(count_), Dimension::Number);
    for (auto side = sides_.begin(); sink.deep() && side != sides_.end(); ++side) {
        forEach(side->first, [&](const Sighting& each) {
            visitField(name, std::tie(side->first, each.target.index, each.target.generation, each.position, each.time),
                       Dimension::Number, sink);
        });
    }
}

void LastFixes::weigh(Scales& scales) const {
    weighHeld(sides_, scales);
}

}  // namespace sandtable
