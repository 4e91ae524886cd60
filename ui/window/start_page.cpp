#include "ui/window/start_page.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include "core/scenario/load.h"
#include "ui/panels/problems_view.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kPageWidth = 1200;
constexpr int kCardsAcross = 4;

/// A button that is as large as the labels in it need.
class Card : public QPushButton {
public:
    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text, themeFont(kTextPixels + 1, QFont::DemiBold), theme().muted);
    label->setContentsMargins(0, 22, 0, 2);
    return label;
}

}  // namespace

std::vector<Example> findExamples(const QString& folder) {
    std::vector<Example> examples;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml"}, QDir::Files, QDir::Name)) {
        Synopsis synopsis;
        try {
            synopsis = readSynopsis(file.filesystemFilePath());
        } catch (const BadInput& error) {
            synopsis.description = error.what();
        }
        examples.push_back({file.canonicalFilePath(), synopsis.name.empty() ? file.fileName() : qText(synopsis.name),
                            qText(synopsis.description).simplified()});
    }
    return examples;
}

QString examplesFolder() {
    return QCoreApplication::applicationDirPath() + "/../share/sandtable/scenarios";
}

StartPage::StartPage(Session& session, const std::vector<Example>& examples, const QStringList& recentFiles) {
    auto* page = new QWidget;
    page->setMaximumWidth(kPageWidth);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(8);
    column->addStretch(2);
    column->addLayout(masthead());

    QLabel* problemsHeading = heading(tr("Problems"));
    auto* problems = new ProblemsView(session);
    problems->setFixedHeight(130);
    for (QWidget* part : std::initializer_list<QWidget*>{problemsHeading, problems}) {
        column->addWidget(part);
        part->hide();
        connect(problems, &ProblemsView::countChanged, part, [part](int count) { part->setVisible(count > 0); });
    }

    if (!recentFiles.isEmpty()) {
        column->addWidget(heading(tr("Recent files")));
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(14);
        grid->setVerticalSpacing(0);
        for (int i = 0; i < recentFiles.size(); ++i) {
            grid->addLayout(recentLine(recentFiles[i]), i / 2, i % 2);
            grid->setColumnStretch(i % 2, 1);
        }
        column->addLayout(grid);
    }
    if (!examples.empty()) {
        column->addWidget(heading(tr("Examples")));
        auto* grid = new QGridLayout;
        grid->setSpacing(14);
        for (int i = 0; std::cmp_less(i, examples.size()); ++i) {
            grid->addWidget(card(examples[i]), i / kCardsAcross, i % kCardsAcross);
            grid->setColumnStretch(i % kCardsAcross, 1);
        }
        column->addLayout(grid);
    }
    QLabel* hint =
        plainLabel(tr("You can also drop a scenario, a recording or a file of tracks or areas on this window."),
                   themeFont(), theme().muted);
    hint->setContentsMargins(0, 8, 0, 0);
    column->addWidget(hint);
    column->addStretch(3);

    auto* backdrop = new QWidget;
    auto* centre = new QHBoxLayout(backdrop);
    centre->setContentsMargins(24, 8, 24, 8);
    centre->addWidget(page);
    setWidget(backdrop);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setAccessibleName(tr("Start page"));
}

QLayout* StartPage::masthead() const {
    auto* logo = new QLabel;
    showIcon(logo, themeIcon("sandtable", theme().accent), 56);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(plainLabel("Sandtable", themeFont(28, QFont::DemiBold)));
    words->addWidget(plainLabel(tr("Play a scenario or a recorded track, and see why things happen."),
                                themeFont(kTextPixels + 2), theme().muted));
    auto* open = new QPushButton(themeIcon("open", theme().onAccent), tr(" Open a file…"));
    open->setObjectName("primary");
    open->setFont(themeFont(kTextPixels + 1, QFont::Medium));
    connect(open, &QPushButton::clicked, this, &StartPage::browse);

    auto* fresh = new QPushButton(themeIcon("add"), tr(" New scenario"));
    fresh->setObjectName("new-scenario");
    fresh->setFont(open->font());
    fresh->setMinimumHeight(open->sizeHint().height());
    connect(fresh, &QPushButton::clicked, this, &StartPage::newAsked);

    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo);
    row->addLayout(words, 1);
    row->addWidget(fresh);
    row->addWidget(open);
    return row;
}

QWidget* StartPage::card(const Example& example) {
    auto* button = new Card;
    button->setObjectName("card");
    button->setAccessibleName(example.name);
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(button);
    column->setContentsMargins(16, 14, 16, 12);
    column->setSpacing(8);
    for (QLabel* label : {plainLabel(example.name, themeFont(kTextPixels + 2, QFont::DemiBold)),
                          plainLabel(example.description, themeFont(), theme().muted),
                          plainLabel(tr("Play →"), themeFont(kTextPixels + 1, QFont::Medium), theme().accent)}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(label);
    }
    column->setStretch(1, 1);
    connect(button, &QPushButton::clicked, this, [this, file = example.file] { emit picked(file); });
    return button;
}

QLayout* StartPage::recentLine(const QString& file) {
    const QFileInfo info(file);
    auto* button = new QPushButton(plainMenuText(info.fileName()));
    button->setObjectName("recent");
    button->setFont(themeFont(kTextPixels + 1));
    button->setCursor(Qt::PointingHandCursor);
    connect(button, &QPushButton::clicked, this, [this, file] { emit picked(file); });
    QLabel* folder = plainLabel(QDir::toNativeSeparators(info.path()), themeFont(), theme().muted);
    folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(button);
    row->addWidget(folder, 1);
    return row;
}

}  // namespace sandtable
