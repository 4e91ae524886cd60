// What a new sensor, event, rule, action or other part starts as: something that loads without faults where it is put.
// For the window's thread.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/kernel/time.h"
#include "ui/editor/forms/form_subject.h"

namespace sandtable {

/// The keys of an action that do something, the most common first.
const std::vector<std::string>& actionVerbs();

/// The key that narrows a rule with this signal, such as `zone` for `entered`. Empty if there is none.
std::string_view filterOfSignal(const std::string& signal);

std::string starterSensor(const FormSubject& subject);
std::string starterRule(const FormSubject& subject);

/// The world's, if `owner` is empty.
std::string starterEvent(const std::string& owner, Time at);

/// A whole action for this list of them. Nothing if the scenario lacks what it needs, such as a sensor to switch.
std::optional<std::string> starterAction(const FormSubject& subject, const Path& list, const std::string& verb);

/// The value of a key that holds a map of keys; or an item or entry, if the key holds those. Nothing likewise.
std::optional<std::string> starterPart(const FormSubject& subject, const Path& path);

/// Examples of a condition that can stand at the path.
std::vector<std::string> starterConditions(const FormSubject& subject, const Path& path);

/// A name that the map does not have yet.
std::string starterName(const FormSubject& subject, const Path& map);

}  // namespace sandtable
