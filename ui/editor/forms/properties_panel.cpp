#include "ui/editor/forms/properties_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QTimer>
#include <QToolButton>
#include <algorithm>

#include "ui/editor/document.h"
#include "ui/editor/forms/form_plan.h"
#include "ui/editor/forms/row_list.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {

class PropertiesPanel::Form {
public:
    using Adder = FormCommand (FormMenus::*)() const;

    Form(PropertiesPanel& panel, Document& document, Session& session);
    ~Form() { delete list_; }

    /// While the panel is hidden, that waits until it is needed.
    void invalidate();
    void catchUp();

    void add(Adder what, bool toEach);
    RowList& list() const { return *list_; }

private:
    void buildHeader(QVBoxLayout& column);
    void refresh();
    bool chooseSubjects();
    void placeRemarks(FormPlan& plan) const;
    void showNotice(const QString& text);
    void unfoldTo(const Path& path);
    FormMenus menusOf(const SubjectPtr& subject) const;
    FormCommand addition(Adder what, const std::vector<SubjectPtr>& owners) const;

    QString write(const FormRow& row, const FormRow::Writer& writer, const QString& typed);
    void writeLater(const RowWidget::Typed& typed, const std::vector<Piece>& pieces);
    void run(const FormCommand& command, QWidget* from);
    void fill(QMenu& menu, const std::vector<FormCommand>& commands);
    void enter(const Path& part);

    PropertiesPanel& panel_;
    QPointer<Document> document_;
    Session& session_;
    QToolButton* back_ = new QToolButton;
    QLabel* title_ = plainLabel({}, themeFont(kTextPixels + 1, QFont::DemiBold));
    QLabel* kind_ = plainLabel({}, themeFont(), theme().muted);
    QToolButton* add_ = new QToolButton;
    QLabel* notice_ = plainLabel({}, themeFont(), theme().muted);
    RowList* list_;

    std::vector<SubjectPtr> subjects_;  ///< One, or several entities. None while there is no form.
    std::vector<Piece> shown_;          ///< Their pieces, by which the same form is known again.
    Path selected_;
    FormView view_;
    std::vector<FormCommand> additions_;
    bool stale_ = true;
    bool afresh_ = true;
    bool renaming_ = false;
};

PropertiesPanel::Form::Form(PropertiesPanel& panel, Document& document, Session& session)
    : panel_(panel),
      document_(&document),
      session_(session),
      list_(new RowList({[this](const FormRow& row, const FormRow::Writer& writer, const QString& typed) {
                             return write(row, writer, typed);
                         },
                         [this](const FormCommand& command, QWidget* from) { run(command, from); }})) {
    auto* column = new QVBoxLayout(&panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    buildHeader(*column);
    notice_->setObjectName("form-notice");
    notice_->setWordWrap(true);
    notice_->setMargin(8);
    column->addWidget(notice_);
    list_->setAccessibleName(PropertiesPanel::tr("Properties"));
    column->addWidget(list_, 1);
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::remarksChanged}) {
        QObject::connect(&document, signal, list_, [this] { invalidate(); });
    }
    QObject::connect(&document, &Document::replaced, list_, [this] { afresh_ = true; });
}

void PropertiesPanel::Form::buildHeader(QVBoxLayout& column) {
    back_->setObjectName("form-back");
    back_->setIcon(themeIcon("back", theme().muted));
    back_->setAccessibleName(PropertiesPanel::tr("Show the scenario's settings"));
    back_->setToolTip(back_->accessibleName());
    QObject::connect(back_, &QToolButton::clicked, list_, [this] { run({.select = Path()}, back_); });
    title_->setObjectName("form-title");
    title_->setMinimumWidth(1);
    add_->setObjectName("form-add");
    add_->setIcon(themeIcon("add", theme().accent));
    add_->setText(PropertiesPanel::tr("Add"));
    add_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add_->setAccessibleName(add_->text());
    add_->setToolTip(PropertiesPanel::tr("Add a sensor, a rule, a timed event or another setting."));
    QObject::connect(add_, &QToolButton::clicked, list_,
                     [this] { run({.menu = [this] { return additions_; }}, add_); });
    for (QToolButton* button : {back_, add_}) {
        button->setIconSize({14, 14});
        button->setFocusPolicy(Qt::StrongFocus);
        keepActionKeys(button);
    }
    auto* header = new QHBoxLayout;
    header->setContentsMargins(8, 2, 4, 2);
    header->setSpacing(6);
    header->addWidget(back_);
    header->addWidget(title_);
    header->addWidget(kind_, 1);
    header->addWidget(add_);
    column.addLayout(header);
}

void PropertiesPanel::Form::invalidate() {
    stale_ = true;
    if (panel_.isVisible()) {
        refresh();
    }
}

void PropertiesPanel::Form::catchUp() {
    if (stale_ && document_) {
        refresh();
    }
}

void PropertiesPanel::Form::showNotice(const QString& text) {
    notice_->setText(text);
    notice_->setHidden(text.isEmpty());
    back_->setEnabled(text.isEmpty());
    add_->setEnabled(text.isEmpty());
    list_->setEnabled(text.isEmpty());
}

FormMenus PropertiesPanel::Form::menusOf(const SubjectPtr& subject) const {
    return {subject, [&session = session_] { return session.frame() ? session.frame()->time : Time(); }};
}

/// Returns whether they are others than before.
bool PropertiesPanel::Form::chooseSubjects() {
    const Layout& layout = document_->layout();
    const std::vector<Path>& selection = document_->selection();
    const Piece* last = selection.empty() ? nullptr : layout.pieceAt(selection.back());
    std::vector<const Piece*> pieces;
    for (const Path& path : last && last->kind == Piece::Kind::Entity ? selection : std::vector<Path>()) {
        const Piece* piece = layout.pieceAt(path);
        if (piece && piece != last && piece->kind == Piece::Kind::Entity && std::ranges::count(pieces, piece) == 0) {
            pieces.push_back(piece);
        }
    }
    pieces.push_back(last);
    subjects_.clear();
    const std::vector<Piece> before = std::exchange(shown_, {});
    for (const Piece* piece : pieces) {
        subjects_.push_back(std::make_shared<FormSubject>(*document_, piece));
        if (piece) {
            shown_.push_back({piece->kind, piece->path, piece->name});
        }
    }
    // An edit elsewhere may have moved a piece in its list, and one here may have renamed it.
    return !renaming_ && !std::ranges::equal(before, shown_, [](const Piece& one, const Piece& other) {
        return one.path == other.path || (one.kind == other.kind && !one.name.empty() && one.name == other.name);
    });
}

void PropertiesPanel::Form::refresh() {
    stale_ = false;
    if (!document_->editable() || !document_->draft().wellFormed()) {
        subjects_.clear();
        if (!document_->editable() || afresh_) {
            list_->setRows({}, true);
            title_->clear();
            kind_->clear();
            back_->hide();
        }
        return showNotice(!document_->editable()
                              ? document_->hindrance()
                              : PropertiesPanel::tr("The form is back once the text's YAML is mended."));
    }
    showNotice({});
    const std::vector<Piece> before = shown_;
    const bool afresh = chooseSubjects() || afresh_;
    if (const auto typed = afresh && !afresh_ ? list_->pending() : std::nullopt) {
        writeLater(*typed, before);
    }
    afresh_ = false;
    const Path selected = document_->selection().empty() ? Path() : indexedPath(document_->selection().back());
    const bool moved = std::exchange(selected_, selected) != selected || afresh;
    if (afresh) {
        view_ = {};
    }
    const SubjectPtr subject = subjects_.back();
    const bool inPart = moved && selected.size() > subject->base().size();
    const Corner* corner = document_->layout().cornerAt(selected);
    if (inPart && !corner) {
        unfoldTo(selected);
    }
    FormPlan plan =
        subjects_.size() > 1 ? planSharedForm(subjects_) : planForm(subject, menusOf(subject), selected, view_);
    placeRemarks(plan);
    additions_ = subjects_.size() == 1 ? std::move(plan.additions)
                                       : std::vector{addition(&FormMenus::addSensor, subjects_),
                                                     addition(&FormMenus::addRule, subjects_)};
    title_->setText(shortText(plan.title.isEmpty() ? plan.kind : plan.title, 26));
    kind_->setText(plan.title.isEmpty() ? QString() : plan.kind);
    back_->setVisible(subject->piece() != nullptr);
    list_->setRows(std::move(plan.rows), afresh);
    if (inPart) {
        list_->reveal(corner ? corner->path : selected, false);
    }
}

/// Each goes to the innermost row that holds its part, or else to the top.
void PropertiesPanel::Form::placeRemarks(FormPlan& plan) const {
    const FormSubject& subject = *subjects_.back();
    FormRow top{FormRow::Kind::Heading, "remarks", std::nullopt, 0, PropertiesPanel::tr("Problems")};
    for (const Complaint& remark : document_->remarks()) {
        const Path path = indexedPath(remark.path);
        FormRow* nearest = nullptr;
        for (FormRow& row : plan.rows) {
            if (row.path && (path.within(*row.path) || remark.path.within(*row.path)) &&
                (!nearest || row.path->size() > nearest->path->size() ||
                 (row.path->size() == nearest->path->size() && row.kind != FormRow::Kind::Link))) {
                nearest = &row;
            }
        }
        if (!nearest && path.within(subject.base())) {
            nearest = &top;
        }
        if (nearest && nearest->remark.count('\n') < 2) {
            nearest->remark += (nearest->remark.isEmpty() ? "" : "\n") + remark.message;
            nearest->grave = nearest->grave || remark.grave;
        }
    }
    if (!top.remark.isEmpty()) {
        plan.rows.insert(plan.rows.begin(), std::move(top));
    }
}

void PropertiesPanel::Form::unfoldTo(const Path& path) {
    for (Path holder = path; !holder.empty() && holder != subjects_.back()->base(); holder = holder.parent()) {
        view_.unfolded[subjects_.back()->id(holder)] = true;
    }
}

QString PropertiesPanel::Form::write(const FormRow& row, const FormRow::Writer& writer, const QString& typed) {
    if (!document_ || stale_ || subjects_.empty()) {
        return PropertiesPanel::tr("The text has changed meanwhile. Press Enter to write this.");
    }
    Draft trial = document_->draft();
    Path renamed;
    try {
        renamed = writer(trial, typed, row.unit);
    } catch (const Refusal& refusal) {
        return qText(refusal.what());
    }
    if (trial.text() != document_->draft().text()) {
        renaming_ = !renamed.empty();
        document_->edit(PropertiesPanel::tr("Change “%1”").arg(row.label), [&](Draft& draft) {
            draft = trial;
            if (renaming_) {
                document_->select({renamed});
            }
        });
        renaming_ = false;
    }
    return {};
}

/// For pieces that the form has left. Whoever has changed the selection may still be reading the layout.
void PropertiesPanel::Form::writeLater(const RowWidget::Typed& typed, const std::vector<Piece>& pieces) {
    QTimer::singleShot(0, list_, [this, typed, pieces] {
        const auto stands = [this](const Piece& piece) {
            const Piece* now = document_->layout().pieceAt(piece.path);
            return now && now->name == piece.name;
        };
        if (document_ && std::ranges::all_of(pieces, stands)) {
            document_->edit(PropertiesPanel::tr("Change “%1”").arg(typed.row.label),
                            [&](Draft& draft) { typed.writer(draft, typed.text, typed.row.unit); });
        }
    });
}

void PropertiesPanel::Form::fill(QMenu& menu, const std::vector<FormCommand>& commands) {
    for (const FormCommand& command : commands) {
        if (command.apart) {
            menu.addSeparator();
        }
        QAction* action = nullptr;
        if (command.menu) {
            QMenu* inner = menu.addMenu(plainMenuText(command.text));
            fill(*inner, command.menu());
            action = inner->menuAction();
            action->setEnabled(!inner->isEmpty());
        } else {
            action = menu.addAction(plainMenuText(command.text), list_, [this, command] { run(command, nullptr); });
            action->setEnabled(command.possible());
        }
        action->setObjectName(qText(command.name));
        action->setToolTip(plainTip(
            command.possible() ? command.tip
                               : PropertiesPanel::tr("%1\nIt does not fit what is there now.").arg(command.tip)));
    }
}

void PropertiesPanel::Form::enter(const Path& part) {
    catchUp();
    unfoldTo(part);
    refresh();
    if (!list_->reveal(part, true)) {
        document_->select({part});
        refresh();
        list_->reveal(part, true);
    }
}

void PropertiesPanel::Form::run(const FormCommand& command, QWidget* from) {
    if (command.menu) {
        auto* menu = new QMenu(&panel_);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        // Its entries are about the text as it is now.
        QObject::connect(document_, &Document::changed, menu, &QMenu::close);
        // The button never hears that the pointer has left it.
        QObject::connect(menu, &QMenu::aboutToHide, from, [from] { from->setAttribute(Qt::WA_UnderMouse, false); });
        fill(*menu, command.menu());
        menu->popup(from->mapToGlobal(from->rect().bottomLeft()));
    } else if (command.select) {
        document_->select(command.select->empty() ? std::vector<Path>() : std::vector{*command.select});
    } else if (command.unfold) {
        view_.unfolded[command.unfold->first] = command.unfold->second;
        refresh();
    } else if (command.ask) {
        view_.asked.insert(*command.ask);
        unfoldTo(*command.ask);
        refresh();
        if (!list_->reveal(subjects_.back()->writtenAt(*command.ask), true)) {
            list_->reveal(command.ask->parent(), true);
        }
    } else if (command.change) {
        Path made;
        view_.asked.clear();
        if (document_->edit(command.text, [&](Draft& draft) { made = command.change(draft); }) && !made.empty()) {
            enter(made);
        }
    }
}

void PropertiesPanel::Form::add(Adder what, bool toEach) {
    catchUp();
    list_->commit();
    if (subjects_.empty()) {
        emit document_->refused(notice_->text());
        return;
    }
    std::vector<SubjectPtr> owners = toEach ? subjects_ : std::vector{subjects_.back()};
    if (const Piece* piece = owners.back()->piece(); toEach && piece && piece->kind == Piece::Kind::Event) {
        owners = {std::make_shared<FormSubject>(*document_, document_->layout().entityNamed(piece->owner))};
    }
    if (const FormCommand command = addition(what, owners); command.possible()) {
        run(command, nullptr);
    } else {
        emit document_->refused(PropertiesPanel::tr("Select the entity or type that is to have the sensor."));
    }
}

FormCommand PropertiesPanel::Form::addition(Adder what, const std::vector<SubjectPtr>& owners) const {
    FormCommand command = (menusOf(owners.back()).*what)();
    if (command.possible()) {
        command.change = [this, what, owners](Draft& draft) {
            Path made;
            for (const SubjectPtr& owner : owners) {
                made = (menusOf(owner).*what)().change(draft);
            }
            return made;
        };
    }
    return command;
}

PropertiesPanel::PropertiesPanel(Document& document, Session& session)
    : form_(std::make_unique<Form>(*this, document, session)) {
    setAccessibleName(tr("Properties"));
    setMinimumWidth(240);
}

PropertiesPanel::~PropertiesPanel() = default;

void PropertiesPanel::addSensor() {
    form_->add(&FormMenus::addSensor, true);
}

void PropertiesPanel::addEvent() {
    form_->add(&FormMenus::addEvent, false);
}

void PropertiesPanel::addRule() {
    form_->add(&FormMenus::addRule, true);
}

void PropertiesPanel::focusFirstField() {
    form_->catchUp();
    form_->list().reveal({}, true);
}

void PropertiesPanel::commitTyping() {
    form_->list().commit();
}

void PropertiesPanel::showEvent(QShowEvent* /*event*/) {
    form_->catchUp();
}

}  // namespace sandtable
