#pragma once

#include <QComboBox>

namespace chalkline {

/// Ends a choice that is too long for it with an ellipsis, where QComboBox would cut a letter.
class ElidingChooser : public QComboBox {
protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace chalkline
