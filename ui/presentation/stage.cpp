#include "ui/presentation/stage.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>
#include <algorithm>

#include "ui/map/map_view.h"
#include "ui/presentation/captions.h"
#include "ui/style/digits.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

constexpr int kIdleMilliseconds = 3000;
constexpr int kLookoutMilliseconds = 1000;
constexpr int kStageMargin = 16;
constexpr int kControlsHeight = 50;

}  // namespace

/// The scenario's name, its time, and how that moves.
class Stage::Clock : public QWidget {
public:
    explicit Clock(QWidget* stage) : QWidget(stage) {
        setAccessibleName(Stage::tr("Presentation clock"));
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    void setPixels(int pixels) {
        pixels_ = pixels;
        large_ = Digits(themeFont(pixels, QFont::DemiBold));
        small_ = Digits(smallFont());
        resize(0, pixels * 3 + pixels / 3);
    }

    void follow(const Frame& frame, double speed) {
        const Setting& setting = *frame.setting;
        const QString clock = "T+" + clockText(frame.now, setting.step);
        QStringList lines{shortText(qText(setting.name), 40), speed < 1 ? clock : clock.section('.', 0, 0),
                          stateText(frame.status, speed)};
        if (setting.start) {
            lines[2] = calendarClock(*setting.start, frame.now) + " · " + lines[2];
        }
        if (std::exchange(lines_, lines) != lines || width() == 0) {
            const int needed = std::max({QFontMetrics(smallFont()).horizontalAdvance(lines[0]), large_.width(lines[1]),
                                         small_.width(lines[2])});
            resize(std::max(width(), needed + pixels_ + 2), height());  // It never shrinks, so it stands still.
            setAccessibleDescription(lines.join('\n'));
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintStagePlate(painter, rect());
        const QRect box = rect().adjusted(pixels_ / 2, pixels_ / 4, 0, -pixels_ / 4);
        const int line = pixels_ * 4 / 5;
        painter.setPen(theme().text);
        large_.draw(painter, box, Qt::AlignLeft, lines_.value(1));
        painter.setPen(theme().muted);
        small_.draw(painter, {box.left(), box.bottom() - line, box.width(), line}, Qt::AlignLeft, lines_.value(2));
        painter.setFont(smallFont());
        painter.drawText(QRect(box.topLeft(), QSize(box.width(), line)), Qt::AlignVCenter, lines_.value(0));
    }

private:
    QFont smallFont() const { return themeFont(pixels_ / 2, QFont::Medium); }

    static QString stateText(const Status& status, double speed) {
        switch (status.mode) {
            case Status::Mode::Playing:
                return speedText(speed);
            case Status::Mode::Reversing:
                return Stage::tr("%1 backwards").arg(speedText(speed));
            case Status::Mode::Seeking:
                return Stage::tr("seeking…");
            case Status::Mode::Ended:
                return Stage::tr("the end");
            default:
                return Stage::tr("%1, paused").arg(speedText(speed));
        }
    }

    int pixels_ = 24;
    Digits large_{themeFont()};
    Digits small_{themeFont()};
    QStringList lines_;
};

Stage::Stage(MainWindow& window, QWidget* scenery)
    : QWidget(window.centralWidget()),
      session_(window.session()),
      map_(window.workspace().map()),
      scenery_(scenery),
      clock_(new Clock(this)),
      captions_(new CaptionBoard(this)),
      controls_(new QWidget(this)),
      timeline_(new Timeline(session_)),
      tabStops_{&map_} {
    setObjectName("stage");
    scenery->setParent(this);
    scenery->lower();
    scenery->show();
    borrowKeys(window);
    fillControls(window);
    setGeometry(parentWidget()->rect());
    parentWidget()->installEventFilter(this);
    map_.installEventFilter(this);

    idle_.setInterval(kIdleMilliseconds);
    connect(&idle_, &QTimer::timeout, this, &Stage::rest);
    connect(&session_, &Session::frameChanged, this, &Stage::showFrame);
    connect(&session_, &Session::speedChanged, this, &Stage::showFrame);
    lookout_.start(kLookoutMilliseconds);
    connect(&lookout_, &QTimer::timeout, this, &Stage::uncoverEntities);
    wake();
}

void Stage::borrowKeys(MainWindow& window) {
    // The keys of a hidden menu bar do nothing. With the map's own gone too, no slip of the hand edits the scenario.
    for (QAction* action : map_.actions()) {
        mapActions_ << action;
        map_.removeAction(action);
    }
    for (const char* name :
         {"present",       "play",         "reverse",       "step",      "step-back", "step-event", "restart",
          "faster",        "slower",       "real-time",     "max",       "go-to",     "run-until",  "zoom-in",
          "previous-mark", "next-mark",    "previous-note", "next-note", "zoom-out",  "fit",        "centre",
          "follow",        "layer-legend", "save-window",   "keys",      "quit"}) {
        addAction(window.findChild<QAction*>(name));
    }
    const auto bind = [this](Qt::Key key, const std::function<void()>& effect) {
        auto* shortcut = new QShortcut(key, this);
        connect(shortcut, &QShortcut::activated, this, effect);
        connect(shortcut, &QShortcut::activatedAmbiguously, this, effect);  // A desktop's own menu bar never hides.
    };
    for (const auto& [key, name] :
         {std::pair{Qt::Key_Escape, "present"}, {Qt::Key_PageUp, "previous-note"}, {Qt::Key_PageDown, "next-note"}}) {
        bind(key, [action = window.findChild<QAction*>(name)] { action->trigger(); });
    }
    bind(Qt::Key_T, [this] {
        wake();
        (timeline_->hasFocus() ? static_cast<QWidget*>(&map_) : timeline_)->setFocus();
    });
}

void Stage::fillControls(MainWindow& window) {
    controls_->setObjectName("stage-controls");
    controls_->setAttribute(Qt::WA_StyledBackground);
    setThemedStyle(controls_, "#stage-controls { background: @chrome; border: 1px solid @line; border-radius: 10px; }");
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins(10, 4, 10, 4);
    row->setSpacing(3);
    const auto addButton = [&](const QString& name, const QString& icon) {
        auto* action = window.findChild<QAction*>(name);
        auto* button = new QToolButton;
        if (action->icon().isNull()) {
            action->setIcon(themeIcon(icon));
        }
        button->setDefaultAction(action);
        button->setObjectName(name);
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        tabStops_ << button;
    };
    addButton("previous-note", "previous-mark");
    addButton("play", "play");
    addButton("next-note", "next-mark");
    timeline_->setFocusPolicy(Qt::TabFocus);  // After a click the controls still go.
    row->addWidget(timeline_, 1);
    tabStops_ << timeline_;
    addButton("slower", "slower");
    addButton("faster", "faster");
    addButton("present", "close");
}

void Stage::wake() {
    if (controls_->isHidden()) {
        controls_->show();
        placeCaptions();
    }
    idle_.start();
}

void Stage::rest() {
    if (!controls_->underMouse() && !controls_->isAncestorOf(QApplication::focusWidget())) {
        idle_.stop();
        controls_->hide();
        placeCaptions();
        map_.setPointer(std::nullopt);
        map_.setCursor(Qt::BlankCursor);  // The map sets its own when the mouse moves.
    }
}

void Stage::retire() {
    idle_.stop();
    lookout_.stop();
    for (QAction* action : std::exchange(mapActions_, {})) {
        if (action) {
            map_.addAction(action);
        }
    }
    QEvent leave(QEvent::Leave);  // Its tip belongs to the window, and would stay.
    QApplication::sendEvent(timeline_, &leave);
    parentWidget()->removeEventFilter(this);
    map_.removeEventFilter(this);
    hide();
    deleteLater();
}

void Stage::showFrame() {
    const Frame& frame = *session_.frame();
    clock_->follow(frame, session_.speed());
    if (std::vector<Caption> captions = captionsOf(frame, session_.speed()); captions != captions_->captions()) {
        captions_->setCaptions(std::move(captions));
        captionsAbove_ = false;
        uncoverEntities();
    }
}

QRect Stage::captionsBox(bool above) const {
    const QSize size = captions_->size();
    const int centred = (width() - size.width()) / 2;
    if (!above) {
        const int foot = controls_->isHidden() ? height() - kStageMargin : controls_->y() - kStageMargin / 2;
        return {{centred, foot - size.height()}, size};
    }
    const QPoint beside(std::max(centred, clock_->geometry().right() + kStageMargin), kStageMargin);
    const bool fits = beside.x() + size.width() <= width();
    return {fits ? beside : QPoint(centred, clock_->geometry().bottom() + kStageMargin / 2), size};
}

void Stage::placeCaptions() {
    captions_->setGeometry(captionsBox(captionsAbove_));
}

void Stage::uncoverEntities() {
    constexpr std::size_t kMostLookedAt = 2000;  // A crowd is under the captions wherever they stand.
    constexpr int kSymbolReach = 14;
    const Frame* frame = map_.scene().frame.get();
    const auto covers = [&](bool above) {
        const QRectF box = captionsBox(above).marginsAdded(QMargins() + kSymbolReach);
        for (std::size_t index = 1; index < frame->roster.size(); ++index) {
            const QPointF place = map_.positionOf(frame->roster[index].id);
            if (!place.isNull() && box.contains(place)) {
                return true;
            }
        }
        return false;
    };
    if (frame && frame->roster.size() <= kMostLookedAt && covers(captionsAbove_) && !covers(!captionsAbove_)) {
        captionsAbove_ = !captionsAbove_;
    }
    placeCaptions();
}

void Stage::showEvent(QShowEvent* /*event*/) {
    uncoverEntities();
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    } else if (watched == &map_ && event->type() == QEvent::MouseMove) {
        wake();
    }
    return false;
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    scenery_->setGeometry(rect());
    const int length = std::min(width() - 2 * kStageMargin, std::max(720, width() * 3 / 5));
    controls_->setGeometry((width() - length) / 2, height() - kControlsHeight - kStageMargin / 2, length,
                           kControlsHeight);
    clock_->setPixels(std::max(22, std::min(height() / 24, width() / 40)));
    clock_->move(kStageMargin, kStageMargin);
    captions_->setRoom(size());
    showFrame();
    captionsAbove_ = false;
    uncoverEntities();
}

bool Stage::focusNextPrevChild(bool next) {
    wake();
    const qsizetype from = std::max<qsizetype>(0, tabStops_.indexOf(QApplication::focusWidget()));
    tabStops_[(from + (next ? 1 : tabStops_.size() - 1)) % tabStops_.size()]->setFocus(Qt::TabFocusReason);
    return true;
}

}  // namespace sandtable
