// MBTiles as a base map. SQLite reads it: GDAL's driver would need one whose virtual tables can name other files.
#include <algorithm>
#include <bit>
#include <set>

#include <fmt/core.h>
#include <gdal.h>
#include <sqlite3.h>

#include "core/formats/fault.h"
#include "core/formats/rasters/colours.h"
#include "core/formats/rasters/readers.h"

namespace sandtable {
namespace {

constexpr int kDeepestZoom = 24;

/// Of SQLite's machine, for one query. `tiles` may be a view, and a view need not end.
constexpr int kMostInstructions = 200'000'000;

/// Unless it is told that the file cannot change, SQLite may make a write-ahead log beside it, even to read it.
std::string immutableAddress(const std::filesystem::path& file) {
    std::string address = "file://";
    for (const char c : std::filesystem::absolute(file).string()) {
        address += c == '%' || c == '?' || c == '#' ? fmt::format("%{:02x}", static_cast<int>(c)) : std::string(1, c);
    }
    return address + "?immutable=1";
}

class MbTiles final : public TileReader {
public:
    MbTiles(const MapFile& file, const FileSource::Stream& stream) : name_(file.path) {
        sqlite3* handle = nullptr;
        const std::string path = file.archive ? ":memory:" : immutableAddress(file.path);
        const int opened = sqlite3_open_v2(path.c_str(), &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
        database_.reset(handle);
        check(opened);
        if (file.archive) {
            readCopy(stream);
        }
        sqlite3_progress_handler(handle, kMostInstructions, [](void* /*data*/) { return 1; }, nullptr);
        sqlite3_drop_modules(handle, nullptr);
        check(sqlite3_exec(handle, "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON", nullptr, nullptr,
                           nullptr));
        for (int zoom = 0; zoom <= kDeepestZoom; ++zoom) {
            query("SELECT tile_data FROM tiles WHERE zoom_level = ? LIMIT 1", {zoom}, [&](sqlite3_stmt* row) {
                gdal::MemoryFolder folder;
                const auto width =
                    static_cast<unsigned>(GDALGetRasterXSize(gdal::openPicture(folder, bytesOf(row), name_).get()));
                tileSize_ = std::clamp(static_cast<int>(std::bit_ceil(width)), Pyramid::kUsualTileSize, 512);
                zooms_.insert(zoom);
            });
        }
        if (zooms_.empty()) {
            throw BadInput({name_}, "has no tiles");
        }
        query("SELECT 1 FROM sqlite_master WHERE name = 'metadata'", {}, [&](sqlite3_stmt* /*table*/) {
            query("SELECT value FROM metadata WHERE name = 'attribution'", {},
                  [&](sqlite3_stmt* row) { attribution_ = bytesOf(row); });
        });
    }

    Pyramid pyramid() const override { return Pyramid(*zooms_.rbegin(), tileSize_); }
    std::string attribution() const override { return attribution_; }

    /// A zoom that the file lacks is put together from the next finer one.
    MapTile read(const TileKey& key) override {
        const int wanted = *zooms_.rbegin() - key.level;
        const int zoom = *zooms_.lower_bound(wanted);
        const int count = 1 << (zoom - wanted);
        const int part = tileSize_ / count;
        MapTile tile;
        if (part == 0) {
            return tile;
        }
        // Its rows count from the south.
        const int left = key.x * count;
        const int top = (1 << zoom) - 1 - key.y * count;
        query(
            "SELECT tile_data, tile_column, tile_row FROM tiles "
            "WHERE zoom_level = ? AND tile_column BETWEEN ? AND ? AND tile_row BETWEEN ? AND ?",
            {zoom, left, left + count - 1, top - count + 1, top}, [&](sqlite3_stmt* row) {
                const MapTile piece = gdal::shrunk(decodeTile(bytesOf(row), tileSize_, name_), tileSize_, count);
                const std::ptrdiff_t x = std::clamp(sqlite3_column_int(row, 1), left, left + count - 1) - left;
                const std::ptrdiff_t y = top - std::clamp(sqlite3_column_int(row, 2), top - count + 1, top);
                tile.resize(static_cast<std::size_t>(tileSize_) * tileSize_);
                for (std::ptrdiff_t line = 0; line < part; ++line) {
                    std::copy_n(piece.begin() + line * part, part,
                                tile.begin() + (y * part + line) * tileSize_ + x * part);
                }
            });
        return tile;
    }

private:
    static std::string_view bytesOf(sqlite3_stmt* row) {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(row, 0));
        return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(row, 0))};
    }

    void check(int status) const {
        if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
            throw BadInput({name_}, std::string("cannot be read as MBTiles: ") + sqlite3_errmsg(database_.get()));
        }
    }

    void readCopy(const FileSource::Stream& stream) {
        constexpr std::size_t kHeaderSize = 100;
        copy_.resize(std::max<std::size_t>(stream.size, kHeaderSize));
        stream.bytes->read(reinterpret_cast<char*>(copy_.data()), std::ssize(copy_));
        // These say that it has a write-ahead log, which a database in memory cannot have.
        copy_[18] = copy_[19] = 1;
        check(sqlite3_deserialize(database_.get(), "main", copy_.data(), std::ssize(copy_), std::ssize(copy_),
                                  SQLITE_DESERIALIZE_READONLY));
    }

    void query(const char* text, std::initializer_list<int> values, const std::function<void(sqlite3_stmt*)>& visit) {
        sqlite3_stmt* row = nullptr;
        check(sqlite3_prepare_v2(database_.get(), text, -1, &row, nullptr));
        const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> held(row, sqlite3_finalize);
        int number = 0;
        for (const int value : values) {
            sqlite3_bind_int(row, ++number, value);
        }
        int status = sqlite3_step(row);
        for (; status == SQLITE_ROW; status = sqlite3_step(row)) {
            visit(row);
        }
        check(status);
    }

    std::string name_;
    std::vector<unsigned char> copy_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
    std::set<int> zooms_;
    int tileSize_ = Pyramid::kUsualTileSize;
    std::string attribution_;
};

}  // namespace

std::unique_ptr<TileReader> openMbTiles(const MapFile& file, const FileSource::Stream& stream) {
    return std::make_unique<MbTiles>(file, stream);
}

}  // namespace sandtable
