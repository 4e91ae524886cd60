// Puts the presentation mode into the window. For the window's thread.
#pragma once

namespace sandtable {

class Actions;
class MainWindow;

void installPresentation(MainWindow& window, Actions& actions);

}  // namespace sandtable
