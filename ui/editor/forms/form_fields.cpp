#include "ui/editor/forms/form_fields.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/editing/grammar.h"
#include "core/editing/names.h"
#include "core/editing/wording.h"
#include "ui/editor/forms/field_value.h"
#include "ui/editor/forms/key_words.h"
#include "ui/editor/forms/starters.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

bool isNeeded(const FormSubject& subject, const Path& path) {
    const Key* key = keyAt(path);
    if (!key) {
        return false;
    }
    const std::string_view holder = sectionAt(path.parent());
    const bool placesEntity = subject.is(Piece::Kind::Entity) && path.parent() == subject.base() &&
                              (key->name == "position" || key->name == "within");
    return key->required || (key->name == "position" && !briefKeyAt(path.parent()).empty()) ||
           (placesEntity && !subject.ofType(path)) ||
           (holder == "action" && std::ranges::count(actionVerbs(), key->name) > 0) ||
           (holder == "rule" && key->name == "if" && !subject.node(path.parent() / "when"));
}

/// A rule's filters go with certain signals only, and without a signal it needs a condition.
void fitRuleToSignal(const FormSubject& subject, Draft& draft, const Path& rule, const QString& signal) {
    const std::string_view filter = filterOfSignal(signal.toStdString());
    for (const std::string_view key : {"sensor", "zone", "message"}) {
        if (key != filter && subject.node(rule / key)) {
            subject.remove(draft, rule / key);
        }
    }
    if (signal.isEmpty() && !subject.node(rule / "if")) {
        subject.write(draft, rule / "if", "time >= 5 * minute");
    }
}

/// A flag that is put back to what it would be without the key loses the key.
bool isIdleFlag(const FormSubject& subject, const Path& path, const QString& typed) {
    const Node* given = path.parent() == subject.base() ? subject.ofType(path) : nullptr;
    return keyAt(path) && (typed == "true") == isYes(given ? given->text : fallbackAt(path));
}

void writeField(const FormSubject& subject, Draft& draft, const Path& path, const QString& typed, const QString& unit) {
    if (typed.isEmpty() && isNeeded(subject, path)) {
        throw Refusal(QCoreApplication::translate("Forms", "This needs a value.").toStdString());
    }
    const bool flag = sortAt(path) == FieldSort::Flag && (typed == "true" || typed == "false");
    if (flag ? isIdleFlag(subject, path, typed) : typed.isEmpty()) {
        // An inherited value has nothing to clear, but one within a list or map can be dropped from a copy of that.
        if (subject.own(path) || subject.draft().node(path) || path.parent() != subject.base()) {
            subject.remove(draft, path);
        }
    } else {
        subject.write(draft, path, yamlFor(path, typed, unit, subject.node(path), subject.draft(), subject.layout()));
    }
    if (keyAt(path) && path.back().key == "when") {
        fitRuleToSignal(subject, draft, path.parent(), typed);
    }
}

/// In one edit, since each reads the whole text again.
void writeToAll(const std::vector<SubjectPtr>& subjects, Draft& draft, const std::string& key, const QString& typed,
                const QString& unit) {
    std::vector<std::pair<Path, std::string>> values;
    std::vector<Path> cleared;
    for (const SubjectPtr& subject : subjects) {
        const Path path = subject->base() / key;
        if (!typed.isEmpty()) {
            const std::string yaml =
                yamlFor(path, typed, unit, subject->node(path), subject->draft(), subject->layout());
            const Node* old = subject->own(path);
            const Syntax fresh = parseSyntax(yaml).root;
            const bool quoted = old && old->style == Node::Style::Quoted && fresh.kind == Syntax::Kind::Scalar;
            values.emplace_back(path, quoted ? yamlTextLike(fresh.text, draft.source(path)) : yaml);
        } else if (subject->own(path) || !subject->inherited(path)) {
            cleared.push_back(path);
        }
    }
    draft.setAll(values);
    draft.removeAll(std::move(cleared));
}

QString fromType(const FormSubject& subject, const QString& value) {
    return QCoreApplication::translate("Forms", "%1 (from %2)")
        .arg(value, qText(subject.text(subject.base() / "type")));
}

/// What holds while the field is empty.
QString placeholderAt(const FormSubject& subject, const Path& path, const QString& unit) {
    const FieldSort sort = sortAt(path);
    const std::string& key = path.back().key;
    const Node* given = subject.inherited(path);
    given = !given && subject.own(path) && path.parent() == subject.base() ? subject.ofType(path) : given;
    if (given) {
        return fromType(subject, sort == FieldSort::Choice ? wordLabel(given->text) : shownText(*given, sort));
    }
    if (const std::string fallback = fallbackAt(path); !fallback.empty()) {
        return sort == FieldSort::Choice ? wordLabel(fallback) : qText(fallback);
    }
    const bool filter = key == "sides" || key == "domains" ||
                        (sectionAt(path.parent()) == "rule" && sort == FieldSort::Text && key != "name");
    return key == "when"    ? QCoreApplication::translate("Forms", "A condition turns true")
           : key == "if"    ? QCoreApplication::translate("Forms", "always")
           : key == "every" ? QCoreApplication::translate("Forms", "never")
           : filter         ? QCoreApplication::translate("Forms", "any")
           : sort == FieldSort::Point && key != "center" ? QCoreApplication::translate("Forms", "latitude, longitude")
                                                         : unit;
}

std::vector<FormOffer> choicesAt(const FormSubject& subject, const Path& path, const QString& placeholder) {
    std::vector<FormOffer> offers;
    if (!isNeeded(subject, path) || !subject.own(path)) {
        offers.push_back({placeholder, {}});
    }
    for (const std::string& word : choicesOf(shapeAt(path))) {
        offers.push_back({wordLabel(word), qText(word)});
    }
    const QString value = subject.own(path) ? shownText(*subject.own(path), FieldSort::Choice) : QString();
    if (!value.isEmpty() && std::ranges::count(offers, value, &FormOffer::text) == 0) {
        offers.push_back({value, value});
    }
    if (path.back().key == "when" && !subject.inherited(path)) {
        std::ranges::rotate(offers, offers.begin() + 1);
    }
    return offers;
}

std::vector<FormOffer> offersAt(const FormSubject& subject, const Path& path, const QString& typed) {
    const FieldSort sort = sortAt(path);
    std::vector<FormOffer> offers;
    if (sort == FieldSort::Amount) {
        const Node* given = subject.inherited(path);
        for (const QString& text :
             inEachUnit(path, typed.isEmpty() ? qText(given ? given->text : fallbackAt(path)) : typed)) {
            offers.push_back({text, text});
        }
        for (const std::string& name : subject.layout().parameters) {
            try {
                yamlFor(path, "$" + qText(name), {}, nullptr, subject.draft(), subject.layout());
                offers.push_back({"$" + qText(name), "$" + qText(name)});
            } catch (const Refusal&) {
                continue;  // It is of another kind.
            }
        }
        return offers;
    }
    if (sort == FieldSort::Expression) {
        for (const std::string& text : starterConditions(subject, path)) {
            offers.push_back({qText(text), qText(text)});
        }
        return offers;
    }
    const QStringList listed = QString(typed).replace(", ", ",").split(',', Qt::SkipEmptyParts);
    for (const std::string& name : subject.namesFor(path)) {
        if (sort != FieldSort::Words) {
            offers.push_back({qText(name), qText(name)});
        } else if (!listed.contains(qText(name))) {
            offers.push_back({qText(name), (listed + QStringList{qText(name)}).join(", ")});
        }
    }
    return offers;
}

bool hasOffers(const Path& path, FieldSort sort, const QString& unit) {
    static const QStringList kNaming{"type",   "side", "sides",  "domains", "sensor", "phase", "attribute",
                                     "entity", "zone", "within", "message", "cancel", "group", "if"};
    return sort == FieldSort::Amount ? !unit.isEmpty()
                                     : sort == FieldSort::Point || sort == FieldSort::Party ||
                                           (keyAt(path) && kNaming.contains(qText(path.back().key)));
}

}  // namespace

FormRow fieldRow(const SubjectPtr& subject, const Path& path) {
    const FieldSort sort = sortAt(path);
    const Node* value = subject->node(path);
    FormRow row{FormRow::Kind::Line, subject->id(path), subject->writtenAt(path)};
    row.label = keyLabel(path);
    row.tip = keyTip(path);
    row.text = subject->own(path) ? shownText(*value, sort) : QString();
    row.unit = unitAt(path, value, subject->piece() ? subject->piece()->domain : Domain::Unknown);
    row.placeholder = placeholderAt(*subject, path, row.unit);
    row.write = [subject, path](Draft& draft, const QString& typed, const QString& unit) {
        writeField(*subject, draft, path, typed, unit);
        return Path();
    };
    if (sort == FieldSort::Prose) {
        row.kind = FormRow::Kind::Prose;
    } else if (sort == FieldSort::Flag && !(value && value->text.starts_with('$'))) {
        row.kind = FormRow::Kind::Flag;
        row.text = isYes(value ? value->text : fallbackAt(path)) ? "true" : "false";
    } else if (sort == FieldSort::Choice) {
        row.kind = FormRow::Kind::Choice;
        row.offers = [choices = choicesAt(*subject, path, row.placeholder)](const QString& /*typed*/) {
            return choices;
        };
    } else if (hasOffers(path, sort, row.unit)) {
        row.offers = [subject, path](const QString& typed) { return offersAt(*subject, path, typed); };
    }
    return row;
}

FormRow nameRow(const SubjectPtr& subject) {
    const Piece& piece = *subject->piece();
    const Path path = piece.path / "name";
    if (piece.kind == Piece::Kind::Track || piece.kind == Piece::Kind::Event || subject->node(piece.path / "file")) {
        return fieldRow(subject, path);
    }
    const bool keyed = piece.path.back().isKey();
    FormRow row{FormRow::Kind::Line, "name", path};
    row.label = QCoreApplication::translate("Forms", "Name");
    row.tip = QCoreApplication::translate("Forms", "Whatever uses this name follows when it changes.");
    (keyed || subject->own(path) ? row.text : row.placeholder) =
        qText(keyed || !subject->own(path) ? piece.name : subject->text(path));
    row.write = [subject](Draft& draft, const QString& typed, const QString& /*unit*/) {
        const Path renamed = renamePiece(draft, subject->layout(), *subject->piece(), typed.toStdString());
        return renamed == subject->base() ? Path() : renamed;
    };
    return row;
}

FormRow sharedRow(const std::vector<SubjectPtr>& subjects, std::string_view key) {
    FormRow row = fieldRow(subjects.back(), subjects.back()->base() / key);
    for (const SubjectPtr& subject : subjects) {
        const FormRow each = fieldRow(subject, subject->base() / key);
        row.mixed = row.mixed || each.text != row.text || (each.text.isEmpty() && each.placeholder != row.placeholder);
    }
    if (row.mixed) {
        row.text.clear();
        row.placeholder = QCoreApplication::translate("Forms", "several");
    }
    if (row.mixed && row.kind == FormRow::Kind::Choice) {
        std::vector<FormOffer> choices = row.offers({});
        choices.front().label = row.placeholder;
        row.offers = [choices](const QString& /*typed*/) { return choices; };
    }
    row.write = [subjects, key = std::string(key)](Draft& draft, const QString& typed, const QString& unit) {
        writeToAll(subjects, draft, key, typed, unit);
        return Path();
    };
    return row;
}

FormRow::Writer keyRenamer(const SubjectPtr& subject, const Path& path) {
    return [subject, path](Draft& draft, const QString& typed, const QString& /*unit*/) {
        if (typed.isEmpty()) {
            throw Refusal(QCoreApplication::translate("Forms", "A name cannot be empty.").toStdString());
        }
        if (typed.toStdString() == path.back().key) {
            return Path();
        }
        if (subject->node(path.parent() / typed.toStdString())) {
            throw Refusal(QCoreApplication::translate("Forms", "The name “%1” is taken.").arg(typed).toStdString());
        }
        subject->rename(draft, path, typed.toStdString());
        return Path();
    };
}

}  // namespace sandtable
