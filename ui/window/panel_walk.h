// Moves the keys' focus from one part of the window to the next. For the window's thread.
#pragma once

namespace sandtable {

class MainWindow;

/// Through the map, the panels that are in front, the timeline and the tool bar. A frame briefly marks where it went.
void focusNextPanel(MainWindow& window, bool forwards);

}  // namespace sandtable
