// sandtable-fuzz --target=NAME CORPUS [LIBFUZZER'S FLAGS AND FILES]. It adds the target's seeds to the folder CORPUS.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets.h"

namespace {

sandtable::FuzzTarget chosen;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const sandtable::FuzzTarget& target : sandtable::fuzzTargets()) {
        if (*count > 2 && (*arguments)[1] == "--target=" + std::string(target.name)) {
            chosen = target;
        }
    }
    if (!chosen.take) {
        std::cerr << "usage: sandtable-fuzz --target=NAME CORPUS\n";
        std::_Exit(2);
    }
    if (const std::filesystem::path corpus = (*arguments)[2]; std::filesystem::is_directory(corpus)) {
        int number = 0;
        for (const std::string& seed : chosen.seeds()) {
            std::ofstream(corpus / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen.take({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
