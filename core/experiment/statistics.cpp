#include "core/experiment/statistics.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

constexpr double kNormal975 = 1.959963984540054;

/// The 97.5% point of Student's distribution: listed, and then by its expansion round the normal.
double student975(std::size_t freedom) {
    constexpr std::array kFew{12.706204736, 4.302652730, 3.182446305, 2.776445105, 2.570581836,
                              2.446911851,  2.364624252, 2.306004135, 2.262157163, 2.228138852};
    if (freedom <= kFew.size()) {
        return kFew[freedom - 1];
    }
    const auto n = static_cast<double>(freedom);
    constexpr double kSquare = kNormal975 * kNormal975;
    const double first = (kSquare + 1) / 4;
    const double second = ((5 * kSquare + 16) * kSquare + 3) / 96;
    const double third = (((3 * kSquare + 19) * kSquare + 17) * kSquare - 15) / 384;
    const double fourth = ((((79 * kSquare + 776) * kSquare + 1482) * kSquare - 1920) * kSquare - 945) / 92160;
    return kNormal975 * (1 + (first + (second + (third + fourth / n) / n) / n) / n);
}

}  // namespace

Estimate estimateOf(std::vector<double> sample) {
    Estimate estimate{.count = sample.size()};
    if (sample.empty()) {
        return estimate;
    }
    std::ranges::sort(sample);
    const auto count = static_cast<double>(sample.size());
    // Counted from a value of the sample, equal values have exactly that mean and no spread.
    const double middle = sample[sample.size() / 2];
    long double sum = 0;
    for (const double value : sample) {
        sum += static_cast<long double>(value) - middle;
    }
    estimate.mean = static_cast<double>(middle + sum / count);
    for (std::size_t index = 0; index < Estimate::kShares.size(); ++index) {
        const double place = Estimate::kShares[index] * (count - 1);
        const auto below = static_cast<std::size_t>(place);
        estimate.quantiles[index] =
            std::lerp(sample[below], sample[std::min(below + 1, sample.size() - 1)], place - std::floor(place));
    }
    if (sample.size() > 1) {
        long double squares = 0;
        for (const long double value : sample) {
            squares += (value - estimate.mean) * (value - estimate.mean);
        }
        estimate.deviation = static_cast<double>(std::sqrt(squares / (count - 1)));
        const double half = student975(sample.size() - 1) * estimate.deviation / std::sqrt(count);
        estimate.low = estimate.mean - half;
        estimate.high = estimate.mean + half;
    }
    return estimate;
}

Estimate estimateOfShare(std::vector<double> sample) {
    Estimate estimate = estimateOf(std::move(sample));
    if (estimate.count > 0) {
        const double share = estimate.mean;
        const double weight = kNormal975 * kNormal975 / static_cast<double>(estimate.count);
        const double half = std::sqrt(weight * (share * (1 - share) + weight / 4));
        estimate.low = share == 0 ? 0 : (share + weight / 2 - half) / (1 + weight);
        estimate.high = share == 1 ? 1 : (share + weight / 2 + half) / (1 + weight);
    }
    return estimate;
}

double roundWidth(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double lead = least / power;
    return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

std::size_t Bins::of(double value) const {
    const double place = std::floor((value - start) / width);
    return place > 0 ? static_cast<std::size_t>(std::min(place, static_cast<double>(count - 1))) : 0;
}

Bins binsFor(std::span<const double> values, std::size_t wanted) {
    if (values.empty()) {
        return {};
    }
    // Far beyond any measure, and near enough that no span overflows.
    constexpr double kFarthest = 1e300;
    const double least = std::clamp(std::ranges::min(values), -kFarthest, kFarthest);
    const double most = std::clamp(std::ranges::max(values), -kFarthest, kFarthest);
    const bool whole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    const double finest = std::max({whole ? 1 : 1 / kFarthest, std::abs(least) * 1e-6, std::abs(most) * 1e-6});
    Bins bins{.width = roundWidth(std::max((most - least) / static_cast<double>(wanted), finest))};
    bins.start = least == most || (whole && bins.width == 1) ? least - bins.width / 2
                                                             : std::floor(least / bins.width) * bins.width;
    bins.count = static_cast<std::size_t>(std::max(0.0, (most - bins.start) / bins.width)) + 1;
    return bins;
}

}  // namespace sandtable
