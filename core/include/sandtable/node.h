// For a node or a client in another process: link Sandtable::node. The manual's page on nodes describes it.
#pragma once

#include "core/cluster/nodes/node.h"
