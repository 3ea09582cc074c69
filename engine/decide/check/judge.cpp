#include "decide/check/judge.hpp"

#include "base/path.hpp"
#include "decide/inspect/identity.hpp"
#include "decide/plan/relations.hpp"
#include "decide/plan/resolve.hpp"
#include "read/system/commands.hpp"

namespace nvfind {
namespace {

class Judge {
 public:
  Judge(Session& session, const Image& image) : session_(session), context_(session.context), image_(image) {
    for (const auto& [index, member] : image.members) {
      if (member.candidate) libraries_.emplace(index, &*member.candidate);
    }
  }

  std::vector<Fault> run() {
    for (std::size_t i = 0; i < image_.order.mapped().size(); ++i) {
      judge_alone(i);
      judge_links(i);
    }
    for (const auto& [index, library] : libraries_) {
      judge_pairs(index, *library);
      if (!image_.is_settled(index)) judge_cuda(index, *library);
    }
    for (const auto& [index, member] : image_.members) {
      if (member.is_companion && image_.file(index).reached) judge_part(index, member);
    }
    judge_relations();
    return std::move(faults_);
  }

 private:
  void refuse(std::size_t index, const Cause& why) {
    const Reached& reached = image_.file(index).reached;
    faults_.push_back(
        {Severity::error, cause<Why::loader_takes>(reached.path, to_string(reached.stop.why()), why), index});
  }

  /// The later of the two is to blame, unless it is there to stay.
  void clash(std::size_t a, std::size_t b, Cause why) {
    const auto [early, late] = std::minmax(a, b);
    if (!image_.is_settled(a) || !image_.is_settled(b))
      faults_.push_back({Severity::error, std::move(why), image_.is_settled(late) ? early : late});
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
      if (!has(of_a_load, warning.cause.code))
        faults_.push_back({Severity::warning, warning.cause, index, warning.fix});
    }
  }

  /// Lazy binding hides a missing symbol until its first call.
  void judge_links(std::size_t index) {
    const Mapped& user = image_.file(index);
    for (std::size_t i = 0; i < user.needs.size(); ++i) {
      const std::size_t need = user.needs[i];
      const Member* member = image_.member(need);
      const Reached& given = image_.file(need).reached;
      if (member == nullptr || !given || member->refusal ||
          (image_.is_settled(index) && image_.is_settled(need)))
        continue;
      const Binary& provider = context_.binaries.library(given.path);
      if (provider.refusal) continue;  // Loaded, and since deleted.
      const LibraryInfo& info = user.reached.binary->info;
      const std::string lack = first_lack(context_.binaries, {user.reached.path, &info}, info.needed[i],
                                          {given.path, &provider.info}, member->subject.entry->name, sound_);
      if (lack.empty()) continue;
      refuse(need, cause<Why::lacks_symbol>(lack, user.reached.path));
      if (image_.is_settled(need)) faults_.back().culprit = index;
    }
  }

  void judge_pairs(std::size_t index, const Candidate& library) {
    for (const auto& [earlier, other] : libraries_) {
      if (earlier == index) break;
      if (!library.cuda.majors.meets(other->cuda.majors)) {
        // One clash is told, but every file that could be replaced to end it has to be known.
        if (!has_mixed_majors_ || image_.is_settled(earlier))
          clash(earlier, index,
                cause<Why::majors_mixed>(other->found.path, other->cuda.majors.text(), library.found.path,
                                         library.cuda.majors.text()));
        has_mixed_majors_ = true;
      } else if (library.subject == other->subject) {
        clash(earlier, index,
              cause<Why::two_copies>(library.subject.entry->name, other->found.path, library.found.path));
      } else if (is_parted(library, *other) || is_parted(*other, library)) {
        clash(earlier, index,
              cause<Why::parts_differ>(library.found.path, library.release.text(), other->found.path,
                                       other->release.text()));
      }
    }
  }

  /// Two directories may hold one release.
  static bool is_parted(const Candidate& library, const Candidate& dependency) {
    const bool is_one_release =
        library.release && !library.release.is_partial && library.release.text() == dependency.release.text();
    return !is_one_release && !solve::lie_together(library, dependency) &&
           std::ranges::any_of(library.needs, [&](const solve::Requirement& need) {
             return need.together && need.slot == dependency.slot;
           });
  }

  void judge_cuda(std::size_t index, const Candidate& library) {
    if (!library.cuda.majors.known()) return;
    if (const CudaVersion asked = asked_cuda(context_); !library.cuda.agrees_with(asked))
      return refuse(index, cause<Why::other_cuda>(asked.description()));
    if (has_old_driver_) return;
    const Version& driver = driver_version(library.cuda.majors);
    has_old_driver_ = !library.cuda.majors.meets(session_.majors_run_by(driver));
    if (!has_old_driver_) return;
    const Warning warning = session_.driver_too_old(library.found.path, library.cuda.majors, driver);
    faults_.push_back({Severity::warning, warning.cause, index, warning.fix});
  }

  const Version& driver_version(Majors wanted) {
    for (const auto& [index, library] : libraries_) {
      if (library->subject.part->driver &&
          lower(library->subject.entry->name) == lower(context_.catalog.rules().driver_entry))
        return session_.driver_version(library);
    }
    return session_.driver_for(wanted).version;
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
      const Warning warning = broken_tie(session_, tie);
      faults_.push_back(
          {Severity::warning, warning.cause,
           std::ranges::find(libraries_, tie.own, [](const auto& each) { return each.second; })->first,
           warning.fix});
    }
  }

  Session& session_;
  Context& context_;
  const Image& image_;
  std::vector<Requester> sound_ = image_.sound_files();
  std::map<std::size_t, const Candidate*> libraries_;
  bool has_mixed_majors_ = false;
  bool has_old_driver_ = false;
  std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> judge(Session& session, const Image& image) { return Judge(session, image).run(); }

std::vector<Fault> foretell_companions(Session& session, const Image& image) {
  Context& context = session.context;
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
           index,
           command::prepend(target.library_path_variable(), context.files.on_target(directory), target)});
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

}  // namespace nvfind
