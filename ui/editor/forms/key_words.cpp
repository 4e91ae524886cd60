#include "ui/editor/forms/key_words.h"

#include <QCoreApplication>
#include <algorithm>
#include <span>

#include "core/editing/grammar.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

struct Caption {
    std::string_view key;  ///< KEY, or SECTION.KEY where it means something else there.
    const char* label;
    const char* tip = nullptr;  ///< Without one, the loader's help is shown.
};

const std::vector<Caption> kKeyCaptions{
    {"scenario.name", QT_TRANSLATE_NOOP("Forms", "Name"), QT_TRANSLATE_NOOP("Forms", "The scenario's title.")},
    {"scenario.start", QT_TRANSLATE_NOOP("Forms", "Start"),
     QT_TRANSLATE_NOOP("Forms", "The calendar time at which the run begins, such as 2026-05-04T06:00:00Z.")},
    {"scenario.attributes", QT_TRANSLATE_NOOP("Forms", "Attributes"),
     QT_TRANSLATE_NOOP("Forms", "The world's own numbers, texts and flags.")},
    {"scenario.rules", QT_TRANSLATE_NOOP("Forms", "Rules"),
     QT_TRANSLATE_NOOP("Forms", "What the world does when something happens to any entity.")},
    {"description", QT_TRANSLATE_NOOP("Forms", "Description"),
     QT_TRANSLATE_NOOP("Forms", "What the scenario is about.")},
    {"duration", QT_TRANSLATE_NOOP("Forms", "Duration"), QT_TRANSLATE_NOOP("Forms", "The run ends after this time.")},
    {"step", QT_TRANSLATE_NOOP("Forms", "Step"), QT_TRANSLATE_NOOP("Forms", "The time from one frame to the next.")},
    {"seed", QT_TRANSLATE_NOOP("Forms", "Seed"),
     QT_TRANSLATE_NOOP("Forms", "The same seed gives the same random draws.")},
    {"format", QT_TRANSLATE_NOOP("Forms", "Format")},
    {"include", QT_TRANSLATE_NOOP("Forms", "Includes")},
    {"parameters", QT_TRANSLATE_NOOP("Forms", "Parameters"),
     QT_TRANSLATE_NOOP("Forms", "Values that any field can use as $NAME.")},
    {"places", QT_TRANSLATE_NOOP("Forms", "Places"), QT_TRANSLATE_NOOP("Forms", "Named positions.")},
    {"types", QT_TRANSLATE_NOOP("Forms", "Types"), QT_TRANSLATE_NOOP("Forms", "Settings that entities share.")},
    {"sensor.terrain", QT_TRANSLATE_NOOP("Forms", "Terrain hides")},
    {"terrain", QT_TRANSLATE_NOOP("Forms", "Terrain")},
    {"basemap", QT_TRANSLATE_NOOP("Forms", "Base map")},
    {"zones", QT_TRANSLATE_NOOP("Forms", "Zones"), QT_TRANSLATE_NOOP("Forms", "Named areas.")},
    {"overlays", QT_TRANSLATE_NOOP("Forms", "Overlays")},
    {"entities", QT_TRANSLATE_NOOP("Forms", "Entities"),
     QT_TRANSLATE_NOOP("Forms", "Those that are there from the start.")},
    {"tracks", QT_TRANSLATE_NOOP("Forms", "Tracks")},
    {"events", QT_TRANSLATE_NOOP("Forms", "Timed events"), QT_TRANSLATE_NOOP("Forms", "What happens at set times.")},
    {"measures", QT_TRANSLATE_NOOP("Forms", "Measures"), QT_TRANSLATE_NOOP("Forms", "What to chart and report.")},
    {"nodes", QT_TRANSLATE_NOOP("Forms", "Nodes"),
     QT_TRANSLATE_NOOP("Forms", "Models in other processes that the run waits for.")},
    {"late", QT_TRANSLATE_NOOP("Forms", "When late"),
     QT_TRANSLATE_NOOP("Forms", "What the run does when the node is slow or lost.")},
    {"timeout", QT_TRANSLATE_NOOP("Forms", "Late after"),
     QT_TRANSLATE_NOOP("Forms", "The wall time that the node has to answer a frame.")},
    {"name", QT_TRANSLATE_NOOP("Forms", "Name"), QT_TRANSLATE_NOOP("Forms", "What it is called.")},
    {"type", QT_TRANSLATE_NOOP("Forms", "Type"),
     QT_TRANSLATE_NOOP("Forms", "It takes every setting that it lacks from this type.")},
    {"send.side", QT_TRANSLATE_NOOP("Forms", "Only side"),
     QT_TRANSLATE_NOOP("Forms", "Only this side hears the message.")},
    {"side", QT_TRANSLATE_NOOP("Forms", "Side"), QT_TRANSLATE_NOOP("Forms", "Such as blue, red or neutral.")},
    {"domain", QT_TRANSLATE_NOOP("Forms", "Domain"),
     QT_TRANSLATE_NOOP("Forms", "Picks its symbol. Sensors can filter by it.")},
    {"waypoint.speed", QT_TRANSLATE_NOOP("Forms", "Speed"),
     QT_TRANSLATE_NOOP("Forms", "The speed on the way to this point.")},
    {"drift.speed", QT_TRANSLATE_NOOP("Forms", "Speed"),
     QT_TRANSLATE_NOOP("Forms", "The speed of the wind or current.")},
    {"speed", QT_TRANSLATE_NOOP("Forms", "Speed"), QT_TRANSLATE_NOOP("Forms", "Such as 12 kn or 50 km/h.")},
    {"search.heading", QT_TRANSLATE_NOOP("Forms", "Heading"),
     QT_TRANSLATE_NOOP("Forms", "The true direction of the first leg.")},
    {"heading", QT_TRANSLATE_NOOP("Forms", "Heading"),
     QT_TRANSLATE_NOOP("Forms", "The true direction that it holds while it has no route.")},
    {"altitude", QT_TRANSLATE_NOOP("Forms", "Altitude"), QT_TRANSLATE_NOOP("Forms", "Such as 300 m or 10000 ft.")},
    {"columns.position", QT_TRANSLATE_NOOP("Forms", "Position")},
    {"position", QT_TRANSLATE_NOOP("Forms", "Position"),
     QT_TRANSLATE_NOOP("Forms",
                       "Latitude and longitude, such as 50.79, -1.11, or the name of a place, zone or entity.")},
    {"within", QT_TRANSLATE_NOOP("Forms", "Within"), QT_TRANSLATE_NOOP("Forms", "Anywhere in this zone, at random.")},
    {"count", QT_TRANSLATE_NOOP("Forms", "Count"),
     QT_TRANSLATE_NOOP("Forms", "Makes so many entities, each with a number after its name.")},
    {"route", QT_TRANSLATE_NOOP("Forms", "Route"), QT_TRANSLATE_NOOP("Forms", "The waypoints that it goes along.")},
    {"loop", QT_TRANSLATE_NOOP("Forms", "Loop"),
     QT_TRANSLATE_NOOP("Forms", "After the last waypoint, it goes on to the first.")},
    {"turn_rate", QT_TRANSLATE_NOOP("Forms", "Turn rate")},
    {"acceleration", QT_TRANSLATE_NOOP("Forms", "Acceleration")},
    {"climb_rate", QT_TRANSLATE_NOOP("Forms", "Climb rate")},
    {"sensors", QT_TRANSLATE_NOOP("Forms", "Sensors"), QT_TRANSLATE_NOOP("Forms", "What it sees with.")},
    {"radio", QT_TRANSLATE_NOOP("Forms", "Radio"), QT_TRANSLATE_NOOP("Forms", "Limits the messages that it sends.")},
    {"service", QT_TRANSLATE_NOOP("Forms", "Service")},
    {"resources", QT_TRANSLATE_NOOP("Forms", "Resources")},
    {"components", QT_TRANSLATE_NOOP("Forms", "Components")},
    {"attributes", QT_TRANSLATE_NOOP("Forms", "Attributes"),
     QT_TRANSLATE_NOOP("Forms", "Its own numbers, texts and flags.")},
    {"rules", QT_TRANSLATE_NOOP("Forms", "Rules"), QT_TRANSLATE_NOOP("Forms", "What it does when something happens.")},
    {"phases", QT_TRANSLATE_NOOP("Forms", "Phases")},
    {"action.phase", QT_TRANSLATE_NOOP("Forms", "Enter a phase")},
    {"phase", QT_TRANSLATE_NOOP("Forms", "First phase")},
    {"follow", QT_TRANSLATE_NOOP("Forms", "Follow"), QT_TRANSLATE_NOOP("Forms", "Stays behind another entity.")},
    {"intercept", QT_TRANSLATE_NOOP("Forms", "Intercept"),
     QT_TRANSLATE_NOOP("Forms", "Meets another entity by the quickest way.")},
    {"formation", QT_TRANSLATE_NOOP("Forms", "Keep formation"),
     QT_TRANSLATE_NOOP("Forms", "Keeps a station on another entity.")},
    {"orbit", QT_TRANSLATE_NOOP("Forms", "Orbit"), QT_TRANSLATE_NOOP("Forms", "Circles a point.")},
    {"search", QT_TRANSLATE_NOOP("Forms", "Search"),
     QT_TRANSLATE_NOOP("Forms", "Sweeps an area in a standard pattern.")},
    {"drift", QT_TRANSLATE_NOOP("Forms", "Drift"), QT_TRANSLATE_NOOP("Forms", "Is carried by a wind or current.")},
    {"waypoint.at", QT_TRANSLATE_NOOP("Forms", "Arrive at"),
     QT_TRANSLATE_NOOP("Forms", "When to be there, which sets the speed.")},
    {"at", QT_TRANSLATE_NOOP("Forms", "At"),
     QT_TRANSLATE_NOOP("Forms", "The time from the start of the run, such as 5 min or 1 h 30 min.")},
    {"wait", QT_TRANSLATE_NOOP("Forms", "Wait"), QT_TRANSLATE_NOOP("Forms", "How long to stay at this point.")},
    {"sensor.every", QT_TRANSLATE_NOOP("Forms", "Scan every"),
     QT_TRANSLATE_NOOP("Forms", "The time from one scan to the next.")},
    {"every", QT_TRANSLATE_NOOP("Forms", "Repeat every"),
     QT_TRANSLATE_NOOP("Forms", "It happens again after this time.")},
    {"times", QT_TRANSLATE_NOOP("Forms", "Times"), QT_TRANSLATE_NOOP("Forms", "It happens at most so often.")},
    {"until", QT_TRANSLATE_NOOP("Forms", "Until"), QT_TRANSLATE_NOOP("Forms", "It does not happen after this time.")},
    {"if", QT_TRANSLATE_NOOP("Forms", "Only if"),
     QT_TRANSLATE_NOOP("Forms", "A condition, such as other.side == \"red\" or self.speed > 12 * kn.")},
    {"do", QT_TRANSLATE_NOOP("Forms", "Actions"), QT_TRANSLATE_NOOP("Forms", "What is done.")},
    {"group", QT_TRANSLATE_NOOP("Forms", "Group")},
    {"priority", QT_TRANSLATE_NOOP("Forms", "Priority")},
    {"event.entity", QT_TRANSLATE_NOOP("Forms", "Entity"), QT_TRANSLATE_NOOP("Forms", "Whose event it is.")},
    {"entity", QT_TRANSLATE_NOOP("Forms", "Entity"), QT_TRANSLATE_NOOP("Forms", "Whom the action is for.")},
    {"when", QT_TRANSLATE_NOOP("Forms", "When"), QT_TRANSLATE_NOOP("Forms", "What sets the rule off.")},
    {"rule.message", QT_TRANSLATE_NOOP("Forms", "Message"), QT_TRANSLATE_NOOP("Forms", "Only for this message.")},
    {"message", QT_TRANSLATE_NOOP("Forms", "Message"), QT_TRANSLATE_NOOP("Forms", "The text that is sent.")},
    {"zone", QT_TRANSLATE_NOOP("Forms", "Zone"), QT_TRANSLATE_NOOP("Forms", "Only for this zone.")},
    {"sensor", QT_TRANSLATE_NOOP("Forms", "Sensor"), QT_TRANSLATE_NOOP("Forms", "Only for this sensor.")},
    {"once", QT_TRANSLATE_NOOP("Forms", "Only once"), QT_TRANSLATE_NOOP("Forms", "The rule runs one time at most.")},
    {"note", QT_TRANSLATE_NOOP("Forms", "Log a note"), QT_TRANSLATE_NOOP("Forms", "Writes a line in the log.")},
    {"set", QT_TRANSLATE_NOOP("Forms", "Set values"),
     QT_TRANSLATE_NOOP("Forms", "Changes speed, heading, altitude or attributes.")},
    {"add", QT_TRANSLATE_NOOP("Forms", "Add to values"),
     QT_TRANSLATE_NOOP("Forms", "Adds to speed, heading, altitude or attributes.")},
    {"go", QT_TRANSLATE_NOOP("Forms", "Go to"),
     QT_TRANSLATE_NOOP("Forms", "Replaces the route by a position, place, zone or entity.")},
    {"send", QT_TRANSLATE_NOOP("Forms", "Send a message"),
     QT_TRANSLATE_NOOP("Forms", "Sends a message to one entity or to all.")},
    {"stop", QT_TRANSLATE_NOOP("Forms", "End the run"),
     QT_TRANSLATE_NOOP("Forms", "Ends the run, and gives this reason.")},
    {"spawn", QT_TRANSLATE_NOOP("Forms", "Create an entity"),
     QT_TRANSLATE_NOOP("Forms", "Brings a new entity into the run.")},
    {"remove", QT_TRANSLATE_NOOP("Forms", "Remove"), QT_TRANSLATE_NOOP("Forms", "Takes an entity out of the run.")},
    {"after", QT_TRANSLATE_NOOP("Forms", "After a time"),
     QT_TRANSLATE_NOOP("Forms", "Starts a timer, which has its own actions.")},
    {"cancel", QT_TRANSLATE_NOOP("Forms", "Cancel events")},
    {"action.delay", QT_TRANSLATE_NOOP("Forms", "Postpone events")},
    {"retime", QT_TRANSLATE_NOOP("Forms", "Re-time events")},
    {"request", QT_TRANSLATE_NOOP("Forms", "Ask for service")},
    {"transfer", QT_TRANSLATE_NOOP("Forms", "Transfer")},
    {"effect", QT_TRANSLATE_NOOP("Forms", "Aim an effect")},
    {"switch", QT_TRANSLATE_NOOP("Forms", "Switch sensors")},
    {"lua", QT_TRANSLATE_NOOP("Forms", "Run Lua")},
    {"lua_file", QT_TRANSLATE_NOOP("Forms", "Run a Lua file")},
    {"sensor.range", QT_TRANSLATE_NOOP("Forms", "Range"),
     QT_TRANSLATE_NOOP("Forms", "How far it sees, such as 5 km or 12 nmi.")},
    {"range", QT_TRANSLATE_NOOP("Forms", "Range")},
    {"sensor.probability", QT_TRANSLATE_NOOP("Forms", "Probability"),
     QT_TRANSLATE_NOOP("Forms", "The chance of detecting a target in each scan, such as 0.8 or 80 %.")},
    {"probability", QT_TRANSLATE_NOOP("Forms", "Probability")},
    {"field_of_view", QT_TRANSLATE_NOOP("Forms", "Field of view"),
     QT_TRANSLATE_NOOP("Forms", "The whole width of what it sees.")},
    {"bearing", QT_TRANSLATE_NOOP("Forms", "Bearing")},
    {"horizon", QT_TRANSLATE_NOOP("Forms", "Horizon hides")},
    {"height", QT_TRANSLATE_NOOP("Forms", "Mast height")},
    {"target_height", QT_TRANSLATE_NOOP("Forms", "Target height")},
    {"refraction", QT_TRANSLATE_NOOP("Forms", "Refraction")},
    {"sides", QT_TRANSLATE_NOOP("Forms", "Sees sides"),
     QT_TRANSLATE_NOOP("Forms", "It sees only these sides, with commas between them.")},
    {"domains", QT_TRANSLATE_NOOP("Forms", "Sees domains")},
    {"on", QT_TRANSLATE_NOOP("Forms", "On")},
    {"delay", QT_TRANSLATE_NOOP("Forms", "Delay")},
    {"loss", QT_TRANSLATE_NOOP("Forms", "Loss")},
    {"servers", QT_TRANSLATE_NOOP("Forms", "Servers")},
    {"time", QT_TRANSLATE_NOOP("Forms", "Time")},
    {"capacity", QT_TRANSLATE_NOOP("Forms", "Capacity")},
    {"attribute", QT_TRANSLATE_NOOP("Forms", "Attribute")},
    {"change", QT_TRANSLATE_NOOP("Forms", "Change")},
    {"per", QT_TRANSLATE_NOOP("Forms", "Per")},
    {"min", QT_TRANSLATE_NOOP("Forms", "Least")},
    {"max", QT_TRANSLATE_NOOP("Forms", "Most")},
    {"to", QT_TRANSLATE_NOOP("Forms", "To"), QT_TRANSLATE_NOOP("Forms", "Who receives it.")},
    {"from", QT_TRANSLATE_NOOP("Forms", "From")},
    {"data", QT_TRANSLATE_NOOP("Forms", "Data")},
    {"amount", QT_TRANSLATE_NOOP("Forms", "Amount")},
    {"target", QT_TRANSLATE_NOOP("Forms", "Target"), QT_TRANSLATE_NOOP("Forms", "The other entity.")},
    {"circle", QT_TRANSLATE_NOOP("Forms", "Circle")},
    {"polygon", QT_TRANSLATE_NOOP("Forms", "Corners")},
    {"center", QT_TRANSLATE_NOOP("Forms", "Centre")},
    {"radius", QT_TRANSLATE_NOOP("Forms", "Radius"), QT_TRANSLATE_NOOP("Forms", "Such as 500 m or 2 km.")},
    {"direction", QT_TRANSLATE_NOOP("Forms", "Direction")},
    {"pattern", QT_TRANSLATE_NOOP("Forms", "Pattern")},
    {"spacing", QT_TRANSLATE_NOOP("Forms", "Spacing")},
    {"width", QT_TRANSLATE_NOOP("Forms", "Width")},
    {"length", QT_TRANSLATE_NOOP("Forms", "Length")},
    {"towards", QT_TRANSLATE_NOOP("Forms", "Towards")},
    {"lat", QT_TRANSLATE_NOOP("Forms", "Latitude")},
    {"lon", QT_TRANSLATE_NOOP("Forms", "Longitude")},
    {"alt", QT_TRANSLATE_NOOP("Forms", "Altitude")},
    {"file", QT_TRANSLATE_NOOP("Forms", "File"), QT_TRANSLATE_NOOP("Forms", "Its name, from the scenario's folder.")},
    {"names", QT_TRANSLATE_NOOP("Forms", "Names")},
    {"columns", QT_TRANSLATE_NOOP("Forms", "Columns")},
    {"units", QT_TRANSLATE_NOOP("Forms", "Units")},
    {"unit", QT_TRANSLATE_NOOP("Forms", "Unit")},
    {"dates", QT_TRANSLATE_NOOP("Forms", "Dates")},
    {"date", QT_TRANSLATE_NOOP("Forms", "Date")},
    {"time_zone", QT_TRANSLATE_NOOP("Forms", "Time zone")},
    {"extra", QT_TRANSLATE_NOOP("Forms", "Extra columns")},
    {"gaps", QT_TRANSLATE_NOOP("Forms", "Gaps")},
    {"id", QT_TRANSLATE_NOOP("Forms", "Identifier")},
};

const std::vector<Caption> kWordCaptions{
    {"start", QT_TRANSLATE_NOOP("Forms", "It starts")},
    {"arrived", QT_TRANSLATE_NOOP("Forms", "It arrives")},
    {"detected", QT_TRANSLATE_NOOP("Forms", "It detects something")},
    {"lost", QT_TRANSLATE_NOOP("Forms", "It loses a contact")},
    {"entered", QT_TRANSLATE_NOOP("Forms", "It enters a zone")},
    {"left", QT_TRANSLATE_NOOP("Forms", "It leaves a zone")},
    {"received", QT_TRANSLATE_NOOP("Forms", "It gets a message")},
    {"served", QT_TRANSLATE_NOOP("Forms", "It has been served")},
    {"refused", QT_TRANSLATE_NOOP("Forms", "It is turned away")},
    {"land", QT_TRANSLATE_NOOP("Forms", "Land")},
    {"sea", QT_TRANSLATE_NOOP("Forms", "Sea")},
    {"air", QT_TRANSLATE_NOOP("Forms", "Air")},
    {"fixed", QT_TRANSLATE_NOOP("Forms", "Fixed")},
    {"clockwise", QT_TRANSLATE_NOOP("Forms", "Clockwise")},
    {"anticlockwise", QT_TRANSLATE_NOOP("Forms", "Anticlockwise")},
    {"square", QT_TRANSLATE_NOOP("Forms", "Expanding square")},
    {"parallel", QT_TRANSLATE_NOOP("Forms", "Parallel tracks")},
    {"day-first", QT_TRANSLATE_NOOP("Forms", "Day first")},
    {"month-first", QT_TRANSLATE_NOOP("Forms", "Month first")},
    {"wait", QT_TRANSLATE_NOOP("Forms", "Wait for it")},
    {"drop", QT_TRANSLATE_NOOP("Forms", "Drop it")},
    {"node", QT_TRANSLATE_NOOP("Forms", "Node")},
    {"scenario", QT_TRANSLATE_NOOP("Forms", "Scenario")},
    {"entity-keys", QT_TRANSLATE_NOOP("Forms", "Entity")},
    {"type", QT_TRANSLATE_NOOP("Forms", "Type")},
    {"place", QT_TRANSLATE_NOOP("Forms", "Place")},
    {"zone", QT_TRANSLATE_NOOP("Forms", "Zone")},
    {"track", QT_TRANSLATE_NOOP("Forms", "Track")},
    {"overlay", QT_TRANSLATE_NOOP("Forms", "Overlay")},
    {"event", QT_TRANSLATE_NOOP("Forms", "Timed event")},
    {"rule", QT_TRANSLATE_NOOP("Forms", "Rule")},
    {"sensor", QT_TRANSLATE_NOOP("Forms", "Sensor")},
    {"resource", QT_TRANSLATE_NOOP("Forms", "Resource")},
    {"action", QT_TRANSLATE_NOOP("Forms", "Action")},
    {"waypoint", QT_TRANSLATE_NOOP("Forms", "Waypoint")},
    {"position", QT_TRANSLATE_NOOP("Forms", "Corner")},
};

const Caption* captionAmong(std::span<const Caption> captions, std::string_view key) {
    const auto found = std::ranges::find(captions, key, &Caption::key);
    return found == captions.end() ? nullptr : &*found;
}

const Caption* captionAt(const Path& path) {
    const std::string& key = path.back().key;
    const std::string holder = path.size() > 1 ? path[path.size() - 2].key : "";
    const bool motion =
        (holder == "set" || holder == "add") && (key == "speed" || key == "heading" || key == "altitude");
    if (!motion && !keyAt(path)) {
        return nullptr;
    }
    const Caption* special = captionAmong(kKeyCaptions, std::string(sectionAt(path.parent())) + "." + key);
    return special ? special : captionAmong(kKeyCaptions, key);
}

}  // namespace

std::string_view sectionAt(const Path& holder) {
    const Section* keys = sectionFor(shapeAt(holder));
    return keys ? keys->name : std::string_view();
}

QString keyLabel(const Path& path) {
    const Caption* caption = captionAt(path);
    return caption ? QCoreApplication::translate("Forms", caption->label) : qText(path.back().key);
}

QString keyTip(const Path& path) {
    if (const Caption* caption = captionAt(path); caption && caption->tip) {
        return QCoreApplication::translate("Forms", caption->tip);
    }
    const Key* key = keyAt(path);
    return key ? qText(key->help) : keyLabel(path);
}

QString wordLabel(std::string_view word) {
    const Caption* caption = captionAmong(kWordCaptions, word);
    return caption ? QCoreApplication::translate("Forms", caption->label) : qText(word);
}

}  // namespace sandtable
