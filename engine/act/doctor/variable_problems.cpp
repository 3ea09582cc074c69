// Variables with a mistyped name or value.
#include "act/doctor/survey.hpp"
#include "base/fault.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

Strings known_variables(Catalog& catalog, const Survey& survey) {
  Strings known = {"NVFIND_CATALOG_PATH", "NVFIND_CUDA", "NVFIND_DRIVER", "NVFIND_GPU",
                   "NVFIND_LOG",          "NVFIND_PLAN", "NVFIND_PREFIX", "LD_LIBRARY_PATH"};
  const auto add_from = [&](const std::vector<Root>& roots) {
    for (const Root& root : roots) {
      for (const auto& name : variables_in(root.pattern)) add_once(known, name);
    }
  };
  for (const auto& name : catalog.names()) known.push_back("NVFIND_PIN_" + variable_spelling(name));
  for (const Surveyed& item : survey) {
    if (item.subject.entry == nullptr) continue;
    add_from(item.subject.entry->roots);
    add_from(item.subject.entry->preferred_roots);
  }
  fault_of([&] {  // The survey has reported a broken file.
    for (const SourceName& name : catalog.all_sources()) {
      if (const Source* source = catalog.source(name)) add_from(source->roots);
    }
  });
  return known;
}

/// "ACME" for ACME_HOME, ACME_PATH, ACME_ROOT and ACME_DIR; otherwise empty.
std::string product_of(const std::string& variable) {
  const auto underscore = variable.rfind('_');
  const bool names_root = underscore != std::string::npos &&
                          has(Strings{"HOME", "PATH", "ROOT", "DIR"}, variable.substr(underscore + 1));
  return names_root ? variable.substr(0, underscore) : "";
}

/// The variable that was probably meant by one that nothing reads.
std::string meant_by(const std::string& name, const Strings& known, const Environment& environment) {
  constexpr std::size_t shortest_telling = 8;
  const std::string capitals = upper(name);
  if (capitals.starts_with("NVFIND")) {
    const auto best =
        std::ranges::min(known, {}, [&](const std::string& other) { return edit_distance(capitals, other); });
    return edit_distance(capitals, best) <= 3 ? best : "";
  }
  const std::string product = product_of(capitals);
  const auto is_sibling = [&](const std::string& other) {
    return !product.empty() && product_of(other) == product;
  };
  if (std::ranges::any_of(known,
                          [&](const auto& other) { return is_sibling(other) && environment.get(other); }))
    return {};
  for (const auto& other : known) {
    const bool is_as_long = other.size() + 1 >= capitals.size() && capitals.size() + 1 >= other.size();
    if (is_as_long && other.size() >= shortest_telling && !environment.get(other) &&
        edit_distance(capitals, other) <= 1)
      return other;
  }
  const auto sibling = std::ranges::find_if(known, is_sibling);
  return sibling == known.end() ? "" : *sibling;
}

/// A label may stand for several variables.
std::string variable_behind(Context& context, const Strings& known, const std::string& label,
                            const std::string& root) {
  const auto names_it = [&](const std::string& name) {
    const auto value = context.environment.get(name);
    return value && context.files.try_enter(*value) == root;
  };
  const auto other = std::ranges::find_if(known, names_it);
  return names_it(label) || other == known.end() ? label : *other;
}

/// A prefix, or a root whose label is a variable's name, was set for the sake of what it holds.
void check_barren_roots(Context& context, const Survey& survey, const Strings& known, Findings& findings) {
  std::map<std::string, std::string> barren;
  std::set<std::string> fruitful;
  // A variable in mixed case is the system's own.
  std::set<std::string> labels;
  std::ranges::copy_if(known, std::inserter(labels, labels.end()),
                       [](const std::string& name) { return name == upper(name); });
  for (const Surveyed& item : survey) {
    for (const Look& look : item.looks()) {
      if (look.outcome == Outcome::skipped || (look.step != Step::prefix && !labels.contains(look.found_via)))
        continue;
      const bool has_nothing = look.outcome == Outcome::no_file || look.outcome == Outcome::no_directory;
      if (has_nothing && (look.outcome == Outcome::no_file || look.path != look.place))
        barren.emplace(look.found_via, look.place);
      if (!has_nothing) fruitful.insert(look.found_via);
    }
  }
  for (const auto& [label, root] : barren) {
    // A toolkit that is too new has a problem of its own.
    if (fruitful.contains(label) || findings.has(Why::major_unknown, "directory", context.files.real(root)))
      continue;
    findings.add(Severity::warning,
                 cause<Why::variable_barren>(root, variable_behind(context, known, label, root)),
                 "name the directory above bin, lib and include");
  }
}

void check_names(Context& context, const Strings& known, Findings& findings) {
  for (const auto& [name, value] : context.environment.all()) {
    const auto is_it = [&, &own = name](const std::string& other) {
      return same_text(own, other, context.files.letter_case());
    };
    if (value.empty() || std::ranges::any_of(known, is_it) || !std::ranges::all_of(name, is_word_char))
      continue;
    if (const std::string meant = meant_by(name, known, context.environment); !meant.empty()) {
      // Any other value would not serve, and may be a secret.
      const bool is_plain = Version::whole(value) || context.files.exists(context.files.try_enter(value));
      const Fix fix = is_plain ? step::set(meant, value) : Fix("rename it to " + meant);
      findings.add(Severity::warning, cause<Why::variable_unread>(name, meant),
                   is_plain && upper(name).starts_with("NVFIND") ? step::both(fix, step::unset(name)) : fix);
    } else if (name.starts_with("NVFIND_")) {
      findings.add(Severity::warning, cause<Why::variable_unread>(name, ""), step::unset(name));
    }
  }
}

}  // namespace

void find_variable_problems(Session& session, const Survey& survey, Findings& findings) {
  for (const Surveyed& item : survey) {
    if (item.subject.entry == nullptr) continue;
    for (const Warning& warning :
         session.stream(session.inspector.slots().of(item.subject)).finder().warnings()) {
      findings.add(warning);
    }
  }
  const Strings known = known_variables(session.context.catalog, survey);
  check_barren_roots(session.context, survey, known, findings);
  check_names(session.context, known, findings);
}

}  // namespace nvfind
