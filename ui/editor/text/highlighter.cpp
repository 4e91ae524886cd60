#include "ui/editor/text/highlighter.h"

#include <QRegularExpression>

#include "ui/style/theme.h"

namespace sandtable {
namespace {

QColor inkOfValue(const QString& value) {
    static const QRegularExpression computed(R"(^(["']?=|[$&*]))");
    static const QRegularExpression figure(R"(^([-+]?\.?\d|(true|false|null)$))");
    return value.contains(computed) ? theme().codeExpression
           : value.contains(figure) ? theme().codeNumber
                                    : theme().codeText;
}

}  // namespace

Highlighter::Highlighter(QTextDocument* text) : QSyntaxHighlighter(text) {
    onThemeChange(this, [this] { rehighlight(); });
}

void Highlighter::highlightBlock(const QString& line) {
    static const QRegularExpression ink(R"(\S)");
    static const QRegularExpression blockText(R"(^[|>][-+\d]*$)");
    static const QRegularExpression token(
        R"((?<comment>(?<!\S)#.*))"
        R"(|(?<word>"(?:[^"\\]|\\.)*+"?|'[^']*+'?|(?!-(?:\s|$))[^\s\[\]{},:](?:[^\s\[\]{},:]|:(?=\S)|\s+(?=[^\s#\[\]{},:]))*+))"
        R"((?<colon>\s*:(?!\S))?)");
    const qsizetype indent = line.indexOf(ink);
    if (previousBlockState() >= 0 && (indent < 0 || indent > previousBlockState())) {
        setFormat(0, static_cast<int>(line.size()), theme().codeText);
        setCurrentBlockState(previousBlockState());
        return;
    }
    setCurrentBlockState(-1);
    qsizetype key = indent;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        const bool comment = match.hasCaptured(u"comment");
        const bool isKey = match.hasCaptured(u"colon");
        const QString word = match.captured(comment ? u"comment" : u"word");
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(word.size()),
                  comment ? theme().muted
                  : isKey ? theme().codeKey
                          : inkOfValue(word));
        if (isKey) {
            key = match.capturedStart();
        } else if (word.contains(blockText)) {
            setCurrentBlockState(static_cast<int>(key));
        }
    }
}

}  // namespace sandtable
