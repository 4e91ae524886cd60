// Tables and GPX files, as programs and people save them.
#include <algorithm>

#include <fmt/core.h>

#include "tests/formats/reading_fixture.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Gpx : public ReadingTest {
protected:
    Gpx() : ReadingTest("walk.gpx") {}
};

TEST_F(Table, EveryWayOfSavingGivesTheSameTrack) {
    for (const char* text : {
             "name,time,lat,lon,alt\nA,2024-03-25T10:00:00Z,54.5,-10.25,1250.5\n",
             "\ufeffName;Time;Latitude;Longitude;Altitude\r\nA;25.03.2024 10:00;54,5;-10,25;1.250,5\r\n",
             "NAME\tUTC\tLAT\tLNG\tELE\rA\t3/25/2024 10:00:00 AM\t54.5\t-10.25\t1,250.5",
             "sep=:\nname:time:lat:lon:alt\nA:1711360800:54.5:-10.25:1250.5\n",
             "name | time | lat | lon | alt\n A | 1711360800000 | 54.5 | \u221210.25 | 1\u00a0250.5 \n",
             "\"name\", \"t\", lat, lon, alt,\n\"A\", 1711360800000000, \"54,5\", \"-10,25\", \"1250,5\",\n",
             "Log;,\n\ntime, lat, lon\nname,time,lat,lon,alt\n,,,,\nA,20240325100000,54.5,-10.25,1250.5\n \n",
             "# Timestamp,Vessel,gps_lon,gps_lat,lat_error,Height\n25-Mar-24 11:00+01,A,-10.25,54.5,3,1250.5",
             "name,date,time,lat,lon,alt\nA,2024-03-25,10:00,54°30'N,10°15'W,1250.5 m\n",
             "name,date,time,lat,N/S,lon,E/W,alt\nA,20240325,100000,54.5,N,10.25,W,1250.5\n",
             "name,date,time,lat (°N),lon (°W),alt\nA,2024-03-25 00:00:00,2024-03-25 10:00,54.5,10.25,1250.5\n",
             "name,date,lat,lon,alt\n,UTC,degrees_north,deg,km\nA,45376.4166666667,54.5,-10.25,1.2505\n",
             "name,time,position,alt\nA,1711360800,\"54.5,-10.25\",1250.5\n",
             "name;time;position;alt\nA;1711360800;54,5 -10,25;1250,5\n",
             "name,time,position,alt\nA,1711360800,54 30 N 10 15 W,1250.5\n",
             "name,time,geometry,alt\nA,1711360800,POINT (-10.25 54.5),1250.5\n",
         }) {
        const TrackFile file = read(text);
        EXPECT_THAT(listing(file), ElementsAre("A: [0 54.5 -10.25 1250.5]")) << text;
        EXPECT_THAT(texts(file.notices), IsEmpty()) << text;
        EXPECT_TRUE(file.calendar) << text;
    }
}

TEST_F(Table, RowsComeInAnyOrderAndTheLaterOfTwoWins) {
    EXPECT_THAT(listing(read("id,t,lat,lon,alt\nB,9,1,1,\nA,5,2,2,\nB,3,3,3,30\nB,9,4,4,\nB,1,5,5,NaN\n"), Time()),
                ElementsAre("B: [1 5 5 30] [3 3 3 30] [9 4 4 30]", "A: [5 2 2 0]"));
}

TEST_F(Table, ShipsAreGroupedByMmsiAndNamedByTheBestNameInAnyRow) {
    const TrackFile file = read(
        "id,VesselName,CallSign,MMSI,t,lat,lon\n"
        "1,Unknown,AB1,007,0,1,1\n2,TERN@@@,AB1,007,1,1,1\n3,TERN,,7,0,2,2\n4,,CD2,8,0,3,3\n5,,,3946e9,0,4,4\n");
    EXPECT_THAT(listing(file, Time()),
                ElementsAre("TERN: [0 1 1 0] [1 1 1 0]", "TERN: [0 2 2 0]", "CD2: [0 3 3 0]", "3946e9: [0 4 4 0]"));
    EXPECT_EQ(file.tracks[0].domain, Domain::Sea);
}

TEST_F(Table, RowsWithoutAnIdBelongToTheFileOrToTheOnlyEntity) {
    EXPECT_THAT(listing(read("t,lat,lon\n0,1,2\n"), Time()), ElementsAre("log: [0 1 2 0]"));
    EXPECT_THAT(listing(read("callsign,t,lat,lon\n,0,1,2\nA,1,3,4\n"), Time()), ElementsAre("A: [0 1 2 0] [1 3 4 0]"));
    const TrackFile file = read("id,t,lat,lon\nA,1,3,4\n,0,1,2\nB,1,5,6\n");
    EXPECT_THAT(listing(file, Time()), ElementsAre("A: [1 3 4 0]", "B: [1 5 6 0]"));
    EXPECT_THAT(texts(file.notices), ElementsAre("3: skipped 1 row without an id or name"));
}

TEST_F(Table, NamesThatLookTheSameAreOneEntity) {
    EXPECT_THAT(listing(read("name,t,lat,lon\nA\u00a0B,0,1,1\nA B,1,2,2\nA\tB,2,3,3\nA\u00a0B,3,4,4"), Time()),
                ElementsAre("A B: [0 1 1 0] [1 2 2 0] [2 3 3 0] [3 4 4 0]"));
}

TEST_F(Table, AnIdThatNumbersTheRowsIsPointedOut) {
    EXPECT_THAT(texts(read("id,run,t,lat,lon\n1,A,0,1,1\n2,B,0,1,1\n3,A,2,1,1\n").notices),
                ElementsAre(HasSubstr("columns: {id: NAME}")));
}

TEST_F(Table, BadRowsAreSkippedAndCountedAtTheirLines) {
    const TrackFile file = read(
        "name,t,lat,lon,alt\n\"A "
        "\"\"1\"\",\r\nB\",0,1,2,high\nC,0,91,181\nC,1,,\nC,soon,1,2\nC,2,54,5,10,25\n\"D,3,5,6\nC,1e30,1,2");
    EXPECT_THAT(listing(file, Time()), ElementsAre("A \"1\", B: [0 1 2 0]", "\"D: [3 5 6 0]"));
    EXPECT_THAT(texts(file.notices),
                ElementsAre("2: ignored 1 altitude that could not be read: 'high'",
                            "4: skipped 2 rows without a valid position; the first is here: '91', '181'",
                            "6: skipped 2 rows without a valid time; the first is here: 'soon'",
                            HasSubstr("7: skipped 1 row with more cells than the header"),
                            HasSubstr("8: found 1 row with a stray quote")));
}

TEST_F(Table, JoinedFilesEachKeepTheirHeader) {
    const TrackFile file = read("t,lat,lon\n0,1,2\nt,lat,lon\n1,3,4\n\ufefflon,lat,t\n6,5,2\n");
    EXPECT_THAT(listing(file, Time()), ElementsAre("log: [0 1 2 0] [1 3 4 0] [2 5 6 0]"));
    EXPECT_THAT(texts(file.notices), IsEmpty());
}

TEST_F(Table, TheTableOfStatesReadsBackWhateverItsAttributes) {
    const TrackFile file = read(
        "time,name,side,lat,lon,alt,speed,heading,mmsi,altitude,timestamp,squawk\n"
        "0,A,blue,1,2,300,0,0,5,6,7,8\n0,B,,3,4,0,0,0,5,,,\n0.1,A,blue,1.5,2,310,0,0,5,6,7,8\n");
    EXPECT_THAT(listing(file, Time()), ElementsAre("A: [0 1 2 300] [0.1 1.5 2 310]", "B: [0 3 4 0]"));
    EXPECT_FALSE(file.calendar);
    EXPECT_THAT(texts(file.notices), IsEmpty());
}

TEST_F(Table, AltitudeUnitsComeFromTheCellTheScenarioOrTheHeading) {
    EXPECT_DOUBLE_EQ(altitude("alt", "1000"), 1000);
    for (const char* heading :
         {"alt (ft)", "altitude_ft", "AltitudeFeet", "Elevation in feet", "GPS altitude [MSL, FT]"}) {
        EXPECT_DOUBLE_EQ(altitude(heading, "1,000"), 304.8) << heading;
    }
    EXPECT_DOUBLE_EQ(altitude("alt (ft)", "2", {.altitudeUnit = 1000}), 2000);
    EXPECT_DOUBLE_EQ(altitude("alt (ft)", "2 m", {.altitudeUnit = 1000}), 2);
    EXPECT_DOUBLE_EQ(altitude("alt", "FL100"), 3048);
    EXPECT_DOUBLE_EQ(altitude("alt", "1e300"), 0);
}

TEST_F(Table, FlightsAreInFeetButForOpenSkysOwnColumnsAndSaySo) {
    for (const char* text :
         {"icao24,t,lat,lon,geoaltitude,altitude\nA,0,1,2,7,1000", "flight_id,t,lat,lon,altitude\nA,0,1,2,1000",
          "Callsign,Timestamp,Position,Altitude\nA,0,\"1,2\",1000"}) {
        const TrackFile file = read(text);
        EXPECT_THAT(listing(file, Time()), ElementsAre("A: [0 1 2 304.8]")) << text;
        EXPECT_EQ(file.tracks[0].domain, Domain::Air);
        EXPECT_THAT(texts(file.notices), ElementsAre(AllOf(HasSubstr("assumed feet"), HasSubstr("units: {alt: m}"))));
    }
    const TrackFile file = read("icao24,t,lat,lon,baroaltitude\nA,0,1,2,1000");
    EXPECT_THAT(listing(file, Time()), ElementsAre("A: [0 1 2 1000]"));
    EXPECT_THAT(texts(file.notices), ElementsAre(HasSubstr("assumed metres")));
}

TEST_F(Table, CountedTimesTakeTheirUnitFromTheScenarioOrTheHeading) {
    EXPECT_THAT(listing(read("time_ms,lat,lon\n1500,1,2"), Time()), ElementsAre("log: [1.5 1 2 0]"));
    EXPECT_THAT(listing(read("time_ms,lat,lon\n2,1,2", {.timeUnit = 1min}), Time()), ElementsAre("log: [120 1 2 0]"));
    EXPECT_THAT(listing(read("date,time (s),lat,lon\n2024-03-25,36001,1,2")), ElementsAre("log: [1 1 2 0]"));
}

TEST_F(Table, ANumberThatMayBeASpreadsheetsDateNeedsItsUnit) {
    const std::string text = "time,lat,lon\n45376.4166666667,1,2";
    EXPECT_THAT(faults(text), ElementsAre(HasSubstr("units: {time: d}")));
    EXPECT_THAT(listing(read(text, {.timeUnit = 24h})), ElementsAre("log: [0 1 2 0]"));
}

TEST_F(Table, TimesOfDayStartAtTheEarliestAndPassMidnight) {
    const TrackFile file = read("time,lat,lon\n23:59:00,1,1\n00:01:00,2,2\n");
    EXPECT_THAT(listing(file, Time()), ElementsAre("log: [0 1 1 0] [120 2 2 0]"));
    EXPECT_FALSE(file.calendar);
    EXPECT_THAT(texts(file.notices), ElementsAre(HasSubstr("midnight")));
    EXPECT_THAT(texts(read("time,lat,lon\n00:00,1,1\n00:30,2,2").notices), ElementsAre(HasSubstr("hours and minutes")));
}

TEST_F(Table, OneTellingDateSettlesTheOrderForAllRows) {
    EXPECT_THAT(listing(read("time,lat,lon\n04/03/2024 10:00,1,1\n03/25/2024 10:00,2,2")),
                ElementsAre("log: [0 2 2 0] [777600 1 1 0]"));
    EXPECT_THAT(listing(read("time,lat,lon\n03/04/24 10:00,1,1\n25/03/24 10:00,2,2")),
                ElementsAre("log: [0 2 2 0] [777600 1 1 0]"));
}

TEST_F(Table, DatesThatReadBothWaysNeedTheSetting) {
    const std::string text = "time,lat,lon\n03/04/2024 10:00,1,1\n";
    EXPECT_THAT(faults(text),
                ElementsAre(AllOf(HasSubstr("2: the date '03/04/2024 10:00'"), HasSubstr("dates: day-first"))));
    EXPECT_THAT(listing(read(text, {.dateOrder = DateOrder::DayFirst})), ElementsAre("log: [777600 1 1 0]"));
    EXPECT_THAT(listing(read(text, {.dateOrder = DateOrder::MonthFirst})), ElementsAre("log: [-1814400 1 1 0]"));
}

TEST_F(Table, TimesThatContradictEachOtherAreRefused) {
    EXPECT_THAT(
        faults("time,lat,lon\n25/03/2024,1,1\n03/26/2024,1,1"),
        ElementsAre("3: the date '03/26/2024' has the month first, but '25/03/2024' on line 2 has the day first"));
    EXPECT_THAT(faults("time,lat,lon\n25/03/2024,1,1", {.dateOrder = DateOrder::MonthFirst}),
                ElementsAre(HasSubstr("'dates'")));
    EXPECT_THAT(faults("time,lat,lon\n5,1,1\n2024-03-25,1,1"), ElementsAre(HasSubstr("2: the time '5' has no date")));
    EXPECT_THAT(faults("time,lat,lon\n1700-01-01,1,1\n2200-01-01,1,1"), ElementsAre(HasSubstr("292 years")));
}

TEST_F(Table, AScenarioNamesColumnsOverTheUsualOnes) {
    const TableSettings settings{{.id = "tag", .name = "Bird", .time = "when", .lat = "a", .lon = "b", .alt = "c"}};
    EXPECT_THAT(
        listing(read("mmsi,name,time,TAG,Bird,when,a,b,c\n1,N,9,x,Tern,0,1,2,3\n2,N,9,x,Tern,1,4,5,6", settings),
                Time()),
        ElementsAre("Tern: [0 1 2 3] [1 4 5 6]"));
}

TEST_F(Table, MissingColumnsAreAllNamedWithTheirSettings) {
    EXPECT_THAT(
        faults("Title\nid;when;lat\nA;0;1"),
        ElementsAre(AllOf(HasSubstr("2: no time column"), HasSubstr("columns: {time: NAME}"), HasSubstr("'when'")),
                    AllOf(HasSubstr("2: no longitude column"), HasSubstr("columns: {lon: NAME}"))));
    EXPECT_THAT(faults("moment,lat,lon\n0,1,2", {{.time = "momnet"}}),
                ElementsAre(HasSubstr("did you mean 'moment'?")));
}

TEST_F(Table, TextThatIsNotUtf8IsRefusedWhereItMatters) {
    using namespace std::string_literals;
    EXPECT_THAT(listing(read("name,t,lat,lon,note\nMöwe 船,0,1,2,\xe9"), Time()), ElementsAre("Möwe 船: [0 1 2 0]"));
    EXPECT_THAT(faults("name,t,lat,lon\nM\xf6we,0,1,2"), ElementsAre(AllOf(HasSubstr("2: "), HasSubstr("UTF-8"))));
    EXPECT_THAT(faults("\xff\xfet\0,\0l\0"s), ElementsAre(HasSubstr("UTF-8")));
}

TEST_F(Table, AFileWithNothingToPlaySaysWhy) {
    EXPECT_THAT(faults(""), ElementsAre(HasSubstr("empty")));
    EXPECT_THAT(faults("t,lat,lon\n"), ElementsAre(HasSubstr("no positions")));
    EXPECT_THAT(faults("t,lat,lon\n0,91,181"), ElementsAre(HasSubstr("2: skipped 1 row"), HasSubstr("no positions")));
    EXPECT_THAT(faults(std::string(2 << 20, 'x')), ElementsAre(HasSubstr("limit of 1 MiB")));
    EXPECT_THROW(readTrackFile(scratch_.path("absent.csv")), BadInput);
    EXPECT_FALSE(isTrackFile("harbour.yaml"));
}

TEST_F(Table, ALargeTableLosesNoRowReportsProgressAndCanBeCancelled) {
    constexpr int kRows = 100'000;
    std::string text = "note,t,lat,lon\r\n";
    for (int row = 0; row < kRows; ++row) {
        text += fmt::format("\"a remark, which takes\r\ntwo lines and \"\"quotes\"\"\",{},1,2\r\n", row);
    }
    text += "the end,0,,\r\n";
    std::vector<double> shares;
    const TrackFile file = read(text, {}, [&](double share) { shares.push_back(share); });
    EXPECT_EQ(file.tracks.at(0).samples.size(), kRows);
    EXPECT_THAT(texts(file.notices), ElementsAre("200002: skipped 1 row without a valid position"));
    EXPECT_GT(shares.size(), 5);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
    EXPECT_THROW(read(text, {}, [](double share) { share > 0.3 ? throw Cancelled() : void(); }), Cancelled);
}

TEST_F(Table, ALargeTableReadsWithEachKindOfLineEnd) {
    constexpr int kRows = 100'000;
    for (const char* lineEnd : {"\n", "\r", "\r\n"}) {
        std::string text = "t,lat,lon";
        for (int row = 0; row < kRows; ++row) {
            text += fmt::format("{}{},54.5,10.25", lineEnd, row);
        }
        EXPECT_EQ(read(text).tracks.at(0).samples.size(), kRows);
    }
}

TEST_F(Gpx, SegmentsJoinAndMissingElevationsKeepThePrevious) {
    const TrackFile file = read(R"(<g:gpx xmlns:g="http://www.topografix.com/GPX/1/0">
        <g:trk><g:name>Empty</g:name><g:trkseg/></g:trk>
        <g:trk><g:name><![CDATA[ A & B ]]></g:name>
          <g:trkseg><g:trkpt lat="1" lon="2"><g:ele>30</g:ele><g:time>2024-03-25T10:00:00Z</g:time></g:trkpt></g:trkseg>
          <g:trkseg><g:trkpt lat="3" lon="4"><g:time> 2024-03-25T11:00:01.5+01:00 </g:time></g:trkpt></g:trkseg>
        </g:trk>
        <g:trk><g:trkseg><g:trkpt lat="5,5" lon="6"><g:time>2024-03-25T10:00:09</g:time></g:trkpt></g:trkseg></g:trk>
      </g:gpx>)");
    EXPECT_THAT(listing(file), ElementsAre("A & B: [0 1 2 30] [1.5 3 4 30]", "walk: [9 5.5 6 0]"));
    EXPECT_THAT(texts(file.notices), ElementsAre("2:9: skipped 1 track with too few points: 'Empty'"));
}

TEST_F(Gpx, PointsWithoutTimesArePlacedInProportionToDistance) {
    const TrackFile file = read(R"(<gpx><trk><trkseg>
<trkpt lat="0" lon="-1"/>
<trkpt lat="0" lon="0"><time>2024-03-25T10:00:00Z</time></trkpt>
<trkpt lat="0" lon="1"/>
<trkpt lat="99" lon="2"/>
<trkpt lat="0" lon="3"><time>noon</time></trkpt>
<trkpt lat="0" lon="4"><time>2024-03-25T10:01:00Z</time></trkpt>
</trkseg></trk></gpx>)");
    EXPECT_THAT(listing(file), ElementsAre("walk: [0 0 0 0] [15 0 1 0] [45 0 3 0] [60 0 4 0]"));
    EXPECT_THAT(texts(file.notices),
                ElementsAre(HasSubstr("2:1: skipped 1 point without a time"),
                            HasSubstr("5:1: skipped 1 point without a valid"), HasSubstr("6:24: ignored 1 time")));
}

TEST_F(Gpx, RoutesAndUntimedTracksAreRoutes) {
    const TrackFile file = read(R"(<gpx>
        <rte><name>Out</name><rtept lat="1" lon="2"><ele>5</ele></rtept><rtept lat="3" lon="4"/></rte>
        <trk><trkseg><trkpt lat="3" lon="4"/><trkpt lat="1" lon="2"/></trkseg></trk></gpx>)");
    EXPECT_THAT(listing(file), IsEmpty());
    ASSERT_EQ(file.routes.size(), 2);
    EXPECT_EQ(file.routes[0].name, "Out");
    EXPECT_EQ(file.routes[0].points, (std::vector<GeoPoint>{{1, 2, 5}, {3, 4, 5}}));
    EXPECT_EQ(file.routes[1].points, (std::vector<GeoPoint>{{3, 4, 0}, {1, 2, 0}}));
}

TEST_F(Gpx, NamesComeOutAsUtf8) {
    const std::string body =
        "<gpx><rte><name>M\xf6we</name><rtept lat='1' lon='2'/><rtept lat='3' lon='4'/></rte></gpx>";
    EXPECT_EQ(read("<?xml version='1.0' encoding='ISO-8859-1'?>" + body).routes.at(0).name, "Möwe");
    EXPECT_THAT(faults(body), ElementsAre(AllOf(HasSubstr("1:11: "), HasSubstr("UTF-8"))));
}

TEST_F(Gpx, FaultsHaveALineAndColumn) {
    EXPECT_THAT(faults("<gpx>\r\n<trk>\r\nöö</rte>\r\n</gpx>"),
                ElementsAre(HasSubstr("3:5: this is not well-formed XML")));
    EXPECT_THAT(faults("<gpx>\n<trk><trkseg>\n"), ElementsAre(HasSubstr("ends too soon")));
    EXPECT_THAT(faults("\n <kml/>"), ElementsAre("2:2: this is not GPX: its outermost element is 'kml'"));
    EXPECT_THAT(faults("<gpx><trk/></gpx>"), ElementsAre(HasSubstr("1 track"), HasSubstr("no positions")));
}

TEST_F(Gpx, ARouteWithATimeAtEveryPointKeepsToThem) {
    const auto route = [](const std::string& second) {
        return R"(<gpx><rte><rtept lat="1" lon="2"><time>2024-03-25T10:00:00Z</time></rtept>)"
               R"(<rtept lat="1" lon="2.1"><time>2024-03-25T)" +
               second + "Z</time></rtept></rte></gpx>";
    };
    EXPECT_THAT(listing(read(route("10:20:00"))), ElementsAre("walk: [0 1 2 0] [1200 1 2.1 0]"));
    EXPECT_EQ(read(route("10:00:02")).routes.size(), 1U);  // As fast as it was clicked.
}

TEST_F(Gpx, WaypointsAreMarkersAndExtensionsAreAttributes) {
    const TrackFile file = read(R"(<gpx><wpt lat="1" lon="2"><name>Hut</name></wpt><trk><trkseg>
        <trkpt lat="1" lon="2"><time>2024-03-25T10:00:00Z</time><sat>7</sat>
          <extensions><g:TrackPointExtension><g:hr>91</g:hr></g:TrackPointExtension></extensions></trkpt>
        <trkpt lat="1" lon="3"><time>2024-03-25T10:00:05Z</time><sat>7</sat>
          <extensions><g:TrackPointExtension><g:hr>95</g:hr></g:TrackPointExtension></extensions></trkpt>
        </trkseg></trk></gpx>)");
    EXPECT_THAT(shapesOf(file), ElementsAre("points Hut: 1"));
    EXPECT_THAT(changes(file.tracks.at(0)), ElementsAre("sat: [0 7]", "hr: [0 91] [5 95]"));
}

TEST_F(Table, WithoutHeadingsItsColumnsAreNumberedAndNoRowIsLost) {
    const TableSettings numbered{.columns = {.time = "column 1", .lat = "column 3", .lon = "Column 2"}};
    for (const char* text :
         {"1711360800,-1.5,50.5\n1711360805,-1.25,50.5,x\n",
          "Logger 7, port side\n\n25.03.2024 10:00:00;-1,5;50,5\n25.03.2024 10:00:05;-1,25;50,5;x"}) {
        EXPECT_THAT(listing(read(text, numbered)), ElementsAre("log: [0 50.5 -1.5 0] [5 50.5 -1.25 0]")) << text;
        EXPECT_THAT(faults(text), testing::Contains(HasSubstr("the table has no headings"))) << text;
    }
    EXPECT_THAT(faults("Zeit;Breite;Länge\n0;50,5;-1,5"), testing::Each(HasSubstr("'Breite'")));
}

}  // namespace
}  // namespace sandtable
