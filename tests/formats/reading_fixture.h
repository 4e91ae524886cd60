// Writes a text to a file of some name, and reads that as a track file.
#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/formats/track_file.h"
#include "tests/support/story.h"

namespace sandtable {

/// From `date -ud 2024-03-25T10:00:00 +%s`.
constexpr Time kTen = std::chrono::seconds(1711360800);

/// A line for each track, with seconds from `origin`, latitude, longitude and altitude of each sample.
Lines listing(const TrackFile& file, Time origin = kTen);

/// A line for each attribute, with seconds from `origin` and the value of each change. Text is in quotes.
Lines changes(const Track& track, Time origin = kTen);

/// A line for each shape, with its kind, its name, and how many points each ring of each part has.
Lines shapesOf(const TrackFile& file);

class ReadingTest : public testing::Test {
protected:
    explicit ReadingTest(const std::string& name) : path_(scratch_.path(name)) {}

    TrackFile read(const std::string& text, const TableSettings& settings = {}, const Progress& progress = {}) const;
    Lines faults(const std::string& text, const TableSettings& settings = {}) const;

    /// Each as "LINE:COLUMN: message", less the parts that it lacks.
    static Lines texts(const std::vector<Fault>& faults);

    Scratch scratch_;
    std::filesystem::path path_;
};

class Table : public ReadingTest {
protected:
    Table() : ReadingTest("log.CSV") {}

    double altitude(const std::string& heading, const std::string& cell, const TableSettings& settings = {}) const {
        return read("t;lat;lon;" + heading + "\n0;1.5;2;" + cell, settings).tracks.at(0).samples.at(0).point.alt;
    }
};

}  // namespace sandtable
