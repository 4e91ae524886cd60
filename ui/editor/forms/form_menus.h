// What the buttons and menus of a form offer to add and remove. For the window's thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/kernel/time.h"
#include "ui/editor/forms/form_fields.h"

namespace sandtable {

/// How the value of a key is shown.
enum class PartSort : std::uint8_t { Field, Group, List, Entries };
PartSort partSortAt(const FormSubject& subject, const Path& path);

class FormMenus {
public:
    FormMenus(SubjectPtr subject, std::function<Time()> present)
        : subject_(std::move(subject)), present_(std::move(present)) {}

    /// Each goes to the subject, or to the world where the subject cannot have one.
    FormCommand addSensor() const;
    FormCommand addEvent() const;
    FormCommand addRule() const;

    /// An item of a list, or an entry of a map whose keys the user chooses.
    FormCommand addTo(const Path& holder) const;
    FormCommand remove(const Path& path, const QString& what) const;

    /// The keys of a map that are not `shown`.
    std::vector<FormCommand> otherKeys(const Path& holder, const std::vector<std::string>& shown) const;
    FormCommand more(const Path& holder, std::vector<std::string> shown) const;
    FormCommand moreOfAction(const Path& action, std::vector<std::string> shown) const;

private:
    FormCommand addKey(const Path& path) const;
    FormCommand appending(const Path& list, const std::optional<std::string>& yaml) const;
    std::vector<FormCommand> verbs(const Path& list, const std::optional<Path>& replaced) const;
    std::vector<FormCommand> entryNames(const Path& map) const;

    SubjectPtr subject_;
    std::function<Time()> present_;
};

}  // namespace sandtable
