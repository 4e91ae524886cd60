#include "ui/editor/text/shown_text.h"

#include <algorithm>

namespace sandtable {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::size_t firstShown(const std::string& text) {
    return text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
}

/// The bytes of the character or line end at `offset`, and its UTF-16 units.
std::pair<std::size_t, int> unitAt(const std::string& text, std::size_t offset) {
    const auto lead = static_cast<unsigned char>(text[offset]);
    const bool twoBytes = lead >= 0xC0 || (lead == '\r' && text[offset + 1] == '\n');
    return {lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : twoBytes ? 2 : 1, lead >= 0xF0 ? 2 : 1};
}

}  // namespace

QString shownText(const std::string& text) {
    return QString::fromUtf8(QByteArrayView(text).sliced(static_cast<qsizetype>(firstShown(text))))
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::ParagraphSeparator, '\n');
}

int positionOf(const std::string& text, std::size_t offset) {
    int position = 0;
    for (std::size_t at = firstShown(text); at < std::min(offset, text.size());) {
        const auto [bytes, units] = unitAt(text, at);
        at += bytes;
        position += units;
    }
    return position;
}

std::size_t offsetAt(const std::string& text, int position) {
    std::size_t at = firstShown(text);
    while (position > 0 && at < text.size()) {
        const auto [bytes, units] = unitAt(text, at);
        at += bytes;
        position -= units;
    }
    return std::min(at, text.size());
}

Difference differenceBetween(const QString& before, const QString& after) {
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    head -= head > 0 && before[head - 1].isHighSurrogate() ? 1 : 0;
    qsizetype tail = 0;
    const qsizetype most = std::min(before.size(), after.size()) - head;
    while (tail < most && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) {
        ++tail;
    }
    tail -= tail > 0 && before[before.size() - tail].isLowSurrogate() ? 1 : 0;
    return {static_cast<int>(head), static_cast<int>(before.size() - head - tail),
            after.sliced(head, after.size() - head - tail)};
}

Splice spliceFor(const std::string& text, const Difference& difference) {
    const Span span{offsetAt(text, difference.position), offsetAt(text, difference.position + difference.removed)};
    std::size_t end = text.find('\n', span.begin);
    end = end == std::string::npos ? text.rfind('\n') : end;
    const bool twoBytes = end != std::string::npos && end > 0 && text[end - 1] == '\r';
    return {span, QString(difference.inserted).replace('\n', twoBytes ? "\r\n" : "\n").toStdString()};
}

}  // namespace sandtable
