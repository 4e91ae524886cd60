#include "core/formats/archive.h"

#include <cerrno>
#include <deque>
#include <fstream>
#include <future>

#include <fmt/core.h>
#include <zstd.h>

#include "core/formats/fault.h"
#include "core/kernel/limits.h"

namespace sandtable {
namespace {

constexpr std::size_t kPieceSize = std::size_t{4} << 20;
constexpr std::size_t kUnpackedLimit = std::size_t{2} << 30;

/// Unpacks a piece at a time, so that a large file is never whole in memory.
class PieceStream : private std::streambuf, public std::istream {
public:
    explicit PieceStream(const Archive::File& file) : std::istream(this), file_(file) {}

private:
    std::streambuf::int_type underflow() override {
        for (piece_.clear(); piece_.empty() && next_ < file_.pieces.size(); ++next_) {
            piece_ = unpacked(file_.pieces[next_]);
        }
        setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
        return piece_.empty() ? std::char_traits<char>::eof() : std::char_traits<char>::to_int_type(piece_.front());
    }

    std::streampos seekpos(std::streampos position, std::ios::openmode /*which*/) override {
        if (position != 0) {
            return -1;
        }
        next_ = 0;
        setg(nullptr, nullptr, nullptr);
        return position;
    }

    const Archive::File& file_;
    std::size_t next_ = 0;
    std::string piece_;
};

BadInput unreadable(const std::filesystem::path& file, const std::string& why) {
    return {{file.string()}, "cannot be read: " + why};
}

FileSource::Stream fromDisk(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw unreadable(file, error.message());
    }
    auto bytes = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!*bytes) {
        throw unreadable(file, std::generic_category().message(errno));
    }
    return {std::move(bytes), size};
}

}  // namespace

std::string packed(std::string_view bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    return frame.substr(0, size);
}

std::string unpacked(std::string_view frame) {
    const std::size_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    std::string bytes(size <= kUnpackedLimit ? size : 0, '\0');
    if (size > kUnpackedLimit || ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size) {
        throw std::runtime_error("packed data is damaged");
    }
    return bytes;
}

FileSource::FileSource(bool keepTracks)
    : growing_(std::make_shared<Archive>()), archive_(growing_), keepTracks_(keepTracks) {}

FileSource::Stream FileSource::fromArchive(const std::filesystem::path& file) const {
    const auto found = archive_->files.find(file.string());
    if (found == archive_->files.end()) {
        throw unreadable(file, "it is not among the files that the scenario was loaded with");
    }
    return {std::make_unique<PieceStream>(found->second), found->second.size};
}

void FileSource::keep(const std::filesystem::path& file, std::istream& bytes, const Progress& progress) {
    Archive::File kept;
    constexpr std::size_t kAtOnce = 4;
    std::deque<std::future<std::string>> packing;
    while (bytes || !packing.empty()) {
        if (bytes && packing.size() < kAtOnce) {
            std::string piece(kPieceSize, '\0');
            piece.resize(bytes.read(piece.data(), std::ssize(piece)).gcount());
            kept.size += piece.size();
            if (!piece.empty()) {
                packing.push_back(std::async(std::launch::async, [piece = std::move(piece)] { return packed(piece); }));
            }
            continue;
        }
        kept.pieces.push_back(packing.front().get());
        packing.pop_front();
        if (progress) {
            progress(0);
        }
    }
    if (bytes.bad()) {
        throw unreadable(file, std::generic_category().message(errno));
    }
    growing_->files[file.string()] = std::move(kept);
}

bool FileSource::has(const std::filesystem::path& file) const {
    std::error_code ignored;
    return archive_->files.contains(file.string()) || (growing_ && std::filesystem::is_regular_file(file, ignored));
}

std::uint64_t FileSource::size(const std::filesystem::path& file) const {
    return (growing_ && !growing_->files.contains(file.string()) ? fromDisk(file) : fromArchive(file)).size;
}

void FileSource::supply(const std::filesystem::path& file, std::string_view text) {
    if (growing_) {
        growing_->files[file.string()] = {text.size(), {packed(text)}};
    }
}

std::string FileSource::text(const std::filesystem::path& file) {
    const bool isNew = growing_ && !growing_->files.contains(file.string());
    const Stream stream = isNew ? fromDisk(file) : fromArchive(file);
    if (stream.size > limits().fileMebibytes << 20) {
        throw BadInput({file.string()}, fmt::format("is larger than the limit of {} MiB{}", limits().fileMebibytes,
                                                    Limits::advice(&Limits::fileMebibytes)));
    }
    std::string text(stream.size, '\0');
    if (!stream.bytes->read(text.data(), static_cast<std::streamsize>(text.size()))) {
        throw unreadable(file, isNew ? std::generic_category().message(errno) : "its copy is damaged");
    }
    if (isNew) {
        supply(file, text);
    }
    return text;
}

FileSource::Stream FileSource::track(const std::filesystem::path& file, const Progress& progress) {
    if (growing_ && !growing_->files.contains(file.string())) {
        Stream stream = fromDisk(file);
        if (!keepTracks_) {
            growing_->whole = false;
            return stream;
        }
        // What is read is the copy, so that the two cannot differ if the file changes meanwhile.
        keep(file, *stream.bytes, progress);
    }
    return fromArchive(file);
}

std::string FileSource::identity(const std::filesystem::path& file) {
    if (growing_) {
        std::error_code ignored;
        const std::string& first =
            spellings_.try_emplace(std::filesystem::weakly_canonical(file, ignored), file.string()).first->second;
        if (first != file.string()) {
            growing_->aliases[file.string()] = first;
        }
    }
    const auto alias = archive_->aliases.find(file.string());
    return alias == archive_->aliases.end() ? file.string() : alias->second;
}

}  // namespace sandtable
