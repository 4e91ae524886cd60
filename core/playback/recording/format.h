// What the writer and the reader of recordings agree on. docs/recordings.md describes the format. For any thread.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/kernel/time.h"

namespace sandtable {

class World;
struct LoadOptions;
struct Setting;

constexpr int kRecordingFormat = 1;

/// SQLite's application id: "Sand".
constexpr int kRecordingMark = 0x53616E64;

/// By Command::Kind.
constexpr std::array<std::string_view, 5> kCommandKindNames{"act", "abort", "disable", "enable", "retime"};

/// By StatePart, as a mismatch names them.
constexpr std::array<std::string_view, 5> kStatePartNames{"events", "entities and log", "motion", "attributes",
                                                          "components"};

/// Two bytes of the digest of each part of the state. Each digest covers the part's whole past, so a difference that
/// one frame's bytes miss by chance shows in the next.
using FrameCheck = std::array<char, 2 * kStatePartNames.size()>;

/// To keep its cost even, a large world's components and pending events are looked at only every so many frames.
FrameCheck checkOf(const World& world);

/// Nodes' messages, by the time of the frame that they answer. Decoding throws if they are damaged.
using Posts = std::vector<std::pair<Time, std::string>>;
std::string encodePosts(const Posts& posts);
Posts decodePosts(std::string_view bytes);

/// The options, and all that is shown of the scenario without loading it.
std::string encodeSetting(const Setting& setting, const LoadOptions& options);

/// Throws if it is damaged.
void decodeSetting(std::string_view bytes, Setting& setting, LoadOptions& options);

}  // namespace sandtable
