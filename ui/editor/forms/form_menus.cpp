#include "ui/editor/forms/form_menus.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/editing/author.h"
#include "core/editing/grammar.h"
#include "core/editing/wording.h"
#include "core/scenario/component_kinds.h"
#include "ui/editor/forms/key_words.h"
#include "ui/editor/forms/starters.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

/// So many of the verbs stand in the menu itself.
constexpr std::size_t kCommonVerbs = 9;

FormCommand dressed(FormCommand command, std::string name, QString text, QString tip, QString icon = {}) {
    command.name = std::move(name);
    command.text = std::move(text);
    command.tip = std::move(tip);
    command.icon = std::move(icon);
    return command;
}

FormCommand submenu(std::string name, const QString& text, std::vector<FormCommand> entries) {
    return {
        .name = std::move(name), .text = text, .tip = text, .menu = [entries = std::move(entries)] { return entries; }};
}

/// Whether the key would be a fault where it stands, whatever its value.
bool isOutOfPlace(const FormSubject& subject, const Path& path) {
    const std::string_view holder = sectionAt(path.parent());
    const std::string& key = path.back().key;
    const auto has = [&](std::string_view other) { return subject.node(path.parent() / other) != nullptr; };
    if (holder == "rule" && (key == "sensor" || key == "zone" || key == "message")) {
        return key != filterOfSignal(subject.text(path.parent() / "when"));
    }
    if (holder == "action") {
        return std::ranges::count(actionVerbs(), key) > 0 ||
               !(key == "if" || key == "entity" || (key == "loop" ? has("go") : has("after")) ||
                 (key == "priority" && has("request")));
    }
    if (holder == "waypoint" || holder == "position") {
        return key == "lat" || key == "lon" || key == "from" || key == "position";
    }
    return key == "polygon" || (key == "components" && componentKinds().empty()) ||
           (key == "name" && path.parent() == subject.base());
}

std::vector<FormCommand> absentComponents(const SubjectPtr& subject, const Path& map) {
    std::vector<FormCommand> commands;
    for (const std::string& kind : componentKinds()) {
        if (!subject->node(map / kind)) {
            FormCommand command;
            command.change = [subject, path = map / kind](Draft& draft) {
                subject->write(draft, path, "{}");
                return path;
            };
            commands.push_back(dressed(command, kind, qText(kind), qText(kind)));
        }
    }
    return commands;
}

}  // namespace

PartSort partSortAt(const FormSubject& subject, const Path& path) {
    const std::string_view shape = shapeAt(path);
    const Node* value = subject.node(path);
    const bool brief = subject.writtenAt(path) != path;
    if (brief || (value && value->isScalar() && value->text.starts_with('$'))) {
        return PartSort::Field;
    }
    if (shape.starts_with("map:")) {
        return PartSort::Entries;
    }
    if (shape.starts_with("list:")) {
        return sectionFor(shape) ? PartSort::List : PartSort::Field;
    }
    if (shape == "point") {
        return value && value->isMap() ? PartSort::Group : PartSort::Field;
    }
    return sectionFor(shape) && shape != "entity" && shape != "amount" && shape != "value" ? PartSort::Group
                                                                                           : PartSort::Field;
}

FormCommand FormMenus::appending(const Path& list, const std::optional<std::string>& yaml) const {
    FormCommand command;
    if (yaml) {
        command.change = [subject = subject_, list, yaml](Draft& draft) { return subject->append(draft, list, *yaml); };
    }
    return command;
}

FormCommand FormMenus::addSensor() const {
    const bool carries =
        subject_->piece() && !subject_->actsAsWorld(subject_->base()) && !subject_->is(Piece::Kind::Event);
    return dressed(
        appending(subject_->base() / "sensors", carries ? std::optional(starterSensor(*subject_)) : std::nullopt),
        "sensors:add", QCoreApplication::translate("Forms", "Add a sensor"),
        QCoreApplication::translate("Forms", "Add a sensor, with which it detects others."), "add");
}

FormCommand FormMenus::addEvent() const {
    FormCommand command;
    command.change = [subject = subject_, present = present_](Draft& draft) {
        const Piece* piece = subject->piece();
        const std::string owner = !piece                               ? ""
                                  : piece->kind != Piece::Kind::Entity ? piece->owner
                                  : piece->count                       ? piece->name + "-1"
                                                                       : piece->name;
        return draft.append(Path("events"), starterEvent(owner, present()));
    };
    return dressed(command, "events:add", QCoreApplication::translate("Forms", "Add a timed event"),
                   QCoreApplication::translate("Forms", "Add an event at the present time."), "add");
}

FormCommand FormMenus::addRule() const {
    const bool own = !subject_->is(Piece::Kind::Event) && !subject_->actsAsWorld(subject_->base());
    return dressed(appending((own ? subject_->base() : Path()) / "rules", starterRule(*subject_)), "rules:add",
                   QCoreApplication::translate("Forms", "Add a rule"),
                   QCoreApplication::translate("Forms", "Add a rule: when something happens, do something."), "add");
}

std::vector<FormCommand> FormMenus::verbs(const Path& list, const std::optional<Path>& replaced) const {
    std::vector<FormCommand> all;
    for (const std::string& verb : actionVerbs()) {
        std::optional<std::string> yaml = starterAction(*subject_, list, verb);
        FormCommand command = appending(list, yaml);
        if (yaml && replaced) {
            if (const Node* condition = subject_->node(*replaced / "if")) {
                yaml->insert(yaml->size() - 1, ", if: " + flowText(*condition));
            }
            command.change = [subject = subject_, path = *replaced, yaml](Draft& draft) {
                subject->write(draft, path, *yaml);
                return path;
            };
        } else if (verb == "lua_file" && !replaced) {
            command.ask = list / subject_->items(list).size() / verb;
        }
        all.push_back(dressed(command, verb, keyLabel(list / 0 / verb), keyTip(list / 0 / verb)));
    }
    FormCommand rest =
        submenu("others", QCoreApplication::translate("Forms", "Others"), {all.begin() + kCommonVerbs, all.end()});
    rest.apart = true;
    all.resize(kCommonVerbs);
    all.push_back(std::move(rest));
    return all;
}

std::vector<FormCommand> FormMenus::entryNames(const Path& map) const {
    const std::string& verb = map.back().key;
    const FormSubject actor = subject_->actorAt(map);
    std::vector<std::string> names = verb == "switch"                 ? actor.sensorNames()
                                     : verb == "set" || verb == "add" ? actor.keys(actor.base() / "attributes")
                                                                      : subject_->timerNames();
    if ((verb == "set" || verb == "add") && !subject_->actsAsWorld(map)) {
        names.insert(names.begin(), {"speed", "heading", "altitude"});
    }
    std::vector<FormCommand> commands;
    for (const std::string& name : names) {
        if (!subject_->node(map / name)) {
            commands.push_back(dressed({.ask = map / name}, name, keyLabel(map / name), keyTip(map / name)));
        }
    }
    return commands;
}

FormCommand FormMenus::addTo(const Path& holder) const {
    const std::string_view shape = shapeAt(holder);
    FormCommand command;
    if (shape == "list:event") {
        return addEvent();
    }
    if (holder == subject_->base() / "sensors" || holder == subject_->base() / "rules") {
        return shape == "list:sensor" ? addSensor() : addRule();
    }
    if (shape == "list:action") {
        command.menu = [menus = *this, holder] { return menus.verbs(holder, {}); };
    } else if (shape == "list:track" || shape == "list:overlay") {
        command.ask = holder / subject_->items(holder).size() / "file";
    } else if (shape.starts_with("list:")) {
        command = appending(holder, starterPart(*subject_, holder));
    } else if (shape == "map:any" && holder.back().key == "components") {
        if (std::vector<FormCommand> kinds = absentComponents(subject_, holder); !kinds.empty()) {
            command.menu = [kinds = std::move(kinds)] { return kinds; };
        }
    } else {
        command.change = [subject = subject_, holder](Draft& draft) {
            const Path path = holder / starterName(*subject, holder);
            subject->write(draft, path, starterPart(*subject, holder).value_or("0"));
            return path;
        };
    }
    const QString text = shape == "list:action"
                             ? QCoreApplication::translate("Forms", "Add an action")
                             : QCoreApplication::translate("Forms", "Add to “%1”").arg(keyLabel(holder));
    return dressed(command, subject_->id(holder) + ":add", text, text, "add");
}

FormCommand FormMenus::remove(const Path& path, const QString& what) const {
    FormCommand command;
    command.change = [subject = subject_, path](Draft& draft) {
        const Piece* piece = subject->layout().pieceAt(path);
        const Corner* corner = subject->layout().cornerAt(path);
        if ((piece && piece->path == path) || (corner && corner->path == path && !path.back().isKey())) {
            erase(draft, subject->layout(), {path});
        } else {
            subject->remove(draft, path);
        }
        return Path();
    };
    const QString text = QCoreApplication::translate("Forms", "Remove “%1”").arg(what);
    return dressed(command, subject_->id(path) + ":remove", text, text, "close");
}

FormCommand FormMenus::addKey(const Path& path) const {
    const PartSort sort = partSortAt(*subject_, path);
    FormCommand command;
    if (sort == PartSort::List || sort == PartSort::Entries) {
        command = addTo(path);
    } else if (sort == PartSort::Field || shapeAt(path) == "terrain") {
        command.ask = sort == PartSort::Field ? path : path / "file";
    } else if (const std::optional<std::string> yaml = starterPart(*subject_, path)) {
        command.change = [subject = subject_, path, yaml](Draft& draft) {
            subject->write(draft, path, *yaml);
            return path;
        };
    }
    return dressed(command, path.back().key, keyLabel(path), keyTip(path));
}

std::vector<FormCommand> FormMenus::otherKeys(const Path& holder, const std::vector<std::string>& shown) const {
    std::vector<FormCommand> fields;
    std::vector<FormCommand> parts;
    const Section* keys = sectionFor(shapeAt(holder));
    for (std::size_t index = 0; keys && index < keys->keys.size(); ++index) {
        const Path path = holder / keys->keys[index].name;
        if (std::ranges::count(shown, path.back().key) == 0 && !isOutOfPlace(*subject_, path)) {
            (partSortAt(*subject_, path) == PartSort::Field ? fields : parts).push_back(addKey(path));
        }
    }
    if (!parts.empty()) {
        parts.front().apart = true;
    }
    fields.insert(fields.end(), parts.begin(), parts.end());
    return fields;
}

FormCommand FormMenus::more(const Path& holder, std::vector<std::string> shown) const {
    FormCommand command;
    command.menu = [menus = *this, holder, shown = std::move(shown)] { return menus.otherKeys(holder, shown); };
    return dressed(command, subject_->id(holder) + ":more", QCoreApplication::translate("Forms", "More settings"),
                   QCoreApplication::translate("Forms", "Add another setting."), "more");
}

FormCommand FormMenus::moreOfAction(const Path& action, std::vector<std::string> shown) const {
    FormCommand command = more(action, {});
    command.tip = QCoreApplication::translate("Forms", "Add a setting to this action, or change what it does.");
    command.menu = [menus = *this, action, shown = std::move(shown)] {
        const FormSubject& subject = *menus.subject_;
        std::vector<FormCommand> entries;
        const std::vector<std::string> keys = subject.keys(action);
        const auto verb = std::ranges::find_first_of(keys, actionVerbs());
        const Path path = action / (verb == keys.end() ? "note" : *verb);
        if (path.back().key == "go") {
            entries.push_back(dressed(menus.addTo(path), "waypoint",
                                      QCoreApplication::translate("Forms", "Another waypoint"), keyTip(path)));
        } else if (partSortAt(subject, path) == PartSort::Entries) {
            entries = menus.entryNames(path);
        } else if (partSortAt(subject, path) == PartSort::Group) {
            entries = menus.otherKeys(path, subject.keys(path));
        }
        std::vector<FormCommand> beside = menus.otherKeys(action, shown);
        beside.push_back(
            submenu("change", QCoreApplication::translate("Forms", "Change to"), menus.verbs(action.parent(), action)));
        beside.front().apart = beside.back().apart = true;
        entries.insert(entries.end(), beside.begin(), beside.end());
        return entries;
    };
    return command;
}

}  // namespace sandtable
