#include "ui/pictures/screenshot_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QStatusBar>

#include "ui/charts/trace.h"
#include "ui/map/map_view.h"
#include "ui/pictures/picture_dialog.h"
#include "ui/pictures/screenshot.h"
#include "ui/style/text.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

class ScreenshotDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(ScreenshotDialog)

public:
    explicit ScreenshotDialog(MainWindow& window)
        : PictureDialog(window, tr("Save a screenshot")),
          subject_(addChoice(tr("Subject"))),
          format_(addChoice(tr("Format"))) {
        subject_->addItems({tr("The map"), tr("The window")});
        for (const Curve& curve : window.session().frame()->curves) {
            charts_.push_back(curve.probe);
            subject_->addItem(tr("Chart: %1").arg(shortText(titleOf(curve.probe), 60)));
        }
        format_->addItems({"PNG", "SVG", "PDF"});
        connect(subject_, &QComboBox::currentIndexChanged, this,
                [this](int index) { scaleBar_->setEnabled(index < kFirstChart); });
        const auto allowed = [](QSize size) {
            return size.expandedTo({kLeastPictureSide, kLeastPictureSide})
                .boundedTo({kMostPictureSide, kMostPictureSide});
        };
        begin("screenshot",
              {{tr("Full HD"), {1920, 1080}},
               {tr("HD"), {1280, 720}},
               {tr("4K"), {3840, 2160}},
               {tr("square"), {1600, 1600}},
               {tr("A4 at 300 dpi"), {3508, 2480}},
               {tr("the map's"), allowed(window.workspace().map().size())},
               {tr("the window's"), allowed(window.size())}},
              {subject_, format_});
    }

private:
    static constexpr int kFirstChart = 2;

    Picture preview() override {
        const int index = subject_->currentIndex();
        const Shot::Subject subject = index == 0   ? Shot::Subject::Map
                                      : index == 1 ? Shot::Subject::Window
                                                   : Shot::Subject::Chart;
        return pictureOf(window_,
                         {subject, index < kFirstChart ? Probe() : charts_[index - kFirstChart], *pixels(), extras()});
    }

    void confirm() override {
        askForPictureFile(window_, *this, clockTail(*window_.session().frame()),
                          kPictureEndings.at(format_->currentIndex()), {".png", ".svg", ".pdf"},
                          [this](const QString& file) {
                              window_.statusBar()->clearMessage();
                              const std::optional<QString> trouble = savePicture(file, preview());
                              if (!trouble) {
                                  window_.statusBar()->showMessage(tr("The picture is saved."), kSavedMilliseconds);
                              }
                              answer(trouble.value_or(QString()));
                          });
    }

    QComboBox* subject_;
    QComboBox* format_;
    std::vector<Probe> charts_;
};

}  // namespace

void showScreenshotDialog(MainWindow& window) {
    new ScreenshotDialog(window);
}

}  // namespace sandtable
