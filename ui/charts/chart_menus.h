// The charts' menus, which do all that a drag can. For the window's thread.
#pragma once

#include "ui/charts/arrangement.h"

class QMenu;

namespace sandtable {

class Actions;
class MainWindow;

/// Adds View > Charts, and the inspector's ways to a plot.
void installCharts(MainWindow& window, Actions& actions);

/// An entry for each curve that could be added: those that were removed, and the numbers of the selected entity. They
/// go beside that curve, or into a new plot.
void offerCurves(QMenu& menu, Session& session, Arrangement& arrangement, const std::optional<Probe>& beside);

/// The entries for adding, moving and removing the curves of a plot.
void offerForPlot(QMenu& menu, Session& session, Arrangement& arrangement, const Arrangement::Group& plot);

}  // namespace sandtable
