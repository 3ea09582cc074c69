#include "read/search/sites.hpp"

#include "base/fault.hpp"
#include "read/search/python.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

Strings python_environments(Context& context, const Source& source, std::vector<Warning>& warnings) {
  Strings environments;
  if (const std::string venv = context.query.is_for_environment ? venv_on_path(context) : ""; !venv.empty())
    environments.push_back(venv);
  for (const Root& root : source.roots) {
    const Expansion& expansion = expand_root(context, root);
    append(warnings, expansion.warnings);
    for (const auto& directory : expansion.directories) {
      if (!has(context.catalog.rules().shared_roots, context.files.on_target(directory)))
        environments.push_back(directory);
    }
  }
  return environments;
}

std::vector<const Source*> active_sources(Context& context) {
  std::vector<const Source*> sources;
  for (const SourceName& name : context.catalog.order()) {
    fault_of([&] {
      const Source* source = context.catalog.source(name);
      if (source != nullptr && !why_skipped(context, *source)) sources.push_back(source);
    });
  }
  return sources;
}

/// The fault of a source is told by the search that reaches it.
void each_active_source(Context& context, const std::function<void(const Source&)>& visit) {
  if (!context.seen.active_sources) context.seen.active_sources = active_sources(context);
  for (const Source* source : *context.seen.active_sources) fault_of([&] { visit(*source); });
}

/// The sources that come ahead of the library path are the environments, and no later one is read here.
void each_environment_source(Context& context, const std::function<bool(const Source&)>& is_done) {
  bool has_ended = false;
  for (const SourceName& name : context.catalog.order()) {
    fault_of([&] {
      const Source* source = has_ended ? nullptr : context.catalog.source(name);
      if (source == nullptr || why_skipped(context, *source)) return;
      has_ended = source->from == Mechanism::loader_path || is_done(*source);
    });
  }
}

}  // namespace

Cause why_skipped(Context& context, const Source& source) {
  const auto is_set = [&](const std::string& name) { return context.environment.get(name).has_value(); };
  if (!source.when.empty() && std::ranges::none_of(source.when, is_set))
    return cause<Why::variable_unset>(source.when[0]);
  const auto veto = std::ranges::find_if(source.unless, is_set);
  return veto == source.unless.end() ? Cause() : cause<Why::variable_set>(*veto);
}

Strings known_roots(Context& context, const Source& source, std::vector<Warning>& warnings,
                    const std::function<Strings()>& find) {
  auto known = context.known_roots.find(source.name);
  if (known == context.known_roots.end()) {
    Strings roots = find();
    known = context.known_roots.try_emplace(source.name, std::move(roots), warnings).first;
  }
  for (const Warning& warning : known->second.second) add_once(warnings, warning);
  return known->second.first;
}

Strings sites_of_source(Context& context, const Source& source, std::vector<Warning>& warnings) {
  Strings sites;
  for (const auto& site : context.options.site_packages) {
    if (site.empty()) continue;
    sites.push_back(context.files.enter(site));
    if (!context.files.exists(sites.back()))
      warnings.push_back(as_warning(cause<Why::site_absent>(sites.back()), "correct the path"));
  }
  if (source.from == Mechanism::system_python) {
    return sites.empty()
               ? known_roots(context, source, warnings, [&] { return system_python_sites(context); })
               : Strings();
  }
  if (!sites.empty()) return sites;
  if (context.query.guest) sites = context.query.guest->sites;
  append(sites, known_roots(context, source, warnings, [&] {
           return python_sites(context, python_environments(context, source, warnings));
         }));
  return sites;
}

Strings all_sites(Context& context) {
  Strings sites;
  each_active_source(context, [&](const Source& source) {
    if (source.from != Mechanism::python && source.from != Mechanism::system_python) return;
    std::vector<Warning> told_by_the_source;
    for (const auto& site : sites_of_source(context, source, told_by_the_source)) add_once(sites, site);
  });
  return sites;
}

Strings conda_roots(Context& context) {
  Strings roots;
  each_active_source(context, [&](const Source& source) {
    if (!has(source.trees, "conda")) return;
    for (const Root& root : source.roots) append(roots, expand_root(context, root).directories);
  });
  return roots;
}

Strings active_sites(Context& context) {
  Strings sites;
  each_environment_source(context, [&](const Source& source) {
    std::vector<Warning> told_by_the_source;
    if (source.from == Mechanism::python) sites = sites_of_source(context, source, told_by_the_source);
    return source.from == Mechanism::python;
  });
  return sites;
}

std::string active_conda(Context& context) {
  std::string found;
  each_environment_source(context, [&](const Source& source) {
    for (const Root& root : has(source.trees, "conda") ? source.roots : std::vector<Root>()) {
      for (const auto& directory : expand_root(context, root).directories) {
        if (found.empty() && context.installations.is_conda(directory)) found = directory;
      }
    }
    return !found.empty();
  });
  return found;
}

Strings activated_environments(Context& context) {
  Strings environments;
  each_environment_source(context, [&](const Source& source) {
    for (const Root& root : source.from == Mechanism::python ? source.roots : std::vector<Root>()) {
      if (const Expansion& expansion = expand_root(context, root); !expansion.variable.empty())
        append(environments, expansion.directories);
    }
    return source.from == Mechanism::python;
  });
  return environments;
}

}  // namespace nvfind
