#include "ui/window/go_menu.h"

#include <QToolBar>
#include <algorithm>

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/timeline/timeline.h"
#include "ui/window/actions.h"
#include "ui/window/main_window.h"
#include "ui/window/prompt.h"

namespace sandtable {
namespace {

const Bookmark* bookmarkAt(const Frame& frame, Time time) {
    const std::vector<Bookmark>& all = frame.outline->bookmarks;
    const auto found = std::ranges::lower_bound(all, time, {}, &Bookmark::time);
    return found != all.end() && found->time == time ? &*found : nullptr;
}

QString unusedName(const std::vector<Bookmark>& bookmarks) {
    for (std::size_t number = bookmarks.size() + 1;; ++number) {
        QString name = GoMenu::tr("Bookmark %1").arg(number);
        if (std::ranges::find(bookmarks, name.toStdString(), &Bookmark::name) == bookmarks.end()) {
            return name;
        }
    }
}

}  // namespace

GoMenu::GoMenu(MainWindow& window, Actions& actions)
    : QMenu(tr("&Go"), &window), window_(window), session_(window.session()) {
    Timeline* timeline = &window.timeline();
    const auto visit = [timeline](const Mark* mark) {
        if (mark) {
            timeline->goTo(*mark);
        }
    };
    actions.add(*this, "go-to", tr("&Go to time…"), {Qt::CTRL | Qt::Key_G}, [this] {
        askForTime(window_, session_, tr("Go to time"), false, [this](Time time) { session_.seek(time); });
    });
    actions.add(*this, "focus-timeline", tr("Move along the &timeline"), {Qt::Key_T}, [this, timeline] {
        window_.activateWindow();  // The focus may be in a floating panel.
        timeline->setFocus();
    });
    previous_ = actions.add(*this, "previous-mark", tr("&Previous mark"), {Qt::Key_P},
                            [timeline, visit] { visit(timeline->previousMark()); });
    next_ = actions.add(*this, "next-mark", tr("&Next mark"), {Qt::Key_N},
                        [timeline, visit] { visit(timeline->nextMark()); });
    addSeparator();
    add_ = actions.add(*this, "bookmark", tr("&Add a bookmark…"), {Qt::Key_B},
                       [this] { nameBookmark(session_.frame()->time); });
    rename_ = actions.add(*this, "rename-bookmark", tr("&Rename this bookmark…"), {Qt::Key_F2},
                          [this] { nameBookmark(session_.frame()->time); });
    remove_ = actions.add(*this, "remove-bookmark", tr("Re&move this bookmark"), {Qt::SHIFT | Qt::Key_B},
                          [this] { session_.player().removeBookmark(session_.frame()->time); });
    QMenu* bookmarks = addMenu(tr("&Bookmarks"));
    bookmarks->setObjectName("bookmarks");
    connect(bookmarks, &QMenu::aboutToShow, this, [this, bookmarks] { listBookmarks(*bookmarks); });
    connect(timeline, &Timeline::menuAsked, this, &GoMenu::offerAt);
    connect(&session_, &Session::frameChanged, this, &GoMenu::showFrame);
}

void GoMenu::fill(QToolBar& bar) {
    bar.setMovable(false);
    bar.setIconSize({16, 16});
    for (QAction* action : {previous_, add_, next_}) {
        action->setIcon(themeIcon(action->objectName()));
        bar.addAction(action);
        bar.widgetForAction(action)->setObjectName(action->objectName());
    }
    bar.addWidget(&window_.timeline());
}

void GoMenu::showFrame() {
    const Frame& frame = *session_.frame();
    const bool editable = !frame.setting->sampled;
    const bool marked = bookmarkAt(frame, frame.time) != nullptr;
    previous_->setEnabled(window_.timeline().previousMark() != nullptr);
    next_->setEnabled(window_.timeline().nextMark() != nullptr);
    add_->setEnabled(editable);
    rename_->setEnabled(editable && marked);
    remove_->setEnabled(editable && marked);
}

void GoMenu::listBookmarks(QMenu& menu) {
    constexpr int kWidest = 400;
    menu.clear();
    if (const std::shared_ptr<const Frame>& frame = session_.frame()) {
        for (const Bookmark& bookmark : frame->outline->bookmarks) {
            const QString name = fontMetrics().elidedText(qText(bookmark.name), Qt::ElideRight, kWidest);
            menu.addAction(plainMenuText(name) + "\tT+" + clockText(bookmark.time, frame->setting->step), this,
                           [this, time = bookmark.time] { session_.seek(time); })
                ->setToolTip(tr("Jump to this bookmark"));
        }
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("There is no bookmark yet"))->setEnabled(false);
    }
}

void GoMenu::offerAt(Time time, const QPoint& where) {
    const Frame& frame = *session_.frame();
    auto* menu = new QMenu(&window_.timeline());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Go to T+%1").arg(clockText(time, frame.setting->step)), this,
                    [this, time] { session_.seek(time); });
    menu->addAction(tr("Run &until here"), this, [this, time] { session_.runUntil(time); })
        ->setEnabled(time > frame.time);
    menu->addSeparator();
    const bool marked = bookmarkAt(frame, time) != nullptr;
    menu->addAction(marked ? tr("&Rename the bookmark…") : tr("&Add a bookmark here…"), this,
                    [this, time] { nameBookmark(time); })
        ->setEnabled(!frame.setting->sampled);
    if (marked) {
        menu->addAction(tr("Re&move the bookmark"), this, [this, time] { session_.player().removeBookmark(time); })
            ->setEnabled(!frame.setting->sampled);
    }
    menu->popup(where);
}

void GoMenu::nameBookmark(Time time) {
    const Frame& frame = *session_.frame();
    const Bookmark* old = bookmarkAt(frame, time);
    showPrompt(window_, session_,
               {old ? tr("Rename the bookmark") : tr("Add a bookmark"),
                tr("Name of the bookmark at T+%1").arg(clockText(time, frame.setting->step)),
                old ? qText(old->name) : unusedName(frame.outline->bookmarks),
                [](const QString& name) {
                    return name.trimmed().isEmpty() ? Prompt::Verdict{false, tr("A bookmark needs a name.")}
                                                    : Prompt::Verdict{true, {}};
                },
                [this, time](const QString& name) {
                    session_.player().addBookmark({time, name.simplified().toStdString()});
                }});
}

}  // namespace sandtable
