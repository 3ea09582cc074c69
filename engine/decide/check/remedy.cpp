#include "decide/check/remedy.hpp"

#include <ranges>
#include "base/path.hpp"
#include "decide/check/carried.hpp"
#include "decide/check/substitutes.hpp"
#include "decide/fixes/option_words.hpp"
#include "decide/inspect/stated.hpp"
#include "decide/plan/advice.hpp"

namespace nvfind {
namespace {

constexpr const char* one_major_only = "use only packages that were built for one CUDA major";

class Remedy {
 public:
  Remedy(const Image& image, const Fault& fault) : image_(image), fault_(fault) {
    involved_ = {fault.culprit};
    if (fault.other) involved_.push_back(*fault.other);
  }

  Fix find(const std::vector<Fault>& faults) {
    const Mapped& file = image_.file(fault_.culprit);
    const Member* member = image_.member(fault_.culprit);
    if (member == nullptr)
      return file.reached || renamed_copy(context_, file.names[0])
                 ? "reinstall the package that it belongs to"
                 : cat("install it, or put its directory on ", target_.library_path_variable());
    if (fault_.severity == Severity::warning && file.reached)
      return "reinstall " + member->subject.entry->name;
    if (fault_.why.code == Why::two_copies) return for_two_copies(*member);
    if (Fix fix = target_.is_windows() ? Fix() : under_run(faults); !fix.empty()) return fix;

    const Substitutes substitutes = find_substitutes(image_, fault_.culprit);
    for (const std::size_t index : involved_) {
      if (Fix fix = by_variable(index, substitutes); !fix.empty()) return fix;
    }
    return with_way_there(
        fault_.last_resort.empty() ? by_installing(*member, substitutes) : fault_.last_resort, *member);
  }

 private:
  /// Null unless the plan has another file for this one.
  [[nodiscard]] const std::string* replacement(const Substitutes& substitutes, std::size_t index) const {
    const std::string* path = image_.member(index) != nullptr ? substitutes.path_for(image_, index) : nullptr;
    const Reached& own = image_.file(index).reached;
    return path == nullptr || (own && context_.files.same_file(*path, own.path)) ? nullptr : path;
  }

  /// `run` meets the fault in the later file's load, and what earlier loads have mapped stays.
  Fix under_run(const std::vector<Fault>& faults) {
    const std::size_t last =
        std::ranges::max(involved_, {}, [&](std::size_t i) { return image_.file(i).load; });
    const Substitutes substitutes =
        find_substitutes(image_, last, kept_by_run(image_, faults, image_.file(last).load));
    for (const std::size_t index : involved_) {
      if (const std::string* path = replacement(substitutes, index))
        return step::either(step::under_nvfind(search_words(context_.options), *path),
                            by_variable(index, substitutes));
    }
    return {};
  }

  Fix for_two_copies(const Member& member) {
    for (const std::size_t index : involved_) {
      if (Fix fix = off_preloads(index); !fix.empty()) return fix;
    }
    Strings words = search_words(context_.options);
    Request request{Kind::library, member.subject.entry->name};
    if (const auto major = majors().single(); major && context_.options.cuda.empty()) {
      request.cuda = majors();
      append(words, {"--cuda", cat(*major)});
    }
    Session plain(image_.session, {.depth = Depth::whole});
    if (target_.is_windows() || !resolve_requests(plain, {request}).plan) return "remove one of them";
    append(words, {"--enforce", request.name});
    return step::under_nvfind(words);
  }

  /// Empty unless the file is preloaded.
  Fix off_preloads(std::size_t index) {
    const Reached& own = image_.file(index).reached;
    Strings preloads = split(context_.environment.get("LD_PRELOAD").value_or(""), " :");
    const auto found = std::ranges::find_if(preloads, [&](const std::string& preload) {
      return has(image_.file(index).names, preload) ||
             (own && has(preload, '/') && context_.files.same_file(context_.files.enter(preload), own.path));
    });
    if (found == preloads.end()) return {};
    const std::string preload(std::string_view{*found});  // A copy, since it is erased.
    std::erase(preloads, preload);
    return preloads.empty() ? step::unset("LD_PRELOAD")
                            : step::take_off("LD_PRELOAD", preload, join(preloads, ":"));
  }

  [[nodiscard]] bool is_beyond_library_path(std::size_t index) const {
    constexpr std::array rules = {Why::by_rpath, Why::by_path, Why::by_wheel, Why::by_package,
                                  Why::by_preload};
    return has(rules, image_.file(index).reached.stop.rule) || is_path(image_.file(index).names.at(0));
  }

  [[nodiscard]] FixStep onto_library_path(Strings directories) const {
    for (auto& directory : directories) directory = context_.files.on_target(directory);
    return step::prepend(target_.library_path_variable(), join(directories, target_.list_separator()),
                         target_);
  }

  Fix by_variable(std::size_t index, const Substitutes& substitutes) {
    const Reached& own = image_.file(index).reached;
    if (Fix fix = index == fault_.culprit && own ? off_preloads(index) : Fix(); !fix.empty()) return fix;
    const std::string* better = replacement(substitutes, index);
    if (better == nullptr || !substitutes.attempt.plan || is_beyond_library_path(index)) return {};
    // And what the new file needs in turn, unless the loader will find that.
    const std::vector<File>& files = substitutes.attempt.plan->files;
    Strings directories = {parent_of(*better)};
    Strings users = {*better};
    for (const File& file : files | std::views::reverse) {
      for (const std::size_t need : has(users, file.path) ? file.needs : std::vector<std::size_t>()) {
        users.push_back(files[need].path);
        const Reached reached = context_.loader.reach(
            image_.order.process(), files[need].soname,
            {{file.path, &context_.binaries.library(file.path).info}}, Asked::by_program);
        if (!files[need].soname.empty() &&
            (!reached || !context_.files.same_file(reached.path, files[need].path)))
          add_once(directories, parent_of(files[need].path));
      }
    }
    return onto_library_path(directories);
  }

  /// An install alone mends nothing if the program does not look where the package goes.
  Fix with_way_there(const Fix& fix, const Member& member) {
    if (fix.empty() || fix[0].action != Action::install || !image_.is_for_report()) return fix;
    const Mapped& file = image_.file(fault_.culprit);
    const Strings directories = advice().directories_after(fix[0], member.subject);
    const Fix by_run = target_.is_windows() ? Fix() : step::under_nvfind(search_words(context_.options));
    const bool is_in_place = file.reached && (fault_.other || fix[0].mode == "restore");
    if (directories.empty()) return file.reached ? fix : step::both(fix, by_run);
    const auto is_there = [&](const std::string& directory) {
      return directory == directories[0] || context_.files.same_file(directory, directories[0]);
    };
    for (const Stop& stop : context_.loader.order(image_.order.process(),
                                                  image_.order.chain_of(file.asked_by), Asked::by_program)) {
      if (is_there(stop.directory)) return fix;
      if (file.reached && stop.directory == file.reached.stop.directory) break;
    }
    if (is_in_place || (file.reached && is_there(parent_of(file.reached.path)))) return fix;
    return step::both(
        fix, step::either(by_run,
                          is_beyond_library_path(fault_.culprit) ? Fix() : onto_library_path(directories)));
  }

  [[nodiscard]] Advice advice() const { return Advice(image_.session, image_.asker(fault_.culprit)); }

  [[nodiscard]] Majors majors() const {
    if (image_.built_for().cuda.single()) return image_.built_for().cuda;
    Majors common;
    for (const auto& [index, member] : image_.members) {
      if (member.candidate) common = common & member.candidate->cuda.majors;
    }
    return common;
  }

  /// What the package has asked for, unless that is installed, and merely refused or damaged.
  Fix as_stated(const Member& member) {
    for (const StatedNeed& need : image_.needs_on(member.subject)) {
      if (!is_about(need, member.subject, member.request.file_name) || !need.cuda.meets(majors())) continue;
      if (Fix fix = to_meet(context_, need); !fix.empty()) return fix;
    }
    return {};
  }

  Fix by_installing(const Member& member, const Substitutes& substitutes) {
    if (Fix fix = as_stated(member); !fix.empty()) return fix;
    const Cause& ground = fault_.why.code == Why::loader_takes ? fault_.why.grounds.at(0) : fault_.why;
    const bool is_mixed = ground.code == Why::majors_mixed;
    if (is_mixed && !image_.built_for().cuda.single()) return one_major_only;
    const Majors wanted = member.subject.part->majors_of(member.request.file_name) & majors();
    PackageNeed need{member.subject, wanted != Majors::none() ? wanted : Majors()};
    if (!member.request.file_name.empty()) need.file_names = {member.request.file_name};
    const Advice advice = this->advice();
    const auto& error = substitutes.attempt.error;
    if (ground.code == Why::lacks_symbol && image_.member(fault_.other.value_or(fault_.culprit)) == nullptr)
      return advice.to_upgrade(need);
    if (!error || is_mixed || ground.code == Why::not_of_program) return advice.to_install(need);
    if (error->cause().code == Why::not_found && wanted != Majors::none() &&
        substitutes.asked == std::vector{fault_.culprit})
      return advice.to_install_or_name(need);
    return error->steps().empty() ? to_string(error->cause()) : error->steps();
  }

  const Image& image_;
  const Fault& fault_;
  Context& context_ = image_.session.context;
  Platform target_ = context_.target.platform;
  std::vector<std::size_t> involved_;
};

}  // namespace

Fix fix_for(const Image& image, const Fault& fault, const std::vector<Fault>& faults) {
  return Remedy(image, fault).find(faults);
}

}  // namespace nvfind
