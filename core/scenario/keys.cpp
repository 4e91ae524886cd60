#include "core/scenario/keys.h"

#include <algorithm>
#include <stdexcept>

namespace sandtable {
namespace {

using Keys = std::vector<Key>;

Keys operator+(Keys first, const Keys& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Keys libraryKeys() {
    return {{"format", "whole", "The version of the file format. Default: 1."},
            {"name", "text", "The title."},
            {"description", "text", "What it is about."},
            {"include", "list:text", "Files of shared types, places, zones and parameters."},
            {"parameters", "map:any", "Values to use as $NAME, which the command line can replace."},
            {"places", "map:point", "Named positions."},
            {"types", "map:entity-keys", "Entity keys to share."},
            {"terrain", "terrain", "An elevation file: the ground for land entities, lines of sight and relief."},
            {"basemap", "text", "A local GeoTIFF or MBTiles file to draw as the map."},
            {"zones", "list:zone", "Named areas."},
            {"overlays", "list:overlay", "Files of points, lines and areas to draw on the map."}};
}

Keys behaviourKeys() {
    return {{"attributes", "map:value", "Its own numbers, texts and flags, with their first values."},
            {"rules", "list:rule", "What it does when something happens."},
            {"phases", "map:phase", "Named states, each with its own rules."},
            {"phase", "text", "The phase in which it starts. Default: the first."}};
}

Keys equipmentKeys() {
    return Keys{{"name", "text", "Its name, which no other entity has."},
                {"type", "text", "The type whose keys it takes over."},
                {"side", "text", "Such as blue, red or neutral."},
                {"domain", "one:land|sea|air|fixed",
                 "Picks its symbol; sensors can filter by it. Land and fixed stand on the terrain."},
                {"speed", "amount", "Its ordered speed."},
                {"sensors", "list:sensor", "What it sees with."},
                {"radio", "radio", "Limits what it sends."},
                {"service", "service", "Servers, and a line for them."},
                {"resources", "list:resource", "Attributes that drain or fill."},
                {"components", "map:any", "Those that a program of your own adds, each with its settings."}} +
           behaviourKeys();
}

Keys manoeuvreKeys() {
    return {{"follow", "follow", "Stay behind another entity."},
            {"intercept", "intercept", "Meet another entity by the quickest way, and stop."},
            {"formation", "formation", "Keep a station on another entity."},
            {"orbit", "orbit", "Circle a point."},
            {"search", "search", "Sweep an area in a standard pattern."},
            {"drift", "drift", "Be carried by a wind or current."}};
}

Keys entityKeys() {
    return equipmentKeys() + manoeuvreKeys() +
           Keys{{"position", "point", "Where it starts."},
                {"within", "text", "A zone, anywhere in which it starts."},
                {"count", "whole", "Makes so many, NAME-1 to NAME-N."},
                {"altitude", "amount", "In place of the position's."},
                {"heading", "amount", "The true heading that it holds, if it has no route."},
                {"route", "list:point", "Waypoints, joined by geodesics."},
                {"loop", "flag", "After the last waypoint, on to the first."},
                {"turn_rate", "amount", "At most so many degrees a second."},
                {"acceleration", "amount", "At most so many m/s², either way."},
                {"climb_rate", "amount", "At most this vertical speed, either way."}};
}

constexpr Key kEventPriority{"priority", "whole", "Among equals in time, lower goes first. Default: 0."};
constexpr Key kActionPriority{"priority", "amount",
                              "Of a timer, or in a service's line: lower goes first. Default: 0."};

Keys timingKeys(const Key& priority) {
    return {{"do", "list:action", "The actions."},
            {"if", "expression", "Only if this holds."},
            {"name", "text", "For cancel, delay and retime, and for the queue."},
            {"group", "text", "For cancel, delay and retime."},
            priority,
            {"every", "amount", "Repeats with this period."},
            {"times", "whole", "At most so often."},
            {"until", "amount", "Not after this time."}};
}

Keys actionKeys() {
    return timingKeys(kActionPriority) + manoeuvreKeys() +
           Keys{{"entity", "entity", "Whom it acts on. Default: the owner."},
                {"note", "value", "Writes a log line."},
                {"set", "map:value", "Changes speed, heading, altitude or attributes."},
                {"add", "map:amount", "Adds to speed, heading, altitude or attributes."},
                {"go", "list:point", "Replaces the route."},
                {"loop", "flag", "With go: after the last waypoint, on to the first."},
                {"spawn", "entity-keys", "Creates an entity."},
                {"remove", "entity", "Removes an entity."},
                {"after", "amount", "Starts a timer, which runs `do`."},
                {"cancel", "text", "Aborts the pending events of this name or group."},
                {"delay", "map:amount", "Postpones the pending events of a name or group."},
                {"retime", "map:amount", "Moves the pending events of a name or group to a time."},
                {"send", "send", "Sends a message."},
                {"request", "entity", "Joins the line of that entity's service."},
                {"transfer", "transfer", "Moves some of an attribute to or from another entity."},
                {"effect", "effect", "Acts on another entity, within a range, after a delay, with a chance."},
                {"switch", "map:flag", "Turns sensors on or off."},
                {"phase", "text", "Enters a phase."},
                {"lua", "text", "Runs a Lua handler."},
                {"lua_file", "text", "Runs the Lua handler in this file."},
                {"stop", "value", "Ends the run with this frame."}};
}

Keys pointKeys() {
    return {{"position", "point", "The point, in any of its forms."},
            {"lat", "amount", "Latitude."},
            {"lon", "amount", "Longitude."},
            {"within", "text", "A zone, anywhere in which the point lies."},
            {"from", "point", "Where range and bearing count from."},
            {"range", "amount", "The distance from there."},
            {"bearing", "amount", "The true bearing from there."},
            {"altitude", "amount", "Its altitude."}};
}

std::vector<Section> frameSections() {
    return {
        {"scenario", libraryKeys() + behaviourKeys() +
                         Keys{{"start", "text", "The calendar time of t = 0. Default: the first track sample."},
                              {"step", "amount", "From one frame to the next. Default: 100 ms."},
                              {"duration", "amount", "Default: to the last track sample."},
                              {"seed", "whole", "Picks the random draws. Default: 1."},
                              {"entities", "list:entity-keys", "Those that are there from the start."},
                              {"tracks", "list:track", "Files of recorded positions."},
                              {"events", "list:event", "What happens at set times."},
                              {"measures", "map:expression", "What to chart and report."},
                              {"nodes", "list:node", "Models in other processes that the run waits for."}}},
        {"node",
         {{"name", "text", "The name under which it registers.", true},
          {"late", "one:wait|drop", "What the run does when it is slow or lost. Default: wait."},
          {"timeout", "amount", "The wall time that it has to answer a frame before it is late. Default: 5 s."}}},
        {"library", libraryKeys()},
        {"entity-keys", entityKeys()},
        {"track",
         equipmentKeys() + Keys{{"file", "text", "A file of tracks or routes, relative to the scenario.", true},
                                {"columns", "columns", "The table's own names for its columns."},
                                {"units", "units", "The units of the table's columns."},
                                {"dates", "one:day-first|month-first", "How to read 01/02/2024."},
                                {"time_zone", "text", "Of a table's times that name none. Default: UTC."},
                                {"extra", "list:text", "The only further columns to keep as attributes. Default: all."},
                                {"gaps", "amount", "An entity is gone between samples that lie further apart."}}},
        {"columns",
         {{"id", "text", "Groups the rows."},
          {"name", "text", "Names the entities."},
          {"time", "text", "The time, with or without the date."},
          {"date", "text", "The date, if it stands apart."},
          {"lat", "text", "Latitude."},
          {"lon", "text", "Longitude."},
          {"alt", "text", "Altitude."},
          {"position", "text", "Latitude and longitude in one cell."}}},
        {"units", {{"alt", "text", "A unit of length."}, {"time", "text", "A unit of time, for plain numbers."}}},
        {"zone",
         {{"name", "text", "Its name. With a file, all its areas are then one zone."},
          {"file", "text", "A file whose areas become zones."},
          {"names", "text", "The property of that file that names them."},
          {"circle", "circle", "All within a distance of a point."},
          {"polygon", "list:point", "Corners, joined by geodesics."}}},
        {"overlay",
         {{"file", "text", "Relative to the scenario.", true},
          {"names", "text", "The property that labels its features."}}},
        {"terrain",
         {{"file", "text", "A GeoTIFF, an SRTM .hgt or DTED, relative to the scenario.", true},
          {"unit", "text", "Of its heights. Default: what the file says, or else m."}}},
        {"circle", {{"center", "point", "The middle.", true}, {"radius", "amount", "Over the surface.", true}}},
        {"position", pointKeys()},
        {"waypoint", pointKeys() + Keys{{"speed", "amount", "From the start of the way to this point."},
                                        {"wait", "amount", "How long to stay."},
                                        {"at", "amount", "When to be there, which sets the speed."}}},
        {"random",
         {{"exponential", "any", "MEAN"},
          {"uniform", "list:any", "[LEAST, MOST]"},
          {"normal", "list:any", "[MEAN, DEVIATION]"},
          {"triangular", "list:any", "[LEAST, MODE, MOST]"}}},
        {"contact", {{"contact", "one:nearest|random", "One of the entities that the owner's sensors hold.", true}}},
        {"event", timingKeys(kEventPriority) + Keys{{"at", "amount", "When it first runs. Default: 0."},
                                                    {"entity", "text", "Its owner. Default: world."}}},
        {"action", actionKeys()},
    };
}

std::vector<Section> modelSections() {
    return {
        {"rule",
         {{"when", "one:start|arrived|detected|lost|entered|left|received|served|refused",
           "The signal that sets it off."},
          {"if", "expression", "Only if this holds. Without `when`: in each frame in which it turns true."},
          {"message", "text", "Only for this message."},
          {"zone", "text", "Only for this zone."},
          {"sensor", "text", "Only for this sensor."},
          {"once", "flag", "It runs one time at most."},
          {"name", "text", "For the queue."},
          {"do", "list:action", "The actions.", true}}},
        {"phase", {{"rules", "list:rule", "They hold only in this phase. `start` is its beginning."}}},
        {"sensor",
         {{"name", "text", "Default: sensor."},
          {"range", "amount", "In a straight line.", true},
          {"every", "amount", "From one scan to the next. Default: 1 s."},
          {"probability", "amount", "Of acquiring a target in sight, per scan. Default: 1."},
          {"field_of_view", "amount", "The whole width, in degrees. Default: 360."},
          {"bearing", "amount", "Of the middle of the field, from the entity's heading."},
          {"horizon", "flag", "A smooth earth hides what is below the horizon."},
          {"terrain", "flag", "The scenario's terrain hides what is behind it. Default: true."},
          {"height", "amount", "Of its mast, for the horizon and the terrain. Default: 0."},
          {"target_height", "amount", "How tall its targets are, likewise. Default: 0."},
          {"refraction", "amount", "The earth counts as so many times as large, likewise. Default: 4/3."},
          {"sides", "list:text", "It sees only these."},
          {"domains", "list:one:land|sea|air|fixed", "It sees only these."},
          {"on", "flag", "Default: true."}}},
        {"radio",
         {{"range", "amount", "In a straight line. Default: unlimited."},
          {"delay", "amount", "Default: 0."},
          {"loss", "amount", "The chance that a listener misses a message."}}},
        {"service",
         {{"servers", "whole", "Default: 1."},
          {"time", "amount", "How long one service takes.", true},
          {"capacity", "whole", "How many may wait. Default: unlimited."}}},
        {"resource",
         {{"attribute", "text", "Which one.", true},
          {"change", "amount", "By how much; negative drains."},
          {"per", "text", "A time or a distance. Default: 1 s."},
          {"min", "amount", "Default: 0."},
          {"max", "amount", "Default: unlimited."},
          {"if", "expression", "It flows only while this holds."}}},
        {"send",
         {{"to", "entity", "An entity, or all.", true},
          {"message", "value", "The text.", true},
          {"side", "text", "Only this side hears it."},
          {"data", "map:value", "Fields that the listener reads as data.NAME."}}},
        {"transfer",
         {{"attribute", "text", "Both must have it.", true},
          {"to", "entity", "Who takes."},
          {"from", "entity", "Who gives."},
          {"amount", "amount", "Default: as much as can be."},
          {"range", "amount", "Only if they are this near."}}},
        {"effect",
         {{"target", "entity", "Whom it is aimed at.", true},
          {"range", "amount", "In a straight line, at launch. Default: unlimited."},
          {"delay", "amount", "Default: 0."},
          {"probability", "amount", "Default: 1."},
          {"do", "list:action", "Runs as the target, with the source as `other`.", true}}},
    };
}

std::vector<Section> manoeuvreSections() {
    const Key target{"target", "entity", "The other entity.", true};
    return {
        {"follow", {target, {"range", "amount", "How far behind. Default: 0."}}},
        {"intercept", {target, {"range", "amount", "How far short of it to stop. Default: 0."}}},
        {"formation",
         {target,
          {"range", "amount", "How far from it.", true},
          {"bearing", "amount", "From its direction of travel; 180 is astern.", true}}},
        {"orbit",
         {{"center", "point", "Default: where the entity is."},
          {"radius", "amount", "Over the surface.", true},
          {"direction", "one:clockwise|anticlockwise", "Default: clockwise."}}},
        {"search",
         {{"pattern", "one:square|parallel", "An expanding square, or parallel tracks.", true},
          {"center", "point", "Default: where the entity is."},
          {"spacing", "amount", "Between neighbouring tracks.", true},
          {"width", "amount", "Of the area, across the first leg.", true},
          {"length", "amount", "Of parallel tracks. Default: the width."},
          {"heading", "amount", "Of the first leg. Default: 0."}}},
        {"drift",
         {{"speed", "amount", "Of the wind or current, as it moves this entity.", true},
          {"towards", "amount", "The true direction in which it sets, as a current is given."},
          {"from", "amount", "The true direction from which it blows, as a wind is given."}}},
    };
}

}  // namespace

const Key* Section::find(std::string_view key) const {
    const auto found = std::ranges::find(keys, key, &Key::name);
    return found == keys.end() ? nullptr : &*found;
}

const std::vector<Section>& sections() {
    static const std::vector<Section> all = [] {
        std::vector<Section> joined;
        for (const auto& part : {frameSections(), modelSections(), manoeuvreSections()}) {
            joined.insert(joined.end(), part.begin(), part.end());
        }
        return joined;
    }();
    return all;
}

const Section& section(std::string_view name) {
    const auto found = std::ranges::find(sections(), name, &Section::name);
    if (found == sections().end()) {
        throw std::logic_error("no such section of keys");
    }
    return *found;
}

}  // namespace sandtable
