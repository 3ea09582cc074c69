// Names everything in the C++ API, with its type. It is compiled as C++17, and never run.
#include <nvfind/nvfind.hpp>

using namespace nvfind;
using Text = std::string;
using Texts = std::vector<Text>;
using MaybeText = std::optional<Text>;
using Warnings = std::vector<Warning>;

template <class T, class... Values>
void are(const Values&...) {
  static_assert((std::is_same_v<T, Values> && ...));
}

void options(Options o, BundleOptions b) {
  are<Texts>(o.catalogs, o.prefixes, o.site_packages, o.program_prefixes);
  are<Text>(o.cuda, o.target, o.sysroot, o.plan);
  are<bool>(o.allow_stubs, o.isolated, o.local, o.this_process, b.dry_run);
  o.environment = std::map<Text, Text>{{"NAME", "value"}};
  b.progress = [](std::uint64_t, std::uint64_t) {};
}

void enumerations() {
  are<Kind>(Kind::library, Kind::program, Kind::static_library, Kind::bitcode, Kind::headers);
  are<Role>(Role::requested, Role::dependency, Role::companion, Role::system);
  are<Outcome>(Outcome::skipped, Outcome::no_directory, Outcome::unreadable, Outcome::no_file,
               Outcome::duplicate, Outcome::refused, Outcome::unused, Outcome::taken);
  are<Flaw>(Flaw::none, Flaw::damaged, Flaw::unreadable, Flaw::architecture, Flaw::stub, Flaw::old_driver,
            Flaw::unmet_need, Flaw::conflict, Flaw::other_cuda, Flaw::preference);
  are<ErrorCode>(ErrorCode::not_found, ErrorCode::conflict, ErrorCode::usage, ErrorCode::unknown_name,
                 ErrorCode::bad_catalog, ErrorCode::not_available, ErrorCode::load_failed);
  are<Severity>(Severity::error, Severity::warning);
  are<std::string_view>(to_string(Kind{}), to_string(Role{}), to_string(Outcome{}), to_string(Flaw{}),
                        to_string(ErrorCode{}), to_string(Severity{}), version());
}

void plans(Plan p, Result r, File f, Warning w, Search s, Look l) {
  are<std::vector<Result>>(p.results);
  are<std::vector<File>>(p.files, p.system_libraries);
  are<Warnings>(p.warnings, Warnings{{"code", "message", "fix"}});
  are<std::vector<Search>>(p.record, Record{});
  are<std::vector<Look>>(s.looks);
  are<std::map<Text, MaybeText>>(p.variables);
  are<Texts>(p.missing_drivers, s.file_names);
  are<Text>(p.target, r.name, r.path, r.found_via, f.name, f.path, f.found_via, f.soname, f.dll_directory,
            f.request, f.stamp.path, w.code, w.message, w.fix, s.name, l.source, l.found_via, l.place, l.path,
            l.reason, to_json(p));
  are<MaybeText>(r.version, r.cuda, f.version, f.cuda);
  are<bool>(p.for_this_process, f.driver, f.preload, f.deepbind, f.loaded, w == w);
  are<Kind>(r.kind, f.kind, s.kind);
  are<Role>(f.role);
  are<Outcome>(l.outcome);
  are<Flaw>(l.flaw);
  are<std::vector<std::size_t>>(f.needs);
  are<Stamp>(f.stamp);
  are<std::uint64_t>(f.stamp.size);
  are<std::optional<std::int64_t>>(f.stamp.modified);
}

void resolving(const Resolver& resolver, Attempt a, Listing l, Loaded loaded, Library library) {
  const Error error(ErrorCode::usage, "message");
  const std::runtime_error& base = error;
  const Result& result = library;
  are<Resolver>(Resolver(), Resolver(Options()), Resolver(resolver));
  are<Result>(find("a"), result);
  are<std::optional<Result>>(try_find("a"), l.result);
  are<Library>(load("a"), loaded.libraries.at(0));
  are<void*>(library.handle, library.address("f"));
  are<int (*)(int)>(library.symbol<int(int)>("f"), library.symbol<int (*)(int)>("f"));
  are<Plan>(resolver.resolve({"a", "b"}), a.plan.value(), loaded.plan);
  are<Attempt>(resolver.try_resolve({"a"}), resolver.explain({"a"}));
  are<Loaded>(resolver.load(Plan()), resolver.resolve_and_load({"a"}));
  are<std::vector<Listing>>(resolver.list());
  are<std::optional<Error>>(a.error, l.error, std::optional(Error(error.code(), base.what(), Record())));
  are<Record>(a.record(), error.record());
  are<bool>(static_cast<bool>(a));
  are<std::optional<Kind>>(l.kind);
  are<Warnings>(l.warnings);
  are<Text>(l.name, l.description, to_json(error), to_json(a), to_json(resolver.list()));
}

void diagnosing(const Resolver& resolver, InstallationInfo i, Problem p) {
  const Diagnosis d = resolver.diagnose();
  are<std::vector<LayerInfo>>(d.catalog, catalog_layers(), catalog_layers(Options()));
  are<DriverInfo>(d.driver);
  are<std::vector<InstallationInfo>>(d.installations);
  are<std::vector<Problem>>(d.problems);
  are<std::vector<unsigned>>(d.driver.cuda_majors);
  are<MaybeText>(d.driver.path, d.driver.version, d.driver.kernel_module, i.cuda);
  are<Text>(i.root, i.found_via, p.code, p.message, p.fix, to_json(d), to_json(d.catalog));
  are<Texts>(i.wins, i.shadowed, i.shadows);
  are<Severity>(p.severity);
}

void catalogs(Validation v, CatalogProblem p, CatalogText t, Installed i) {
  are<Validation>(validate_catalog({"a"}), validate_catalog({}, Options()));
  are<CatalogText>(show_entry("a"), show_entry("a", Options()), draft_entry("a"),
                   draft_entry("a", Options()));
  are<Installed>(install_catalog("a"));
  are<std::size_t>(v.files);
  are<std::vector<CatalogProblem>>(v.problems);
  are<Warnings>(v.warnings, t.warnings, i.warnings);
  are<Error>(v.error());
  are<int>(p.line, p.column);
  are<bool>(p == p);
  are<Text>(p.file, p.message, p.text, to_string(p), t.name, t.yaml, t.json, i.layer.role, i.layer.directory,
            to_json(v), to_json(t), to_json(i));
  are<Texts>(t.sources);
  are<MaybeText>(i.layer.version);
}

void packaging(const Resolver& resolver, Setting setting, BuildTarget t, Need n, BundledFile f) {
  const Settings s = resolver.settings({"a"});
  const Launch l = resolver.launch({"a"}, {"true"});
  const BuildFlags b = resolver.flags({"a"});
  const Scan scan = resolver.scan({"a"});
  const Bundle bundle = resolver.bundle({"a"}, "to");
  are<BuildFlags>(resolver.flags({"a"}, false));
  are<Bundle>(resolver.bundle({"a"}, "to", BundleOptions()));
  are<int>(run(l));
  are<std::vector<Setting>>(s.settings, l.settings);
  are<Warnings>(s.warnings, l.warnings, scan.warnings, bundle.warnings);
  are<std::map<Text, Text>>(l.links);
  are<std::vector<BuildTarget>>(b.targets);
  are<Plan>(b.plan);
  are<Result>(t.result);
  are<std::vector<Need>>(scan.needs);
  are<std::vector<File>>(n.files);
  are<std::vector<BundledFile>>(bundle.files);
  are<std::uint64_t>(f.size);
  are<bool>(n.driver, n.shipped, bundle.written);
  are<MaybeText>(n.cuda, n.path, n.pypi, n.conda, n.wheel_directory, scan.cuda, scan.cuda_package);
  are<Texts>(setting.directories, l.command, l.preloads, t.include_directories, t.link_items, b.cflags,
             b.libs, n.needed_by, scan.files, bundle.left_out, scan_formats());
  are<Text>(setting.variable, s.script, l.program, n.name, n.file_name, scan.target, f.source, f.path,
            bundle.directory, format_scan(scan, "pip"), format_scan(scan, "rpath", 2), to_json(s), to_json(l),
            to_json(b), to_json(scan), to_json(scan, "text"), to_json(bundle));
}

void texts() {
  are<Text>(printable("a"), shell_quote("a"), powershell_quote("a"), command_words({"a"}),
            join_some({"a"}, 1), did_you_mean("a", {"b"}));
}
