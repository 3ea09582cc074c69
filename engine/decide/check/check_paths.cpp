// Each program is a process. So is each library that no other of the files needs, as if a program had opened
// it.
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/check/check.hpp"
#include "decide/check/report.hpp"
#include "decide/plan/resolve.hpp"
#include "read/search/collector.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

bool is_program(const Collected& binary) { return binary.info.why_not_library.code == Why::is_program; }

/// The interpreter of the environment that a site directory belongs to; empty if there is none. Its DT_RPATH
/// counts for every extension, which conda's packages rely on.
std::string interpreter_of(Files& files, const std::string& site) {
  const auto prefix = strip_tail(site, "lib*/python*/*-packages", Case::exact);
  const std::string path = prefix ? files.descend(*prefix, "bin/" + name_of(parent_of(site))) : "";
  return prefix && files.is_file(path) ? path : "";
}

class PathChecker {
 public:
  PathChecker(Session& session, const std::vector<Collected>& binaries)
      : session_(session), context_(session.context), binaries_(binaries), report_(session) {}

  Check run(const Strings& named, const std::vector<Warning>& warnings) {
    // What is needed by none comes first, and covers what it pulls in.
    for (const bool is_needed : {false, true}) {
      for (const Collected& binary : binaries_) {
        const bool is_named = has(named, binary.path);
        if (is_program(binary) && !is_needed) check_program(binary, is_named);
        if (binary.info.why_not_library || covered_.contains(context_.files.real(binary.path))) continue;
        // A stub that merely lies in a directory is there for the linker.
        if (!is_named && context_.catalog.rules().is_stub_directory(parent_of(binary.path))) continue;
        if (is_needed == (!is_named && is_needed_by_another(binary))) check_library(binary);
      }
    }
    for (const Warning& warning : warnings) {
      if (flaw_of(warning.cause.grounds.at(0)) != Flaw::architecture)
        report_.add(Severity::warning, warning.cause, "reinstall the package that it belongs to");
    }
    return report_.finish();
  }

 private:
  [[nodiscard]] bool is_needed_by_another(const Collected& binary) const {
    const std::string name =
        binary.info.soname.empty() ? name_of(binary.path) : loaded_name(binary.info, binary.path);
    return std::ranges::any_of(binaries_,
                               [&](const Collected& other) { return has_library(other.info.needed, name); });
  }

  [[nodiscard]] bool is_native() const {
    return !context_.files.has_sysroot() && context_.target.platform == Platform::host();
  }

  Process start(const Requester& program) {
    return context_.loader.start(program, is_native() ? context_.files.try_enter(".") : "");
  }

  void check_program(const Collected& binary, bool is_named) {
    const bool is_elf = !binary.info.abi.is_windows;
    if (is_elf && binary.info.interpreter.empty()) {
      if (is_named)
        report_.add(Severity::warning, cause<Why::is_static>(binary.path),
                    "check the libraries that it opens, if it opens any");
      return;
    }
    if (is_elf && is_named) require_glibc(binary.path, binary.info);
    // `$ORIGIN` is that of the program's real file.
    const std::string real = context_.files.real(binary.path);
    LoadOrder order(context_, start({real, &context_.binaries.library(real).info}), preloads_of(context_));
    judge_root(order, binary);
  }

  void check_library(const Collected& binary) {
    const std::string site = site_of(context_.files, binary.path);
    const auto amend = [&](const std::string& name, const Reached& predicted) {
      return predicted || site.empty() ? predicted : loaded_by_package(site, name);
    };
    Requester program;
    if (const std::string python = interpreter_of(context_.files, site); !python.empty()) {
      const std::string real = context_.files.real(python);
      if (const Binary& own = context_.binaries.library(real); own.refusal.code == Why::is_program)
        program = {real, &own.info};
    }
    LoadOrder order(context_, start(program), preloads_of(context_), amend);
    order.open(binary.path);
    judge_root(order, binary);
  }

  /// Python packages load their wheels and their own libraries by path, ahead of what needs them.
  Reached loaded_by_package(const std::string& site, const std::string& name) {
    const auto reached = [&](const std::string& path, Why rule) {
      return Reached{path, &context_.binaries.library(path), {parent_of(path), rule}};
    };
    for (const Collected& own : binaries_) {
      if (same_library_name(loaded_name(own.info, own.path), name)) return reached(own.path, Why::by_package);
    }
    const auto request =
        is_runtime(context_, name) ? std::nullopt : context_.catalog.request_for_library(name);
    for (const Named& folder :
         request ? context_.catalog.subject(*request).part->directories({"wheel"}) : std::vector<Named>()) {
      for (const auto& directory : expand_below(context_.files, site, folder.name)) {
        if (const std::string path = context_.files.descend(directory, name); context_.files.is_file(path))
          return reached(path, Why::by_wheel);
      }
    }
    return {};
  }

  void judge_root(LoadOrder& order, const Collected& root) {
    for (std::size_t i = 0; i < order.mapped().size(); ++i) {
      const Reached& reached = order.mapped()[i].reached;
      if (reached) covered_.insert(context_.files.real(reached.path));
      for (const auto& name : reached.binary != nullptr ? reached.binary->info.delayed : Strings()) {
        if (!is_runtime(context_, name) && context_.catalog.request_for_library(name)) order.open(name, i);
      }
    }
    const Image image(session_, order, Image::Loaded::is_judged);
    std::vector<Fault> faults;
    for (std::size_t i = 0; i < order.mapped().size(); ++i) {
      if (const auto severity = weight_of_miss(image, i, is_program(root)))
        faults.push_back({*severity, cause_of_miss(image, i), i});
    }
    append(faults, judge(image));
    append(faults, foretell_companions(image));
    report_.add_files(image, root.path);
    report_.add_faults(image, faults);
  }

  /// Nothing if it is no miss, or none worth telling.
  std::optional<Severity> weight_of_miss(const Image& image, std::size_t index, bool is_in_program) {
    const Mapped& file = image.file(index);
    if (file.reached) return std::nullopt;

    if (file.is_opened) return Severity::warning;  // A preload, or a DLL that is loaded at its first call.
    // An image or a package gets its driver on the machine that runs it.
    if (const Member* member = image.member(index))
      return !member->subject.part->driver || (is_in_program && is_native()) ? Severity::error
                                                                             : Severity::warning;
    // A library of the catalog's is refused for it.
    const Member* asker = image.member(file.asked_by.value_or(index));
    if (is_runtime(context_, file.names[0]) || (asker != nullptr && asker->refusal)) return std::nullopt;
    // The program that opens a library may have the file, and a tree of DLLs lacks Windows' own.
    return is_in_program && (is_native() || !context_.target.platform.is_windows()) ? Severity::error
                                                                                    : Severity::warning;
  }

  Session& session_;
  Context& context_;
  const std::vector<Collected>& binaries_;
  CheckReport report_;
  std::set<std::string> covered_;
};

}  // namespace

void require_glibc(const std::string& path, const LibraryInfo& info) {
  if (info.abi.is_64_bit && info.interpreter.find("musl") == std::string::npos) return;
  throw Error(cause<Why::foreign_loader>(path, info.interpreter),
              "use `nvfind run REQUEST... --` or `nvfind env`, which need only LD_LIBRARY_PATH; `nvfind "
              "scan` lists what it needs");
}

Check check_paths(Options options, const Layers& layers, const Strings& paths) {
  if (paths.empty()) throw Error(cause<Why::nothing_to_check>());
  Files host;
  Files files(options.sysroot);
  BinaryCollector collector(files);
  Strings named;
  for (const auto& given : paths) {
    // Under a sysroot a path is the target's, unless it leads into the sysroot from here.
    const std::string here = join_path(host.real(parent_of(host.enter(given))), name_of(host.enter(given)));
    const std::string path =
        files.has_sysroot() && is_inside(here, files.root()) ? files.on_target(here) : given;
    named.push_back(files.enter(path));
    collector.add_given(path);
  }
  if (options.target.empty()) options.target = collector.commonest_platform().name();
  const Platform target = target_platform(options);
  collector.keep_only(target);
  if (collector.binaries.empty()) throw Error(cause<Why::no_binaries>(target.name(), join(paths, ", ")));

  options.this_process = false;
  const Collected& first = collector.binaries[0];
  const std::string program =
      is_program(first) ? first.path : interpreter_of(files, site_of(files, first.path));
  if (options.program_prefixes.empty() && !program.empty())
    options.program_prefixes = {files.on_target(prefix_of(program))};
  Catalog catalog(layers, target);
  Session session(options, catalog);
  asked_cuda(session.context);
  return PathChecker(session, collector.binaries).run(named, collector.warnings);
}

}  // namespace nvfind
