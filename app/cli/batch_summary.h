// What `sandtable-cli batch` prints at its end. Pure functions.
#pragma once

#include <string>

namespace sandtable {

class Results;

/// A table for each measure, with a row for each variant.
std::string batchText(const Results& results);
std::string batchJson(const Results& results);

/// How many runs failed, and the first one's error.
std::string failuresText(const Results& results);

}  // namespace sandtable
