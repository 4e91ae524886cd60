#include "ui/window/action_tips.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>
#include <QRegularExpression>
#include <algorithm>

#include "ui/style/text.h"

namespace sandtable {
namespace {

struct Purpose {
    const char* action;
    const char* words;
};

constexpr const char* kTippedProperty = "tipped";

constexpr std::initializer_list<Purpose> kPurposes{
    {"open", QT_TRANSLATE_NOOP("Tips", "Play a scenario, a file of tracks or a recording")},
    {"import", QT_TRANSLATE_NOOP("Tips", "Say how a file of tracks is to be read, and play it")},
    {"reload", QT_TRANSLATE_NOOP("Tips", "Read the file again, and run it from the start")},
    {"cancel-load", QT_TRANSLATE_NOOP("Tips", "Stop reading the file, and keep what is open")},
    {"save-recording", QT_TRANSLATE_NOOP("Tips", "Keep the run, its branches and its bookmarks in one file")},
    {"export",
     QT_TRANSLATE_NOOP("Tips", "Write the run for other programs, such as Tacview, Google Earth or a spreadsheet")},
    {"screenshot", QT_TRANSLATE_NOOP("Tips", "Save the window, the map or a chart as PNG, SVG or PDF")},
    {"film", QT_TRANSLATE_NOOP("Tips", "Film the map as MP4 or as numbered pictures")},
    {"cancel-film", QT_TRANSLATE_NOOP("Tips", "Stop filming, and keep no file")},
    {"save-window", QT_TRANSLATE_NOOP("Tips", "Save a picture of the window as it is now")},
    {"save-map", QT_TRANSLATE_NOOP("Tips", "Save a picture of the map as it is now")},
    {"copy-window", QT_TRANSLATE_NOOP("Tips", "Put a picture of the window on the clipboard")},
    {"copy-map", QT_TRANSLATE_NOOP("Tips", "Put a picture of the map on the clipboard")},
    {"quit", QT_TRANSLATE_NOOP("Tips", "Close Sandtable. It asks first about unsaved work")},
    {"play", QT_TRANSLATE_NOOP("Tips", "Start or stop the scenario's clock")},
    {"reverse", QT_TRANSLATE_NOOP("Tips", "Let time run backwards at the chosen speed")},
    {"step", QT_TRANSLATE_NOOP("Tips", "Go on by one step of the scenario")},
    {"step-back", QT_TRANSLATE_NOOP("Tips", "Go back by one step of the scenario")},
    {"step-event", QT_TRANSLATE_NOOP("Tips", "Run only the next event of the queue")},
    {"restart", QT_TRANSLATE_NOOP("Tips", "Go back to the start of the run")},
    {"run-until", QT_TRANSLATE_NOOP("Tips", "Play, and pause at a time that you give")},
    {"run-until-event", QT_TRANSLATE_NOOP("Tips", "Play, and pause at the event that is picked in the queue")},
    {"break-on-entity", QT_TRANSLATE_NOOP("Tips", "Pause whenever something is logged about the selected entity")},
    {"breakpoints", QT_TRANSLATE_NOOP("Tips", "Choose what pauses the run")},
    {"faster", QT_TRANSLATE_NOOP("Tips", "Play at the next higher speed")},
    {"slower", QT_TRANSLATE_NOOP("Tips", "Play at the next lower speed")},
    {"real-time", QT_TRANSLATE_NOOP("Tips", "Play one second of the scenario each second")},
    {"max", QT_TRANSLATE_NOOP("Tips", "Play as fast as this computer can")},
    {"go-to", QT_TRANSLATE_NOOP("Tips", "Jump to a time that you give")},
    {"focus-timeline", QT_TRANSLATE_NOOP("Tips", "Give the arrow keys to the timeline")},
    {"previous-mark", QT_TRANSLATE_NOOP("Tips", "Jump back to a note, a command or a bookmark")},
    {"next-mark", QT_TRANSLATE_NOOP("Tips", "Jump ahead to a note, a command or a bookmark")},
    {"bookmark", QT_TRANSLATE_NOOP("Tips", "Name the present time, to come back to it")},
    {"rename-bookmark", QT_TRANSLATE_NOOP("Tips", "Give the bookmark at the present time another name")},
    {"remove-bookmark", QT_TRANSLATE_NOOP("Tips", "Take away the bookmark at the present time")},
    {"cancel-seek", QT_TRANSLATE_NOOP("Tips", "Stop where the seek has got to")},
    {"undo", QT_TRANSLATE_NOOP("Tips", "Take back your latest command")},
    {"redo", QT_TRANSLATE_NOOP("Tips", "Give the command that was taken back again")},
    {"why", QT_TRANSLATE_NOOP("Tips", "Trace the causes of the picked line of the log, or of the picked event")},
    {"set", QT_TRANSLATE_NOOP("Tips", "Change an attribute of the selected entity or of the world")},
    {"go", QT_TRANSLATE_NOOP("Tips", "Click where the selected entity is to go")},
    {"go-typed", QT_TRANSLATE_NOOP("Tips", "Type where the selected entity is to go")},
    {"send", QT_TRANSLATE_NOOP("Tips", "Send a message to an entity")},
    {"act", QT_TRANSLATE_NOOP("Tips", "Type actions as a scenario file has them")},
    {"remove", QT_TRANSLATE_NOOP("Tips", "Take the selected entity out of the run")},
    {"spawn", QT_TRANSLATE_NOOP("Tips", "Bring a new entity into the run at the present time")},
    {"abort", QT_TRANSLATE_NOOP("Tips", "Take the picked event out of the queue")},
    {"disable", QT_TRANSLATE_NOOP("Tips", "Switch the picked event off, or on again")},
    {"retime", QT_TRANSLATE_NOOP("Tips", "Move the picked event to another time")},
    {"compare", QT_TRANSLATE_NOOP("Tips", "Show another branch as ghosts, and find where the two first differ")},
    {"rename-branch", QT_TRANSLATE_NOOP("Tips", "Give the branch shown another name")},
    {"remove-branch", QT_TRANSLATE_NOOP("Tips", "Delete the branch shown, with its commands")},
    {"zoom-in", QT_TRANSLATE_NOOP("Tips", "Show half as much ground across")},
    {"zoom-out", QT_TRANSLATE_NOOP("Tips", "Show twice as much ground across")},
    {"fit", QT_TRANSLATE_NOOP("Tips", "Show all entities, routes and zones")},
    {"centre", QT_TRANSLATE_NOOP("Tips", "Move the map to the selected entity")},
    {"follow", QT_TRANSLATE_NOOP("Tips", "Keep the selected entity in the middle of the map")},
    {"deselect", QT_TRANSLATE_NOOP("Tips", "Clear the selection, so that the inspector shows the world")},
    {"pick-basemap", QT_TRANSLATE_NOOP("Tips", "Draw a GeoTIFF or MBTiles file under every scenario")},
    {"remove-basemap", QT_TRANSLATE_NOOP("Tips", "Stop drawing your own base map. The file stays on disk")},
    {"tile-server", QT_TRANSLATE_NOOP("Tips", "Fetch a base map from a server that you name")},
    {"layer-legend", QT_TRANSLATE_NOOP("Tips", "Name the map's sides, symbols, lines and zones")},
    {"layer-labels", QT_TRANSLATE_NOOP("Tips", "The entities' names")},
    {"layer-routes", QT_TRANSLATE_NOOP("Tips", "The way ahead of each entity, with its waypoints")},
    {"layer-trails", QT_TRANSLATE_NOOP("Tips", "Where each entity has been")},
    {"layer-rings", QT_TRANSLATE_NOOP("Tips", "How far each sensor reaches")},
    {"layer-contacts", QT_TRANSLATE_NOOP("Tips", "A line from each sensor to what it holds")},
    {"layer-flights", QT_TRANSLATE_NOOP("Tips", "Radio messages and effects on their way")},
    {"layer-zones", QT_TRANSLATE_NOOP("Tips", "The scenario's zones")},
    {"layer-overlays", QT_TRANSLATE_NOOP("Tips", "Areas, lines and points that are only drawn")},
    {"layer-towns", QT_TRANSLATE_NOOP("Tips", "Towns and their names")},
    {"layer-graticule", QT_TRANSLATE_NOOP("Tips", "Lines of latitude and longitude")},
    {"layer-relief", QT_TRANSLATE_NOOP("Tips", "The hills of the scenario's terrain")},
    {"layer-basemaps", QT_TRANSLATE_NOOP("Tips", "The scenario's base map, and your own")},
    {"layer-fade", QT_TRANSLATE_NOOP("Tips", "Tone the base maps down, so that the entities stand out")},
    {"all-layers", QT_TRANSLATE_NOOP("Tips", "Show everything that the map can draw")},
    {"theme-system", QT_TRANSLATE_NOOP("Tips", "Light or dark, as the desktop is")},
    {"theme-light", QT_TRANSLATE_NOOP("Tips", "Dark text on a light ground")},
    {"theme-dark", QT_TRANSLATE_NOOP("Tips", "Light text on a dark ground")},
    {"language-system", QT_TRANSLATE_NOOP("Tips", "The desktop's language, or else English")},
    {"next-panel", QT_TRANSLATE_NOOP("Tips", "Give the keys to the next part of the window")},
    {"previous-panel", QT_TRANSLATE_NOOP("Tips", "Give the keys to the previous part of the window")},
    {"reset-layout", QT_TRANSLATE_NOOP("Tips", "Put every panel back in its first place")},
    {"keys", QT_TRANSLATE_NOOP("Tips", "List all keyboard shortcuts")},
    {"about", QT_TRANSLATE_NOOP("Tips", "The version and the credits")},
};

QString tipOf(const QAction& action) {
    const auto* const known =
        std::ranges::find_if(kPurposes, [&](const Purpose& each) { return action.objectName() == each.action; });
    const QString purpose = !action.whatsThis().isEmpty() || known == kPurposes.end()
                                ? action.whatsThis()
                                : QCoreApplication::translate("Tips", known->words);
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    QString tip = actionWords(action.text()) + (keys.isEmpty() ? keys : " (" + keys + ")");
    if (!purpose.isEmpty()) {
        tip += '\n' + purpose;
    }
    return tip.contains('<') ? plainTip(tip) : tip;  // The text may quote a user's words.
}

}  // namespace

QString actionWords(const QString& text) {
    static const QRegularExpression marks(R"(\(&[^&]\)|&(.)|…$)");
    return QString(text).replace(marks, "\\1").trimmed();
}

void giveTip(QAction& action) {
    const auto write = [&action] { action.setToolTip(tipOf(action)); };
    write();
    // For a button's words Qt drops only the "&" of "打开(&O)".
    if (action.text().contains("(&") && action.iconText() == QAction(action.text()).iconText()) {
        action.setIconText(actionWords(action.text()));
    }
    if (!action.property(kTippedProperty).toBool()) {
        action.setProperty(kTippedProperty, true);
        QObject::connect(&action, &QAction::changed, &action, [&action, write, last = action.toolTip()]() mutable {
            // A tip that its owner has set since stays.
            if (action.toolTip() == last) {
                last = tipOf(action);
                write();
            }
        });
    }
}

void giveTips(const QWidget& menu) {
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            giveTips(*action->menu());
        } else if (!action->isSeparator() && action->toolTip() == QAction(action->text()).toolTip()) {
            giveTip(*action);
        }
    }
}

}  // namespace sandtable
