#pragma once

namespace chalkline {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Runs the command that the arguments name, or opens the window.
ExitStatus runCommandLine(int argc, char** argv);

} // namespace chalkline
