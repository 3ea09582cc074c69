#include "decide/check/gpu_access.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/check/system_info.hpp"
#include "decide/inspect/gpu_fit.hpp"
#include "read/search/gpus.hpp"

namespace nvfind {
namespace {

bool any_exists(Files& files, const Strings& paths) {
  return std::ranges::any_of(
      paths, [&](const auto& path) { return !path.empty() && files.exists(files.enter(path)); });
}

class AccessChecks {
 public:
  explicit AccessChecks(Context& context) : context_(context) {}

  std::vector<Obstacle> run() {
    if (context_.machine.stated().gpus.empty() && !gpus_.empty()) {
      const bool is_on_bus = !gpus_[0].address.empty() && gpu_kind_is_discrete();
      if (!is_on_bus || check_module()) check_nodes(is_on_bus);
    }
    const bool may_have_gpus = !gpus_.empty() || (context_.machine.driver().version && !has_no_gpu(context_));
    if (may_have_gpus) check_visibility();
    check_driver();
    return std::move(found_);
  }

 private:
  /// A board's GPU has a module and nodes of other names.
  [[nodiscard]] bool gpu_kind_is_discrete() const {
    const GpuKind* kind = context_.catalog.gpu_rules().kind(gpus_[0].capability);
    return kind == nullptr || kind->board.empty();
  }

  /// False if none is running.
  bool check_module() {
    const Gpu& gpu = gpus_[0];
    const std::string& own = context_.catalog.gpu_rules().kernel_driver;
    if (gpu.kernel_driver == own || (gpu.kernel_driver.empty() && context_.machine.module())) return true;
    if (gpu.kernel_driver.empty()) {
      found_.push_back({Severity::error, cause<Why::module_absent_for_gpu>(gpu.label()),
                        cat("install the NVIDIA driver, and reboot; if it is installed, `sudo modprobe ", own,
                            "` says why it does not load, as for Secure Boot or a new kernel")});
    } else {
      found_.push_back(
          {Severity::error, cause<Why::gpu_taken>(gpu.label(), gpu.kernel_driver),
           cat("install the NVIDIA driver, keep ", gpu.kernel_driver, " from taking the GPU, and reboot")});
    }
    return false;
  }

  void check_nodes(bool must_exist) {
    const std::string pattern = files_.enter(rules_.gpu_node);
    Strings own;
    for (const auto& name : files_.list(parent_of(pattern)).names) {
      if (matches(name_of(pattern), name, Case::exact)) own.push_back(join_path(parent_of(pattern), name));
    }
    std::ranges::sort(own);
    const std::string control = files_.enter(rules_.control_node);
    const bool is_container = is_in_container(context_);
    const bool come_on_demand = !is_container && any_exists(files_, {rules_.node_maker});
    if (must_exist && !come_on_demand && (own.empty() || !files_.exists(control))) {
      const std::string path = files_.exists(control) ? replace_all(pattern, "<major>", "0") : control;
      return found_.push_back(
          {Severity::error, cause<Why::node_missing>(path),
           cat("start the container with GPU access, as with `docker run --gpus all`",
               is_container ? "" : cat("; outside a container, install ", name_of(rules_.node_maker)))});
    }
    // A user may be meant to have only some of the GPUs.
    const auto is_closed = [&](const std::string& node) {
      return files_.exists(node) && !disk::may_read_and_write(files_.real(node));
    };
    Strings nodes = {control};
    if (!own.empty() && std::ranges::all_of(own, is_closed)) nodes.push_back(own[0]);
    for (const auto& other : rules_.other_nodes) nodes.push_back(files_.enter(other));
    if (const auto closed = std::ranges::find_if(nodes, is_closed); closed != nodes.end())
      found_.push_back({Severity::error, cause<Why::node_closed>(*closed),
                        "add the user to the group that owns it, which `ls -l` shows, and log in again"});
  }

  /// The driver takes the list up to its first element that is not valid.
  void check_visibility() {
    const std::string& variable = context_.catalog.gpu_rules().visible_variable;
    const auto set = context_.environment.all().find(variable);
    if (set == context_.environment.all().end()) return;
    const std::string first(trim(set->second.substr(0, set->second.find(','))));
    const Version index = Version::leading(first);
    const bool is_valid = index ? gpus_.empty() || index.parts[0] < gpus_.size()
                                : first.starts_with("GPU-") || first.starts_with("MIG-");
    if (!is_valid)
      found_.push_back({Severity::error, cause<Why::gpus_hidden>(variable, without_uuids(set->second)),
                        step::unset(variable)});
  }

  void check_driver() {
    const std::vector<Gpu>& stated = context_.machine.stated().gpus;
    const std::vector<Gpu> gpus = stated.empty() ? all_gpus(context_.seen) : stated;
    std::vector<Warning> misfits;
    for (const Gpu& gpu : gpus) {
      if (auto misfit = driver_misfit(context_.catalog.gpu_rules(), gpu, context_.machine.driver().version))
        misfits.push_back(std::move(*misfit));
    }
    const bool has_others = stated.empty() && misfits.size() < gpus.size();
    // That is why the module does not run.
    if (!misfits.empty() && !has_others)
      std::erase_if(found_, [](const Obstacle& each) {
        return each.why.code == Why::module_absent_for_gpu || each.why.code == Why::node_missing;
      });
    for (const Warning& misfit : misfits)
      found_.push_back({has_others ? Severity::warning : Severity::error, misfit.cause, misfit.steps});
  }

  Context& context_;
  Files& files_ = context_.files;
  const MachineRules& rules_ = context_.catalog.machine_rules();
  const std::vector<Gpu> gpus_ =
      context_.machine.stated().gpus.empty() ? present_gpus(context_.seen) : std::vector<Gpu>();
  std::vector<Obstacle> found_;
};

}  // namespace

bool has_no_gpu(Context& context) {
  const MachineRules& machine = context.catalog.machine_rules();
  const GpuRules& rules = context.catalog.gpu_rules();
  Files& files = context.files;
  if (!shows_devices(context.target) || !context.machine.stated().gpus.empty() ||
      !present_gpus(context.seen).empty() || !any_exists(files, {rules.bus}) ||
      any_exists(files, machine.no_bus_marks) || any_exists(files, {rules.board_release}))
    return false;
  // A sandbox may give the nodes, and show an empty bus.
  return !files.list(files.enter(rules.bus)).names.empty() || !any_exists(files, {machine.control_node});
}

std::vector<Obstacle> obstacles_to_gpus(Context& context) { return AccessChecks(context).run(); }

std::vector<Warning> interfaces_offered(Context& context, const std::set<std::string>& entries) {
  std::vector<Warning> warnings;
  const Version& driver = context.machine.driver().version;
  for (const DriverInterface& part : context.catalog.machine_rules().interfaces) {
    const auto next =
        std::ranges::find_if(part.drivers, [&](const auto& row) { return row.second.parts > driver.parts; });
    const auto is_used = [&](const std::string& entry) { return entries.contains(entry); };
    if (!driver || next == part.drivers.end() || std::ranges::none_of(part.entries, is_used)) continue;
    const std::string own =
        next == part.drivers.begin() ? "before " + next->first.text : std::prev(next)->first.text;
    warnings.push_back(as_warning(
        cause<Why::interface_offered>(driver.text, part.name, own, next->first.text, next->second.text),
        "if the program was built for a later version, upgrade the driver, or install an older build"));
  }
  return warnings;
}

}  // namespace nvfind
