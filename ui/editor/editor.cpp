#include "ui/editor/editor.h"

#include <QDir>
#include <QDockWidget>
#include <QStatusBar>
#include <QUndoStack>

#include "core/editing/author.h"
#include "ui/editor/document.h"
#include "ui/editor/document_file.h"
#include "ui/editor/edit_menu.h"
#include "ui/editor/forms/properties_panel.h"
#include "ui/editor/map/map_editor.h"
#include "ui/editor/notice_bar.h"
#include "ui/editor/palette_panel.h"
#include "ui/editor/recovery.h"
#include "ui/editor/schedule/schedule_panel.h"
#include "ui/editor/text/text_panel.h"
#include "ui/map/map_view.h"
#include "ui/style/text.h"
#include "ui/window/banner.h"
#include "ui/window/main_window.h"
#include "ui/window/recording_control.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

/// A new scenario starts over sea, land and towns, at a scale where an hour's way can be seen. That is, unless the map
/// already shows a region.
constexpr GeoPoint kFirstPlace{50.68, -1.2};
constexpr double kFirstMetresPerPixel = 120;
constexpr double kRegionMetresPerPixel = 2000;
constexpr int kLongestFault = 200;

}  // namespace

Editor::Editor(MainWindow& window)
    : window_(window),
      document_(std::make_unique<Document>(window.session())),
      notices_(new NoticeBar),
      file_(std::make_unique<DocumentFile>(window, *document_, *notices_)),
      mapEditor_(new MapEditor(window.workspace().map(), *document_)),
      palette_(new PalettePanel(*document_, *mapEditor_)),
      properties_(new PropertiesPanel(*document_, window.session())),
      text_(new TextPanel(*document_)) {
    Workspace& workspace = window.workspace();
    workspace.addEditorDock("palette", tr("Palette"), palette_, Qt::LeftDockWidgetArea);
    workspace.addEditorDock("properties", tr("Properties"), properties_, Qt::LeftDockWidgetArea);
    connect(workspace.addEditorDock("text", tr("Text"), text_, Qt::RightDockWidgetArea),
            &QDockWidget::visibilityChanged, text_, &TextPanel::setShown);
    workspace.addEditorDock("schedule", tr("Schedule"), new SchedulePanel(*document_, window.session()),
                            Qt::BottomDockWidgetArea);
    if (window.preferences().stored()) {
        recovery_ = std::make_unique<Recovery>(window, *document_, *notices_);
        connect(recovery_.get(), &Recovery::restoring, this, [this] { editWhenOpened(false); });
    }
    followDocument();
    connect(mapEditor_, &MapEditor::editingWanted, this, [this] { setEditing(true); });
    connect(file_.get(), &DocumentFile::textWanted, properties_, &PropertiesPanel::commitTyping);
    connect(notices_, &NoticeBar::answered, &workspace.map(), qOverload<>(&QWidget::setFocus));
    connect(text_, &TextPanel::left, &workspace.map(), qOverload<>(&QWidget::setFocus));
    connect(text_, &TextPanel::shownChanged, this, &Editor::showFault);
}

Editor::~Editor() = default;

void Editor::install(QToolBar& controls) {
    mapEditor_->attach();
    (new EditMenu(window_))->fill(controls);
}

void Editor::followDocument() {
    const Document* document = document_.get();
    connect(document, &Document::stateChanged, &window_.recordingControl(), &RecordingControl::showState);
    connect(document, &Document::started, &window_.workspace().map(), &MapView::fit, Qt::QueuedConnection);
    connect(document, &Document::remarksChanged, this, &Editor::showFault);
    connect(document, &Document::replaced, this, [this] { setEditing(editing_ && document_->editable()); });
    connect(document, &Document::revealAsked, this, [this](const Path& path) {
        bringForward(*text_);
        text_->reveal(document_->draft().spanOf(path));
    });
    connect(document, &Document::refused, this, [this](const QString& why) {
        window_.banner().warn(why);
        connect(
            document_.get(), &Document::changed, this,
            [this, shown = window_.banner().text()] {
                if (window_.banner().text() == shown) {
                    window_.banner().dropWarning();
                }
            },
            Qt::SingleShotConnection);
    });
    connect(&window_.session().reviser(), &Loader::loaded, this, [this] {
        const Frame* frame = window_.session().frame().get();
        if (frame && !frame->recording.file.empty()) {
            window_.banner().warn(tr("The scenario has changed, so the recording %1 ends here. It holds the run as it "
                                     "was before.")
                                      .arg(QFileInfo(qText(frame->recording.file)).fileName()));
        }
    });
}

void Editor::showFault() {
    const Complaint* fault = document_->fault();
    if (!fault || text_->shown()) {
        notices_->withdraw(NoticeBar::Topic::Fault);
        return;
    }
    const QString words = fault->span ? tr("Line %1: %2").arg(fault->line).arg(fault->message) : fault->message;
    const auto show = [this] {
        bringForward(*text_);
        text_->goToFault();
    };
    notices_->post(NoticeBar::Topic::Fault,
                   tr("The text has a fault, so the last good run stays. %1").arg(shortText(words, kLongestFault)),
                   {{tr("Show it"), show}});
}

void Editor::setEditing(bool editing) {
    if (editing && !document_->editable()) {
        window_.banner().warn(document_->hindrance());
        editing = false;
    }
    if (std::exchange(editing_, editing) != editing) {
        window_.workspace().setEditing(editing);
        window_.banner().setTellsEnd(!editing);
        mapEditor_->setEditing(editing);
        window_.workspace().map().setFocus();
    }
    emit editingChanged();
}

void Editor::bringForward(QWidget& panel) {
    setEditing(true);
    Workspace::bringForward(qobject_cast<QDockWidget*>(panel.parentWidget()));
}

void Editor::editWhenOpened(bool fresh) {
    const Camera before = window_.workspace().map().camera();
    const bool region = window_.session().frame() && before.metresPerPixel() < kRegionMetresPerPixel;
    const Camera camera = region ? before : Camera(kFirstPlace, kFirstMetresPerPixel, before.viewport().size());
    // At the first frame, by when the window shows the workspace and the map has fitted itself.
    auto* waiting = new QObject(this);
    connect(&window_.session().loader(), &Loader::started, waiting, [waiting] { delete waiting; });
    connect(&window_.session(), &Session::opened, waiting, [=, this] {
        connect(&window_.session(), &Session::presented, waiting, [=, this] {
            setEditing(true);
            if (fresh) {
                window_.workspace().map().setCamera(camera);
            } else if (document_->fault()) {
                text_->goToFault();
            }
            delete waiting;
        });
    });
}

void Editor::startNew() {
    window_.recordingControl().leave([this] {
        const QString kept = window_.preferences().value("scenarios").toString();
        const QDir folder = QFileInfo(kept).isDir() ? QDir(kept) : QDir::home();
        const std::string text = blankScenario(tr("Untitled").toStdString());
        document_->start({folder.filePath(tr("Untitled") + ".yaml"), text, text, true});
        editWhenOpened(true);
    });
}

void Editor::mend(const QString& file) {
    window_.recordingControl().leave([this, file] {
        const std::optional<std::string> text = contentsOf(file);
        if (!text || !isUtf8(*text)) {
            window_.banner().warn(tr("%1 cannot be read as UTF-8 text.").arg(QFileInfo(file).fileName()));
            return;
        }
        document_->start({file, *text, *text});
        editWhenOpened(false);
    });
}

void Editor::close() {
    if (recovery_) {
        recovery_->forget();
    }
}

void Editor::detach() {
    document_->blockSignals(true);
    document_->history().blockSignals(true);
    text_->blockSignals(true);
    mapEditor_->blockSignals(true);
}

}  // namespace sandtable
