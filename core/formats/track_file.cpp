#include "core/formats/track_file.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "core/formats/archive.h"
#include "core/formats/gdal.h"
#include "core/formats/scan.h"
#include "core/formats/tracks/reading.h"
#include "core/kernel/limits.h"

namespace sandtable {
namespace {

struct Format {
    std::string_view endings;
    TrackFile (*read)(const TrackSource&);
};

void refuseIfTooLarge(const std::string& file, std::uint64_t size, std::string_view state = "") {
    if (size > limits().trackMebibytes << 20) {
        throw BadInput({file}, fmt::format("{}it is larger than the limit of {} MiB{}", state, limits().trackMebibytes,
                                           Limits::advice(&Limits::trackMebibytes)));
    }
}

/// Real tracks pack to a thirtieth at best, and only a file made to exhaust memory to a thousandth.
void refuseIfTooPacked(const TrackSource& zip, std::uint64_t size) {
    constexpr std::uint64_t kMostGrowth = 100;
    refuseIfTooLarge(zip.file, size, "unpacked, ");
    if (size > std::max(limits().fileMebibytes << 20, kMostGrowth * zip.size)) {
        throw BadInput({zip.file},
                       fmt::format("unpacked, it is over {} times as large and passes the limit of {} MiB{}",
                                   kMostGrowth, limits().fileMebibytes, Limits::advice(&Limits::fileMebibytes)));
    }
}

TrackFile readZip(const TrackSource& source);

TrackFile readAnyAcmi(const TrackSource& source) {
    std::string start(2, '\0');
    source.bytes.read(start.data(), 2).clear();
    source.bytes.seekg(0);
    if (start == "7z") {
        throw BadInput({source.file}, "this is packed with 7-Zip; unpack it, or save it from Tacview as .zip.acmi");
    }
    return start == "PK" ? readZip(source) : readAcmi(source);
}

/// In a zip file the earlier wins, since a table often only comes along with the rest.
constexpr std::array kFormats{Format{".kml", readKml},
                              Format{".acmi", readAnyAcmi},
                              Format{".shp", readShapefile},
                              Format{".gpkg", readGeoPackage},
                              Format{".gpx", readGpx},
                              Format{".geojson .json", readGeoJson},
                              Format{".csv .tsv .tab .txt", readTable},
                              Format{".kmz .zip", readZip}};

const Format* formatOf(const std::filesystem::path& path) {
    const std::string ending = path.extension().string();
    const auto* format =
        std::ranges::find_if(kFormats, [&](const Format& f) { return scan::isAmong(ending, f.endings); });
    return format == kFormats.end() ? nullptr : format;
}

TrackFile readZip(const TrackSource& source) {
    const gdal::Zip zip(source.bytes, source.size);
    const std::vector<std::string> members = zip.members();
    std::vector<std::string> known;
    std::ranges::copy_if(members, std::back_inserter(known), [](const std::string& member) {
        return formatOf(member) && formatOf(member)->read != readZip;
    });
    if (known.empty()) {
        throw BadInput({source.file}, members.empty() ? "this is no zip file, or it is damaged"
                                                      : "this zip file holds no file of a known format");
    }
    std::ranges::stable_sort(
        known, {}, [](const std::string& member) { return std::pair(formatOf(member), member != "doc.kml"); });
    const std::string& chosen = known.front();
    const auto unpack = [&](const std::string& member) {
        refuseIfTooPacked(source, zip.size(member));
        try {
            return zip.read(member);
        } catch (const std::runtime_error& error) {
            throw BadInput({source.file}, error.what());
        }
    };
    const auto sibling = [&](const std::string& ending) {
        const std::string wanted = std::filesystem::path(chosen).replace_extension(ending).string();
        const auto found =
            std::ranges::find_if(members, [&](const auto& each) { return scan::sameLetters(each, wanted); });
        return found == members.end() ? std::nullopt : std::optional(unpack(*found));
    };
    std::istringstream bytes(unpack(chosen));
    // What is unpacked is never unpacked again.
    const auto read = formatOf(chosen)->read == readAnyAcmi ? readAcmi : formatOf(chosen)->read;
    TrackFile file =
        read({bytes, bytes.view().size(), source.file, source.stem, source.settings, source.progress, sibling});
    if (known.size() > 1 && formatOf(known[1]) == formatOf(chosen)) {
        const Place whole{source.file};
        file.notices.push_back({whole, "read only " + citation(chosen) + "; unpack the file to read its others"});
    }
    return file;
}

/// Its ending is in small letters or in capitals.
std::optional<std::string> siblingOf(const std::filesystem::path& path, std::string ending, FileSource& files) {
    for (int tries = 0; tries < 2; ++tries) {
        if (const auto sibling = std::filesystem::path(path).replace_extension(ending); files.has(sibling)) {
            refuseIfTooLarge(sibling.string(), files.size(sibling));
            std::ostringstream bytes;
            bytes << files.track(sibling).bytes->rdbuf();
            return std::move(bytes).str();
        }
        std::ranges::transform(ending, ending.begin(), [](char c) { return scan::isLetter(c) ? c - 'a' + 'A' : c; });
    }
    return std::nullopt;
}

/// Throws TimeOverflow unless the clock can run from the first sample to the last.
void checkSpan(const std::vector<Track>& tracks) {
    Time first = Time::never();
    for (const Track& track : tracks) {
        first = std::min(first, track.samples.front().time);
    }
    for (const Track& track : tracks) {
        static_cast<void>(track.samples.back().time - first);
    }
}

}  // namespace

bool isTrackFile(const std::filesystem::path& path) {
    return formatOf(path) && !scan::sameLetters(path.extension().string(), ".json");
}

std::string trackFileEndings() {
    std::string endings;
    for (const Format& known : kFormats) {
        endings.append(endings.empty() ? "" : " ").append(known.endings);
    }
    return endings;
}

bool isTable(const std::filesystem::path& path) {
    return formatOf(path) && formatOf(path)->read == readTable;
}

void TrackFile::drawRoutes() {
    for (UntimedRoute& route : std::exchange(routes, {})) {
        shapes.push_back({std::move(route.name), Shape::Kind::Lines, {{std::move(route.points)}}});
    }
}

TrackFile readTrackFile(const std::filesystem::path& path, const TableSettings& settings, const Progress& progress,
                        FileSource* files) {
    const Place whole{path.string()};
    const Format* format = formatOf(path);
    if (format == nullptr) {
        throw BadInput(whole, "the name of a track file ends in one of " + trackFileEndings());
    }
    FileSource disk;
    FileSource& from = files ? *files : disk;
    if (format->read != readTable) {
        refuseIfTooLarge(whole.file, from.size(path));
    }
    const auto [bytes, size] = from.track(path, progress);
    const auto sibling = [&](const std::string& ending) { return siblingOf(path, ending, from); };
    if (size == 0) {
        throw BadInput(whole, "the file is empty");
    }
    bytes->exceptions(std::ios::badbit);

    // A reader may go over a part twice.
    double done = 0;
    const Progress onward = [&](double share) {
        done = std::clamp(share, done, 1.0);
        if (progress) {
            progress(done);
        }
    };
    // Tacview's files end in .txt.acmi or .zip.acmi.
    const std::filesystem::path name = path.stem();
    const std::string stem = nameText((formatOf(name) ? name.stem() : name).string()).value_or("");
    try {
        onward(0);
        TrackFile file =
            format->read({*bytes, size, whole.file, stem.empty() ? "track" : stem, settings, onward, sibling});
        std::ranges::stable_sort(file.notices, {}, [](const Fault& notice) { return notice.place.line; });
        if (file.tracks.empty() && file.routes.empty() && file.shapes.empty()) {
            file.notices.push_back({whole, "the file holds no positions to play"});
            throw BadInput(std::move(file.notices));
        }
        checkSpan(file.tracks);
        onward(1);
        return file;
    } catch (const TimeOverflow&) {
        throw BadInput(whole, "the file's times lie further apart than the clock's limit of 292 years");
    } catch (const std::ios::failure& failure) {
        throw BadInput(whole, "cannot be read: " + failure.code().message());
    }
}

}  // namespace sandtable
