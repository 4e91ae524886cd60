// A file of tracks, played by itself. The first byte picks the format, from those that have a reader of our own.
#include <array>

#include "core/scenario/load.h"
#include "core/scenario/run.h"
#include "tests/fuzz/targets.h"

namespace sandtable {
namespace {

constexpr std::array kFuzzedFiles{"t.csv", "t.gpx", "t.kml", "t.acmi", "t.geojson"};

bool takeTracks(std::string_view bytes) {
    static Dispatcher dispatcher({.threads = 1});
    if (bytes.empty()) {
        return false;
    }
    const char* file = kFuzzedFiles[static_cast<unsigned char>(bytes.front() - 'a') % kFuzzedFiles.size()];
    const auto archive = std::make_shared<Archive>();
    archive->files[file] = archived(bytes.substr(1));
    try {
        Run run(loadScenario(file, {.step = std::chrono::seconds(7), .archive = archive}).scenario, true);
        const Watch watch = impatientWatch();
        for (int frame = 0; frame < 12 && !run.ended() && run.world().advance(dispatcher, watch);) {
            ++frame;
        }
        return true;
    } catch (const BadInput&) {
        return false;
    } catch (const RunError&) {
        return false;
    }
}

std::vector<std::string> trackSeeds() {
    return {
        R"(aMMSI,BaseDateTime,LAT,LON,SOG,VesselName,altitude (ft)
1,2026-05-04T06:00:00,50.1,-1.1,9.5,"Ann, B",10
2,2026-05-04T06:00:10,50.2,-1.2,,Cy,
1,2026-05-04T06:01:00,50.11,-1.1,9.7,"Ann, B",20
)",
        "aA title\r\n\r\nDate;Time;Latitude;Longitude\r\n24.05.2026;06:00;50,1;-1,1\r\n24.05.2026;06:01;50,2;-1,1\r\n",
        "aid\ttimestamp\tposition\nA\t1777874400\t50.1,-1.1\nA\t1777874460\t50°12'N 1°06'W\n",
        R"(b<gpx><wpt lat="50" lon="-1"><name>W</name></wpt><rte><rtept lat="1" lon="2"/><rtept lat="2" lon="2"/></rte>
<trk><name>T</name><trkseg><trkpt lat="50" lon="-1"><ele>5</ele><time>2026-05-04T06:00:00Z</time>
<extensions><x:hr>90</x:hr></extensions></trkpt><trkpt lat="50.01" lon="-1"><time>2026-05-04T06:01:00Z</time></trkpt>
</trkseg></trk></gpx>)",
        R"(c<kml><Document><Folder><Placemark><name>T</name><gx:MultiTrack><gx:Track><altitudeMode>absolute</altitudeMode>
<when>2026-05-04T06:00:00Z</when><when>2026-05-04T06:01:00Z</when><gx:coord>-1 50 5</gx:coord><gx:coord>-1 50.01 9</gx:coord>
<ExtendedData><SchemaData><gx:SimpleArrayData name="hr"><gx:value>1</gx:value><gx:value>2</gx:value></gx:SimpleArrayData>
</SchemaData></ExtendedData></gx:Track></gx:MultiTrack></Placemark><Placemark><MultiGeometry><Polygon><outerBoundaryIs>
<LinearRing><coordinates>0,0 1,0 1,1 0,0</coordinates></LinearRing></outerBoundaryIs></Polygon><LineString>
<coordinates>0,0 1,1</coordinates></LineString></MultiGeometry></Placemark><Placemark><TimeStamp><when>2026-05-04</when>
</TimeStamp><Point><coordinates>0,0</coordinates></Point></Placemark></Folder></Document></kml>)",
        R"(dFileType=text/acmi/tacview
FileVersion=2.2
0,ReferenceTime=2026-05-04T06:00:00Z,ReferenceLongitude=-1,ReferenceLatitude=50
#0
a1,T=0.1|0.1|100,Name=Jet\, one,Pilot=P,Color=Blue,Type=Air+FixedWing,Mach=0.5
#20.5
a1,T=0.11||200|0|0|90
0,Event=Message|a1|Hello
#40
-a1
)",
        R"(e{"type":"FeatureCollection","features":[
{"type":"Feature","properties":{"name":"T","coordTimes":["2026-05-04T06:00:00Z","2026-05-04T06:01:00Z"]},
"geometry":{"type":"LineString","coordinates":[[-1,50,5],[-1,50.01,9]]}},
{"type":"Feature","properties":{"id":"P","time":"2026-05-04T06:00:00Z"},"geometry":{"type":"Point","coordinates":[0,0]}},
{"type":"Feature","properties":{},"geometry":{"type":"MultiPolygon","coordinates":[[[[0,0],[1,0],[1,1],[0,0]]]]}}]})"};
}

}  // namespace

FuzzTarget tracksTarget() {
    return {"tracks", takeTracks, trackSeeds};
}

}  // namespace sandtable
