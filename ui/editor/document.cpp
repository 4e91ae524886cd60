#include "ui/editor/document.h"

#include <QDir>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QUndoStack>
#include <algorithm>

#include "core/editing/author.h"
#include "core/formats/archive.h"
#include "core/formats/track_file.h"
#include "core/scenario/scenario.h"
#include "ui/session/session.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

constexpr int kRestMilliseconds = 250;

/// A longer text takes too long to survey for a click by someone who only plays it.
constexpr std::size_t kLongText = 256 << 10;

/// What a fault at this byte is about: the value or key that begins there, or else the rest of the line.
Span spanAt(const Draft& draft, std::size_t offset) {
    const std::string& text = draft.text();
    const std::size_t end = lineEnd(text, offset);
    if (draft.wellFormed()) {
        const Span part = draft.spanOf(draft.pathAt(offset));
        if (part.begin == offset && part.size() > 0) {
            return {offset, std::min(part.end, end)};
        }
        return {offset, std::min(text.find(':', offset), end)};
    }
    return {offset == end ? lineStart(text, offset) : offset, end};
}

}  // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, const Splice& change, std::vector<Path> selection, bool typed)
        : QUndoCommand(label),
          document_(document),
          at_(change.span.begin),
          removed_(document.draft_.text().substr(at_, change.span.size())),
          inserted_(change.text),
          before_(document.selection_),
          after_(std::move(selection)),
          typed_(typed) {}

    void undo() override { document_.apply({{at_, at_ + inserted_.size()}, removed_}, before_, typed_); }
    void redo() override { document_.apply({{at_, at_ + removed_.size()}, inserted_}, after_, typed_); }
    int id() const override { return typed_ ? 1 : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Step*>(command);
        const std::size_t end = at_ + inserted_.size();
        const bool goesOn = next.at_ >= at_ && next.at_ + next.removed_.size() == end;
        if (next.inserted_.find('\n') != std::string::npos) {
            return false;
        }
        if (goesOn) {
            inserted_ = inserted_.substr(0, next.at_ - at_) + next.inserted_;
        } else if (inserted_.empty() && next.inserted_.empty() && next.at_ + next.removed_.size() == at_) {
            at_ = next.at_;
            removed_.insert(0, next.removed_);
        } else if (next.at_ == end && next.inserted_.empty()) {
            removed_ += next.removed_;
        } else {
            return false;
        }
        after_ = next.after_;
        setObsolete(inserted_ == removed_);
        return true;
    }

private:
    Document& document_;
    std::size_t at_;
    std::string removed_;
    std::string inserted_;
    std::vector<Path> before_;
    std::vector<Path> after_;
    bool typed_;
};

Document::Document(Session& session)
    : session_(session), history_(new QUndoStack(this)), hindrance_(tr("No scenario is open.")) {
    rest_.setSingleShot(true);
    rest_.setInterval(kRestMilliseconds);
    connect(&rest_, &QTimer::timeout, this, &Document::replay);
    connect(&session.loader(), &Loader::loaded, this,
            [this](const Playable& playable) { takeOpened(playable.deck != nullptr); });
    connect(&session.loader(), &Loader::judged, this, [this](const auto& faults, const auto& notices) {
        if (faults.empty()) {
            openingNotices_ = notices;
        }
    });
    connect(&session.reviser(), &Loader::judged, this, &Document::takeRemarks);
    connect(&session.reviser(), &Loader::loaded, this, [this](const Playable& playable) {
        if (playable.scenario->inputs.size() > 1) {
            layout_.reset();  // What it includes may be different.
            emit changed();
        }
    });
    connect(&session, &Session::opened, this, [this] {
        if (session_.revised() && std::exchange(unfitted_, false)) {
            standingIn_ = false;
            emit started();
        }
    });
    connect(&session, &Session::selectionChanged, this, &Document::followSession);
}

Document::~Document() {
    history_->disconnect();
}

Layout Document::layoutOf(const Draft& draft) const {
    return {draft, session_.scenario().get()};
}

const Layout& Document::layout() const {
    if (!layout_) {
        layout_ = std::make_shared<Layout>(layoutOf(draft_));
        if (draft_.wellFormed()) {
            lastLayout_ = layout_;
        }
    }
    return *layout_;
}

const Layout& Document::lastLayout() const {
    const Layout& present = layout();
    return lastLayout_ ? *lastLayout_ : present;
}

const Complaint* Document::fault() const {
    const auto found = std::ranges::find_if(remarks_, &Complaint::grave);
    return found == remarks_.end() ? nullptr : &*found;
}

void Document::start(Start start) {
    const std::string name = QFileInfo(start.file).completeBaseName().toStdString();
    Opening standIn{.file = start.file, .text = start.saved};
    try {
        loadScenarioText(start.saved, start.file.toStdString());
    } catch (const BadInput&) {
        standIn.text = blankScenario(name);
    }
    starting_ = std::move(start);
    session_.open(standIn);
}

void Document::takeOpened(bool recording) {
    const Opening& opening = session_.opening();
    const std::optional<Start> start = std::exchange(starting_, std::nullopt);
    const bool same = file_ == opening.file && editable();
    const Draft before = std::exchange(draft_, Draft());
    rest_.stop();
    hindrance_.clear();
    file_ = opening.file;
    saved_.clear();
    untitled_ = false;
    standingIn_ = unfitted_ = false;
    if (recording) {
        hindrance_ = tr("A recording cannot be edited. Open its scenario instead.");
    } else if (start && opening.text) {
        draft_ = Draft(start->text);
        saved_ = start->saved;
        untitled_ = start->untitled;
        standingIn_ = start->saved != opening.text;
        unfitted_ = start->text != opening.text;
    } else {
        readOpened(*session_.scenario());
    }
    if (editable() && !isUtf8(draft_.text())) {
        hindrance_ = tr("This file is not saved as UTF-8, so it can be played but not edited.");
        draft_ = Draft();
        saved_.clear();
    }
    if (!same || before.text() != draft_.text()) {
        history_->clear();
        selection_.clear();
    }
    layout_.reset();
    lastLayout_.reset();
    remarks_.clear();
    emit replaced();
    emit changed();
    emit selectionChanged();
    emit stateChanged();
    unfitted_ ? replay() : takeRemarks({}, std::exchange(openingNotices_, {}));
}

void Document::readOpened(const Scenario& scenario) {
    const std::filesystem::path file(scenario.file);
    if (!isTrackFile(file)) {
        draft_ = Draft(FileSource(scenario.options.archive).text(file));
    }
    if (isTrackFile(file) || (file.extension() == ".json" && draft_.scalar(Path("type")).starts_with("Feature"))) {
        const QFileInfo tracks(file_);
        draft_ = Draft(scenarioRound(scenario));
        file_ = tracks.dir().filePath(tracks.completeBaseName() + ".yaml");
        untitled_ = true;
    }
    saved_ = draft_.text();
}

void Document::takeRemarks(const std::vector<Fault>& faults, const std::vector<Fault>& notices) {
    remarks_.clear();
    for (const Fault& fault : faults.empty() ? notices : faults) {
        Complaint& remark = remarks_.emplace_back(Complaint{.message = qText(fault.text()), .grave = !faults.empty()});
        if (fault.place.file == file_.toStdString() && editable()) {
            // What is missing at the end is put down to the last line that has anything.
            const std::size_t offset = std::min(offsetOf(draft_.text(), fault.place.line, fault.place.column),
                                                draft_.text().find_last_not_of(" \r\n") + 1);
            remark.message = qText(fault.message);
            remark.span = spanAt(draft_, offset);
            remark.line = 1 + static_cast<int>(std::ranges::count(draft_.text().substr(0, offset), '\n'));
            remark.path = draft_.wellFormed() ? draft_.pathAt(offset) : Path();
        }
    }
    judging_ = false;
    emit remarksChanged();
}

bool Document::edit(const QString& label, const std::function<void(Draft&)>& change) {
    if (!editable() || !draft_.wellFormed()) {
        emit refused(editable() ? tr("The text has a fault that must be mended first.") : hindrance_);
        return false;
    }
    Draft next = draft_;
    nextSelection_ = selection_;
    try {
        change(next);
    } catch (const Refusal& refusal) {
        nextSelection_.reset();
        emit refused(qText(refusal.what()));
        return false;
    }
    std::vector<Path> selection = *std::exchange(nextSelection_, std::nullopt);
    if (next.text() == draft_.text()) {
        select(std::move(selection));
    } else {
        session_.loader().cancel();  // Or the file that is loading would take the place of this work.
        push(label, spliceBetween(draft_.text(), next.text()), std::move(selection), false);
    }
    return true;
}

void Document::type(const Splice& change) {
    session_.loader().cancel();
    push(tr("Typing"), change, selection_, true);
}

void Document::takeFromDisk(const std::string& text) {
    saved_ = text;
    if (text != draft_.text()) {
        push(tr("Change on disk"), spliceBetween(draft_.text(), text), selection_, false);
    }
    emit stateChanged();
}

void Document::push(const QString& label, const Splice& change, std::vector<Path> selection, bool typed) {
    history_->push(new Step(*this, label, change, std::move(selection), typed));
}

void Document::apply(const Splice& change, std::vector<Path> selection, bool typed) {
    const std::shared_ptr<const Layout> kept = std::exchange(layout_, nullptr);  // The caller may still point into it.
    draft_.splice(change);
    std::erase_if(selection, [this](const Path& path) {
        return !draft_.wellFormed() || (!draft_.node(path) && !layout().cornerAt(path));
    });
    const bool reselected = std::exchange(selection_, selection) != selection;
    if (typed) {
        session_.reviser().cancel();
        judging_ = true;
        rest_.start();
    } else {
        replay();
    }
    if (reselected || !selection_.empty()) {
        tellSession();
    }
    emit changed();
    if (reselected) {
        emit selectionChanged();
    }
    emit stateChanged();
}

void Document::replay() {
    rest_.stop();
    if (editable()) {
        judging_ = true;
        session_.revise(file_, draft_.text());
    }
}

void Document::markSaved(const QString& file, std::string text) {
    saved_ = std::move(text);
    untitled_ = false;
    history_->setClean();  // So that typing goes on as another step.
    file_ = file;
    if (session_.file() != file_) {
        replay();
    }
    emit stateChanged();
}

void Document::select(std::vector<Path> paths) {
    if (nextSelection_) {
        nextSelection_ = std::move(paths);
    } else if (paths != selection_) {
        selection_ = std::move(paths);
        tellSession();
        emit selectionChanged();
    }
}

void Document::tellSession() {
    const Piece* piece = selection_.empty() ? nullptr : layout().pieceAt(selection_.back());
    const QScopedValueRollback guard(selecting_, true);
    if (!piece || piece->kind != Piece::Kind::Entity) {
        session_.selectNamed({});
    } else if (layout().entityNamed(session_.selectedName()) != piece) {
        session_.selectNamed(piece->count ? piece->name + "-1" : piece->name);
    }
}

void Document::followSession() {
    if (selecting_ || !editable() || (!layout_ && draft_.text().size() > kLongText)) {
        return;
    }
    const Piece* piece = layout().entityNamed(session_.selectedName());
    const Piece* present = selection_.empty() ? nullptr : layout().pieceAt(selection_.back());
    if (piece == present || (!piece && !session_.selected() && present->kind != Piece::Kind::Entity)) {
        return;
    }
    selection_ = piece ? std::vector{piece->path} : std::vector<Path>();
    emit selectionChanged();
}

bool isUtf8(const std::string& text) {
    return QByteArrayView(text).isValidUtf8();
}

}  // namespace sandtable
