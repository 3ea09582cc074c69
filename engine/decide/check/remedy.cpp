#include "decide/check/remedy.hpp"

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
      if (Fix fix = by_variable(index, replacement(substitutes, index)); !fix.empty()) return fix;
    }
    return fault_.last_resort.empty() ? by_installing(*member, substitutes) : fault_.last_resort;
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
        return step::under_nvfind(search_words(context_.options), *path);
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

  /// `better` may be null.
  Fix by_variable(std::size_t index, const std::string* better) {
    const Reached& own = image_.file(index).reached;
    if (Fix fix = index == fault_.culprit && own ? off_preloads(index) : Fix(); !fix.empty()) return fix;
    constexpr std::array beyond_reach = {Why::by_rpath, Why::by_path, Why::by_wheel, Why::by_package,
                                         Why::by_preload};
    if (better == nullptr || has(beyond_reach, own.stop.rule)) return {};
    return step::prepend(target_.library_path_variable(), context_.files.on_target(parent_of(*better)),
                         target_);
  }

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
    const Advice advice(image_.session);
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
