#include "ui/pictures/picture_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStatusBar>

#include "ui/map/map_view.h"
#include "ui/pictures/film.h"
#include "ui/pictures/film_dialog.h"
#include "ui/pictures/film_job.h"
#include "ui/pictures/picture_dialog.h"
#include "ui/pictures/screenshot_dialog.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {

PictureMenu::PictureMenu(MainWindow& window, Actions& actions) : QMenu(&window), window_(window) {
    setTitle(tr("Screenshots and &films"));
    QWidget* map = &window.workspace().map();
    actions.add(*this, "screenshot", tr("&Screenshot…"), {Qt::CTRL | Qt::Key_P},
                [this] { showScreenshotDialog(window_); });
    addFilmActions(actions);
    addSeparator();
    actions.add(*this, "save-window", tr("Save the &window…"), {Qt::Key_F12}, [this] { save(window_); });
    actions.add(*this, "save-map", tr("Save the &map…"), {Qt::SHIFT | Qt::Key_F12}, [this, map] { save(*map); });
    actions.add(*this, "copy-window", tr("&Copy the window"), {Qt::CTRL | Qt::Key_F12}, [this] { copy(window_); });
    actions.add(*this, "copy-map", tr("Co&py the map"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F12},
                [this, map] { copy(*map); });
}

void PictureMenu::addFilmActions(Actions& actions) {
    constexpr int kFilmNewsMilliseconds = 8000;
    auto* job = new FilmJob;
    window_.statusBar()->addPermanentWidget(job);
    job->hide();
    QAction* film = actions.add(*this, "film", tr("&Film…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [] {});
    QAction* cancel = addAction(tr("Ca&ncel the film"), job, &FilmJob::cancel);
    cancel->setObjectName("cancel-film");
    cancel->setEnabled(false);
    const auto setFilming = [film, cancel](bool filming) {
        film->setEnabled(!filming);
        cancel->setEnabled(filming);
    };
    connect(film, &QAction::triggered, this, [this, job, setFilming] {
        showFilmDialog(window_, [this, job, setFilming](const FilmOptions& options) {
            setFilming(true);
            job->start(window_.session().take(), options);
        });
    });
    connect(&window_.session(), &Session::opened, this, [cancel, setFilming] { setFilming(cancel->isEnabled()); });
    connect(job, &FilmJob::finished, this, [this, setFilming](const QString& news, bool failed) {
        setFilming(false);
        failed ? window_.banner().warn(news) : window_.statusBar()->showMessage(news, kFilmNewsMilliseconds);
    });
}

QImage PictureMenu::grabbed(QWidget& subject) const {
    window_.statusBar()->clearMessage();
    QImage image = subject.grab().toImage();
    inscribe(image, provenanceOf(*window_.session().frame()));
    return image;
}

void PictureMenu::save(QWidget& subject) {
    // The picture is of the moment at which it was asked for, however long the choice of a name takes.
    askForPictureFile(window_, window_, clockTail(*window_.session().frame()), "png", {},
                      [this, image = grabbed(subject)](const QString& file) {
                          if (const std::optional<QString> trouble = savePng(file, image)) {
                              window_.banner().warn(*trouble);
                          } else {
                              window_.statusBar()->showMessage(tr("The picture is saved."), kSavedMilliseconds);
                          }
                      });
}

void PictureMenu::copy(QWidget& subject) {
    QGuiApplication::clipboard()->setImage(grabbed(subject));
    window_.statusBar()->showMessage(tr("The picture is on the clipboard."), kSavedMilliseconds);
}

}  // namespace sandtable
