#include "ui/window/transport.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/session/session.h"
#include "ui/style/digits.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/run_status.h"

namespace sandtable {

using namespace std::chrono_literals;

Transport::Transport(Session& session)
    : session_(session),
      slider_(new QSlider(Qt::Horizontal)),
      field_(new QLineEdit),
      achieved_(new Readout(tr("Achieved speed"), tr("achieved %1×").arg("10,000"), themeFont(kTextPixels - 1),
                            theme().muted, Qt::AlignRight)),
      clock_(new Readout(tr("Scenario time"), "T+00:00:00.0", themeFont(18, QFont::DemiBold), theme().text)),
      calendar_(new Readout(tr("Calendar time"), {}, themeFont(kTextPixels - 1), theme().muted)),
      midFrame_(new Readout(tr("Only some events of this frame have run"), tr("mid-frame"),
                            themeFont(kTextPixels, QFont::Medium), theme().accent)) {
    slider_->setAccessibleName(tr("Speed"));
    slider_->setToolTip(tr("Speed: [ slower, ] faster"));
    slider_->setRange(0, static_cast<int>(kSpeedLadder.size()) - 1);
    slider_->setPageStep(1);
    slider_->setFixedWidth(116);
    field_->setAccessibleName(tr("Typed speed"));
    field_->setToolTip(tr("Type a speed from 0.01 to 10000, or max"));
    field_->setAlignment(Qt::AlignRight);
    field_->setFixedWidth(64);

    auto* speed = new QGridLayout;
    speed->setSpacing(0);
    speed->addWidget(plainLabel(tr("Speed"), themeFont(kTextPixels - 1), theme().muted), 0, 0);
    speed->addWidget(achieved_, 0, 1, Qt::AlignRight);
    speed->addWidget(slider_, 1, 0, 1, 2);
    auto* clocks = new QVBoxLayout;
    clocks->setSpacing(0);
    clocks->addWidget(clock_);
    clocks->addWidget(calendar_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addLayout(speed);
    row->addWidget(field_);
    row->addStretch(2);
    row->addLayout(clocks);
    row->addWidget(midFrame_);
    row->addStretch(2);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(slider_, &QSlider::valueChanged, this, [this](int stop) { session_.setSpeed(kSpeedLadder[stop]); });
    connect(field_, &QLineEdit::editingFinished, this, &Transport::takeTypedSpeed);
    connect(field_, &QLineEdit::returnPressed, this, &Transport::typed);
    connect(&session, &Session::speedChanged, this, &Transport::showSpeed);
    connect(&session, &Session::opened, this,
            [this] { calendar_->setVisible(session_.frame()->setting->start.has_value()); });
    connect(&session, &Session::frameChanged, this, &Transport::showFrame);
    showSpeed();
}

void Transport::takeTypedSpeed() {
    if (!field_->isModified()) {
        return;
    }
    if (const std::optional<double> speed = speedFromText(field_->text())) {
        session_.setSpeed(*speed);
    } else {
        QToolTip::showText(field_->mapToGlobal(field_->rect().bottomLeft()), field_->toolTip());
        showSpeed();
    }
}

void Transport::showSpeed() {
    const QSignalBlocker quiet(slider_);
    slider_->setValue(
        static_cast<int>(std::ranges::lower_bound(kSpeedLadder, session_.speed()) - kSpeedLadder.begin()));
    field_->setText(speedText(session_.speed()));
}

void Transport::showFrame() {
    const Frame& frame = *session_.frame();
    const Setting& setting = *frame.setting;
    // An event may fall between two frames.
    clock_->setText("T+" + clockText(frame.now, frame.now % setting.step == Time() ? setting.step : Time(1ms)));
    clock_->update();  // The frame counts as shown once this is painted, even if it reads the same.
    calendar_->setText(setting.start ? calendarClock(*setting.start, frame.now) : QString());
    midFrame_->setText(frame.midFrame ? tr("mid-frame") : QString());

    const bool paced = isPaced(frame.status);
    if (const auto now = std::chrono::steady_clock::now(); !paced || now - achievedShown_ >= kRatesPeriod) {
        achievedShown_ = now;
        const double achieved = paced ? std::abs(frame.status.achievedSpeed) : 0;
        achieved_->setText(achieved > 0 ? tr("achieved %1×").arg(rateText(achieved)) : QString());
    }
}

}  // namespace sandtable
