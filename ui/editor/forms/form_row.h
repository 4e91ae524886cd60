// A form as plain rows: what each shows, and what it does to a draft. They last until the document's next change.
// For the window's thread.
#pragma once

#include <QString>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/editing/draft.h"

namespace sandtable {

/// A button or a menu entry. It has one of the five effects, or else is greyed out.
struct FormCommand {
    std::string name;  ///< Its object name.
    QString text;
    QString tip;
    QString icon;
    bool apart = false;  ///< A line stands above it.

    std::function<Path(Draft&)> change;  ///< Returns the part that it has made, if any.
    std::function<std::vector<FormCommand>()> menu;
    std::optional<Path> ask;     ///< Shows an empty field there.
    std::optional<Path> select;  ///< The empty path stands for the scenario.
    std::optional<std::pair<std::string, bool>> unfold;

    bool possible() const { return change || menu || ask || select || unfold; }
};

struct FormOffer {
    QString label;
    QString text;
};

struct FormRow {
    enum class Kind : std::uint8_t { Heading, Card, Link, Hint, Line, Prose, Flag, Choice };

    /// Takes what was typed, and the unit shown beside it. Returns the piece's new path if that changes. Throws
    /// Refusal.
    using Writer = std::function<Path(Draft&, const QString& typed, const QString& unit)>;

    Kind kind = Kind::Hint;
    std::string id;            ///< Its object name.
    std::optional<Path> path;  ///< The part whose faults it shows.
    int depth = 0;
    QString label;
    QString tip;
    QString text;  ///< A field's value, or a card's summary.
    QString placeholder;
    QString unit;
    bool strong = false;  ///< Its label is that of an action.
    bool mixed = false;   ///< It stands for values that differ.

    std::function<std::vector<FormOffer>(const QString& typed)> offers;
    Writer write;
    Writer rename;      ///< Only if the user chooses the label.
    FormCommand press;  ///< Of a card or link.
    std::vector<FormCommand> buttons;

    QString remark;
    bool grave = false;

    bool isField() const { return kind >= Kind::Line; }
};

}  // namespace sandtable
