// Brings experiments into the window: the panel, its menu, and the line that says which run is being played.
#pragma once

namespace sandtable {

class Actions;
class MainWindow;

void installExperiment(MainWindow& window, Actions& actions);

}  // namespace sandtable
