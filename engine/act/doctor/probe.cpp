#include "act/doctor/probe.hpp"

#include <nvfind/resolver.hpp>

#include "act/load/system_loader.hpp"
#include "act/run/tool.hpp"
#include "base/path.hpp"
#include "decide/plan/resolve.hpp"

namespace nvfind {
namespace {

/// A driver may print too, so the child's lines start with this.
constexpr std::string_view line_mark = "nvfind-probe\t";

enum class DriverCall : std::size_t { version, start, count, device, attribute, name, beyond };

/// The child's side. Its words are the library, the calls, and the two attributes.
class DriverCalls {
 public:
  DriverCalls(const Strings& words, void* handle) : words_(words), handle_(handle) {}

  std::string run() {
    constexpr int longest_name = 256;
    int version = 0;
    int count = 0;
    if (!call(DriverCall::version, &version)) return text_;
    say({"cuda", cat(version / 1000, ".", version % 1000 / 10)});
    if (!call(DriverCall::start, 0U) || !call(DriverCall::count, &count)) return text_;
    for (int number = 0; number < count; ++number) {
      int device = 0;
      std::array<int, 2> capability{};
      std::string name(longest_name + 1, '\0');
      if (!call(DriverCall::device, &device, number) ||
          !call(DriverCall::name, name.data(), longest_name, device) ||
          !call(DriverCall::attribute, capability.data(), attribute(0), device) ||
          !call(DriverCall::attribute, &capability[1], attribute(1), device))
        return text_;
      say({"gpu", cat(capability[0] * 10 + capability[1]), printable(name.substr(0, name.find('\0')))});
    }
    say({"done"});
    return text_;
  }

 private:
  void say(const Strings& fields) { text_ += cat("\n", line_mark, join(fields, "\t"), "\n"); }

  [[nodiscard]] int attribute(std::size_t which) const {
    return std::stoi(words_.at(1 + static_cast<std::size_t>(DriverCall::beyond) + which));
  }

  template <class... Arguments>
  bool call(DriverCall which, Arguments... arguments) {
    const std::string& name = words_.at(1 + static_cast<std::size_t>(which));
    void* address = system_loader::symbol(handle_, name.c_str());
    if (address == nullptr) {
      say({"broken", "it has no " + name});
      return false;
    }
    const int code = reinterpret_cast<int (*)(Arguments...)>(address)(arguments...);
    if (code != 0) say({"error", cat(code), name});
    return code == 0;
  }

  const Strings& words_;
  void* handle_;
  std::string text_;
};

Warning broken_driver(const std::string& path, const std::string& error) {
  return as_warning(cause<Why::driver_breaks>(path, error), "reinstall the NVIDIA driver");
}

Warning driver_error(const MachineRules& rules, const std::string& path, const std::string& code,
                     const std::string& call) {
  const auto known = rules.probe_errors.find(code);
  const auto [meaning, fix] =
      known != rules.probe_errors.end()
          ? known->second
          : std::pair<std::string, std::string>("", "look the code up in the driver API's manual");
  return as_warning(cause<Why::driver_says>(path, code, call, meaning), fix);
}

Probe read_answer(const MachineRules& rules, const std::string& path, const ToolOutput& output) {
  Probe probe;
  for (const auto& line : split(output.text, "\r\n")) {
    Strings fields = line.starts_with(line_mark) ? split(line.substr(line_mark.size()), "\t") : Strings();
    fields.resize(3);
    const Version number = Version::whole(fields[1]);
    if (fields[0] == "cuda") probe.cuda = fields[1];
    if (fields[0] == "gpu" && number) probe.gpus.push_back({number.parts[0], fields[2]});
    if (fields[0] == "error") probe.failure = driver_error(rules, path, fields[1], fields[2]);
    if (fields[0] == "broken") probe.failure = broken_driver(path, fields[1]);
    probe.has_started = probe.has_started || fields[0] == "done";
  }
  if (probe.has_started || probe.failure) return probe;
  probe.failure =
      output.is_cut
          ? as_warning(cause<Why::driver_hangs>(path, rules.probe_seconds),
                       "look for Xid in the output of dmesg, and reboot; a slow start needs persistence mode")
          : broken_driver(path, cat("the child ended with code ", output.code));
  return probe;
}

}  // namespace

Probe probe_driver(Session& session) {
  Context& context = session.context;
  const Options& options = context.options;
  if (context.files.has_sysroot() || context.target.platform != Platform::host() || !options.gpus.empty() ||
      !options.driver.empty())
    throw Error(cause<Why::probe_of_other_machine>());
  const MachineRules& rules = context.catalog.machine_rules();
  const auto plan =
      resolve_requests(session, {Request{Kind::library, context.catalog.rules().driver_entry}}).plan;
  if (!plan) return {};
  const std::string& path = plan->results.at(0).path;
  const std::string program = join_path(own_prefix().value_or("PREFIX"),
                                        Platform::host().is_windows() ? "bin/nvfind.exe" : "bin/nvfind");
  if (!context.files.is_file(program))
    throw Error(cause<Why::tool_absent>(program), "install the nvfind command too, or leave the probe out");
  Strings words = {program, "--ask-driver", path};
  append(words, rules.probe_calls);
  append(words, rules.probe_attributes);
  return read_answer(rules, path, capture_in_time(words, std::chrono::seconds(rules.probe_seconds)));
}

std::string ask_driver(const std::vector<std::string>& words) {
  File library;
  library.path = words.at(0);
  const system_loader::Opened opened = system_loader::open(library, true);
  return opened.handle != nullptr ? DriverCalls(words, opened.handle).run()
                                  : cat(line_mark, "broken\t", printable(opened.message), "\n");
}

}  // namespace nvfind
