// A scenario's text, as the editor and the loader read it, and the first frames of its run.
#include <fstream>
#include <sstream>

#include "core/editing/completion.h"
#include "core/scenario/run.h"
#include "core/scenario/scenario.h"
#include "tests/fuzz/targets.h"
#include "tests/support/examples.h"

namespace sandtable {
namespace {

std::string wholeFile(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

Archive exampleLibrary() {
    Archive archive;
    for (const auto& file : std::filesystem::directory_iterator(SANDTABLE_SOURCE_DIR "/scenarios/library")) {
        archive.files["library/" + file.path().filename().string()] = archived(wholeFile(file.path()));
    }
    return archive;
}

void beginRun(const std::shared_ptr<const Scenario>& scenario) {
    static Dispatcher dispatcher({.threads = 1});
    Run run(scenario, true);
    const Watch watch = impatientWatch();
    while (!run.ended() && run.world().advance(dispatcher, watch)) {
        if (run.world().frame() == 20) {
            for (std::size_t index = 0; index < scenario->measures.size(); ++index) {
                run.measureSoFar(index);
            }
            run.world().fingerprint();
            return;
        }
    }
}

bool takeScenario(std::string_view bytes) {
    static const Archive library = exampleLibrary();
    const std::string text(bytes);
    const Draft draft(text);
    draft.spanOf(draft.pathAt(text.size() / 3));
    completionAt(text, text.size() / 2, Layout(draft, nullptr));

    const auto archive = std::make_shared<Archive>(library);
    archive->files["fuzz.yaml"] = archived(text);
    try {
        const Loaded loaded = loadScenario("fuzz.yaml", {.archive = archive});
        const Layout layout(draft, loaded.scenario.get());
        beginRun(loaded.scenario);
        return true;
    } catch (const BadInput&) {
        return false;
    } catch (const RunError&) {
        return false;
    }
}

std::vector<std::string> scenarioSeeds() {
    std::vector<std::string> seeds{R"(
parameters: {pace: 5 kn}
places: {Quay: "50°47.4'N 1°06'W"}
zones: [{name: Bay, polygon: [[50, -1], [51, -1], [51, 0]]}, {name: Pool, circle: {center: Quay, radius: 1 km}}]
types: {boat: &boat {speed: $pace, turn_rate: 3, acceleration: 1, climb_rate: 2, attributes: {fuel: 9}}}
entities:
  - {<<: *boat, name: A, position: Quay, loop: true, route: [[50.8, -1.1, 20], {position: Quay, wait: 1 s}]}
  - {name: B, type: boat, position: {from: A, range: 9, bearing: 0}, formation: {target: A, range: 5, bearing: 180}}
  - {name: C, type: boat, within: Bay, count: 2, search: {pattern: parallel, spacing: 1 km, width: 5 km}}
  - {name: D, type: boat, position: Quay, orbit: {radius: 20}, drift: {speed: 1, from: 90}, service: {time: 0.2}}
  - {name: E, type: boat, within: Pool, intercept: A, radio: {range: 9 km, delay: 0.1, loss: 0.1}}
events:
  - {at: 0.1, every: {exponential: 0.3}, entity: E, do: [{request: D}, {send: {to: all, message: hi, data: {n: 1}}}]}
  - {at: 0.5, entity: A, do: [{transfer: {attribute: fuel, to: B}}, {effect: {target: B, do: {remove: self}}}]}
  - {at: 0.7, entity: D, do: [{spawn: {type: boat, follow: A}}, {lua: 'note(string.format("%d", #contacts()))'}]}
measures: {apart: 'distance(entity("A"), entity("D"))'}
)"};
    for (const std::filesystem::path& example : exampleFiles()) {
        if (quickOptions(example).parameters.empty()) {
            seeds.push_back(wholeFile(example));
        }
    }
    return seeds;
}

}  // namespace

FuzzTarget scenarioTarget() {
    return {"scenario", takeScenario, scenarioSeeds};
}

}  // namespace sandtable
