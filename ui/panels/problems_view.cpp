#include "ui/panels/problems_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {

ProblemsView::ProblemsView(Session& session) : text_(new QPlainTextEdit), copy_(new QPushButton(tr("Copy"))) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    text_->setAccessibleName(tr("Problems"));
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setPlaceholderText(tr("Faults in a file, what was skipped in it, and why a run failed appear here."));
    copy_->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 6, 8, 6);
    row->addWidget(text_);
    row->addWidget(copy_, 0, Qt::AlignTop);

    onThemeChange(this, [this] { list(); });
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(text_->toPlainText()); });
    for (const Loader* loader : {&session.loader(), &session.reviser()}) {
        connect(loader, &Loader::refused, this, [this](const QString& /*file*/, const QStringList& faults) {
            faults_ = faults;
            list();
        });
        connect(loader, &Loader::loaded, this, [this](const auto& /*scenario*/, const QStringList& notices) {
            faults_.clear();
            notices_ = notices;
            list();
        });
    }
    connect(&session, &Session::frameChanged, this, [this, &session] {
        const Status& status = session.frame()->status;
        const QString failure = status.mode == Status::Mode::Failed ? qText(status.message) : QString();
        if (std::exchange(failure_, failure) != failure) {
            list();
        }
    });
}

void ProblemsView::list() {
    const QStringList grave = failure_.isEmpty() ? faults_ : faults_ + QStringList{failure_};
    const QStringList all = grave + notices_;
    text_->clear();
    QTextCursor cursor(text_->document());
    cursor.beginEditBlock();
    for (qsizetype i = 0; i < all.size(); ++i) {
        QTextCharFormat format;
        format.setForeground(i < grave.size() ? theme().danger : theme().text);
        cursor.insertText((i > 0 ? "\n" : "") + all[i], format);
    }
    cursor.endEditBlock();
    text_->moveCursor(QTextCursor::Start);
    copy_->setVisible(!all.isEmpty());
    emit countChanged(static_cast<int>(all.size()));
}

}  // namespace sandtable
