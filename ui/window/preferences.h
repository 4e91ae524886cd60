// What the window remembers from one start to the next. For the window's thread.
#pragma once

#include <QSettings>
#include <QStringList>

namespace sandtable {

class Preferences {
public:
    /// Without a store, nothing is read from the user's settings or written to them.
    explicit Preferences(QSettings* store = nullptr) : store_(store) {}

    bool stored() const { return store_ != nullptr; }

    QVariant value(const QString& key) const { return store_ ? store_->value(key) : memory_.value(key); }

    void set(const QString& key, const QVariant& value) {
        if (store_) {
            store_->setValue(key, value);
        } else {
            memory_[key] = value;
        }
    }

    /// The latest first.
    QStringList recentFiles() const { return value("recent").toStringList(); }

    void addRecentFile(const QString& file) {
        constexpr int kKept = 8;
        QStringList files = recentFiles();
        files.removeAll(file);
        files.prepend(file);
        set("recent", files.mid(0, kKept));
    }

private:
    QSettings* store_;
    QVariantMap memory_;
};

}  // namespace sandtable
