#include "core/experiment/trial.h"

#include <bit>
#include <cmath>

#include "core/experiment/wire.h"
#include "core/kernel/random.h"

namespace sandtable {

std::optional<double> Trial::number(std::size_t measure) const {
    if (measure >= measures.size()) {
        return std::nullopt;
    }
    const std::optional<Value>& value = measures[measure];
    if (const auto* truth = value ? std::get_if<bool>(&*value) : nullptr) {
        return *truth ? 1 : 0;
    }
    const auto* number = value ? std::get_if<double>(&*value) : nullptr;
    return number && std::isfinite(*number) ? std::optional(*number) : std::nullopt;
}

void appendTrial(std::string& bytes, const Trial& trial) {
    std::string body;
    wire::put(body, trial.ticket);
    wire::putText(body, trial.fingerprint);
    wire::putText(body, trial.error);
    for (const std::optional<Value>& value : trial.measures) {
        if (!value) {
            body += '-';
        } else if (const auto* number = std::get_if<double>(&*value)) {
            wire::put(body += 'n', std::bit_cast<std::uint64_t>(*number));
        } else if (const auto* text = std::get_if<std::string>(&*value)) {
            wire::putText(body += 's', *text);
        } else {
            body += std::get<bool>(*value) ? 't' : 'f';
        }
    }
    wire::putText(bytes, body);
    wire::put(bytes, mixKey(1, body));
}

std::optional<Trial> takeTrial(std::string_view& bytes) {
    std::string_view rest = bytes;
    std::string_view body = wire::takeText(rest);
    if (rest.size() < sizeof(std::uint64_t) || wire::take<std::uint64_t>(rest) != mixKey(1, body)) {
        return std::nullopt;
    }
    bytes = rest;
    Trial trial;
    trial.ticket = wire::take<Ticket>(body);
    trial.fingerprint = wire::takeText(body);
    trial.error = wire::takeText(body);
    while (!body.empty()) {
        std::optional<Value>& value = trial.measures.emplace_back();
        const auto kind = wire::take<std::uint8_t>(body);
        if (kind == 'n') {
            value.emplace(std::bit_cast<double>(wire::take<std::uint64_t>(body)));
        } else if (kind == 's') {
            value.emplace(std::string(wire::takeText(body)));
        } else if (kind != '-') {
            value.emplace(kind == 't');
        }
    }
    return trial;
}

}  // namespace sandtable
