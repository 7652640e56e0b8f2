#pragma once

#include "app/canvas/tools/tool.h"

namespace chalkline {

/// Starts a note where it is clicked, or opens the note that is there.
class TextTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& /*pointer*/) override {}
    bool isBusy() const override { return false; }
    QString hint() const override;
    Figure overlay() const override { return {}; }
    Qt::CursorShape cursor() const override { return Qt::IBeamCursor; }

protected:
    void reset() override {}
};

} // namespace chalkline
