#include "ui/editor/forms/form_plan.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/editing/grammar.h"
#include "core/editing/wording.h"
#include "ui/editor/forms/field_value.h"
#include "ui/editor/forms/key_words.h"
#include "ui/editor/forms/starters.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

using KeyNames = std::vector<std::string>;
using RowKind = FormRow::Kind;

/// A longer list shows so many items, and the rest on demand.
constexpr std::size_t kFirstItems = 30;
constexpr int kSummaryLength = 80;

QString kindLabel(const Piece* piece) {
    constexpr std::array kWords{"entity-keys", "zone", "place", "event", "type", "track"};
    return wordLabel(piece ? kWords.at(static_cast<std::size_t>(piece->kind)) : "scenario");
}

/// The keys that are shown even where they are absent.
KeyNames commonKeys(const FormSubject& subject, const Path& holder) {
    static const std::map<std::string_view, KeyNames> kCommon{
        {"scenario", {"name", "description", "start", "duration", "step", "seed", "rules", "events", "types"}},
        {"entity-keys", {"name", "type", "position"}},
        {"track", {"file", "name", "type", "side", "domain", "sensors", "rules"}},
        {"sensor", {"name", "range", "every", "field_of_view", "probability", "sides"}},
        {"event", {"at", "entity", "every", "if", "do"}},
        {"waypoint", {"speed", "wait", "at"}},
        {"node", {"name", "late", "timeout"}},
        {"phase", {"rules"}},
        {"radio", {"range", "delay", "loss"}},
        {"service", {"time", "servers", "capacity"}},
        {"resource", {"attribute", "change", "per"}},
        {"follow", {"target", "range"}},
        {"intercept", {"target", "range"}},
        {"orbit", {"center", "radius"}}};
    const std::string_view name = sectionAt(holder);
    if (name == "rule") {
        const std::string filter(filterOfSignal(subject.text(holder / "when")));
        return filter.empty() ? KeyNames{"when", "if", "once", "do"} : KeyNames{"when", filter, "if", "once", "do"};
    }
    if (holder == subject.base() && subject.is(Piece::Kind::Entity)) {
        const std::string start = subject.node(holder / "within") ? "within" : "position";
        return {"type", "side", "domain", start, "speed", "heading", "altitude", "sensors", "rules"};
    }
    if (holder == subject.base() && subject.is(Piece::Kind::Type)) {
        return {"side", "domain", "speed", "altitude", "sensors", "rules"};
    }
    KeyNames keys = kCommon.contains(name) ? kCommon.at(name) : KeyNames();
    const Node* value = subject.node(holder);
    if (briefKeyAt(holder) == "position" && (!value || !value->isMap() || value->find("position"))) {
        keys.insert(keys.begin(), "position");
    }
    return keys;
}

QString actionsSummary(const FormSubject& subject, const Path& list) {
    QStringList verbs;
    for (const Path& action : subject.items(list)) {
        for (const std::string& key : subject.keys(action)) {
            if (std::ranges::count(actionVerbs(), key) > 0) {
                verbs << keyLabel(action / key);
            }
        }
    }
    return verbs.join(", ");
}

QString valueText(const FormSubject& subject, const Path& path) {
    const Node* value = subject.node(path);
    QString text = value ? shownText(*value, FieldSort::Point) : QString();
    return shortText(text.startsWith('{') ? text.mid(1, text.size() - 2) : text, kSummaryLength);
}

/// An item's title, and its summary.
std::pair<QString, QString> itemCaption(const FormSubject& subject, const Path& item) {
    const std::string_view name = sectionAt(item);
    const auto text = [&](std::string_view key) { return valueText(subject, item / key); };
    if (name == "rule") {
        const QString signal = text("when").isEmpty() ? text("if") : wordLabel(subject.text(item / "when"));
        return {text("name").isEmpty() ? signal : text("name"), actionsSummary(subject, item / "do")};
    }
    if (name == "event") {
        const QString what = text("name").isEmpty() ? actionsSummary(subject, item / "do") : text("name");
        return {text("at").isEmpty() ? "0 s" : text("at"),
                subject.piece() || text("entity").isEmpty() ? what : text("entity") + ": " + what};
    }
    if (name == "node" && !text("name").isEmpty()) {
        return {text("name"), {}};
    }
    if (name == "sensor" || name == "resource") {
        const QString title = text(name == "sensor" ? "name" : "attribute");
        return {title.isEmpty() ? wordLabel(name) : title, text(name == "sensor" ? "range" : "change")};
    }
    if (const Piece* piece = subject.layout().pieceAt(item); piece && piece->path == item && !piece->name.empty()) {
        return {qText(piece->name), piece->kind == Piece::Kind::Place ? valueText(subject, item) : qText(piece->side)};
    }
    return {wordLabel(name) + " " + QString::number(item.back().isKey() ? 1 : item.back().index + 1),
            valueText(subject, item)};
}

/// The point of the piece's route or polygon that the path leads into.
std::optional<Path> pointAt(const FormSubject& subject, const Path& path) {
    const Path list = path.first(subject.base().size() + 1);
    if (!subject.piece() || list.empty() || (list.back().key != "route" && list.back().key != "polygon")) {
        return std::nullopt;
    }
    const std::vector<Path> points = subject.items(list);
    const auto found = std::ranges::find_if(points, [&](const Path& point) { return path.within(point); });
    return points.size() == 1 ? points.front() : found != points.end() ? std::optional(*found) : std::nullopt;
}

bool isHeaded(const std::string& key) {
    return key == "sensors" || key == "rules" || key == "events" || key == "do";
}

class FormPlanner {
public:
    FormPlanner(const SubjectPtr& subject, const FormMenus& menus, const FormView& view)
        : shared_(subject), subject_(*subject), menus_(menus), view_(view) {}

    FormPlan plan(const Path& selected) {
        const Piece* piece = subject_.piece();
        const Path& base = subject_.base();
        if (const std::optional<Path> point = pointAt(subject_, selected)) {
            corner(*point);
        }
        if (piece) {
            rows_.push_back(nameRow(shared_));
        }
        const KeyNames shown = shownKeys(base);
        for (const std::string& key : shown) {
            if (!piece || key != "name") {
                part(base / key, 0);
            }
        }
        if (subject_.is(Piece::Kind::Entity)) {
            list(Path("events"), 0);
        }
        std::vector<FormCommand> additions{menus_.addSensor(), menus_.addRule(), menus_.addEvent()};
        std::erase_if(additions, [](const FormCommand& each) { return !each.possible(); });
        FormCommand others = menus_.more(base, shown);
        others.name = "more";
        others.apart = true;
        additions.push_back(std::move(others));
        const std::string name = piece ? piece->name : subject_.text(Path("name"));
        return {qText(name), kindLabel(piece), std::move(rows_), std::move(additions)};
    }

private:
    FormRow& add(RowKind kind, const Path& path, int depth, const QString& label, const QString& text = {}) {
        FormRow& row = rows_.emplace_back(FormRow{kind, subject_.id(path), path, depth, label});
        row.tip = path.back().isKey() ? keyTip(path) : label;
        row.text = text;
        return row;
    }

    void hint(const Path& path, int depth, const QString& text) {
        rows_.push_back({RowKind::Hint, subject_.id(path) + ":hint", std::nullopt, depth, text});
    }

    /// Whether it is open.
    bool card(const Path& path, int depth, const QString& label, const QString& summary, bool openAtFirst) {
        FormRow& row = add(RowKind::Card, path, depth, label);
        const auto state = view_.unfolded.find(row.id);
        const bool open = state == view_.unfolded.end() ? openAtFirst : state->second;
        row.text = open ? QString() : summary;
        row.press.unfold = {row.id, !open};
        return open;
    }

    bool isAsked(const Path& path) const {
        return std::ranges::any_of(view_.asked, [&](const Path& each) { return each.within(path); });
    }

    /// Fields first, then the other parts.
    KeyNames shownKeys(const Path& holder) const {
        KeyNames keys = commonKeys(subject_, holder);
        const auto take = [&](const std::string& key) {
            if (std::ranges::count(keys, key) == 0) {
                keys.push_back(key);
            }
        };
        const Section* known = sectionFor(shapeAt(holder));
        for (std::size_t index = 0; known && index < known->keys.size(); ++index) {
            const Key& key = known->keys[index];
            const bool written =
                subject_.node(holder / key.name) && (key.name != "format" || subject_.text(holder / key.name) != "1");
            if (key.required || written || isAsked(holder / key.name)) {
                take(std::string(key.name));
            }
        }
        if (briefKeyAt(holder).empty() || subject_.writtenAt(holder / briefKeyAt(holder)) != holder) {
            std::ranges::for_each(subject_.keys(holder), [&](const std::string& key) {
                if (!keyAt(holder / key)) {
                    take(key);
                }
            });
        }
        for (const Path& asked : view_.asked) {
            if (asked.parent() == holder) {
                take(asked.back().key);
            }
        }
        const auto rank = [&](const std::string& key) {
            return isHeaded(key)                                                                ? 2
                   : partSortAt(subject_, holder / key) == PartSort::Field || key == "position" ? 0
                                                                                                : 1;
        };
        std::ranges::stable_sort(keys, {}, rank);
        return keys;
    }

    void fields(const Path& holder, int depth) {
        for (const std::string& key : shownKeys(holder)) {
            part(holder / key, depth);
        }
    }

    /// Of the last row.
    void addMore(const Path& holder) {
        const KeyNames shown = shownKeys(holder);
        if (!menus_.otherKeys(holder, shown).empty()) {
            rows_.back().buttons.push_back(menus_.more(holder, shown));
        }
    }

    void field(const Path& path, int depth) {
        rows_.push_back(fieldRow(shared_, path));
        rows_.back().depth = depth;
        const bool blind = subject_.is(Piece::Kind::Entity) && path.back().key == "when" &&
                           filterOfSignal(subject_.text(path)) == "sensor" && subject_.sensorNames().empty();
        if (blind) {
            hint(path, depth, QCoreApplication::translate("Forms", "It needs a sensor to detect anything."));
        }
    }

    void part(const Path& path, int depth) {
        switch (partSortAt(subject_, path)) {
            case PartSort::Field:
                return field(path, depth);
            case PartSort::List:
                return list(path, depth);
            case PartSort::Entries:
                return entries(path, depth);
            case PartSort::Group:
                return group(path, depth, keyLabel(path), valueText(subject_, path), true);
        }
    }

    void group(const Path& path, int depth, const QString& label, const QString& summary, bool openAtFirst) {
        const bool open = card(path, depth, label, summary, openAtFirst);
        if (open) {
            addMore(path);
        }
        if (subject_.node(path) && shapeAt(path) != "point" && shapeAt(path) != "circle") {
            rows_.back().buttons.push_back(menus_.remove(path, label));
        }
        if (open) {
            fields(path, depth + 1);
        }
    }

    void corner(const Path& point) {
        const QString title = itemCaption(subject_, point).first;
        add(RowKind::Heading, point, 0, title).id += ":corner";
        addMore(point);
        rows_.back().buttons.push_back(menus_.remove(point, title));
        rows_.back().buttons.back().name += "-corner";
        fields(point, 0);
        rows_.push_back({RowKind::Heading, ":piece", std::nullopt, 0, kindLabel(subject_.piece())});
    }

    void link(const Path& path, int depth) {
        const auto [title, summary] = itemCaption(subject_, path);
        FormRow& row = add(RowKind::Link, path, depth, title, summary);
        row.id += ":select";
        row.press.select = path;
        row.buttons = {menus_.remove(path, title)};
    }

    /// Those that the user has asked to see are among them.
    std::vector<Path> firstOf(std::vector<Path> items, const Path& holder, std::size_t& left) const {
        left = 0;
        if (items.size() > kFirstItems && !view_.unfolded.contains(subject_.id(holder) + ":all")) {
            const auto rest = std::remove_if(items.begin() + kFirstItems, items.end(), [&](const Path& item) {
                return !view_.unfolded.contains(subject_.id(item));
            });
            left = items.end() - rest;
            items.erase(rest, items.end());
        }
        return items;
    }

    void offerRest(const Path& holder, int depth, std::size_t left) {
        if (left > 0) {
            FormRow row{RowKind::Link, subject_.id(holder) + ":all", std::nullopt, depth,
                        QCoreApplication::translate("Forms", "Show %1 more").arg(countText(left))};
            row.press.unfold = {row.id, true};
            rows_.push_back(std::move(row));
        }
    }

    void list(const Path& path, int depth) {
        const std::string& key = path.back().key;
        std::vector<Path> all = subject_.items(path);
        if (isAsked(path / all.size())) {
            all.push_back(path / all.size());
        }
        if (key == "events" && subject_.piece()) {
            std::erase_if(all, [&](const Path& event) {
                const std::string owner = subject_.text(event / "entity");
                return !owner.starts_with(subject_.piece()->name) || !subject_.layout().entityNamed(owner) ||
                       subject_.layout().entityNamed(owner)->path != subject_.base();
            });
        }
        const bool headed = isHeaded(key);
        const QString given =
            subject_.inherited(path)
                ? QCoreApplication::translate("Forms", "from %1").arg(qText(subject_.text(subject_.base() / "type")))
                : QString();
        const bool open = headed || card(path, depth, keyLabel(path), countText(all.size()) + " " + given, key == "go");
        if (headed) {
            add(RowKind::Heading, path, depth, keyLabel(path),
                all.empty() ? QCoreApplication::translate("Forms", "none") : given);
        }
        if (!path.within(subject_.base())) {
            rows_.back().path.reset();
        }
        if (key != "polygon") {
            rows_.back().buttons = {menus_.addTo(path)};
        }
        if (open) {
            std::size_t left = 0;
            for (const Path& item : firstOf(std::move(all), path, left)) {
                listItem(path, item, depth + (headed ? 0 : 1));
            }
            offerRest(path, depth, left);
        }
    }

    void listItem(const Path& holder, const Path& item, int depth) {
        const std::string& key = holder.back().key;
        const bool onMap = key == "entities" || key == "zones" || key == "tracks" ||
                           (holder.parent() == subject_.base() && (key == "route" || key == "polygon"));
        if (key == "do") {
            action(item, depth);
        } else if (onMap && subject_.node(item)) {
            link(item, depth);
        } else {
            const auto [title, summary] = itemCaption(subject_, item);
            group(item, depth, title, summary, key == "go");
        }
    }

    void entries(const Path& map, int depth) {
        std::vector<Path> all;
        for (const std::string& key : subject_.keys(map)) {
            all.push_back(map / key);
        }
        const bool open = card(map, depth, keyLabel(map), countText(all.size()), map.back().key == "data");
        rows_.back().buttons = {menus_.addTo(map)};
        std::size_t left = 0;
        for (const Path& entry : open ? firstOf(std::move(all), map, left) : std::vector<Path>()) {
            const QString name = qText(entry.back().key);
            if (map == Path("types") || map == Path("places")) {
                link(entry, depth + 1);
            } else if (shapeAt(entry) == "phase") {
                const std::size_t at = rows_.size();
                group(entry, depth + 1, name, {}, true);
                if (rows_.size() > at + 1) {
                    FormRow row{RowKind::Line, subject_.id(entry) + ":name", std::nullopt, depth + 2};
                    row.label = row.tip = QCoreApplication::translate("Forms", "Name");
                    row.text = name;
                    row.write = keyRenamer(shared_, entry);
                    rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(at) + 1, std::move(row));
                }
            } else {
                field(entry, depth + 1);
                if (subject_.own(entry) || map.back().key != "attributes") {
                    rows_.back().rename = keyRenamer(shared_, entry);
                    rows_.back().buttons = {menus_.remove(entry, name)};
                }
            }
        }
        offerRest(map, depth + 1, left);
    }

    /// Each verb is one field, or a heading over its fields.
    void action(const Path& path, int depth) {
        KeyNames keys = shownKeys(path);
        const auto isVerb = [](const std::string& key) { return std::ranges::count(actionVerbs(), key) > 0; };
        std::ranges::stable_partition(keys, isVerb);
        const std::size_t first = rows_.size();
        if (keys.empty() || !isVerb(keys.front())) {
            add(RowKind::Heading, path, depth, wordLabel("action"));
        }
        for (const std::string& key : keys) {
            const Path verb = path / key;
            const PartSort sort = partSortAt(subject_, verb);
            const std::vector<Path> points = key == "go" ? subject_.items(verb) : std::vector<Path>();
            const std::size_t at = rows_.size();
            if (!isVerb(key)) {
                part(verb, depth + 1);
                continue;
            }
            if (points.size() == 1 && !subject_.node(points.front())->isMap()) {
                field(points.front() / "position", depth);
                rows_[at].id = subject_.id(verb);
                rows_[at].label = keyLabel(verb);
            } else if (sort == PartSort::Field) {
                field(verb, depth);
            } else {
                add(RowKind::Heading, verb, depth, keyLabel(verb));
                std::ranges::for_each(points, [&](const Path& point) { listItem(verb, point, depth + 1); });
                if (sort != PartSort::List) {
                    fields(verb, depth + 1);
                }
            }
            rows_[at].strong = true;
        }
        rows_[first].path = path;
        rows_[first].buttons = {menus_.moreOfAction(path, keys), menus_.remove(path, rows_[first].label)};
    }

    SubjectPtr shared_;
    const FormSubject& subject_;
    const FormMenus& menus_;
    const FormView& view_;
    std::vector<FormRow> rows_;
};

}  // namespace

FormPlan planForm(const SubjectPtr& subject, const FormMenus& menus, const Path& selected, const FormView& view) {
    return FormPlanner(subject, menus, view).plan(selected);
}

FormPlan planSharedForm(const std::vector<SubjectPtr>& entities) {
    FormPlan plan{QCoreApplication::translate("Forms", "%1 entities").arg(countText(entities.size()))};
    for (const std::string_view key : {"type", "side", "domain", "speed", "heading", "altitude"}) {
        plan.rows.push_back(sharedRow(entities, key));
    }
    return plan;
}

}  // namespace sandtable
