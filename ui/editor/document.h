// The open scenario's text, which is the one document: the map, the text panel, the forms and the schedule all show
// it and change it, and share its undo stack and its selection. After a change the run is computed again.
// For the window's thread.
#pragma once

#include <QObject>
#include <QTimer>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/editing/layout.h"

class QUndoStack;

namespace sandtable {

class Session;

/// A fault or a notice of the loader's.
struct Complaint {
    QString message;
    bool grave = false;        ///< A fault, which keeps the text from being played.
    int line = 0;              ///< From 1, if it has a span.
    std::optional<Span> span;  ///< Nothing if it is about another file, which the message then names.
    Path path;                 ///< The innermost part there.
};

bool isUtf8(const std::string& text);

class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Session& session);
    ~Document() override;

    /// A recording cannot be edited, nor can a file that is not UTF-8. `hindrance` says why, in words for the user.
    bool editable() const { return hindrance_.isEmpty(); }
    const QString& hindrance() const { return hindrance_; }

    /// Both last until the next change. While the text is no YAML, the layout is empty.
    const Draft& draft() const { return draft_; }
    const Layout& layout() const;

    /// Of a copy that is being changed.
    Layout layoutOf(const Draft& draft) const;

    /// Of the text when it last was YAML: for names to offer, and never for paths.
    const Layout& lastLayout() const;

    /// One step to undo, named by `label`. `change` works on a copy, so the layout holds all the while; if it throws
    /// Refusal, nothing changes, `refused` says why, and the result is false. It may call `select`, which takes effect
    /// with the change.
    bool edit(const QString& label, const std::function<void(Draft&)>& change);

    /// From the text panel. A run of typing is one step to undo, and is played after a short rest.
    void type(const Splice& change);

    QUndoStack& history() const { return *history_; }

    /// Pieces, corners, or other parts such as one of an entity's rules. The last is the one that forms show. An
    /// entity that is picked here is picked in the session too, and the other way round.
    const std::vector<Path>& selection() const { return selection_; }
    void select(std::vector<Path> paths);

    /// Of the text as it was last loaded. That is a moment after each change, and until then `judging` holds.
    const std::vector<Complaint>& remarks() const { return remarks_; }
    bool judging() const { return judging_; }

    /// Whether the run is of an empty scenario, since no text of this one has loaded yet.
    bool standingIn() const { return standingIn_; }

    /// The first of the remarks that keeps the text from being played, or null.
    const Complaint* fault() const;

    /// Where the text belongs, and what the relative names in it count from. An untitled one has never been there.
    const QString& file() const { return file_; }
    bool untitled() const { return untitled_; }
    bool modified() const { return draft_.text() != saved_; }

    /// What the file held when it was last read or written.
    const std::string& savedText() const { return saved_; }
    void markSaved(const QString& file, std::string text);

    /// The file now holds this, which takes the place of the text as a step to undo.
    void takeFromDisk(const std::string& text);

    /// A text that may have faults, and that no file need hold.
    struct Start {
        QString file;
        std::string text;
        std::string saved;
        bool untitled = false;
    };
    void start(Start start);

    /// Computes the run again, because a file that the text names has changed.
    void replay();

signals:
    /// Another file is open. `changed` follows.
    void replaced();
    void changed();
    void selectionChanged();
    void remarksChanged();
    void refused(const QString& why);

    /// The run has begun to follow a text that `start` gave.
    void started();

    /// Its file, or whether it is modified, may be different.
    void stateChanged();

    /// The text panel is asked to show this part.
    void revealAsked(const sandtable::Path& path);

private:
    class Step;

    void takeOpened(bool recording);
    void readOpened(const Scenario& scenario);
    void push(const QString& label, const Splice& change, std::vector<Path> selection, bool typed);
    void tellSession();
    void takeRemarks(const std::vector<Fault>& faults, const std::vector<Fault>& notices);
    void apply(const Splice& change, std::vector<Path> selection, bool typed);
    void followSession();

    Session& session_;
    QUndoStack* history_;
    Draft draft_;
    mutable std::shared_ptr<const Layout> layout_;
    mutable std::shared_ptr<const Layout> lastLayout_;
    std::vector<Path> selection_;
    std::optional<std::vector<Path>> nextSelection_;  ///< Only during an edit.
    std::vector<Complaint> remarks_;
    std::vector<Fault> openingNotices_;
    std::optional<Start> starting_;
    QString hindrance_;
    QString file_;
    std::string saved_;
    bool untitled_ = false;
    bool judging_ = false;
    bool unfitted_ = false;  ///< `started` is yet to come.
    bool standingIn_ = false;
    bool selecting_ = false;  ///< It is telling the session, and so does not listen to it.
    QTimer rest_;
};

}  // namespace sandtable
