// What lets a world be large: each quick structure against the plain way of doing the same.
#include <map>

#include <gtest/gtest.h>

#include "core/geo/wgs84.h"
#include "core/kernel/random.h"
#include "core/world/arcs.h"
#include "core/world/name_index.h"
#include "core/world/neighbours.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

Vec3 anyVector(Random& random, double size) {
    return {random.uniform(-size, size), random.uniform(-size, size), random.uniform(-size, size)};
}

TEST(Arcs, GiveTheBitsOfThePlainFormulaAndTheRowsThatAreDue) {
    Random random(1);
    const Time now = 24h * 1000;
    std::vector<Arc> plain(Arcs::kShareRows + 263);
    Arcs arcs;
    std::vector<std::uint32_t> due;
    for (std::uint32_t row = 0; row < plain.size(); ++row) {
        plain[row] = {anyVector(random, 7e6), anyVector(random, 300), anyVector(random, 1),
                      now - random.draw({0s, 24h}), now - 1s + random.draw({0s, 10s})};
        if (row % 5 == 0) {
            plain[row] = {.origin = plain[row].origin};  // It has stood still for years.
        }
        arcs.set(row, plain[row]);
        if (plain[row].review <= now) {
            due.push_back(row);
        }
    }
    Arcs copy = arcs;
    arcs.set(1, {});

    std::vector<Vec3> positions(plain.size());
    copy.evaluate(0, now, positions);
    copy.evaluate(1, now, positions);
    EXPECT_EQ(copy.takeDue(now, plain.size()), due);
    EXPECT_GT(due.size(), 5U);
    for (std::size_t row = 0; row < plain.size(); ++row) {
        const double seconds = static_cast<double>((now - plain[row].start).ticks()) * 1e-9;
        ASSERT_EQ(positions[row], plain[row].origin + (plain[row].velocity + plain[row].bend * seconds) * seconds);
    }
}

TEST(Neighbours, AreThoseOfAPlainSearchAlsoOnTheVeryEdge) {
    Random random(2);
    std::size_t hits = 0;
    for (const double spread : {1e-4, 0.3, 60.0}) {
        const GeoPoint middle{random.uniform(-25, 25), random.uniform(-180, 180)};
        std::vector<Vec3> positions(35'000, {std::nan(""), std::nan(""), std::nan("")});
        for (std::size_t row = 0; row < positions.size(); row += 1 + row % 2) {
            positions[row] = toCentred({middle.lat + random.uniform(-spread, spread),
                                        middle.lon + random.uniform(-spread, spread), random.uniform(0, spread * 1e3)});
        }
        positions[20'001] = positions[3];
        positions[5] = {1e15, -1e300, 0};
        const Neighbours neighbours;
        for (int search = 0; search < 25; ++search) {
            const Vec3 centre = positions[search == 20 ? 3 : 7 + 2 * (random.bits() % 17'000)];
            // Exactly as far as one that is near.
            double radius = 2e6;
            for (int tries = 1 << search % 12; tries > 0; --tries) {
                radius = std::min(radius, length(positions[7 + 2 * (random.bits() % 17'000)] - centre));
            }
            radius = search == 20 ? 0 : radius;
            std::vector<std::uint32_t> plain;
            for (std::uint32_t row = 0; row < positions.size(); ++row) {
                if (dot(positions[row] - centre, positions[row] - centre) <= radius * radius) {
                    plain.push_back(row);
                }
            }
            ASSERT_EQ(neighbours.within(positions, centre, radius), plain) << spread << " " << radius;
            hits += plain.size();
        }
    }
    EXPECT_GT(hits, 10'000U);
}

TEST(NameIndex, AgreesWithAMapThroughEntriesTakeoversAndWithdrawals) {
    Random random(3);
    Column<Identity> roster;
    NameIndex index;
    std::map<std::string, std::uint32_t> plain;
    const auto anyName = [&] { return "N-" + std::to_string(random.bits() % 1500); };
    for (std::uint32_t row = 0; row < 8000; ++row) {
        roster.reach(row) = {.id = {row, 1}, .name = anyName()};
        index.enter(roster, row);
        plain[roster[row].name] = row;
        const auto gone = static_cast<std::uint32_t>(row - random.bits() % std::min(row + 1, 500U));
        index.withdraw(roster, gone);
        if (const auto holder = plain.find(roster[gone].name); holder != plain.end() && holder->second == gone) {
            plain.erase(holder);
        }
        for (int look = 0; look < 5; ++look) {
            const std::string name = anyName();
            ASSERT_EQ(index.find(roster, name), (plain.contains(name) ? EntityId{plain[name], 1} : EntityId())) << name;
        }
    }
    EXPECT_GT(plain.size(), 512U);
}

TEST(Column, RowsThatWereSkippedAreDefaultAndEachItsOwn) {
    Column<int> column;
    column.reach(1000) = 1;
    column.edit(5) = 2;
    EXPECT_EQ(column[5], 2);
    EXPECT_EQ(column[5 + 128], 0);
}

}  // namespace
}  // namespace sandtable
