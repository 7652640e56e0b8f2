#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace chalkline::bench {

template <class Work>
double millisecondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

inline double medianOf(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// The milliseconds of work(1), work(2) and so on.
template <class Work>
std::vector<double> timesOf(int count, Work&& work) {
    std::vector<double> times;
    for (int i = 1; i <= count; ++i)
        times.push_back(millisecondsOf([&] { work(i); }));
    return times;
}

} // namespace chalkline::bench
