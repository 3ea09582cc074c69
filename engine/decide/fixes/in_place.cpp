#include "decide/fixes/in_place.hpp"

namespace nvfind {

Fix mend_in_place(Context& context, const std::string& path, const Cause& refusal) {
  const std::string variable = context.target.platform.library_path_variable();
  switch (refusal.code) {
    case Why::not_executable:
      return step::command({"chmod", "a+x", path});
    case Why::unreadable:
      return step::let_all_read(path, false);
    case Why::stack_refused:
      return step::command({"patchelf", "--clear-execstack", context.files.real(path)});
    case Why::older_than_module:
      return cat("reboot, if the driver has just been changed; or else bring its libraries to ",
                 refusal.fact("module"), ", the kernel module's version");
    case Why::need_not_supplied:
      return cat("install what it needs, ", refusal.fact("name"), ", and put its directory on ", variable);
    case Why::need_unfit:
      return cat("replace ", refusal.fact("other"), ", or put another ", refusal.fact("name"),
                 " at the front of ", variable);
    case Why::need_lacks_version:
      return cat("upgrade ", refusal.fact("name"), ", or install a build that is made for this system");
    default:
      return {};
  }
}

}  // namespace nvfind
