// What holds for any edit of any example. That the window's undo restores them is tested with the window.
#include <fstream>
#include <random>
#include <regex>
#include <sstream>

#include <gmock/gmock.h>

#include "core/editing/author.h"
#include "core/editing/clipping.h"
#include "core/editing/json.h"
#include "core/editing/names.h"
#include "core/geo/wgs84.h"
#include "core/scenario/scenario.h"
#include "tests/support/examples.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

constexpr double kMetresPerPixel = 10;
constexpr int kEditsPerText = 25;

Lines commentsOf(const std::string& text) {
    Lines comments;
    for (std::size_t at = text.find("# "); at != std::string::npos; at = text.find("# ", at + 1)) {
        comments.push_back(text.substr(at, lineEnd(text, at) - at));
    }
    std::ranges::sort(comments);
    return comments;
}

/// Strictly: it is what its own value gives as JSON, but for blanks.
bool isStrictJson(const std::string& text) {
    const auto packed = [](std::string words) {
        std::erase_if(words, [](char c) { return c == ' ' || c == '\n'; });
        return words;
    };
    return packed(text) == packed(jsonText(text, {}));
}

class RandomEditor {
public:
    RandomEditor(const std::filesystem::path& file, const std::string& text, unsigned seed)
        : file_(file), draft_(text), loaded_(loadScenarioText(text, file).scenario), random_(seed) {}

    const std::string& text() const { return draft_.text(); }

    void edit() {
        const Draft before = draft_;
        const Layout layout = survey();
        const Piece& piece = layout.pieces[below(layout.pieces.size())];
        const std::size_t kind = below(kDeletion + 1);
        SCOPED_TRACE("edit " + std::to_string(kind) + " of " + piece.path.text());
        try {
            change(kind, layout, piece);
        } catch (const Refusal&) {
            draft_ = before;
        }
        try {
            loaded_ = loadScenarioText(text(), file_).scenario;
        } catch (const BadInput& error) {
            // Rules may cite what is deleted; the loader then says so, and the text is YAML all the same.
            ASSERT_TRUE(kind == kDeletion && draft_.wellFormed()) << error.what() << "\n" << text();
            draft_ = before;
        }
        EXPECT_TRUE(kind == kDeletion || std::ranges::includes(commentsOf(text()), commentsOf(before.text())))
            << text();
    }

private:
    static constexpr std::size_t kDeletion = 8;

    Layout survey() const { return {draft_, loaded_.get()}; }
    std::size_t below(std::size_t count) { return random_() % count; }

    Target near(const GeoPoint& point) {
        return {alongGeodesic(point, static_cast<double>(below(360)), 200 + static_cast<double>(below(3000))).point};
    }

    void expectAt(const Path& corner, const Target& target) const {
        const Layout layout = survey();
        ASSERT_TRUE(layout.cornerAt(corner)) << text();
        EXPECT_LT(courseBetween(layout.cornerAt(corner)->point, target.point).distance, 2 * kMetresPerPixel) << text();
    }

    void change(std::size_t kind, const Layout& layout, const Piece& piece) {
        const Corner* corner = piece.corners.empty() ? nullptr : &piece.corners[below(piece.corners.size())];
        const Target to = near(corner ? corner->point : GeoPoint{50, -1});
        if (kind == 0 && corner) {
            moveCorners(draft_, layout, {{corner->path, to}}, kMetresPerPixel);
            expectAt(corner->path, to);
        } else if (kind == 1 && corner) {
            moveCorners(draft_, layout, shifted(cornersOf(layout, {piece.path}), corner->point, to.point),
                        kMetresPerPixel);
        } else if (kind == 2 && corner &&
                   (corner->kind == Corner::Kind::Waypoint || corner->kind == Corner::Kind::Vertex)) {
            expectAt(addCorner(draft_, piece, corner, to, kMetresPerPixel), to);
        } else if (kind == 3) {
            const std::vector<Stencil> stencils = stencilsFor({});
            expectAt(
                placeEntity(draft_, layout, stencils[below(stencils.size())], {}, to, kMetresPerPixel) / "position",
                to);
        } else if (kind == 4) {
            below(2) == 0 ? addCircle(draft_, layout, to, 900, kMetresPerPixel)
                          : addPlace(draft_, layout, to.point, kMetresPerPixel);
        } else if (kind == 5 && piece.kind != Piece::Kind::Track) {
            paste(draft_, layout, clip(draft_, layout, {piece.path}));
        } else if (kind == 6 && piece.radius) {
            setRadius(draft_, piece, 1234, kMetresPerPixel);
            EXPECT_NEAR(survey().pieceAt(piece.path)->radius.value_or(0), 1234, kMetresPerPixel);
        } else if (kind == 7 && piece.kind != Piece::Kind::Track && piece.kind != Piece::Kind::Event) {
            renamePiece(draft_, layout, piece, freeName(layout, "Renamed"));
        } else if (kind == kDeletion) {
            erase(draft_, layout, {corner ? corner->path : piece.path});
        }
    }

    std::filesystem::path file_;
    Draft draft_;
    std::shared_ptr<const Scenario> loaded_;
    std::mt19937 random_;
};

TEST(RandomEdits, LandWhereTheyAreAimedAndKeepCommentsAndLineEnds) {
    unsigned examples = 0;
    for (const std::filesystem::path& entry : exampleFiles()) {
        SCOPED_TRACE(entry.filename().string());
        ++examples;
        std::ostringstream text;
        text << std::ifstream(entry).rdbuf();
        RandomEditor plain(entry, text.str(), 1);
        RandomEditor windows(entry, "\xEF\xBB\xBF" + std::regex_replace(text.str(), std::regex("\n"), "\r\n"), 2);
        for (int edit = 0; edit < kEditsPerText && !HasFailure(); ++edit) {
            plain.edit();
            windows.edit();
        }
        EXPECT_NE(plain.text(), text.str());
        EXPECT_EQ(std::ranges::count(plain.text(), '\r'), 0);
        EXPECT_EQ(std::ranges::count(windows.text(), '\r'), std::ranges::count(windows.text(), '\n'));
    }
    EXPECT_GE(examples, 10U);
}

TEST(RandomEdits, KeepJsonAsJson) {
    for (const char* name : {"solent-patrol", "search-and-rescue", "radio-relay", "relief-convoy"}) {
        SCOPED_TRACE(name);
        const std::string file = std::string(SANDTABLE_SOURCE_DIR "/scenarios/") + name + ".yaml";
        std::ostringstream text;
        text << std::ifstream(file).rdbuf();
        const std::string json = jsonText(text.str(), {});
        for (const std::string& start : {json, jsonLines(json, 0, 4, true)}) {
            RandomEditor editor(file, start, 3);
            for (int edit = 0; edit < 2 * kEditsPerText && !HasFailure(); ++edit) {
                editor.edit();
                EXPECT_TRUE(isStrictJson(editor.text())) << editor.text();
            }
            EXPECT_NE(editor.text(), start);
        }
    }
}

}  // namespace
}  // namespace sandtable
