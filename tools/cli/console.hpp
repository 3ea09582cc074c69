// What the program needs of the OS. The file for each OS also has the entry point.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace nvfind::cli {

bool is_terminal(std::FILE* stream);

/// Ends this process as a signal has ended another, with no core file of its own.
void end_by_signal(int number);

/// For when a command runs in this process's place. A pipe or a lock then ends when the command lets go of
/// it, and no signal that was meant for it ends this process. Standard error stays open, and so does any
/// descriptor of the file at `path`.
void make_way_for_command(const std::string& path);

/// For the signals that ask a process to end, unless they are ignored.
void catch_ending_signals(void (*handler)(int));

/// The whole program. On Windows the arguments are UTF-8.
int run_program(const std::vector<std::string>& arguments);

}  // namespace nvfind::cli
