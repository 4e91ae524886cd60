#include "ui/window/banner.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {

Banner::Banner(Session& session)
    : session_(session),
      label_(plainLabel({})),
      progress_(new QProgressBar),
      reload_(new QPushButton(tr("Reload"))),
      restart_(new QPushButton(tr("Restart"))),
      mend_(new QPushButton(tr("Edit its text"))),
      button_(new QPushButton),
      delay_(new QTimer(this)) {
    setAttribute(Qt::WA_StyledBackground);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setAccessibleName(tr("Progress of loading"));
    progress_->setTextVisible(false);
    progress_->setFixedWidth(240);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 8, 5);
    row->setSpacing(12);
    row->addWidget(label_, 1);
    row->addWidget(progress_);
    row->addWidget(reload_);
    row->addWidget(restart_);
    row->addWidget(mend_);
    row->addWidget(button_);
    hide();

    followLoads();
    connect(button_, &QPushButton::clicked, this, [this] {
        if (topic_ == Topic::Loading) {
            session_.loader().cancel();
        }
        hide();
    });
    connect(&session, &Session::frameChanged, this, &Banner::followRun);
    connect(reload_, &QPushButton::clicked, this, &Banner::reloadAsked);
    connect(mend_, &QPushButton::clicked, this, [this] { emit mendAsked(refused_); });
    connect(restart_, &QPushButton::clicked, &session, &Session::restart);
    connect(&session, &Session::retried, this, [this] {
        runNews_.clear();  // It may have been dismissed.
        followRun();
    });
}

void Banner::followLoads() {
    // A quick load would only make the window flinch.
    delay_->setSingleShot(true);
    delay_->setInterval(200);
    connect(delay_, &QTimer::timeout, this, [this] {
        display(waitingFor_, (waitingFor_ == Topic::Loading ? tr("Loading %1…") : tr("Starting %1…")).arg(loading_),
                false);
    });
    Loader* loader = &session_.loader();
    connect(loader, &Loader::started, this, [this](const QString& file) {
        loading_ = QFileInfo(file).fileName();
        waitingFor_ = Topic::Loading;
        progress_->setValue(0);
        delay_->start();
    });
    connect(loader, &Loader::progressed, progress_, &QProgressBar::setValue);
    connect(loader, &Loader::stopped, this, [this] {
        delay_->stop();
        if (!isAboutRun()) {
            hide();
        }
    });
    // A large world takes seconds to set up.
    connect(loader, &Loader::loaded, this, [this](const auto& /*scenario*/, const QStringList& notices) {
        notices_ = notices;
        waitingFor_ = Topic::Starting;
        delay_->start();
    });
    connect(&session_, &Session::opened, this, [this] {
        if (waitingFor_ == Topic::Starting) {
            delay_->stop();
        }
        if (topic_ == Topic::Starting) {
            hide();
        }
        if (session_.frame()->setting->sampled) {
            display(Topic::Samples, notices_.join(' '), false);
        }
    });
    connect(loader, &Loader::refused, this, [this](const QString& file) {
        const QString name = QFileInfo(file).fileName();
        warn(session_.frame() ? tr("%1 cannot be played: see Problems. The open scenario is as it was.").arg(name)
                              : tr("%1 cannot be played. Its faults are listed below.").arg(name));
        refused_ = file;
        const bool yaml = name.endsWith(".yaml", Qt::CaseInsensitive) || name.endsWith(".yml", Qt::CaseInsensitive);
        mend_->setVisible(yaml && QFileInfo(file).isReadable());
    });
}

void Banner::warn(const QString& trouble) {
    display(Topic::Warning, trouble, true);
}

void Banner::dropWarning() {
    if (topic_ == Topic::Warning) {
        hide();
    }
}

void Banner::setTellsEnd(bool tells) {
    tellsEnd_ = tells;
    if (session_.frame()) {
        followRun();
    }
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::display(Topic topic, const QString& words, bool grave) {
    constexpr int kLongest = 600;  // Problems has the whole of a long failure.
    topic_ = topic;
    setThemedStyle(this, QString("sandtable--Banner { background: %1; border-bottom: 1px solid @line; }")
                             .arg(grave ? "@dangerWash" : "@accentWash"));
    setThemedStyle(label_, grave ? "QLabel { color: @danger; }" : "QLabel { color: @text; }");
    const QString news = words.size() > kLongest ? words.left(kLongest).simplified() + "…" : words.simplified();
    const bool failure = topic == Topic::Failure;
    label_->setText(failure
                        ? news + '\n' +
                              tr("Play only tries the same again. Mend the scenario (F4), or go back on the timeline.")
                        : news);
    reload_->setVisible(failure);
    restart_->setVisible(failure);
    mend_->hide();
    progress_->setVisible(topic == Topic::Loading);
    button_->setText(topic == Topic::Loading ? tr("Cancel") : tr("Dismiss"));
    show();
}

void Banner::followRun() {
    const Frame& frame = *session_.frame();
    const bool failed = frame.status.mode == Status::Mode::Failed;
    QString news;
    if (failed || (frame.status.mode == Status::Mode::Ended && tellsEnd_)) {
        const QString clock = clockText(frame.time, frame.setting->step);
        const QString why = qText(frame.status.message);
        news = failed          ? tr("The run failed at T+%1: %2").arg(clock, why)
               : why.isEmpty() ? tr("The run ended at T+%1. Play starts it again.").arg(clock)
                               : tr("The run ended at T+%1 (%2). Play starts it again.").arg(clock, why);
    }
    if (std::exchange(runNews_, news) == news) {
        return;
    }
    if (news.isEmpty() && isAboutRun()) {
        hide();
    } else if (!news.isEmpty() && (isHidden() || isAboutRun() || (failed && topic_ != Topic::Loading))) {
        // That a run has ended matters less than a warning, and the status bar says it too.
        display(failed ? Topic::Failure : Topic::Run, news, failed);
    }
}

}  // namespace sandtable
