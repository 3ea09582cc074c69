#include <system_error>

#include <nvfind/output.hpp>

#include "read/system/files.hpp"
#include "read/system/output_file.hpp"

namespace nvfind {
namespace {

template <class Action>
void with_output(const std::string& path, const Action& action) {
  if (path.empty()) throw Error(cause<Why::destination_unnamed>("file"));
  const std::string whole = Files().enter(path);
  try {
    action(whole);
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::output_unwritable>(path, failure.code().message()),
                step::let_write(failure.code(),
                                disk::look(whole).type == FileType::regular ? whole : parent_of(whole)));
  }
}

}  // namespace

void save_text(std::string_view text, const std::string& path) {
  with_output(path, [&](const std::string& whole) { durable::replace_file(whole, text); });
}

void require_savable(const std::string& path) { with_output(path, durable::require_replaceable); }

}  // namespace nvfind
