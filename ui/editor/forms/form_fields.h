// The rows of a form that hold one value each. For the window's thread.
#pragma once

#include <memory>
#include <vector>

#include "ui/editor/forms/form_row.h"
#include "ui/editor/forms/form_subject.h"

namespace sandtable {

using SubjectPtr = std::shared_ptr<const FormSubject>;

/// The path ends with a key.
FormRow fieldRow(const SubjectPtr& subject, const Path& path);

/// Of the subject's piece. All that cites the name follows a change.
FormRow nameRow(const SubjectPtr& subject);

/// One key of several entities at once.
FormRow sharedRow(const std::vector<SubjectPtr>& subjects, std::string_view key);

/// For a key that the user has named, such as an attribute.
FormRow::Writer keyRenamer(const SubjectPtr& subject, const Path& path);

}  // namespace sandtable
