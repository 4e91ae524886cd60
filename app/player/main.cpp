#include <sandtable/programs.h>

int main(int argc, char** argv) {
    return sandtable::runPlayer(argc, argv);
}
