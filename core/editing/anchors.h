// Takes a part out of the reach of its text's anchors, and fits it to those of another. For one thread at a time.
#pragma once

#include <string>
#include <vector>

#include "core/editing/draft.h"

namespace sandtable {

class Anchors {
public:
    /// The draft must outlast it, unchanged.
    explicit Anchors(const Draft& draft);

    /// As Draft::excerpt, but it keeps its layout, comments and merge keys even if it has anchors or aliases. Those are
    /// dropped, and these give way to their values.
    std::string detached(const Path& path) const;

    /// What `detached` gave, as a new last item of a list. Its merge keys cite the anchors that have their values
    /// there, or else are written out. With the empty path, all are written out.
    std::string attached(const std::string& yaml, const Path& list) const;

private:
    struct Anchor {
        std::string name;
        std::size_t offset = 0;
        const Node* value = nullptr;
    };

    void gather(const Syntax& part, const Path& path);
    const Syntax* partAt(const Path& path) const;
    const Anchor* lastBefore(const std::string& name, std::size_t offset) const;
    std::string aliasFor(const std::string& value, std::size_t offset) const;
    bool detach(const Syntax& part, std::vector<Splice>& splices) const;
    void attach(const std::string& yaml, const Syntax& part, std::size_t offset, std::vector<Splice>& splices) const;

    const Draft& draft_;
    Syntax root_;
    std::vector<Anchor> anchors_;  ///< In the order of the text.
};

}  // namespace sandtable
