// What the code of `nvfind lazy` calls.
#include "act/lazy/lazy.hpp"

#include "act/load/load.hpp"
#include "api/c/handles.hpp"
#include "api/cpp/call.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

/// An extension's wheels lie in its own site directory, which no variable need name.
void add_site_of(ResolverState& state, const std::string& module) {
  Files files;
  const std::string site = is_path(module) ? site_of(files, files.try_enter(module)) : "";
  if (site.empty() || !state.options.plan.empty()) return;
  Strings sites = {site};
  append(sites, all_sites(Call(state).session().context));
  std::erase_if(sites, [&](const std::string& each) { return !files.is_directory(each); });
  state.options.site_packages = sites;
}

Loaded load_one_of(Requests requests, std::size_t index, unsigned cuda, const void* caller) {
  if (index >= requests.size()) throw Error(cause<Why::bad_argument>("the index is past the requests"));
  for (Request& request : requests) request.cuda = Majors::only(cuda);
  ResolverState state({.local = true, .caller = Caller::variables});
  add_site_of(state, process::module_holding(caller));
  return load_when_planned(state.options, [&] {
    Call call(state, {.depth = Depth::load, .needs_driver = true});
    return plan_for_one_of(call.session(requests), call.resolver(), requests, index);
  });
}

}  // namespace
}  // namespace nvfind

nvfind_status nvfind_load_one_of(const char* const* requests, size_t count, size_t index, unsigned cuda,
                                 const void* caller, nvfind_plan** loaded, nvfind_error** error) {
  return nvfind::c::produce(loaded, error, [&] {
    nvfind::Loaded one = nvfind::load_one_of(nvfind::parse_requests(nvfind::c::strings_of(requests, count)),
                                             index, cuda, caller);
    return new nvfind_plan(std::move(one.plan), one.libraries);
  });
}
