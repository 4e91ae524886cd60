#include "ui/pictures/film_output.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <filesystem>
#include <stdexcept>
#include <vector>

#include <unistd.h>

#include "core/formats/fault.h"

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr int kFrameDigits = 6;
constexpr int kWaitMilliseconds = 100;

struct FilmFileWords {
    Q_DECLARE_TR_FUNCTIONS(FilmFileWords)
};

QString cannotWrite(const QString& why) {
    return FilmFileWords::tr("cannot be written: %1").arg(why);
}

[[noreturn]] void failFilm(const QString& file, const QString& why) {
    throw std::runtime_error((file + ": " + why).toStdString());
}

void refuseUnwritable(const QString& file) {
    if (const QFileInfo info(file); info.exists() && (!info.isFile() || !info.isWritable())) {
        throw BadInput({file.toStdString()}, cannotWrite(info.isFile() ? FilmFileWords::tr("it is read-only")
                                                                       : FilmFileWords::tr("it is not a file"))
                                                 .toStdString());
    }
}

/// On the film's own file system, so that a rename cannot be left half done.
class Staging : public QTemporaryDir {
public:
    explicit Staging(const QString& file) : QTemporaryDir(QFileInfo(file).absolutePath() + "/.sandtable-film-XXXXXX") {
        if (!isValid()) {
            throw BadInput({file.toStdString()}, cannotWrite(errorString()).toStdString());
        }
    }
};

class Mp4Output final : public FilmOutput {
public:
    Mp4Output(const QString& file, QSize pixels, double rate, const Provenance& provenance,
              std::function<void()> onWait)
        : file_(QFileInfo(file).isSymLink() ? QFileInfo(file).symLinkTarget() : file),
          staging_(file_),
          onWait_(std::move(onWait)) {
        refuseUnwritable(file_);
        // It never sees the user's file name, in which it would find options, protocols and patterns.
        ffmpeg_.setWorkingDirectory(staging_.path());
        ffmpeg_.setProcessChannelMode(QProcess::MergedChannels);
        ffmpeg_.setChildProcessModifier([] { setpgid(0, 0); });  // Ctrl-C is for this program to answer.
        const QString input =
            QString("-v error -xerror -f rawvideo -pixel_format rgb32 -video_size %1x%2 -framerate %3")
                .arg(pixels.width())
                .arg(pixels.height())
                .arg(rate, 0, 'g', 9);
        const QString output =
            " -i pipe:0 -vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709"
            " -c:v libx264 -preset veryfast -crf 18 -pix_fmt yuv420p -movflags +faststart";
        constexpr int kLongestText = 1000;
        ffmpeg_.start("ffmpeg", (input + output).split(' ')
                                    << "-metadata" << "title=" + provenance["Scenario"].left(kLongestText)
                                    << "-metadata" << "comment=" + summaryOf(provenance).right(kLongestText) << kName);
        if (!ffmpeg_.waitForStarted(-1)) {
            throw BadInput(
                {file.toStdString()},
                FilmFileWords::tr("ffmpeg cannot be started; is it installed? A film of numbered PNGs needs no ffmpeg")
                    .toStdString());
        }
    }

    Mp4Output(const Mp4Output&) = delete;
    Mp4Output& operator=(const Mp4Output&) = delete;

    ~Mp4Output() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    void add(const QImage& frame) override {
        ffmpeg_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (ffmpeg_.bytesToWrite() > 0 && ffmpeg_.state() == QProcess::Running) {
            if (!ffmpeg_.waitForBytesWritten(kWaitMilliseconds)) {
                onWait_();
            }
            if (ffmpeg_.error() == QProcess::WriteError) {
                ffmpeg_.waitForFinished();  // For its last words.
                fail();
            }
        }
        if (ffmpeg_.state() != QProcess::Running) {
            fail();
        }
    }

    void commit() override {
        ffmpeg_.closeWriteChannel();
        while (ffmpeg_.state() == QProcess::Running && !ffmpeg_.waitForFinished(kWaitMilliseconds)) {
            onWait_();
        }
        const QFileInfo film(staging_.filePath(kName));
        // Some versions end with status 0 after a full disk, but none keeps quiet about it.
        if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 || film.size() == 0 ||
            ffmpeg_.peek(ffmpeg_.bytesAvailable()).contains("Error")) {
            fail();
        }
        onWait_();
        std::error_code error;
        fs::rename(film.filePath().toStdString(), file_.toStdString(), error);
        if (error) {
            failFilm(file_, cannotWrite(QString::fromStdString(error.message())));
        }
    }

private:
    static constexpr const char* kName = "film.mp4";

    [[noreturn]] void fail() {
        const QString said = QString::fromUtf8(ffmpeg_.readAll()).simplified().left(300);
        const QString end = ffmpeg_.exitStatus() == QProcess::NormalExit
                                ? FilmFileWords::tr("it ended with status %1 and no whole film").arg(ffmpeg_.exitCode())
                                : FilmFileWords::tr("it was killed");
        failFilm(file_, FilmFileWords::tr("ffmpeg failed (%1); a film of numbered PNGs needs no ffmpeg")
                            .arg(said.isEmpty() ? end : said));
    }

    QString file_;
    Staging staging_;
    std::function<void()> onWait_;
    QProcess ffmpeg_;
};

class PngOutput final : public FilmOutput {
public:
    explicit PngOutput(QString file) : file_(std::move(file)), staging_(file_) {}

    void add(const QImage& frame) override {
        constexpr int kQuickCompression = 80;
        refuseUnwritable(frameFile(file_, count_));
        QBuffer png;
        QFile staged(stagedFile(count_));
        if (!frame.save(&png, "PNG", kQuickCompression) || !staged.open(QIODevice::WriteOnly) ||
            staged.write(png.data()) != png.size() || !staged.flush()) {
            failFilm(frameFile(file_, count_), cannotWrite(staged.errorString()));
        }
        ++count_;
    }

    void commit() override {
        std::vector<std::pair<QString, QString>> moves;
        for (const QString& earlier : earlierFrames()) {
            moves.emplace_back(earlier, staging_.filePath("earlier-" + QString::number(moves.size())));
        }
        for (std::int64_t number = 0; number < count_; ++number) {
            moves.emplace_back(stagedFile(number), frameFile(file_, number));
        }
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            std::error_code error;
            fs::rename(move->first.toStdString(), move->second.toStdString(), error);
            if (error) {
                const QString why = QString::fromStdString(error.message());
                for (const auto& [from, to] : std::vector(std::reverse_iterator(move), moves.rend())) {
                    fs::rename(to.toStdString(), from.toStdString(), error);
                }
                failFilm(file_, FilmFileWords::tr("its frames cannot be written: %1").arg(why));
            }
        }
    }

private:
    QString stagedFile(std::int64_t number) const { return staging_.filePath(QString::number(number)); }

    /// Those that will be replaced, and later ones if they say that they are frames: a name alone proves nothing.
    QStringList earlierFrames() const {
        const QDir folder = QFileInfo(file_).dir();
        QStringList files;
        for (const QString& name : folder.entryList(QDir::Files | QDir::Hidden)) {
            const std::int64_t number = name.section('.', -2, -2).right(kFrameDigits).toLongLong();
            if (name == QFileInfo(frameFile(file_, number)).fileName() &&
                (number < count_ || QImageReader(folder.filePath(name)).text("Frame") == QString::number(number))) {
                files << folder.filePath(name);
            }
        }
        return files;
    }

    QString file_;
    Staging staging_;
    std::int64_t count_ = 0;
};

}  // namespace

QString frameFile(const QString& file, std::int64_t number) {
    const qsizetype dot = file.lastIndexOf('.');
    return file.left(dot) + '-' + QString::number(number).rightJustified(kFrameDigits, '0') + file.mid(dot);
}

std::unique_ptr<FilmOutput> mp4Output(const QString& file, QSize pixels, double framesPerSecond,
                                      const Provenance& provenance, std::function<void()> onWait) {
    return std::make_unique<Mp4Output>(file, pixels, framesPerSecond, provenance, std::move(onWait));
}

std::unique_ptr<FilmOutput> pngOutput(const QString& file) {
    return std::make_unique<PngOutput>(file);
}

}  // namespace sandtable
