#pragma once

#include "core/numbers/result.h"

#include <QWidget>

#include <functional>
#include <optional>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace chalkline {

struct NumberField {
    QString title;
    std::optional<double> value;
    /// Makes the edit, or says why not. It is given no number only if `whenEmpty` is set.
    std::function<std::optional<Error>(std::optional<double>)> set;
    QString toolTip;
    QString whenEmpty; ///< What leaving it empty means, if that is allowed.
};

/// Titled boxes to type numbers in, two to a row. Each box has its title as its object name.
class NumberFields : public QWidget {
    Q_OBJECT

public:
    NumberFields();

    /// What is being typed stays as it is. With no fields, the widget hides.
    void display(std::vector<NumberField> fields);

signals:
    void refused(const chalkline::Error& error);
    void accepted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addBox();
    void take(std::size_t index);

    QGridLayout* m_grid;
    bool m_wasRefused = false;
    std::vector<NumberField> m_fields;
    std::vector<std::pair<QLabel*, QLineEdit*>> m_boxes;
};

} // namespace chalkline
