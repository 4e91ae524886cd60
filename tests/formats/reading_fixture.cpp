#include "tests/formats/reading_fixture.h"

#include <array>

#include <fmt/core.h>

namespace sandtable {

Lines listing(const TrackFile& file, Time origin) {
    Lines lines;
    for (const Track& track : file.tracks) {
        std::string& line = lines.emplace_back(track.name + ":");
        for (const auto& [time, point] : track.samples) {
            line +=
                fmt::format(" [{} {:.9g} {:.9g} {:.9g}]", secondsText(time - origin), point.lat, point.lon, point.alt);
        }
    }
    return lines;
}

Lines changes(const Track& track, Time origin) {
    Lines lines;
    for (const Track::Series& series : track.series) {
        std::string& line = lines.emplace_back(series.name + ":");
        const char* quote = series.texts ? "'" : "";
        for (const Time time : series.times) {
            line += fmt::format(" [{0} {1}{2}{1}]", secondsText(time - origin), quote, valueText(series.at(time)));
        }
    }
    return lines;
}

Lines shapesOf(const TrackFile& file) {
    constexpr std::array kKinds{"points", "lines", "area"};
    Lines lines;
    for (const Shape& shape : file.shapes) {
        std::string& line =
            lines.emplace_back(fmt::format("{} {}:", kKinds.at(static_cast<std::size_t>(shape.kind)), shape.name));
        for (const Shape::Part& part : shape.parts) {
            for (const std::vector<GeoPoint>& ring : part) {
                line += (&ring == part.data() ? " " : "-") + std::to_string(ring.size());
            }
        }
    }
    return lines;
}

TrackFile ReadingTest::read(const std::string& text, const TableSettings& settings, const Progress& progress) const {
    return readTrackFile(scratch_.write(path_.filename().string(), text), settings, progress);
}

Lines ReadingTest::faults(const std::string& text, const TableSettings& settings) const {
    try {
        read(text, settings);
    } catch (const BadInput& refusal) {
        return texts(refusal.faults());
    }
    return {};
}

Lines ReadingTest::texts(const std::vector<Fault>& faults) {
    Lines lines;
    for (const Fault& fault : faults) {
        lines.push_back(fault.text().substr(fault.place.file.size() + 1));
    }
    return lines;
}

}  // namespace sandtable
