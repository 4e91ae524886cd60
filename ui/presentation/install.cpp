#include "ui/presentation/install.h"

namespace sandtable {

void installPresentation(MainWindow& /*window*/, Actions& /*actions*/) {}

}  // namespace sandtable
