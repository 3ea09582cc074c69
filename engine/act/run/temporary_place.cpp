#include "act/run/temporary_place.hpp"

#include "read/system/disk.hpp"
#include "read/system/environment.hpp"

namespace nvfind {
namespace {

constexpr const char* usual_temporary_place = "/tmp";

}  // namespace

std::string temporary_place() {
  return disk::absolute(Environment({}).get("TMPDIR").value_or(usual_temporary_place));
}

LinkPlace place_for_links(const Launch& launch) {
  const std::string wanted = temporary_place();
  Strings lists = {"LD_LIBRARY_PATH"};
  if (!launch.preloads.empty()) lists.emplace_back("LD_PRELOAD");
  for (const auto& list : lists) {
    const std::string mark = PathList::variable(list, Platform::host()).mark_in(wanted);
    if (mark.empty()) continue;
    return {usual_temporary_place,
            as_warning(cause<Why::tmpdir_unlistable>(usual_temporary_place,
                                                     cause<Why::not_listable>(list, wanted, mark)),
                       "set TMPDIR to another directory, or to a link to this one")};
  }
  return {wanted};
}

}  // namespace nvfind
