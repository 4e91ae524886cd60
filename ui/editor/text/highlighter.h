// Colours a scenario's text line by line, whether or not it is YAML just now. For the window's thread.
#pragma once

#include <QSyntaxHighlighter>

namespace sandtable {

class Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(QTextDocument* text);

protected:
    /// A line's state is the indentation of the key whose `|` or `>` text it is in, or -1.
    void highlightBlock(const QString& line) override;
};

}  // namespace sandtable
