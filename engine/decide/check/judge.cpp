#include "decide/check/judge.hpp"

#include "base/path.hpp"
#include "decide/check/gpu_faults.hpp"
#include "decide/check/mapped_set.hpp"
#include "decide/inspect/imports.hpp"
#include "decide/inspect/undeclared.hpp"
#include "decide/plan/record.hpp"
#include "decide/plan/relations.hpp"
#include "decide/plan/resolve.hpp"

namespace nvfind {
namespace {

class Judge {
 public:
  explicit Judge(const Image& image) : image_(image) {
    for (const auto& [index, member] : image.members) {
      if (member.candidate) libraries_.emplace(index, &*member.candidate);
    }
  }

  std::vector<Fault> run() {
    for (std::size_t i = 0; i < image_.order.mapped().size(); ++i) judge_alone(i);
    MappedSet set(image_);
    for (const solve::Clash& broken : solve::judge(set, set.options, rules_)) blame(broken);
    if (!has_mixed_majors_ || image_.is_for_report()) judge_major();
    // A plan cannot have these faults: it has one file for each entry, and the companions beside it.
    for (const auto& [index, library] : libraries_) judge_copies(index, *library);
    for (const auto& [index, member] : image_.members) {
      if (member.is_companion && image_.file(index).reached) judge_part(index, member);
    }
    // These are preferences there.
    append(faults_, judge_machine(image_));
    judge_relations();
    return std::move(faults_);
  }

 private:
  void refuse(std::size_t index, const Cause& why) {
    const Reached& reached = image_.file(index).reached;
    faults_.push_back(
        {Severity::error, cause<Why::loader_takes>(reached.path, to_string(reached.stop.why()), why), index});
    if (flaw_of(why) == Flaw::requirement) faults_.back().other = first_to_need(index);
  }

  /// Until that file is loaded, nothing says that this one will not do.
  [[nodiscard]] std::optional<std::size_t> first_to_need(std::size_t index) const {
    std::optional<std::size_t> first;
    for (const std::size_t own : own_indices(context_, image_.order, image_.members)) {
      const Mapped& file = image_.file(own);
      const auto is_member = [&](std::size_t need) { return image_.member(need) != nullptr; };
      if ((!first || file.load < image_.file(*first).load) &&
          (std::ranges::any_of(file.needs, is_member) ||
           !needs_of_owners(context_, {file.reached.path}, image_.members.at(index).subject).empty()))
        first = own;
    }
    return first;
  }

  /// The later of the two is to blame, unless it is there to stay.
  void clash(std::size_t a, std::size_t b, Cause why) {
    const auto [early, late] = std::minmax(a, b);
    if (!image_.is_settled(a) || !image_.is_settled(b))
      faults_.push_back({Severity::error,
                         std::move(why),
                         image_.is_settled(late) ? early : late,
                         {},
                         image_.is_settled(late) ? late : early});
  }

  void judge_alone(std::size_t index) {
    const Mapped& file = image_.file(index);
    if (!file.reached || image_.is_settled(index) || file.reached.path == image_.order.process().program.path)
      return;
    const Member* member = image_.member(index);
    if (member == nullptr) {
      if (file.reached.binary != nullptr && file.reached.binary->refusal && !file.reached.loaded())
        refuse(index, file.reached.binary->refusal);
      return;
    }
    if (member->refusal) refuse(index, member->refusal);
    // These say what nvfind's own load would meet.
    constexpr std::array of_a_load = {Why::companions_unreachable, Why::rival_loaded};
    for (const Warning& warning : member->candidate ? member->candidate->warnings : std::vector<Warning>()) {
      if (!has(of_a_load, warning.cause.code)) warn(index, warning);
    }
  }

  void blame(const solve::Clash& broken) {
    const Candidate& file = as_candidate(*broken.option);
    if (broken.other == nullptr) {
      if (!image_.is_settled(file.slot)) refuse(file.slot, cause_of(broken, rules_.cuda));
      return;
    }
    const Candidate& other = as_candidate(*broken.other);
    switch (broken.reason) {
      case solve::Reason::symbol:
        refuse(other.slot, cause<Why::lacks_symbol>(symbol_in(broken.detail), file.path));
        faults_.back().other = file.slot;
        if (image_.is_settled(other.slot))
          faults_.back().other = std::exchange(faults_.back().culprit, file.slot);
        return;
      case solve::Reason::major:
        // One clash is told, but every file that could be replaced to end it has to be known.
        if (std::exchange(has_mixed_majors_, true) && !image_.is_settled(other.slot)) return;
        clash(other.slot, file.slot,
              cause<Why::majors_mixed>(other.path, other.cuda.majors.text(), file.path,
                                       file.cuda.majors.text()));
        // It is the stranger that has to go, whichever came first.
        if (!faults_.empty() && faults_.back().culprit == file.slot && !image_.is_settled(other.slot) &&
            !other.cuda.majors.meets(image_.built_for().cuda))
          std::swap(faults_.back().culprit, faults_.back().other.emplace(other.slot));
        return;
      case solve::Reason::together:
        return clash(
            other.slot, file.slot,
            cause<Why::parts_differ>(other.path, other.release.text(), file.path, file.release.text()));
      default:
        return clash(other.slot, file.slot, cause<Why::about_path>(file.path, cause_of(broken, rules_.cuda)));
    }
  }

  /// The libraries may agree with one another, and not with the program.
  void judge_major() {
    for (const auto& [index, library] : libraries_) {
      // Of a mix, each further stranger needs a fix too.
      const bool is_told = has_mixed_majors_ && std::ranges::count(faults_, index, &Fault::culprit) > 0;
      if (!library->cuda.majors.known() || image_.is_settled(index) || library->found.place.pinned() ||
          is_told)
        continue;
      if (const Lead& own = image_.built_for(); !library->cuda.majors.meets(own.cuda))
        refuse(index, cause<Why::not_of_program>(library->cuda.majors.text(), own.why));
    }
  }

  void judge_copies(std::size_t index, const Candidate& library) {
    for (const auto& [earlier, other] : libraries_) {
      if (earlier < index && library.subject == other->subject &&
          library.cuda.majors.meets(other->cuda.majors))
        clash(earlier, index,
              cause<Why::two_copies>(library.subject.entry->name, other->found.path, library.found.path));
    }
  }

  void warn(std::size_t index, const Warning& warning) {
    faults_.push_back({Severity::warning, warning.cause, index, warning.steps});
  }

  void judge_part(std::size_t index, const Member& part) {
    Files& files = context_.files;
    const std::string& path = image_.file(index).reached.path;
    for (const auto& [owner, library] : libraries_) {
      if (library->subject != part.subject || !files.exists(path)) continue;
      const std::string own = join_path(library->real_directory, part.request.file_name);
      const Version version = version_after_link_name(name_of(files.real(path)));
      const bool is_driver = library->subject.part->driver;
      const bool tells = version.parts.size() > (is_driver ? 1U : 2U) && library->version;
      if (is_driver && !tells) continue;  // Under WSL its parts lie elsewhere, and have no version.
      // A copy in another directory is as good as the library's own.
      const bool is_own = tells ? solve::Match{.parts = 3}.holds({version}, {library->version})
                                : files.exists(own) && (files.same_file(path, own) ||
                                                        files.info(path).size == files.info(own).size);
      if (!is_own)
        clash(owner, index,
              cause<Why::parts_differ>(path, tells ? version.text : "", library->found.path,
                                       library->version.text));
    }
  }

  void judge_relations() {
    std::vector<const Candidate*> files;
    files.reserve(libraries_.size());
    for (const auto& [index, library] : libraries_) files.push_back(library);
    for (const Tie& tie : ties_among(files)) {
      if (tie.holds()) continue;
      warn(std::ranges::find(libraries_, tie.own, [](const auto& each) { return each.second; })->first,
           broken_tie(session_, tie));
    }
  }

  const Image& image_;
  Session& session_ = image_.session;
  Context& context_ = session_.context;
  solve::Rules rules_ = rules_of(context_);
  std::map<std::size_t, const Candidate*> libraries_;
  bool has_mixed_majors_ = false;
  std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> judge(const Image& image) { return Judge(image).run(); }

std::vector<Fault> names_beyond_catalog(const Image& image) {
  Context& context = image.session.context;
  std::vector<Fault> faults;
  for (std::size_t i = 0; i < image.order.mapped().size(); ++i) {
    const Mapped& file = image.file(i);
    // Programs try one major after another.
    if (image.member(i) != nullptr || file.names.empty() || (file.is_opened && !file.reached)) continue;
    const std::string name = name_of(file.names[0]);
    const auto subject = outdated_entry(context.catalog, name);
    if (!subject) continue;
    const Origin origin = file.reached ? context.installations.origin(
                                             *subject, parent_of(context.files.real(file.reached.path)), {})
                                       : Origin{"DIRECTORY", {}, {}};
    faults.push_back({Severity::warning, cause<Why::name_too_new>(image.asker(i), name, subject->entry->name),
                      i, how_to_add(origin.site.empty() ? origin.root : origin.site)});
  }
  return faults;
}

std::vector<Fault> foretell_companions(const Image& image) {
  Context& context = image.session.context;
  std::vector<Fault> faults;
  for (const auto& [index, member] : image.members) {
    if (!member.candidate) continue;
    const std::string& path = member.candidate->found.path;
    const std::string& directory = member.candidate->real_directory;
    for (const CompanionFile& companion : member.candidate->companions) {
      const std::string name = name_of(companion.path);
      const auto is_it = [&](const Mapped& file) { return has_library(file.names, name); };
      if (std::ranges::any_of(image.order.mapped(), is_it)) continue;
      const Reached reached =
          context.loader.reach(image.order.process(), name, image.order.chain_of(index), Asked::by_program);
      if (reached && context.files.same_file(reached.path, companion.path)) continue;
      const Platform target = context.target.platform;
      faults.push_back(
          {Severity::warning,
           reached ? cause<Why::companion_hidden>(path, name, reached.path, to_string(reached.stop.why()))
                   : cause<Why::companion_unreached>(path, name, directory),
           index, step::prepend(target.library_path_variable(), context.files.on_target(directory), target)});
      break;  // The others go the same way.
    }
  }
  return faults;
}

Cause cause_of_miss(const Image& image, std::size_t index) {
  const Member* member = image.member(index);
  const std::string& name = image.file(index).names.at(0);
  return member != nullptr && member->subject.part->driver
             ? cause<Why::driver_missed>(image.asker(index), name)
             : cause<Why::loader_misses>(image.asker(index), name);
}

std::vector<Fault> judge_versions(const LoadOrder& order, const Members& members) {
  std::vector<Fault> faults;
  for (std::size_t index = 0; index < order.mapped().size(); ++index) {
    const Mapped& user = order.mapped()[index];
    for (std::size_t i = 0; i < user.needs.size() && !members.contains(index); ++i) {
      const Reached& provider = order.mapped()[user.needs[i]].reached;
      if (provider.binary == nullptr || members.contains(user.needs[i])) continue;
      const LibraryInfo& info = user.reached.binary->info;
      const std::string& name = info.needed.at(i);
      const std::string lack = first_missing_version(provider.binary->info, versions_needed(info, name));
      if (lack.empty()) continue;
      faults.push_back({Severity::error,
                        cause<Why::loader_takes>(provider.path, to_string(provider.stop.why()),
                                                 cause<Why::lacks_symbol>(lack, user.reached.path)),
                        user.needs[i],
                        cat("upgrade ", name, ", or install a build that is made for this system"), index});
    }
  }
  return faults;
}

}  // namespace nvfind
