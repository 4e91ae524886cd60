#include "core/scenario/component_kinds.h"
#include "tests/ui/forms/forms_fixture.h"

namespace sandtable {
namespace {

TEST_F(FormsTest, OfferTheComponentsThatTheProgramHasAndTheEntityLacks) {
    for (const char* kind : {"horn", "lamp"}) {
        addComponentKind(kind, [](ComponentSettings& /*settings*/) { return nullptr; });
    }
    edit("entities: [{name: A, position: [0, 0], components: {horn: {}}}]", {kAlert});
    click("components:add");
    EXPECT_EQ(QApplication::activePopupWidget()->actions().size(), 1);
    pick("lamp");
    EXPECT_EQ(source(kAlert / "components"), "{horn: {}, lamp: {}}");
    EXPECT_EQ(faultsOf(text()), "");
    EXPECT_FALSE(find<QAbstractButton>("components:add", &panel())->isEnabled());
    EXPECT_THAT(faultsOf("entities: {position: [0, 0], components: {winch: {}}}"),
                testing::EndsWith("'winch', only horn, lamp"));
}

}  // namespace
}  // namespace sandtable
