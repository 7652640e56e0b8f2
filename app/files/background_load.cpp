#include "app/files/background_load.h"

#include <QThreadPool>

namespace chalkline {

struct BackgroundLoad::Shared {
    std::promise<Result<Loaded>> promise;
    std::atomic<LoadStage> stage = LoadStage::Reading;
    std::atomic<bool> isWanted = true;
};

BackgroundLoad::BackgroundLoad(const QString& path, ReadRequest request)
    : m_shared(std::make_shared<Shared>()), m_result(m_shared->promise.get_future()) {
    QThreadPool::globalInstance()->start([shared = m_shared, path, request] {
        shared->promise.set_value(loadFile(path, request, [&shared](LoadStage stage) {
            shared->stage = stage;
            return shared->isWanted.load();
        }));
    });
}

BackgroundLoad::~BackgroundLoad() {
    m_shared->isWanted = false;
}

bool BackgroundLoad::finishesWithin(std::chrono::milliseconds time) const {
    return m_result.wait_for(time) == std::future_status::ready;
}

LoadStage BackgroundLoad::stage() const {
    return m_shared->stage;
}

} // namespace chalkline
