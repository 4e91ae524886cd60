// A small recording with one cell replaced. Changes to the file's raw bytes would mostly test SQLite and zstd.
// The first byte picks the cell, the second whether its scenario still loads, and the rest is the cell, unpacked.
#include <fmt/core.h>

#include "core/playback/recording/database.h"
#include "core/playback/recording/open.h"
#include "tests/fuzz/targets.h"
#include "tests/support/rig.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

struct Cell {
    enum class Form : std::uint8_t { Whole, Text, Bytes, Packed };

    std::string change;  ///< The statement that gives it another value.
    Form form;
    std::string content;
};

class Specimen {
public:
    Specimen() {
        record();
        const Database database(folder_.path("whole.sandtable"), false);
        for (Statement columns = database.query("SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) "
                                                "c WHERE t.type = 'table'");
             columns.next();) {
            addCell(database, columns.text(0), columns.text(1));
        }
    }

    const std::vector<Cell>& cells() const { return cells_; }

    std::filesystem::path with(const Cell& cell, std::string_view content, bool loads) const {
        std::filesystem::path file = folder_.write("changed.sandtable", folder_.read("whole.sandtable"));
        const Database database(file, false);
        database.execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF");
        Statement change = database.prepare(cell.change);
        if (cell.form == Cell::Form::Whole) {
            std::int64_t whole = 0;
            content.copy(reinterpret_cast<char*>(&whole), sizeof whole);
            change.run(whole);
        } else if (cell.form == Cell::Form::Text) {
            change.run(content);
        } else {
            change.run(Blob{cell.form == Cell::Form::Packed ? packed(content) : std::string(content)});
        }
        if (!loads) {
            database.execute("UPDATE files SET path = 'elsewhere.yaml'");
        }
        return file;
    }

private:
    void record() const {
        Rig rig(R"(
step: 1 s
duration: 6 s
zones: [{name: Bay, polygon: [[-0.01, -0.01], [0.01, -0.01], [0, 0.0003]]}]
entities: [{name: A, position: [0, 0], speed: 9, heading: 90, attributes: {fuel: 5, state: fine}}]
events: [{at: 2 s, every: 2 s, entity: A, do: [{note: tick}]}]
measures: {fuel: 'entity("A").fuel'}
)");
        rig.play();
        rig.seek(1s);
        rig.command(rig.aimed(Command::Kind::Retime, "tick", 3s), "Late");
        rig.command(setCommand("A", "fuel", "1"));
        rig->addBookmark({2s, "Here"});
        rig.play();
        rig.record(folder_.path("whole.sandtable"));
    }

    /// Of the row that is last in the order of that column.
    void addCell(const Database& database, const std::string& table, const std::string& column) {
        Statement row = database.query(
            fmt::format(R"(SELECT typeof("{1}"), "{1}" FROM {0} ORDER BY "{1}" DESC LIMIT 1)", table, column));
        if (!row.next()) {
            return;
        }
        Cell& cell = cells_.emplace_back(
            fmt::format(R"(UPDATE OR REPLACE {0} SET "{1}" = ? WHERE "{1}" IS (SELECT max("{1}") FROM {0}))", table,
                        column),
            Cell::Form::Text, row.text(1));
        if (const std::string type = row.text(0); type == "blob") {
            cell.form = cell.content.starts_with("\x28\xB5\x2F\xFD") ? Cell::Form::Packed : Cell::Form::Bytes;
            cell.content = cell.form == Cell::Form::Packed ? unpacked(cell.content) : cell.content;
        } else if (type != "text") {
            const std::int64_t whole = row.whole(1);
            cell.form = Cell::Form::Whole;
            cell.content.assign(reinterpret_cast<const char*>(&whole), sizeof whole);
        }
    }

    Scratch folder_;
    std::vector<Cell> cells_;
};

const Specimen& specimen() {
    static const Specimen one;
    return one;
}

void browse(Deck& deck) {
    const auto arrive = [&deck] {
        for (int frames = 0; frames < 50 && (deck.inTransit() || deck.busy()); ++frames) {
            deck.inTransit() ? deck.proceed() : void(deck.work());
        }
        deck.frame();
    };
    deck.request({.selected = EntityId::unpack(1), .queue = true, .probes = {{Probe::Source::Field, "A", "fuel"}}});
    for (const Branch& branch : std::vector(deck.outline().branches)) {
        deck.switchTo(branch.id);
        for (const Time time : {6s, 1s}) {
            deck.seek(time);
            arrive();
        }
    }
    deck.compareWith(deck.outline().branches.front().id);
    deck.explain(1);
    arrive();
}

bool takeRecording(std::string_view bytes) {
    if (bytes.size() < 2) {
        return false;
    }
    const Cell& cell = specimen().cells()[static_cast<unsigned char>(bytes[0]) % specimen().cells().size()];
    const std::filesystem::path file = specimen().with(cell, bytes.substr(2), bytes[1] % 2 == 0);
    OpenedRecording opened;
    try {
        int patience = 100;
        opened = openRecording(file, [&](double /*share*/) { --patience > 0 ? void() : throw Cancelled(); });
    } catch (const BadInput&) {
        return false;
    } catch (const Cancelled&) {
        return false;
    }
    browse(*opened.deck);
    return true;
}

std::vector<std::string> recordingSeeds() {
    std::vector<std::string> seeds;
    for (std::size_t index = 0; index < specimen().cells().size(); ++index) {
        for (const char mode : {'0', '1'}) {
            seeds.push_back(std::string{static_cast<char>(index), mode} + specimen().cells()[index].content);
        }
    }
    return seeds;
}

}  // namespace

FuzzTarget recordingTarget() {
    return {"recording", takeRecording, recordingSeeds};
}

}  // namespace sandtable
