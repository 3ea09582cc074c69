#include "decide/check/gpu_needs.hpp"

namespace nvfind {

void GpuNeeds::narrow(Table& table, Context& context, const GpuUser& user) {
  if (!table) {
    table.emplace();
    for (const GpuKind& kind : context.catalog.gpu_rules().kinds) {
      if (kind.board.empty() || context.target.platform.arch == Arch::aarch64)
        (*table)[kind.capability] = {kind.first_driver};
    }
  }
  const unsigned for_major = context.catalog.rules().driver_for(user.cuda);
  GpuJudge judge(context, GpuJudge::Reading::whole);
  for (auto each = table->begin(); each != table->end();) {
    const Gpu gpu{each->first};
    const GpuFit fit = user.fit(judge, gpu, {});
    Served& served = each->second;
    served.driver = std::max({served.driver, for_major, fit.driver});
    served.by_ptx = served.by_ptx || fit.level == GpuFit::Level::compiled;
    const unsigned last = context.catalog.gpu_rules().kind(gpu.capability)->last_driver;
    const bool fails = fit.level == GpuFit::Level::fails || !user.cuda.meets(judge.majors_for(gpu)) ||
                       (last != 0 && served.driver > last);
    each = fails ? table->erase(each) : std::next(each);
  }
}

void GpuNeeds::add(const Image& image, const std::set<std::size_t>& may_open) {
  Context& context = image.session.context;
  for (const GpuUser& user : gpu_users(image)) {
    GpuJudge judge(context, GpuJudge::Reading::whole);
    const GpuCode& code = judge.code_of(user.path);
    if (may_open.contains(user.index) || (code.empty() && !user.cuda.known()) ||
        !seen_.insert(user.path).second ||
        (user.library != nullptr && judge.is_for_some_gpus(user.library->subject)))
      continue;
    narrow(with_specialised_, context, user);
    if (is_specialised(code) && !image.file(user.index).asked_by) continue;
    narrow(general_, context, user);
    has_general_code_ = has_general_code_ || (user.library == nullptr && !code.empty());
  }
}

std::optional<MachineNeeds> GpuNeeds::sum() const {
  const Table& table = has_general_code_ ? general_ : with_specialised_;
  if (!table) return std::nullopt;
  MachineNeeds needs;
  for (const auto& [capability, served] : *table) {
    needs.gpus.push_back({capability_name(capability), served.driver, served.by_ptx});
    needs.driver = needs.gpus.size() == 1 ? served.driver : std::min(needs.driver, served.driver);
  }
  return needs;
}

}  // namespace nvfind
