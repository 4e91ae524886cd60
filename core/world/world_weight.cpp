// How much memory a world holds.
#include "core/world/world.h"

namespace sandtable {

void World::weigh(Scales& scales) const {
    scales.add(scheduler().bytes());
    roster_.weigh(scales);
    attributes_.weigh(scales);
    insideZones_.weigh(scales);
    steering_.weigh(scales);
    bodies_.weigh(scales);
    components_.weigh(scales);
    names_.weigh(scales);
    weighHeld(std::tie(lastNumbers_, sides_, freeRows_, forgettable_), scales);
}

void Bodies::weigh(Scales& scales) const {
    legs_.weigh(scales);
    arcs_.weigh(scales);
    weighHeld(std::tie(domains_, positions_, framePositions_), scales);
}

void ComponentTable::weigh(Scales& scales) const {
    attachments_.weigh(scales);
    weighHeld(std::tie(first_, free_), scales);
    for (const Store& store : stores_) {
        store.states->weigh(scales);
    }
}

}  // namespace sandtable
