#include "decide/check/host_compiler.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/binary/strings.hpp"
#include "read/search/roots.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

/// The versions that the `#if` above a family's `#error` lets through. Of its alternatives, only those that
/// compare the macro with a number count.
Range accepted_by(std::string_view header, const CompilerFamily& family) {
  const auto error = header.find(family.error);
  const auto start = error == std::string::npos ? error : header.rfind("#if ", error);
  Range accepted;
  if (start == std::string::npos) return accepted;
  for (const auto& term : split(first_line(header.substr(start + 4)), "|")) {
    const Strings words = split(term, " \t\r()");
    if (words.size() != 3 || words[0] != family.macro || !Version::whole(words[2]) ||
        !has(Strings{"<", "<=", ">", ">="}, words[1]))
      continue;
    accepted = accepted & Range::parse(words[1] + words[2]).opposite();
  }
  return accepted;
}

class HostCompilerSearch {
 public:
  HostCompilerSearch(Session& session, const std::string& compiler, const Strings& include_directories)
      : session_(session), compiler_(compiler), include_directories_(include_directories) {}

  HostCompiler run() {
    header_ = files_.read(header_path(rules_.header), longest_header).value_or("");
    const std::optional<std::string> chosen = users_choice();
    std::optional<Found> used = chosen ? identify(on_path(*chosen)) : default_compiler();
    if (used && !is_accepted(*used)) {
      const Cause why =
          cause<Why::host_compiler_refused>(compiler_, used->path, used->family->name, used->version);
      const std::optional<Found> better = best_installed();
      if (better && !chosen) {
        result_.passed_over = why;
        result_.variables = variables_for(files_.on_target(better->path));
        used = better;
      } else {
        result_.warnings.push_back(
            as_warning(why, better ? Fix("choose " + files_.on_target(better->path) + " in its place")
                                   : to_install(*used->family)));
      }
    }
    if (used) check_glibc(*used);
    return std::move(result_);
  }

 private:
  static constexpr std::size_t longest_header = std::size_t{1} << 20U;

  struct Found {
    std::string path;
    const CompilerFamily* family;
    unsigned version;  ///< As its macro has it.
  };

  std::string header_path(const std::string& name) {
    Strings directories = include_directories_;
    directories.push_back(files_.descend(parent_of(compiler_), "../include"));
    for (const auto& directory : directories) {
      if (std::string path = join_path(directory, name); !name.empty() && files_.is_file(path)) return path;
    }
    return {};
  }

  /// Empty if the user has chosen, or has lifted the limits, in a way that names no program.
  std::optional<std::string> users_choice() {
    for (const auto& variable : rules_.flags_variables) {
      const Strings words = split(context_.environment.get(variable).value_or(""), " \t=");
      const auto flag = std::ranges::find_first_of(words, rules_.flags);
      const auto lifts = [&](const std::string& word) { return word.ends_with(rules_.flags.back()); };
      if (!rules_.flags.empty() && std::ranges::any_of(words, lifts)) return "";
      if (flag != words.end()) return flag + 1 != words.end() ? flag[1] : "";
    }
    const auto own = context_.environment.get(rules_.variable);
    return own ? own : context_.environment.get(rules_.cmake_variable);
  }

  /// A wrapper starts the next program of its name.
  std::string on_path(const std::string& name) {
    if (name.empty() || has(files_.with_slashes(name), '/'))
      return name.empty() ? name : files_.try_enter(name);
    for (const auto& directory : path_) {
      std::string path = join_path(directory, name);
      if (context_.binaries.is_program(path) && !has(rules_.wrappers, name_of(files_.real(path))))
        return path;
    }
    return {};
  }

  std::optional<Found> default_compiler() {
    for (const CompilerFamily& family : rules_.families) {
      if (!family.defaults.empty()) return with_version(on_path(family.defaults[0]), family);
    }
    return std::nullopt;
  }

  /// By a name that its own ends with, but for a version.
  std::optional<Found> identify(const std::string& path) {
    std::optional<Found> found;
    const std::string name = path.empty() ? "" : name_of(files_.real(path));
    for (const CompilerFamily& family : rules_.families) {
      Strings names = family.programs;
      append(names, family.defaults);
      const auto is_its_name = [&](const std::string& own) {
        return std::ranges::any_of(
            Strings{own, "*-" + own, "*-" + own + "-<major>", own + "-<major>"},
            [&](const auto& pattern) { return matches(pattern, name, context_.letter_case); });
      };
      if (!found && std::ranges::any_of(names, is_its_name)) found = with_version(path, family);
    }
    return found;
  }

  std::optional<Found> with_version(const std::string& path, const CompilerFamily& family) {
    if (path.empty() || !context_.binaries.is_program(path)) return std::nullopt;
    const std::string real = files_.real(path);
    if (context_.target.platform.is_windows()) {
      const auto numbers = context_.binaries.file_version(real);
      return numbers ? std::optional(Found{path, &family, (*numbers)[0] * 100 + (*numbers)[1]})
                     : std::nullopt;
    }
    const std::string name = name_of(real);
    if (const Version own = Version::whole(name.substr(name.rfind('-') + 1)))
      return Found{path, &family, own.parts[0]};
    std::set<unsigned> versions;
    for (const auto& pattern : family.version_dirs) {
      for (const auto& directory : expand_below(files_, parent_of(real), pattern)) {
        if (const Version own = Version::leading(name_of(directory))) versions.insert(own.parts[0]);
      }
    }
    // Where several lie side by side, the others have their numbers in their names.
    if (versions.size() > 1) {
      std::erase_if(versions, [&](unsigned version) {
        const std::string numbered = cat(real, "-", version);
        return files_.exists(numbered) && !files_.same_file(numbered, real);
      });
    }
    return versions.size() == 1 ? std::optional(Found{path, &family, *versions.begin()}) : std::nullopt;
  }

  [[nodiscard]] bool is_accepted(const Found& found) const {
    return accepted_by(header_, *found.family).holds({Version::whole(cat(found.version))}) != Verdict::no;
  }

  std::optional<Found> newest_accepted(const CompilerFamily& family, const Strings& directories) {
    Strings paths;
    for (const auto& directory : directories) {
      for (const auto& pattern : family.programs) append(paths, expand_below(files_, directory, pattern));
    }
    std::optional<Found> best;
    for (const auto& path : paths) {
      const auto found =
          has(rules_.wrappers, name_of(files_.real(path))) ? std::nullopt : with_version(path, family);
      if (found && is_accepted(*found) && (!best || found->version > best->version)) best = found;
    }
    return best;
  }

  /// Of the first family that has one.
  std::optional<Found> best_installed() {
    Strings directories = path_;
    for (const auto& pattern : rules_.more_dirs)
      append(directories, expand_root(context_, {pattern, {}}).directories);
    for (const CompilerFamily& family : rules_.families) {
      if (auto best = accepted_by(header_, family) ? newest_accepted(family, directories) : std::nullopt)
        return best;
    }
    return std::nullopt;
  }

  std::map<std::string, std::string> variables_for(const std::string& path) {
    std::map<std::string, std::string> variables = {{rules_.cmake_variable, path}};
    // The flags are split at spaces, and clash with a build's own, so they are only for older compilers.
    if (rules_.flags_variables.empty() || rules_.flags.empty() || has(path, ' ') ||
        has_text(InputFile(files_.real(compiler_)), rules_.variable)) {
      variables[rules_.variable] = path;
    } else {
      const auto others = context_.environment.get(rules_.flags_variables[0]);
      variables[rules_.flags_variables[0]] = cat(rules_.flags[0], "=", path, others ? " " + *others : "");
    }
    return variables;
  }

  Fix to_install(const CompilerFamily& family) {
    const Range accepted = accepted_by(header_, family);
    constexpr unsigned beyond = 3000;
    unsigned newest = beyond;
    while (newest > 0 && accepted.holds({Version::whole(cat(newest))}) == Verdict::no) --newest;
    Fix by_hand = cat("install ", family.name, " ", newest, " or older");
    if (family.conda.empty()) return by_hand;
    const FixStep by_conda = session_.habits().conda.install({{family.conda, cat("=", newest)}});
    return session_.habits().takes_conda ? Fix(by_conda) : step::either(by_hand, by_conda);
  }

  void check_glibc(const Found& used) {
    const std::string path = header_path(rules_.glibc_header);
    if (path.empty() || context_.target.platform.is_windows() ||
        (!rules_.own_sysroot.empty() &&
         !expand_below(files_, parent_of(files_.real(used.path)), rules_.own_sysroot).empty()))
      return;
    const Version& glibc = context_.machine.glibc();
    for (const auto& [since, declaration] : rules_.glibc_clashes) {
      if (glibc.parts < since.parts || !has_text(InputFile(files_.real(path)), " " + declaration)) continue;
      const std::string& conda = rules_.families.at(0).conda;
      return result_.warnings.push_back(
          as_warning(cause<Why::glibc_clashes>(path, glibc.text, compiler_),
                     cat("install CUDA ", rules_.glibc_mended_in, " or later; or use conda's ", conda,
                         ", which has a C library of its own")));
    }
  }

  Session& session_;
  Context& context_ = session_.context;
  Files& files_ = context_.files;
  const HostCompilerRules& rules_ = context_.catalog.machine_rules().host_compilers;
  const std::string& compiler_;
  const Strings& include_directories_;
  Strings path_ = path_list(context_.target, "PATH");
  std::string header_;
  HostCompiler result_;
};

}  // namespace

HostCompiler host_compiler_for(Session& session, const std::string& compiler,
                               const Strings& include_directories) {
  return HostCompilerSearch(session, compiler, include_directories).run();
}

}  // namespace nvfind
