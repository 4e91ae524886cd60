#include "ui/editor/notice_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/style/theme.h"

namespace sandtable {

NoticeBar::NoticeBar() : label_(plainLabel({})), row_(new QHBoxLayout(this)) {
    setAttribute(Qt::WA_StyledBackground);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row_->setContentsMargins(12, 5, 8, 5);
    row_->setSpacing(8);
    row_->addWidget(label_, 1);
    hide();
}

void NoticeBar::post(Topic topic, const QString& words, std::vector<Answer> answers) {
    notices_[topic] = {words, std::move(answers)};
    showFirst();
}

void NoticeBar::withdraw(Topic topic) {
    if (notices_.erase(topic) > 0) {
        showFirst();
    }
}

QString NoticeBar::text() const {
    return isHidden() ? QString() : label_->text();
}

void NoticeBar::showFirst() {
    for (QWidget* button : std::exchange(buttons_, {})) {
        button->setParent(nullptr);
        button->deleteLater();  // It may be the one that was clicked.
    }
    setVisible(!notices_.empty());
    if (notices_.empty()) {
        return;
    }
    const auto& [topic, notice] = *notices_.begin();
    setThemedStyle(this, QString("sandtable--NoticeBar { background: %1; border-bottom: 1px solid @line; }")
                             .arg(topic >= Topic::Recovery ? "@accentWash" : "@dangerWash"));
    label_->setText(notice.words);
    for (const Answer& answer : notice.answers) {
        auto* button = new QPushButton(answer.text);
        button->setAutoDefault(true);  // So that Enter presses it.
        row_->addWidget(buttons_.emplace_back(button));
        button->show();
        connect(button, &QPushButton::clicked, this, [this, own = topic, effect = answer.effect] {
            emit answered();
            withdraw(own);
            effect();
        });
    }
}

}  // namespace sandtable
