// Lays out the form of what is selected, as rows. For the window's thread.
#pragma once

#include <QString>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "ui/editor/forms/form_menus.h"

namespace sandtable {

/// What the user has arranged in a form, which the text does not hold.
struct FormView {
    std::map<std::string, bool> unfolded;  ///< Cards, by their ids.
    std::set<Path> asked;                  ///< Fields that are shown though the text lacks them.
};

struct FormPlan {
    QString title;
    QString kind;
    std::vector<FormRow> rows;
    std::vector<FormCommand> additions;  ///< The panel's own menu.
};

/// If `selected` is in a point of the subject's route or polygon, that comes first.
FormPlan planForm(const SubjectPtr& subject, const FormMenus& menus, const Path& selected, const FormView& view);

FormPlan planSharedForm(const std::vector<SubjectPtr>& entities);

}  // namespace sandtable
