#include "tests/ui/window/window_fixture.h"

namespace sandtable {
namespace {

using testing::IsSupersetOf;

using FrameTime = WindowTest;

TEST_F(FrameTime, IsMeasuredByKindOnlyWhileItsPanelShows) {
    open("step: 1 s\nentities: [{name: S, count: 3, position: [0, 0], sensors: [{range: 1 km, every: 500 ms}]}]");
    EXPECT_EQ(frame().timing, nullptr);
    clickTab("Frame time");
    ASSERT_TRUE(eventually([&] { return frame().timing != nullptr; }));
    EXPECT_EQ(table("Frame time")->rows().rowCount(), 0);

    session().step();
    ASSERT_TRUE(eventually([&] { return table("Frame time")->rows().rowCount() > 0; }));
    const QStringList work = column("Frame time", 0);
    EXPECT_EQ(work.front(), "A logical frame");
    EXPECT_THAT(work, IsSupersetOf({"movement", "sensor", "History", "A display frame", "The map"}));
    EXPECT_EQ(column("Frame time", 2).value(work.indexOf("sensor")), "6.0");
    EXPECT_EQ(column("Frame time", 2).value(work.indexOf("movement")), "1.0");

    clickTab("Log");
    EXPECT_TRUE(eventually([&] { return frame().timing == nullptr; }));
}

}  // namespace
}  // namespace sandtable
