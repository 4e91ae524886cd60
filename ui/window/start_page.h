// What the window shows until a scenario is open: the examples, the recent files and a way to open others.
// For the window's thread.
#pragma once

#include <QScrollArea>
#include <vector>

namespace sandtable {

class Session;

struct Example {
    QString file;
    QString name;
    QString description;
};

/// The scenarios in a folder, by file name.
std::vector<Example> findExamples(const QString& folder);

/// Where the examples lie, seen from the running program, in a build tree or once installed.
QString examplesFolder();

class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(Session& session, const std::vector<Example>& examples, const QStringList& recentFiles);

signals:
    void picked(const QString& file);
    void browse();
    void newAsked();

private:
    QLayout* masthead() const;
    QWidget* card(const Example& example);
    QLayout* recentLine(const QString& file);
};

}  // namespace sandtable
