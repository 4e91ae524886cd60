#include "ui/pictures/screenshot.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "tests/ui/pictures/picture_fixture.h"
#include "ui/map/map_view.h"
#include "ui/map/theme.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr PictureExtras kBare{false, false, false};

class Screenshots : public PictureTest {
protected:
    /// As libxml2 reads it.
    std::string svgText(const QString& file) {
        EXPECT_EQ(tool("xmllint", {"--xpath", "string(/*)", file}), 0) << output_;
        return output_;
    }

    std::string pdfText(const QString& file) {
        EXPECT_EQ(tool("pdftotext", {file, "-"}), 0) << output_;
        return output_;
    }

    void save(const QString& name, const Shot& shot) {
        ASSERT_EQ(savePicture(folder_.filePath(name), pictureOf(*window_, shot)), std::nullopt);
    }
};

TEST_F(Screenshots, APngHasItsSizeAtAnyScreenScaleAndSaysWhatItShows) {
    environment_.insert("QT_SCALE_FACTOR", "1.5");
    for (const QString subject : {"--no-clock", "--map", "--chart=<i>tide&", "--chart=<b>&\"=x:fuel"}) {
        ASSERT_EQ(player({"drill.yaml", "--at=90s", "--size=1001x703", "--screenshot=a.png", subject}), 0) << output_;
        const QImage png = image("a.png");
        EXPECT_EQ(png.size(), QSize(1001, 703));
        EXPECT_EQ(png.text("Scenario"), "=Drill, \"<b>&\" 演习");
        EXPECT_EQ(png.text("Time"), "90");
        EXPECT_EQ(png.text("Seed"), "18446744073709551615");
    }
    EXPECT_TRUE(bytes("a.png").contains(QByteArrayView("tEXtTime\00090", 11)));
}

TEST_F(Screenshots, TheQuickOneSaysWhatItShowsToo) {
    open(kAwkward, 20s);
    press(Qt::Key_F12);
    answerFileDialog(*window_, folder_.filePath("quick"));
    EXPECT_EQ(image("quick.png").text("Time"), "20");
    EXPECT_EQ(image("quick.png").text("Seed"), "18446744073709551615");
}

TEST_F(Screenshots, NamesAreTextInVectorsOfTheMapAndTheWindow) {
    open(kAwkward, 90s);
    const auto named = AllOf(HasSubstr("<b>&\"=x"), HasSubstr("=near, </svg>"), HasSubstr("->1:2"),
                             HasSubstr("T+00:01:30.0"), HasSubstr("2026-05-04 06:01:30 UTC"));
    for (const Shot::Subject subject : {Shot::Subject::Window, Shot::Subject::Map}) {
        save("a.svg", {subject, {}, {1280, 720}, {}});
        save("a.pdf", {subject, {}, {1280, 720}, {}});
        EXPECT_THAT(svgText("a.svg"), AllOf(named, HasSubstr("=Drill, \"<b>&\" 演习 at 90 s")));
        EXPECT_THAT(pdfText("a.pdf"), named);
    }
    EXPECT_FALSE(bytes("a.svg").contains("<image"));
    EXPECT_FALSE(bytes("a.pdf").contains("/Subtype /Image"));
}

TEST_F(Screenshots, OtherReadersShowVectorsAsThePngIs) {
    open(kAwkward, 5min);
    const Probe tide{Probe::Source::Measure, "", "<i>tide&"};
    for (const Shot::Subject subject : {Shot::Subject::Window, Shot::Subject::Map, Shot::Subject::Chart}) {
        for (const char* name : {"a.png", "a.svg", "a.pdf"}) {
            save(name, {subject, tide, {1400, 800}, {}});
        }
        ASSERT_EQ(tool("rsvg-convert", {"a.svg", "-o", "svg.png"}), 0) << output_;
        ASSERT_EQ(tool("pdftoppm", {"-r", "72", "-png", "-singlefile", "a.pdf", "pdf"}), 0) << output_;
        // Only the edges of letters and lines may differ, and the window is full of those.
        const double most = subject == Shot::Subject::Window ? 0.03 : 0.01;
        EXPECT_LT(unlikeness(image("a.png"), image("svg.png")), most);
        EXPECT_LT(unlikeness(image("a.png"), image("pdf.png")), most);
    }
    EXPECT_THAT(svgText("a.svg"), AllOf(HasSubstr("<i>tide&"), HasSubstr("0 min")));
    EXPECT_THAT(pdfText("a.pdf"), AllOf(HasSubstr("<i>tide&"), HasSubstr("0 min")));
    EXPECT_FALSE(bytes("a.svg").contains("<image"));
}

TEST_F(Screenshots, APictureOfAnySizeShowsWhatTheViewDoes) {
    open(kAwkward);
    const MapView& map = window_->workspace().map();
    const QPointF offset = map.positionOf(frame().roster[2].id) - QRectF(map.rect()).center();
    for (const QSize size : {QSize(2400, 1600), QSize(700, 2000), QSize(320, 240)}) {
        const double growth = std::min(1.0 * size.width() / map.width(), 1.0 * size.height() / map.height());
        const QPointF expected = QRectF({0, 0}, size).center() + offset * growth;
        const QPointF found =
            middleOf(imageOf(pictureOf(*window_, {Shot::Subject::Map, {}, size, kBare})), MapTheme().red);
        EXPECT_LT(QLineF(found, expected).length(), std::max(1.5, growth)) << size.width();
    }
}

TEST_F(Screenshots, EachExtraIsOptionalAndTheLegendNamesOnlyWhatIsInSight) {
    const QStringList map{"drill.yaml", "--screenshot=a.svg", "--map"};
    const auto clock = HasSubstr("T+00:00:00.0");
    const auto legend = AllOf(HasSubstr("blue"), HasSubstr("red"), HasSubstr("Sea"), HasSubstr("Air"));
    const auto bar = HasSubstr(" NM");
    ASSERT_EQ(player(map + QStringList{"--no-clock"}), 0) << output_;
    EXPECT_THAT(svgText("a.svg"), AllOf(Not(clock), legend, bar));
    ASSERT_EQ(player(map + QStringList{"--no-legend", "--no-scale-bar"}), 0) << output_;
    EXPECT_THAT(svgText("a.svg"), AllOf(clock, Not(HasSubstr("blue")), Not(bar)));
    ASSERT_EQ(player(map + QStringList{"--follow=<b>&\"=x", "--across=1km"}), 0) << output_;
    EXPECT_THAT(svgText("a.svg"), AllOf(HasSubstr("blue"), HasSubstr("Sea"), HasSubstr("100 m"), Not(HasSubstr("red")),
                                        Not(HasSubstr("Air")), Not(HasSubstr("near"))));
}

TEST_F(Screenshots, ACrowdOfDotsIsInTheVectorsToo) {
    open(
        "zones: [{name: z, circle: {center: [0, -140], radius: 9 km}}]\n"
        "entities: [{name: c, side: red, count: 4000, within: z}]\n");
    save("a.svg", {Shot::Subject::Map, {}, {1200, 900}, kBare});
    ASSERT_EQ(tool("rsvg-convert", {"a.svg", "-o", "svg.png"}), 0) << output_;
    EXPECT_LT(QLineF(middleOf(image("svg.png"), MapTheme().red), {600, 450}).length(), 20);
}

TEST_F(Screenshots, AFailureNamesItsCauseAndLeavesTheEarlierFile) {
    for (const QString name : {"out/a.png", "out/a.svg", "out/a.pdf"}) {
        write(name, "earlier");
        largestFile_ = 1000;
        EXPECT_EQ(player({"drill.yaml", "--map", "--screenshot", name}), 2);
        EXPECT_THAT(output_, HasSubstr("cannot be written"));
        EXPECT_EQ(bytes(name), "earlier");
    }
    largestFile_.reset();
    for (const auto& [argument, words] : {std::pair{"--chart=tide", "'<i>tide&'"},
                                          {"--chart=nobody:speed", "nobody:speed"},
                                          {"--follow=Nobody", "'Nobody'"},
                                          {"--across=3kn", "--across"},
                                          {"--fps=30", "--film"}}) {
        EXPECT_EQ(player({"drill.yaml", "--screenshot=out/a.png", argument}), 2) << argument;
        EXPECT_THAT(output_, HasSubstr(words));
    }
    EXPECT_EQ(player({"drill.yaml", "--screenshot=out/a.jpg"}), 2);
    EXPECT_EQ(bytes("out/a.png"), "earlier");
    EXPECT_EQ(files("out").size(), 3);
}

TEST_F(Screenshots, TheDialogPreviewsSavesAndLetsTheRunGoOn) {
    open(kHarbour);
    session().play();
    ASSERT_TRUE(reaches(Status::Mode::Playing));
    press(Qt::Key_P, Qt::ControlModifier);
    ASSERT_TRUE(reaches(Status::Mode::Paused));
    ASSERT_TRUE(eventually([&] { return !find<QLabel>("Preview")->pixmap().isNull(); }));
    find<QComboBox>("Subject")->setCurrentText("Chart: tide");
    find<QComboBox>("Format")->setCurrentText("SVG");
    find<QCheckBox>("Clock")->click();
    find<QComboBox>("Size")->setCurrentText("12x12");
    find<QPushButton>("confirm")->click();
    EXPECT_THAT(find<QLabel>("refusal")->text().toStdString(), HasSubstr("from 200 to 8192"));
    find<QComboBox>("Size")->setCurrentText("900 x 500");
    saveAs("chart");
    EXPECT_TRUE(bytes("chart.svg").contains("width=\"900\" height=\"500\""));
    EXPECT_THAT(svgText("chart.svg"), AllOf(HasSubstr("tide"), Not(HasSubstr("T+"))));
    EXPECT_TRUE(reaches(Status::Mode::Playing));
}

}  // namespace
}  // namespace sandtable
