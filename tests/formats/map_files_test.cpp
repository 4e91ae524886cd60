// KML, GeoJSON, ACMI, shapefiles and GeoPackages, plain and zipped.
#include <cstdlib>

#include "tests/formats/reading_fixture.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Converting : public ReadingTest {
protected:
    using ReadingTest::ReadingTest;

    /// Runs a command in the scratch folder, and reads a file that it has made.
    TrackFile made(const std::string& command, const std::string& name) const {
        const std::string line = "cd " + scratch_.path("").string() + " && " + command;
        EXPECT_EQ(std::system(line.c_str()), 0);  // NOLINT(concurrency-mt-unsafe): the test has one thread.
        return readTrackFile(scratch_.path(name));
    }
};

class Kml : public Converting {
protected:
    Kml() : Converting("doc.kml") {}
};

class GeoJson : public Converting {
protected:
    GeoJson() : Converting("log.geojson") {}

    static std::string collection(const std::vector<std::pair<std::string, std::string>>& features) {
        std::string text;
        for (const auto& [properties, geometry] : features) {
            text.append(text.empty() ? "" : ",").append(R"({"type":"Feature","properties":{)").append(properties);
            text.append(R"(},"geometry":)").append(geometry).append("}");
        }
        return R"({"type":"FeatureCollection","features":[)" + text + "]}";
    }

    static std::string point(const std::string& place) { return R"({"type":"Point","coordinates":[)" + place + "]}"; }
};

class Acmi : public Converting {
protected:
    Acmi() : Converting("sortie.txt.acmi") {}

    const std::string head_ = "FileType=text/acmi/tacview\nFileVersion=2.2\n";
};

const std::string kFlight = R"(<kml xmlns:gx="g"><Document><Placemark><name><![CDATA[A & <B>]]></name><gx:Track>
    <when>2024-03-25T10:00:00Z</when><when>2024-03-25T10:00:05Z</when><when>2024-03-25T11:00:09+01:00</when>
    <gx:coord>8.5 47.5 400</gx:coord><gx:coord/><gx:coord>8.75 47.5 500</gx:coord>
    <ExtendedData><SchemaData><gx:SimpleArrayData name="Power"><gx:value>1</gx:value><gx:value>2</gx:value>
    <gx:value>3</gx:value></gx:SimpleArrayData></SchemaData></ExtendedData>
    </gx:Track></Placemark></Document></kml>)";

TEST_F(Kml, AnEmptyPlaceInATrackKeepsTheOthersPairedWithTheirTimes) {
    const TrackFile file = read(kFlight);
    EXPECT_THAT(listing(file), ElementsAre("A & <B>: [0 47.5 8.5 400] [9 47.5 8.75 500]"));
    EXPECT_THAT(changes(file.tracks.at(0)), ElementsAre("power: [0 1] [9 3]"));
    EXPECT_THAT(texts(file.notices), ElementsAre(HasSubstr("skipped 1 point")));
    EXPECT_THAT(faults("<kml><Placemark><Track><when>2024-03-25</when></Track></Placemark></kml>"),
                ElementsAre(HasSubstr("1 times for 0 places")));
}

TEST_F(Kml, StampedPointsAreOneEntityToANameOrOneToAFolder) {
    const auto folder = [](const Lines& names) {
        std::string text = "<kml><Folder><name>Walk</name>";
        for (std::size_t i = 0; i < names.size(); ++i) {
            text += "<Placemark><name>" + names[i] + "</name><TimeStamp><when>2024-03-25T10:00:0" + std::to_string(i) +
                    "Z</when></TimeStamp><Point><coordinates>2,1</coordinates></Point></Placemark>";
        }
        return text + "</Folder></kml>";
    };
    EXPECT_THAT(listing(read(folder({"A", "B", "A", "B"}))),
                ElementsAre("A: [0 1 2 0] [2 1 2 0]", "B: [1 1 2 0] [3 1 2 0]"));
    EXPECT_THAT(listing(read(folder({"p1", "p2"}))), ElementsAre("Walk: [0 1 2 0] [1 1 2 0]"));
}

TEST_F(Kml, LinesAreRoutesAndTheRestIsShapesAndLinksAreNotFollowed) {
    scratch_.write("other.kml", kFlight);
    const TrackFile file = read(R"(<kml><Document>
        <Placemark><name>Road</name><LineString><coordinates> 1, 2 3,4,50 </coordinates></LineString></Placemark>
        <Placemark><name>Mast</name><Point><coordinates>1,2</coordinates></Point></Placemark>
        <Placemark><name>Isles</name><MultiGeometry><Point><coordinates>1,1</coordinates></Point>
          <Polygon><outerBoundaryIs><LinearRing><coordinates>0,0 4,0 4,4 0,4 0,0</coordinates></LinearRing>
            </outerBoundaryIs><innerBoundaryIs><LinearRing><coordinates>1,1 2,1 2,2 1,1</coordinates></LinearRing>
            </innerBoundaryIs></Polygon>
          <Polygon><outerBoundaryIs><LinearRing><coordinates>7,7 8,7 8,8</coordinates></LinearRing></outerBoundaryIs>
          </Polygon></MultiGeometry></Placemark>
        <NetworkLink><Link><href>other.kml</href></Link></NetworkLink></Document></kml>)");
    EXPECT_THAT(listing(file), IsEmpty());
    ASSERT_EQ(file.routes.size(), 1U);
    EXPECT_TRUE(file.routes[0].points == (std::vector<GeoPoint>{{2, 1, 50}, {4, 3, 50}}));
    EXPECT_THAT(shapesOf(file), ElementsAre("points Mast: 1", "area Isles: 4-3 3"));
    EXPECT_THAT(texts(file.notices), ElementsAre(HasSubstr("left out 1 link")));
}

TEST_F(Kml, ZippedItIsTheSame) {
    const Lines plain = listing(read(kFlight));
    EXPECT_EQ(listing(made("cmake -E tar cf f.KMZ --format=zip doc.kml", "f.KMZ")), plain);
    EXPECT_THROW(made("head -c 100 f.KMZ > cut.kmz", "cut.kmz"), BadInput);
}

TEST_F(GeoJson, PointsWithTimesAreTracksWhateverNumbersTheFeatures) {
    const TrackFile file =
        read(collection({{R"("id":1,"Timestamp":"2024-03-25T10:00:05Z","callsign":"A","rpm":9)", point("2.5,1,30")},
                         {R"("id":2,"Timestamp":"2024-03-25T10:00:00Z","callsign":"A","rpm":8)", point("2,1,20")},
                         {R"("id":3,"Timestamp":"2024-03-25T10:00:07Z","callsign":"A")", "null"},
                         {R"("id":4,"Timestamp":"2024-03-25T10:00:08Z","callsign":"A")", point("500000,4000000")}}));
    EXPECT_THAT(listing(file), ElementsAre("A: [0 1 2 20] [5 1 2.5 30]"));
    EXPECT_THAT(changes(file.tracks.at(0)), ElementsAre("rpm: [0 8] [5 9]"));
    EXPECT_THAT(texts(file.notices),
                ElementsAre(HasSubstr("1 feature without a geometry"), HasSubstr("no longitude and latitude")));
}

TEST_F(GeoJson, ALineHasItsTimesWhereverConvertersPutThem) {
    const std::string line = R"({"type":"LineString","coordinates":[[2,1],[3,1]]})";
    for (const std::string times : {R"("coordTimes":["2024-03-25T10:00:00Z","2024-03-25T10:00:05Z"])",
                                    R"("coordinateProperties":{"times":["2024-03-25T10:00Z","2024-03-25T10:00:05Z"]})",
                                    R"("times":[1711360800000,1711360805000])"}) {
        EXPECT_THAT(listing(read(collection({{R"("name":"[A]",)" + times, line}}))),
                    ElementsAre("[A]: [0 1 2 0] [5 1 3 0]"))
            << times;
    }
    const TrackFile unpaired = read(collection({{R"("times":[1711360800])", line}}));
    EXPECT_EQ(unpaired.routes.size(), 1U);
    EXPECT_THAT(texts(unpaired.notices), ElementsAre(HasSubstr("more or fewer times than points")));
}

TEST_F(GeoJson, AShapefileOrAGeoPackageInAnotherSystemHasTheSameAreas) {
    const TrackFile plain = read(collection({{R"("NAME":"Bø")", R"({"type":"Polygon","coordinates":[
        [[9,54],[9,54.1],[9.1,54.1],[9.1,54],[9,54]],[[9.02,54.02],[9.04,54.02],[9.04,54.04],[9.02,54.02]]]})"}}));
    ASSERT_THAT(shapesOf(plain), ElementsAre("area Bø: 4-3"));
    const std::string convert = "ogr2ogr -t_srs EPSG:25832 ";
    for (const TrackFile& file : {made(convert + "-lco ENCODING=UTF-8 a.shp log.geojson", "a.shp"),
                                  made("cmake -E tar cf a.zip --format=zip a.shp a.shx a.dbf a.prj a.cpg", "a.zip"),
                                  made(convert + "a.gpkg log.geojson", "a.gpkg")}) {
        ASSERT_EQ(shapesOf(file), shapesOf(plain));
        EXPECT_LT(metresApart(file.shapes[0].parts[0][0][2], {54.1, 9.1}), 0.01);
    }
    EXPECT_THROW(made("rm a.prj", "a.shp"), BadInput);
}

TEST_F(GeoJson, NoOtherDriverReadsAFileOfThisName) {
    scratch_.write("t.csv", "WKT\n\"POINT (1 2)\"\n");
    EXPECT_THAT(faults("<OGRVRTDataSource><OGRVRTLayer name='t'><SrcDataSource>" + scratch_.path("t.csv").string() +
                       "</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>"),
                testing::SizeIs(1));
    EXPECT_THAT(faults(R"({"type":"FeatureCollection","features":[{"type":"Feat)"), testing::SizeIs(1));
}

TEST_F(Acmi, EveryFormOfTransformIsAddedToTheReferenceAndKeepsItsEmptyFields) {
    const TrackFile file = read("\ufeff" + head_ +
                                "0,ReferenceTime=1944-06-06T05:00:00Z\r\n0,ReferenceLongitude=-1,ReferenceLatitude=49\n"
                                "0,Comments=two\\\nlines,and more\n// remark\n"
                                "#0\nA0f,T=0.5|0.25|100,Name=Spit\\, IX,Type=Air+FixedWing,Color=Blue,IAS=80\n"
                                "#1.5\na0F,T=0.75|||1|2\n#2\na0f,T=|0.5||1|2|3,IAS=85\n#3\na0f,T=||200|1|2|3|4|5|6\n");
    // From `date -ud 1944-06-06T05:00:00 +%s`.
    const Time dawn = -806'958'000s;
    EXPECT_THAT(
        listing(file, dawn),
        ElementsAre("Spit, IX: [0 49.25 -0.5 100] [1.5 49.25 -0.25 100] [2 49.5 -0.25 100] [3 49.5 -0.25 200]"));
    EXPECT_EQ(file.tracks[0].side, "blue");
    EXPECT_EQ(file.tracks[0].domain, Domain::Air);
    EXPECT_THAT(changes(file.tracks[0], dawn), testing::Contains("ias: [0 80] [2 85]"));
    EXPECT_THAT(texts(file.notices), IsEmpty());
}

TEST_F(Acmi, AnObjectStaysUntilItIsRemovedAndItsIdCanComeBack) {
    const std::string text = head_ + "#0\n1,T=1|2|3,Name=A\n2,T=4|5|6\n#5\n-1\n#7\n1,T=7|8|9,Name=B\n#9\nzz,T=1|1|1\n";
    const TrackFile file = read(text);
    EXPECT_THAT(listing(file, Time()),
                ElementsAre("A: [0 2 1 3] [4.999999999 2 1 3]", "2: [0 5 4 6] [9 5 4 6]", "B: [7 8 7 9] [9 8 7 9]"));
    EXPECT_FALSE(file.calendar);
    EXPECT_THAT(texts(file.notices), ElementsAre(AllOf(testing::StartsWith("11:"), HasSubstr("skipped 1 line"))));
    EXPECT_EQ(listing(made("cmake -E tar cf s.zip.acmi --format=zip sortie.txt.acmi", "s.zip.acmi")), listing(file));
}

TEST_F(Acmi, OtherVersionsAreRefusedByName) {
    EXPECT_THAT(faults("FileType=text/acmi/tacview\nFileVersion=1.7\n"), ElementsAre(HasSubstr("only 2.x")));
    EXPECT_THAT(faults("7z\xbc\xaf"), ElementsAre(HasSubstr("7-Zip")));
    EXPECT_THAT(faults("time,lat,lon\n"), ElementsAre(HasSubstr("not ACMI")));
}

}  // namespace
}  // namespace sandtable
