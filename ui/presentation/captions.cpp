#include "ui/presentation/captions.h"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "core/playback/frame.h"
#include "ui/map/sprite.h"
#include "ui/map/theme.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr double kReadingSeconds = 8;
constexpr std::size_t kMostCaptions = 3;
constexpr int kLongestCaption = 300;
constexpr int kLongestSpeaker = 40;
constexpr int kCaptionFlags = Qt::AlignHCenter | Qt::TextWordWrap;

/// Newest first. The timeline's notes are thinned, so they serve only when the log has none left.
std::vector<NoteMark> latestNotes(const Frame& frame, double sinceSeconds) {
    std::vector<NoteMark> notes;
    for (std::uint64_t number = frame.log.written(); number > frame.log.dropped(); --number) {
        const LogLine& line = *frame.log.find(number - 1);
        if (notes.size() == kMostCaptions || (!notes.empty() && line.time.seconds() < sinceSeconds)) {
            break;
        }
        if (line.kind == LogKind::Note && !line.text.empty()) {
            notes.push_back({line.time, line.name, line.text});
        }
    }
    if (notes.empty() && frame.notes && frame.log.dropped() > 0) {
        const auto later = std::ranges::upper_bound(*frame.notes, frame.now, {}, &NoteMark::time);
        if (later != frame.notes->begin()) {
            notes.push_back(later[-1]);
        }
    }
    return notes;
}

}  // namespace

std::vector<Caption> captionsOf(const Frame& frame, double speed) {
    const auto brief = [](const std::string& text) { return shortText(qText(text), kLongestCaption); };
    if (frame.status.mode == Status::Mode::Failed) {
        return {{CaptionBoard::tr("The run failed"), brief(frame.status.message)}};
    }
    const double since =
        frame.now.seconds() - std::max(kReadingSeconds * std::min(speed, kFastestSpeed), frame.setting->step.seconds());
    const std::vector<NoteMark> notes = latestNotes(frame, since);
    std::vector<Caption> captions;
    for (const NoteMark& note : notes) {
        const bool world = frame.roster.size() > 0 && note.entity == frame.roster[0].name;
        captions.insert(captions.begin(),
                        {world ? QString() : shortText(qText(note.entity), kLongestSpeaker), brief(note.text),
                         note.time == notes.front().time && note.time.seconds() >= since});
    }
    if (frame.status.mode == Status::Mode::Ended && !frame.status.message.empty()) {
        captions.push_back({{}, brief(frame.status.message), true});
    }
    if (captions.empty() && !frame.setting->description.empty()) {
        captions.push_back({{}, brief(frame.setting->description)});
    }
    return captions;
}

void paintStagePlate(QPainter& painter, const QRect& box) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().line);
    painter.setBrush(withOpacity(theme().surface, 0.92));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

CaptionBoard::CaptionBoard(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Captions"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    onThemeChange(this, [this] { layOut(); });
}

void CaptionBoard::setCaptions(std::vector<Caption> captions) {
    captions_ = std::move(captions);
    layOut();
}

void CaptionBoard::setRoom(QSize room) {
    room_ = room;
    layOut();
}

void CaptionBoard::layOut() {
    const int pixels = std::max(16, std::min(room_.height() / 24, room_.width() / 40));
    const int padding = pixels / 2;
    const int most = std::max(1, room_.width() * 2 / 3);
    QSize size(0, padding);
    QStringList spoken;
    QString speaker;
    lines_.clear();
    const auto add = [&](const QString& text, const QFont& font, const QColor& colour) {
        const QRect needed = QFontMetrics(font).boundingRect({0, 0, most, 0}, kCaptionFlags, text);
        lines_.push_back({text, font, colour, {0, size.height(), 0, needed.height()}});
        size = {std::clamp(needed.width() + 2, size.width(), most), size.height() + needed.height()};
    };
    for (const Caption& caption : captions_) {
        spoken << (caption.speaker.isEmpty() ? caption.text : tr("%1: %2").arg(caption.speaker, caption.text));
        size.rheight() += lines_.empty() ? 0 : padding / 2;
        if (!caption.large) {
            add(spoken.back(), themeFont(pixels * 2 / 3), captions_.size() > 1 ? theme().muted : theme().text);
            continue;
        }
        if (std::exchange(speaker, caption.speaker) != caption.speaker && !caption.speaker.isEmpty()) {
            add(caption.speaker, themeFont(pixels * 3 / 5, QFont::DemiBold), theme().accent);
        }
        add(caption.text, themeFont(caption.text.size() > 100 ? pixels * 3 / 4 : pixels, QFont::Medium), theme().text);
    }
    for (Line& line : lines_) {
        line.box = {2 * padding, line.box.top(), size.width(), line.box.height()};
    }
    resize(size + QSize(4 * padding, padding));
    setAccessibleDescription(spoken.join('\n'));
    setVisible(!captions_.empty());
    picture_ = {};
    update();
}

void CaptionBoard::paintEvent(QPaintEvent* /*event*/) {
    const auto draw = [this](QPainter& painter) {
        paintStagePlate(painter, rect());
        for (const Line& line : lines_) {
            painter.setFont(line.font);
            painter.setPen(line.colour);
            painter.drawText(line.box, kCaptionFlags, line.text);
        }
    };
    QPainter painter(this);
    const qreal ratio = devicePixelRatio();
    if (isDrawing(painter) || !qFuzzyCompare(painter.deviceTransform().m11(), ratio)) {
        return draw(painter);  // For a picture, which the screen's pixels would not do.
    }
    if (picture_.isNull() || picture_.devicePixelRatio() != ratio) {
        picture_ = QPixmap(size() * ratio);
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(Qt::transparent);
        QPainter onto(&picture_);
        draw(onto);
    }
    painter.drawPixmap(0, 0, picture_);
}

}  // namespace sandtable
