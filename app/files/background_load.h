#pragma once

#include "app/files/load.h"

#include <future>

namespace chalkline {

/// Reads a file on another thread. Destroying it does not wait: the work stops at its next stage.
class BackgroundLoad {
public:
    BackgroundLoad(const QString& path, ReadRequest request);
    ~BackgroundLoad();
    BackgroundLoad(const BackgroundLoad&) = delete;
    BackgroundLoad& operator=(const BackgroundLoad&) = delete;

    bool finishesWithin(std::chrono::milliseconds time) const;
    LoadStage stage() const;
    /// Waits for the result. It can be taken once.
    Result<Loaded> take() { return m_result.get(); }

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
    std::future<Result<Loaded>> m_result;
};

} // namespace chalkline
