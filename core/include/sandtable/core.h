// The engine, for another project: link Sandtable::core. What the manual's pages on components, timers and the library
// name keeps working in later releases. All else that these headers show may change.
#pragma once

#include "core/kernel/dispatcher.h"
#include "core/kernel/wire.h"
#include "core/scenario/component_kinds.h"
#include "core/scenario/load.h"
#include "core/scenario/run.h"
#include "core/world/signal.h"
#include "core/world/sketch.h"
#include "core/world/turn.h"
