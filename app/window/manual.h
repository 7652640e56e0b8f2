#pragma once

#include <QDialog>

class QMenuBar;

namespace chalkline {

/// The pages of docs/, and a list of every shortcut in the menus. It deletes itself when it closes.
class Manual : public QDialog {
    Q_OBJECT

public:
    Manual(const QMenuBar& menus, QWidget* window);
};

} // namespace chalkline
