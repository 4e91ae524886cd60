#include "ui/editor/forms/field_value.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <algorithm>

#include "core/editing/grammar.h"
#include "core/editing/wording.h"
#include "core/formats/units.h"
#include "core/scenario/loading.h"
#include "ui/editor/forms/key_words.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

/// What the loader wants of a number. It keeps its bounds where it reads each key, and has the last word.
struct Gauge {
    Bounds bounds;
    const char* unit = "";
    bool fixed = false;  ///< Neither random nor computed.
};

/// By SECTION.KEY, or else by KEY.
template <class Entry>
const Entry* entryFor(const std::map<std::string, Entry>& table, const Path& path) {
    auto found = table.find(std::string(sectionAt(path.parent())) + "." + path.back().key);
    found = found == table.end() ? table.find(path.back().key) : found;
    return found == table.end() ? nullptr : &found->second;
}

std::optional<Gauge> gaugeAt(const Path& path) {
    static const std::map<std::string, Gauge> kGauges{
        {"speed", {kSpeed, "kn"}},
        {"climb_rate", {{Dimension::Speed, 0, 1e6, true}, "m/s"}},
        {"turn_rate", {{Dimension::TurnRate, 1e-4, 1e6, true}, "deg/s"}},
        {"acceleration", {{Dimension::Acceleration, 0, 1e9, true}, "m/s2"}},
        {"altitude", {kAltitude, "m"}},
        {"heading", {kAngle, "deg"}},
        {"bearing", {kAngle, "deg"}},
        {"sensor.bearing", {kAngle, "deg", true}},
        {"towards", {kAngle, "deg"}},
        {"drift.from", {kAngle, "deg"}},
        {"field_of_view", {{Dimension::Angle, 0, 360, true}, "deg", true}},
        {"range", {kDistance, "km"}},
        {"circle.radius", {kSize, "km", true}},
        {"radius", {{Dimension::Length, 1, 2e6}, "km"}},
        {"spacing", {kSize, "km"}},
        {"width", {kSize, "km"}},
        {"length", {kSize, "km"}},
        {"height", {kDistance, "m", true}},
        {"target_height", {kDistance, "m", true}},
        {"step", {kPeriod, "ms", true}},
        {"duration", {kSpan, "min", true}},
        {"until", {kSpan, "min", true}},
        {"gaps", {kSpan, "min", true}},
        {"at", {kSpan, "min"}},
        {"wait", {kSpan, "min"}},
        {"after", {kSpan, "min"}},
        {"time", {kSpan, "min"}},
        {"delay", {kSpan, "s"}},
        {"timeout", {kPeriod, "s"}},
        {"every", {kPeriod, "min"}},
        {"sensor.every", {kPeriod, "s"}},
        {"probability", {kChance}},
        {"loss", {kChance}},
        {"refraction", {{Dimension::Number, 0.1, 1000}, "", true}}};
    const std::string& key = path.back().key;
    const std::string verb = path.size() > 2 && !keyAt(path) && keyAt(path.parent()) ? path.parent().back().key : "";
    if (verb == "delay" || verb == "retime") {
        return Gauge{kSpan, "min"};
    }
    if ((verb == "set" || verb == "add") && (key == "speed" || key == "heading" || key == "altitude")) {
        Gauge gauge = kGauges.at(key);
        gauge.bounds.least = verb == "add" ? -gauge.bounds.most : gauge.bounds.least;
        return gauge;
    }
    const Gauge* gauge = keyAt(path) && shapeAt(path) == "amount" ? entryFor(kGauges, path) : nullptr;
    return gauge ? std::optional(*gauge) : std::nullopt;
}

struct Measure {
    QString noun;
    QStringList units;  ///< The first is the loader's for a bare number.
};

Measure measureOf(Dimension dimension) {
    switch (dimension) {
        case Dimension::Duration:
            return {QCoreApplication::translate("Forms", "a time"), {"s", "ms", "min", "h", "d"}};
        case Dimension::Length:
            return {QCoreApplication::translate("Forms", "a length"), {"m", "km", "ft", "mi", "nmi"}};
        case Dimension::Speed:
            return {QCoreApplication::translate("Forms", "a speed"), {"m/s", "km/h", "kn", "mph", "ft/min"}};
        case Dimension::Acceleration:
            return {QCoreApplication::translate("Forms", "an acceleration"), {"m/s2", "g", "kn/s"}};
        case Dimension::Angle:
            return {QCoreApplication::translate("Forms", "an angle"), {"deg", "rad"}};
        case Dimension::TurnRate:
            return {QCoreApplication::translate("Forms", "a turn rate"), {"deg/s", "deg/min"}};
        case Dimension::Number:
            break;
    }
    return {QCoreApplication::translate("Forms", "a number"), {}};
}

[[noreturn]] void turnDown(const QString& why) {
    throw Refusal(why.toStdString());
}

/// Reads one value as the loader would, with the draft's parameters.
class Trial {
public:
    Trial(const Path& path, const Draft& draft, const Layout& layout)
        : loading_(annex_, FileSource()), key_(path.back().key) {
        for (const std::string& name : layout.parameters) {
            // What an included file gives is judged when the whole is loaded.
            const Node* value = draft.resolved(Path("parameters") / name);
            loading_.parameters[name] = std::make_shared<Node>(value ? *value : Node{.text = "1", .file = file_});
        }
    }

    const Node* read(const std::string& yaml) {
        try {
            root_ = parseYaml(yamlText(key_) + ": " + yaml, {}, loading_.faults);
            root_ = loading_.substitute(root_);
        } catch (const BadInput&) {
            turnDown(QCoreApplication::translate("Forms", "A bracket or a quote is out of place."));
        }
        return root_->find(key_);
    }

    Loading& loading() { return loading_; }

    void judge() const {
        if (!loading_.faults.empty()) {
            throw Refusal(loading_.faults.front().message);
        }
    }

private:
    Scenario annex_;
    Loading loading_;
    std::string key_;
    std::shared_ptr<const std::string> file_ = std::make_shared<std::string>();
    NodePtr root_;
};

void checkAmount(Trial& trial, const Node& node, const Gauge& gauge) {
    const std::optional<Quantity> quantity = parseQuantity(node.text);
    const Measure wanted = measureOf(gauge.bounds.dimension);
    const QString units = wanted.units.isEmpty() ? "%" : wanted.units.join(", ");
    if (quantity && quantity->dimension != Dimension::Number && quantity->dimension != gauge.bounds.dimension) {
        turnDown(QCoreApplication::translate("Forms", "%1 is %2, but %3 belongs here (%4).")
                     .arg(qText(node.text), measureOf(quantity->dimension).noun, wanted.noun, units));
    }
    if (!quantity && node.isScalar() && !Reader::isComputed(node)) {
        turnDown(
            QCoreApplication::translate("Forms", "“%1” is not %2 (%3).").arg(qText(node.text), wanted.noun, units));
    }
    if (gauge.fixed) {
        trial.loading().number(&node, gauge.bounds);
    } else {
        trial.loading().amount(&node, gauge.bounds);
    }
}

void checkValue(Trial& trial, const Path& path, const Node& node) {
    Loading& loading = trial.loading();
    const std::string& key = path.back().key;
    const std::vector<std::string> words = choicesOf(shapeAt(path));
    switch (sortAt(path)) {
        case FieldSort::Amount:
            return checkAmount(trial, node, *gaugeAt(path));
        case FieldSort::Expression:
            loading.expression(&node);
            return;
        case FieldSort::Whole:
            if (key != "seed" || qText(node.text).toULongLong() == 0) {
                const std::int64_t least = key == "priority" ? -1'000'000 : key == "times" || key == "servers" ? 1 : 0;
                loading.whole(&node, least, std::int64_t{1} << 53);
            }
            return;
        case FieldSort::Point:
            // Whether a name is known is judged when the whole is loaded.
            if (!node.isMap()) {
                readSpot(loading, node, {});
            }
            return;
        case FieldSort::Flag:
            loading.flag(&node);
            return;
        case FieldSort::Choice:
        case FieldSort::Words:
            for (const Node* item : words.empty() ? std::vector<const Node*>() : Reader::list(&node)) {
                loading.choice(item, words);
            }
            return;
        case FieldSort::Prose:
            if (key == "lua") {
                loading.handler(node, false);
            }
            return;
        default:
            if (Reader::isComputedText(node)) {
                loading.expression(&node);
            }
    }
}

std::string listYaml(const QString& typed) {
    QStringList items;
    for (const QString& item : typed.split(',')) {
        if (!item.trimmed().isEmpty()) {
            items << qText(yamlText(item.trimmed().toStdString()));
        }
    }
    return "[" + items.join(", ").toStdString() + "]";
}

/// As a block if it has several lines, or was one. One paragraph is folded.
std::string proseYaml(const QString& typed, bool code, const Node* old) {
    static const QRegularExpression kOdd(R"([\x00-\x09\x0b-\x1f\x7f\x{85}\x{2028}\x{2029}])");
    const bool lines = typed.contains('\n');
    if ((!lines && (!old || old->style != Node::Style::Block)) || typed.contains(kOdd)) {
        return yamlText(typed.toStdString());
    }
    static const QRegularExpression kFullLine(R"((.{80,}?\S) (?=\S))");
    const bool folded = !lines && !code;
    QString body = folded ? QString(typed).replace(kFullLine, "\\1\n") : typed;
    static const QRegularExpression kLineStart("\n(?=[^\n])");
    return std::string(folded ? ">" : "|") + (old && old->text.ends_with('\n') ? "" : "-") +
           body.prepend('\n').replace(kLineStart, "\n  ").toStdString();
}

std::string spelt(const Path& path, const QString& typed, const QString& unit, const Node* old) {
    const FieldSort sort = sortAt(path);
    std::string text = typed.toStdString();
    const bool wordy = sort == FieldSort::Text || sort == FieldSort::Expression;
    if (sort == FieldSort::Prose) {
        return proseYaml(typed, path.back().key == "lua", old);
    }
    if (!wordy && QString("[{\"'").contains(typed.front())) {
        return text;
    }
    if (const std::optional<Quantity> size = parseUnit(unit.toStdString()); size && parseNumber(text)) {
        const bool staysBare = old && parseNumber(old->text) && size->value == 1;
        return staysBare ? text : text + " " + unit.toStdString();
    }
    const bool pair = typed.contains(',') && parseLatitude(typed.section(',', 0, 0).toStdString());
    const bool wasSpeltOut =
        old && old->isScalar() && old->text.find(',') != std::string::npos && typed.count(',') == 1;
    const bool alone = !typed.contains(',') && (text.starts_with('$') || (old && old->isScalar()));
    if ((sort == FieldSort::Words && !alone) || (sort == FieldSort::Point && pair && !wasSpeltOut)) {
        return listYaml(typed);
    }
    return yamlText(text);
}

}  // namespace

FieldSort sortAt(const Path& path) {
    const std::string_view shape = shapeAt(path);
    const std::string_view key = keyAt(path) ? keyAt(path)->name : "";
    if (key == "description" || key == "lua") {
        return FieldSort::Prose;
    }
    if (shape == "text" || (shape == "value" && !key.empty())) {
        return FieldSort::Text;
    }
    static const std::map<std::string_view, FieldSort> kSorts{
        {"expression", FieldSort::Expression}, {"whole", FieldSort::Whole},  {"point", FieldSort::Point},
        {"list:waypoint", FieldSort::Point},   {"entity", FieldSort::Party}, {"flag", FieldSort::Flag},
        {"list:text", FieldSort::Words}};
    if (const auto found = kSorts.find(shape); found != kSorts.end()) {
        return found->second;
    }
    if (!choicesOf(shape).empty()) {
        return shape.starts_with("list:") ? FieldSort::Words : FieldSort::Choice;
    }
    return gaugeAt(path) ? FieldSort::Amount : FieldSort::Value;
}

QString shownText(const Node& node, FieldSort sort) {
    if (node.isScalar()) {
        const bool seemsOther = parseQuantity(node.text) || node.text == "true" || node.text == "false";
        const bool keepQuotes = sort == FieldSort::Value && node.style == Node::Style::Quoted && seemsOther;
        return qText(keepQuotes ? flowText(node) : node.text).trimmed();
    }
    QStringList items;
    for (const NodePtr& item : node.items) {
        if (item->isScalar() && item->text.find(',') == std::string::npos) {
            items << qText(item->text);
        }
    }
    const bool commas = sort == FieldSort::Words || (sort == FieldSort::Point && isLonePoint(node));
    return commas && !items.isEmpty() && items.size() == std::ssize(node.items) ? items.join(", ")
                                                                                : qText(flowText(node));
}

bool isYes(const std::string& flag) {
    return QStringList{"true", "yes", "on"}.contains(qText(flag), Qt::CaseInsensitive);
}

std::string fallbackAt(const Path& path) {
    static const std::map<std::string, std::string> kFallbacks{
        {"step", "100 ms"},         {"seed", "1"},        {"event.at", "0 s"},          {"event.entity", "world"},
        {"sensor.every", "1 s"},    {"probability", "1"}, {"field_of_view", "360 deg"}, {"sensor.on", "true"},
        {"sensor.terrain", "true"}, {"servers", "1"},     {"resource.per", "1 s"},      {"direction", "clockwise"}};
    const std::string* fallback = keyAt(path) ? entryFor(kFallbacks, path) : nullptr;
    return fallback ? *fallback : std::string();
}

QString unitAt(const Path& path, const Node* like, Domain domain) {
    const std::optional<Gauge> gauge = gaugeAt(path);
    if (!gauge && sortAt(path) != FieldSort::Value) {
        return {};
    }
    if (like && parseNumber(like->text)) {
        return gauge ? measureOf(gauge->bounds.dimension).units.value(0) : QString();
    }
    static const QRegularExpression kLastUnit(R"([\d.]\s*([^\d\s.:]+(?:(?<=/s)2|(?<=\^)2)?)$)");
    const std::optional<Quantity> quantity = like ? parseQuantity(like->text) : std::nullopt;
    if (quantity && (!gauge || quantity->dimension == gauge->bounds.dimension)) {
        const QString unit = kLastUnit.match(qText(like->text)).captured(1);
        if (const auto size = parseUnit(unit.toStdString()); size && size->dimension == quantity->dimension) {
            return unit;
        }
    }
    const std::string& key = path.back().key;
    return !gauge                                       ? ""
           : key == "speed" && domain == Domain::Land   ? "km/h"
           : key == "altitude" && domain == Domain::Air ? "ft"
                                                        : gauge->unit;
}

QStringList inEachUnit(const Path& path, const QString& text) {
    const std::optional<Gauge> gauge = gaugeAt(path);
    const std::optional<Quantity> quantity = parseQuantity(text.toStdString());
    const bool converts = quantity && quantity->dimension != Dimension::Number &&
                          (!gauge || quantity->dimension == gauge->bounds.dimension);
    const QString number = parseNumber(text.toStdString()) ? text.trimmed() : "1";
    QStringList texts;
    for (const QString& unit : measureOf(gauge      ? gauge->bounds.dimension
                                         : converts ? quantity->dimension
                                                    : Dimension::Number)
                                   .units) {
        const double value = converts ? quantity->value / parseUnit(unit.toStdString())->value : 0;
        texts << (!converts                ? number
                  : std::abs(value) < 1000 ? QString::number(value, 'g', 4)
                                           : QString::number(value, 'f', 0)) +
                     " " + unit;
    }
    return texts;
}

std::string yamlFor(const Path& path, const QString& typed, const QString& unit, const Node* old, const Draft& draft,
                    const Layout& layout) {
    const std::string yaml = spelt(path, typed, unit, old);
    Trial trial(path, draft, layout);
    const Node* node = trial.read(yaml);
    trial.judge();
    const std::string parameter = node ? node->parameter : "";
    if (node && (parameter.empty() || draft.node(Path("parameters") / parameter))) {
        checkValue(trial, path, *node);
    }
    trial.judge();
    return yaml;
}

}  // namespace sandtable
