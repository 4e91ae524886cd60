// A recording that comes from a stranger, or that other programs have open.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/playback/recording/file_claim.h"
#include "core/playback/recording/open.h"
#include "core/playback/recording/recording.h"
#include "tests/support/rig.h"

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class SharedRecording : public testing::Test {
protected:
    SharedRecording() {
        Rig rig("step: 1 s\nduration: 3 s");
        rig.play();
        EXPECT_EQ(rig.record(file), "");
    }

    void expectRefusal(const std::filesystem::path& name, const std::string& words) const {
        EXPECT_THAT([&] { openRecording(name); }, ThrowsMessage<BadInput>(HasSubstr(words)));
    }

    Scratch folder;
    std::filesystem::path file = folder.path("run.sandtable");
};

std::string bigEndian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

TEST_F(SharedRecording, AJournalBesideItCannotHaveAnotherFileDeleted) {
    const std::string notes = folder.write("notes.txt", "mine");
    std::size_t sum = 0;
    std::ranges::for_each(notes, [&](char letter) { sum += letter; });
    folder.write("run.sandtable-journal", std::string(600, 'x') + notes + bigEndian(notes.size()) + bigEndian(sum) +
                                              "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7");
    std::filesystem::create_symlink(file, folder.path("link.sandtable"));
    expectRefusal(file, "run.sandtable-journal beside it was not made by Sandtable");
    expectRefusal(folder.path("link.sandtable"), "was not made by Sandtable");
    EXPECT_EQ(folder.read("notes.txt"), "mine");
}

TEST_F(SharedRecording, APipeInPlaceOfAJournalIsNotWaitedFor) {
    ASSERT_EQ(mkfifo(folder.path("run.sandtable-journal").c_str(), 0600), 0);
    expectRefusal(file, "was not made by Sandtable");
}

TEST_F(SharedRecording, AViewInPlaceOfATableIsNotComputed) {
    Database(file, false)
        .execute(
            "DROP TABLE bookmarks; CREATE VIEW bookmarks AS "
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i AS time, 'x' AS name FROM n");
    expectRefusal(file, "damaged");
}

TEST_F(SharedRecording, LookingAtOnesOwnKeepsTheLockOfAWriteThatIsUnderWay) {
    const int onlooker = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const FileClaim claim(file);
    const Database writer(file, false);
    writer.execute("BEGIN IMMEDIATE");

    EXPECT_TRUE(FileClaim::isClaimed(file));
    EXPECT_TRUE(isRecording(file));
    EXPECT_EQ(Recording(file).outline().branches.size(), 1U);

    // SQLite's "reserved" byte, which tells other programs that the journal is in use.
    struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0x40000001, .l_len = 1};
    EXPECT_EQ(fcntl(onlooker, F_OFD_GETLK, &lock), 0);
    EXPECT_EQ(lock.l_type, F_WRLCK);
    close(onlooker);
}

}  // namespace
}  // namespace sandtable
