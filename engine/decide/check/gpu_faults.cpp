#include "decide/check/gpu_faults.hpp"

#include "base/path.hpp"
#include "decide/check/carried.hpp"
#include "decide/fixes/option_words.hpp"
#include "decide/plan/gpu_advice.hpp"
#include "decide/plan/resolve.hpp"

namespace nvfind {
namespace {

class MachineJudge {
 public:
  explicit MachineJudge(const Image& image) : image_(image) {}

  std::vector<Fault> run() {
    if (users_.empty()) return {};
    for (const GpuUser& user : users_) judge_major(user);
    if (image_.is_for_report()) judge_unlinked_driver();
    const std::vector<Gpu>& gpus = context_.machine.gpus();
    if (gpus.empty()) return std::move(faults_);
    const Version& driver = context_.machine.driver().version;
    GpuJudge judge(context_,
                   image_.is_for_report() ? GpuJudge::Reading::whole : GpuJudge::Reading::until_served);
    for (const Gpu& gpu : gpus) {
      if (const auto misfit = driver_misfit(context_.catalog.gpu_rules(), gpu, driver);
          misfit && image_.is_for_report()) {
        faults_.push_back({Severity::error, misfit->cause, users_[0].index, misfit->steps});
        fail_on(gpu);
      }
      for (const GpuUser& user : users_) judge_code(judge, user, gpu, user.fit(judge, gpu, driver));
    }
    // On a real machine the program may be given the GPUs that it serves.
    if (context_.machine.stated().gpus.empty() && failing_.size() < gpus.size()) {
      for (const std::size_t fault : of_gpus_) faults_[fault].is_tolerated = true;
    }
    return std::move(faults_);
  }

 private:
  void fail_on(const Gpu& gpu) {
    failing_.insert(gpu.capability);
    of_gpus_.push_back(faults_.size() - 1);
  }

  void judge_major(const GpuUser& user) {
    if (!user.cuda.known() ||
        (user.library != nullptr && !user.library->cuda.agrees_with(asked_cuda(context_))))
      return;
    const Version driver = session_.driver_for(user.cuda).version;
    if (user.cuda.meets(session_.majors_run_by(driver))) return;
    const Warning warning = session_.driver_too_old(user.path, user.cuda, driver);
    faults_.push_back({Severity::error, warning.cause, user.index, warning.steps});
    has_old_driver_ = true;
  }

  /// The runtime opens the driver by name, so a program need not show that it does.
  void judge_unlinked_driver() {
    const auto driver = library_of(context_.catalog.find_if_sound(context_.catalog.rules().driver_entry));
    const auto is_it = [&](const auto& member) { return member.second.subject == driver; };
    if (!driver || driver->part->files.empty() || std::ranges::any_of(image_.members, is_it)) return;
    const Reached reached = context_.loader.reach(image_.order.process(), driver->part->files[0].name,
                                                  image_.order.chain_of(users_[0].index), Asked::by_program);
    if (!reached) return;
    const std::string directory = parent_of(reached.path);
    const auto verdict = session_.inspector.inspect(*driver, {reached.path,
                                                              {.source = "loader",
                                                               .found_via = {},
                                                               .root = directory,
                                                               .directory = directory,
                                                               .step = Step::loaders_choice}});
    const Cause* refusal = std::get_if<Cause>(&verdict);
    if (refusal == nullptr || flaw_of(*refusal) != Flaw::gpu) return;
    const auto own = resolve_requests(session_, {Request{Kind::library, driver->entry->name}}).plan;
    faults_.push_back({Severity::error,
                       cause<Why::loader_takes>(reached.path, to_string(reached.stop.why()), *refusal),
                       users_[0].index,
                       own ? step::under_nvfind(search_words(context_.options), own->results.at(0).path)
                           : Fix(cat("take ", directory, " off the library path"))});
  }

  void judge_code(const GpuJudge& judge, const GpuUser& user, const Gpu& gpu, const GpuFit& fit) {
    // A newer driver, which is asked for already, mends that too.
    if (!fit.why || (fit.is_misfit() && fit.driver != 0 && has_old_driver_)) return;
    const Reached& reached = image_.file(user.index).reached;
    const bool is_part = user.library != nullptr && fit.path != user.library->path;
    const Cause own = is_part ? cause<Why::about_part>(name_of(fit.path), fit.why) : fit.why;
    Fault fault{fit.level == GpuFit::Level::fails ? Severity::error : Severity::warning,
                cause<Why::about_path>(user.path, own), user.index};
    const bool is_checked_itself = !image_.file(user.index).asked_by &&
                                   image_.order.process().program.path.empty() &&
                                   users_.front().index == user.index;
    const bool is_for_some =
        user.library != nullptr && judge.is_for_some_gpus(user.library->subject) && !is_checked_itself;
    const bool is_spare = is_for_some && fit.why.code != Why::gpu_dropped;
    if (is_spare && !fit.is_misfit()) return;
    fault.is_note = is_spare || fit.level == GpuFit::Level::compiled;
    if (fault.is_note) {
      if (is_spare) fault.why = cause<Why::gpu_unneeded>(user.path, own);
      fault.severity = Severity::warning;
      return faults_.push_back(std::move(fault));
    }
    const Majors bound = user.library != nullptr ? image_.built_for().cuda : Majors();
    // Another file of the name may serve, which takes a search to tell.
    const bool may_be_replaced = user.library != nullptr && fault.severity == Severity::error;
    (may_be_replaced ? fault.last_resort : fault.fix) = to_serve_gpu(session_, fit, gpu, user.library, bound);
    if (may_be_replaced)
      fault.why = cause<Why::loader_takes>(reached.path, to_string(reached.stop.why()), own);
    faults_.push_back(std::move(fault));
    if (fit.level == GpuFit::Level::fails) fail_on(gpu);
  }

  const Image& image_;
  Session& session_ = image_.session;
  Context& context_ = session_.context;
  std::vector<GpuUser> users_ = gpu_users(image_);
  std::vector<Fault> faults_;
  std::vector<std::size_t> of_gpus_;
  std::set<Capability> failing_;
  bool has_old_driver_ = false;
};

}  // namespace

std::vector<GpuUser> gpu_users(const Image& image) {
  Context& context = image.session.context;
  std::vector<GpuUser> users;
  for (const auto& [index, member] : image.members) {
    const bool uses_gpu = member.candidate && !member.subject.part->driver && !image.is_settled(index);
    if (uses_gpu)
      users.push_back(
          {index, member.candidate->found.path, &*member.candidate, member.candidate->cuda.majors});
  }
  if (!image.is_for_report()) return users;
  GpuJudge judge(context, GpuJudge::Reading::whole);
  for (const std::size_t index : own_indices(context, image.order, image.members)) {
    GpuUser user{index, image.file(index).reached.path};
    for (const CarriedCopy& copy : copies_in(context, user.path)) {
      if (!copy.subject.part->driver && copy.cuda.majors.known()) user.cuda = copy.cuda.majors;
    }
    if (user.cuda.known() || !judge.code_of(user.path).empty()) users.push_back(std::move(user));
  }
  std::ranges::sort(users, {}, &GpuUser::index);
  return users;
}

std::vector<Fault> judge_machine(const Image& image) { return MachineJudge(image).run(); }

bool is_specialised(const GpuCode& code) {
  return !code.empty() && std::ranges::all_of(code, [](const GpuImage& image) { return image.flavour != 0; });
}

}  // namespace nvfind
