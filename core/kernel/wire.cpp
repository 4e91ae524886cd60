#include "core/kernel/wire.h"

#include <stdexcept>

namespace sandtable {
namespace {

using detail::Pointing;

struct Codecs {
    std::vector<detail::Codec> all;
    std::unordered_map<const std::type_info*, std::size_t> numbers;
};

Codecs& codecs() {
    static Codecs known;
    return known;
}

// A word goes seven bits at a time, lowest first.
constexpr std::uint64_t kMoreFollows = 0x80;

}  // namespace

bool detail::addCodec(const std::type_info& type, Codec codec) noexcept {
    codecs().numbers.emplace(&type, codecs().all.size());
    codecs().all.push_back(codec);
    return true;
}

void Catalogue::add(std::shared_ptr<const void> thing) {
    if (numbers_.emplace(thing.get(), things_.size()).second) {
        things_.push_back(std::move(thing));
    }
}

void Packer::putWord(std::uint64_t word) {
    for (; word >= kMoreFollows; word >>= 7) {
        bytes_ += static_cast<char>(word | kMoreFollows);
    }
    bytes_ += static_cast<char>(word);
}

bool Packer::putReference(const void* thing) {
    if (!thing || thing == sender_) {
        put(thing ? Pointing::Sender : Pointing::Null);
        return true;
    }
    const auto known = catalogue_.numbers_.find(thing);
    if (known == catalogue_.numbers_.end()) {
        put(Pointing::Copy);
        return false;
    }
    put(Pointing::Catalogued);
    put(known->second);
    return true;
}

void Packer::putObject(const std::type_info& type, const void* object) {
    const auto known = codecs().numbers.find(&type);
    if (known == codecs().numbers.end()) {
        refused_ = true;
        return;
    }
    put(known->second);
    codecs().all[known->second].pack(*this, object);
}

std::uint64_t Unpacker::takeWord() {
    std::uint64_t word = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const std::uint64_t byte = static_cast<unsigned char>(takeBytes(1).front());
        word |= (byte & ~kMoreFollows) << shift;
        if (byte < kMoreFollows) {
            break;
        }
    }
    return word;
}

std::string_view Unpacker::takeBytes(std::size_t count) {
    if (count > bytes_.size()) {
        throw std::out_of_range("what another rank sent is cut short");
    }
    const std::string_view taken = bytes_.substr(0, count);
    bytes_.remove_prefix(count);
    return taken;
}

std::shared_ptr<const void> Unpacker::takeReference(Pointing pointing) {
    if (pointing == Pointing::Catalogued) {
        return catalogue_.things_.at(takeWord());
    }
    return pointing == Pointing::Sender ? *sender_ : nullptr;
}

void Unpacker::takeObject(void* target) {
    codecs().all.at(takeWord()).unpack(*this, target);
}

}  // namespace sandtable
