// What a sample says of its mean and its spread. Pure functions, for any thread.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace sandtable {

/// What the sample is too small for is not a number.
struct Estimate {
    static constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();
    static constexpr std::array<double, 7> kShares{0, 0.05, 0.25, 0.5, 0.75, 0.95, 1};

    std::size_t count = 0;
    double mean = kUnknown;
    double deviation = kUnknown;
    double low = kUnknown;  ///< The 95% interval of the mean.
    double high = kUnknown;
    std::array<double, kShares.size()> quantiles{kUnknown, kUnknown, kUnknown, kUnknown, kUnknown, kUnknown, kUnknown};

    /// Whether the interval leaves 0 out.
    bool differsFromZero() const { return low > 0 || high < 0; }
};

/// Student's interval. Quantiles are interpolated between the sorted values.
Estimate estimateOf(std::vector<double> sample);

/// Of ones and zeros, with Wilson's interval, which stays within 0 to 1 and has a width even if all are alike.
Estimate estimateOfShare(std::vector<double> sample);

/// Bins of a round width. Whole numbers lie in the middle of theirs if there are few.
struct Bins {
    double start = 0;
    double width = 1;
    std::size_t count = 1;

    std::size_t of(double value) const;
    double edge(std::size_t index) const { return start + width * static_cast<double>(index); }
};

/// About `wanted` of them, for finite values.
Bins binsFor(std::span<const double> values, std::size_t wanted);

/// The least of 1, 2 and 5 times a power of ten that is no less than `least`, which must be above 0.
double roundWidth(double least);

}  // namespace sandtable
