// Names what users are shown of the C++ API, with its type. It is compiled as C++17, and never run.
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
  are<bool>(o.follow_packages, o.whole_plan);
  are<Caller>(o.caller, Caller::cpp, Caller::command, Caller::c, Caller::python, Caller::variables);
  o.environment = std::map<Text, Text>{{"NAME", "value"}};
  b.progress = [](std::uint64_t, std::uint64_t) {};
}

void enumerations() {
  are<Kind>(Kind::library, Kind::program, Kind::static_library, Kind::bitcode, Kind::headers);
  are<Role>(Role::requested, Role::dependency, Role::companion, Role::system);
  are<Outcome>(Outcome::skipped, Outcome::no_directory, Outcome::unreadable, Outcome::no_file,
               Outcome::duplicate, Outcome::refused, Outcome::unused, Outcome::taken);
  are<Flaw>(Flaw::none, Flaw::damaged, Flaw::unreadable, Flaw::architecture, Flaw::stub, Flaw::old_driver,
            Flaw::unmet_need, Flaw::conflict, Flaw::other_cuda, Flaw::preference, Flaw::unwanted,
            Flaw::policy);
  are<ErrorCode>(ErrorCode::not_found, ErrorCode::conflict, ErrorCode::usage, ErrorCode::unknown_name,
                 ErrorCode::bad_catalog, ErrorCode::not_available, ErrorCode::load_failed);
  are<Severity>(Severity::error, Severity::warning);
  are<std::string_view>(to_string(Kind{}), to_string(Role{}), to_string(Outcome{}), to_string(Flaw{}),
                        to_string(ErrorCode{}), to_string(Severity{}), version());
}

// The codes are named and never numbered, since only their names stay.
void causes(Cause c, Warning w, Look l, Problem p, const Error& error) {
  are<Cause>(w.cause, l.cause, p.cause, error.cause(), Cause{CauseCode::absent, {{"name", "value"}}, {c}});
  are<std::vector<std::pair<Text, Text>>>(c.facts);
  are<std::vector<Cause>>(c.grounds);
  are<bool>(static_cast<bool>(c), c == c);
  are<Text>(c.fact("path"), to_string(c), error.fix());
  are<std::string_view>(to_string(c.code));
  are<CauseCode>(
      c.code, CauseCode::none, CauseCode::unreadable, CauseCode::absent, CauseCode::link_loop,
      CauseCode::dangling_link, CauseCode::not_regular, CauseCode::not_directory, CauseCode::not_executable,
      CauseCode::too_large, CauseCode::empty_file, CauseCode::empty_driver, CauseCode::cut_short,
      CauseCode::segments_cut_short, CauseCode::malformed, CauseCode::out_of_bounds, CauseCode::huge_tables,
      CauseCode::too_many_needs, CauseCode::no_header, CauseCode::not_binary, CauseCode::other_abi,
      CauseCode::is_program, CauseCode::not_shared, CauseCode::no_dlopen, CauseCode::half_linked,
      CauseCode::failed_download, CauseCode::stack_refused, CauseCode::wrong_soname,
      CauseCode::wrong_export_name, CauseCode::is_companion, CauseCode::is_other_entry,
      CauseCode::other_system, CauseCode::other_architecture, CauseCode::other_target, CauseCode::is_stub,
      CauseCode::older_than_module, CauseCode::need_not_found, CauseCode::need_not_supplied,
      CauseCode::need_unfit, CauseCode::need_lacks_version, CauseCode::need_beside_broken,
      CauseCode::need_broken, CauseCode::need_disabled, CauseCode::need_not_available,
      CauseCode::loaded_lacks_version, CauseCode::other_major, CauseCode::name_unanswered,
      CauseCode::not_together, CauseCode::missing_symbol, CauseCode::lacks_symbol, CauseCode::does_not_fit,
      CauseCode::other_cuda, CauseCode::other_name, CauseCode::other_version, CauseCode::other_package,
      CauseCode::refused_by_policy, CauseCode::version_untold, CauseCode::breaks_relation,
      CauseCode::not_preferred, CauseCode::not_loaded, CauseCode::other_process, CauseCode::variable_unset,
      CauseCode::variable_set, CauseCode::pin_of_other_kind, CauseCode::no_prefix, CauseCode::no_match,
      CauseCode::program_outside, CauseCode::not_in_cache, CauseCode::no_wheel, CauseCode::sites_given,
      CauseCode::no_system_site, CauseCode::no_sites, CauseCode::not_on_path, CauseCode::no_python,
      CauseCode::no_anchor, CauseCode::foreign_registry, CauseCode::not_registered,
      CauseCode::key_without_root, CauseCode::left_to_later, CauseCode::no_marker, CauseCode::by_loaded,
      CauseCode::by_path, CauseCode::by_rpath, CauseCode::by_library_path, CauseCode::by_runpath,
      CauseCode::by_cache, CauseCode::by_default, CauseCode::by_preload, CauseCode::by_wheel,
      CauseCode::by_package, CauseCode::by_nvfind, CauseCode::by_mapping, CauseCode::by_api_set,
      CauseCode::by_library_folder, CauseCode::by_program_folder, CauseCode::by_windows_folder,
      CauseCode::by_working_directory, CauseCode::about_path, CauseCode::about_file,
      CauseCode::earlier_failure, CauseCode::more_clashes, CauseCode::out_of_steps, CauseCode::no_places,
      CauseCode::lacks_version, CauseCode::module_is, CauseCode::driver_cannot_run, CauseCode::cuda_loaded,
      CauseCode::same_installation, CauseCode::packages_want, CauseCode::must_match,
      CauseCode::must_not_trail, CauseCode::earlier_place, CauseCode::is_list, CauseCode::stray_characters,
      CauseCode::below_root, CauseCode::hidden_by, CauseCode::name_not_there, CauseCode::has_changed,
      CauseCode::is_gone, CauseCode::changed_meanwhile,
      CauseCode::entry_reason, CauseCode::looked_for, CauseCode::looked_in, CauseCode::not_set,
      CauseCode::note, CauseCode::see_explain, CauseCode::see_explain_call, CauseCode::see_explain_alike,
      CauseCode::quoted_line, CauseCode::more_problems, CauseCode::variable_useless,
      CauseCode::variable_mended, CauseCode::variable_barren, CauseCode::variable_refused,
      CauseCode::catalog_path_useless, CauseCode::variable_unread, CauseCode::variables_differ,
      CauseCode::site_absent, CauseCode::bad_registry, CauseCode::stub_taken, CauseCode::stubs_on_path,
      CauseCode::newer_than_module, CauseCode::driver_needed, CauseCode::module_alone,
      CauseCode::driver_unknown, CauseCode::driver_too_old, CauseCode::affects, CauseCode::optional_left_out,
      CauseCode::companion_missing, CauseCode::companion_elsewhere, CauseCode::rival_loaded,
      CauseCode::rival_first, CauseCode::other_release, CauseCode::companions_unreachable,
      CauseCode::companion_broken, CauseCode::companion_failed, CauseCode::part_left_out,
      CauseCode::package_incomplete, CauseCode::packages_overlap, CauseCode::stack_wanted,
      CauseCode::preferred, CauseCode::left_out, CauseCode::major_not_loaded, CauseCode::installations_differ,
      CauseCode::versions_differ, CauseCode::version_unknown, CauseCode::policy_unsure,
      CauseCode::policy_overridden, CauseCode::relation_broken, CauseCode::toolkit_passed_over,
      CauseCode::prefix_passed_over, CauseCode::moved_by_headers, CauseCode::no_import_library,
      CauseCode::run_path_not_enough, CauseCode::variables_not_enough, CauseCode::ahead_of_path,
      CauseCode::not_scanned, CauseCode::driver_shipped, CauseCode::no_common_major,
      CauseCode::hides_fitting, CauseCode::nothing_for_cuda, CauseCode::dangling_directory,
      CauseCode::closed_directory, CauseCode::plan_in_use, CauseCode::plan_unusable,
      CauseCode::catalog_misplaced, CauseCode::catalog_unreadable, CauseCode::idle_key, CauseCode::not_utf8,
      CauseCode::disables_nothing, CauseCode::disables_required, CauseCode::need_in_no_entry,
      CauseCode::keys_dropped, CauseCode::no_version_file, CauseCode::older_than_bundled,
      CauseCode::older_than_previous, CauseCode::update_is_old, CauseCode::update_outranked,
      CauseCode::update_too_new, CauseCode::release_removes, CauseCode::release_loses,
      CauseCode::losses_unknown, CauseCode::name_undeclared, CauseCode::lines_to_add,
      CauseCode::need_undeclared, CauseCode::major_contradicted, CauseCode::marker_contradicted,
      CauseCode::macro_undefined, CauseCode::macros_contradicted, CauseCode::nothing_proved,
      CauseCode::need_only_optional, CauseCode::directory_undeclared, CauseCode::in_no_entry,
      CauseCode::names_in_strings, CauseCode::part_missing, CauseCode::no_compiler, CauseCode::tree_dangles,
      CauseCode::not_installed, CauseCode::not_of_set, CauseCode::not_for_tree, CauseCode::would_move,
      CauseCode::loader_misses, CauseCode::driver_missed, CauseCode::loader_takes, CauseCode::majors_mixed,
      CauseCode::two_copies, CauseCode::parts_differ, CauseCode::file_replaced,
      CauseCode::companion_unreached, CauseCode::companion_hidden, CauseCode::is_static,
      CauseCode::gave_for_none, CauseCode::gave_instead, CauseCode::gave_chosen, CauseCode::gave_along,
      CauseCode::not_found, CauseCode::needs_unmet, CauseCode::pin_absent, CauseCode::not_in_plan,
      CauseCode::plan_of_other_version, CauseCode::plan_file_gone, CauseCode::plan_needs_driver,
      CauseCode::cannot_copy, CauseCode::nothing_to_copy, CauseCode::no_working_set,
      CauseCode::pin_not_loaded, CauseCode::no_one_copy, CauseCode::plan_of_other_cuda,
      CauseCode::plan_file_changed, CauseCode::rival_in_process, CauseCode::two_for_one_path,
      CauseCode::bad_command_line, CauseCode::bad_argument, CauseCode::bad_path, CauseCode::no_requests,
      CauseCode::no_name, CauseCode::bad_range, CauseCode::unknown_kind, CauseCode::unknown_target,
      CauseCode::bad_cuda, CauseCode::bad_sysroot, CauseCode::no_working_directory, CauseCode::bad_prefix,
      CauseCode::bad_layer, CauseCode::plan_unreadable, CauseCode::not_a_plan,
      CauseCode::plan_of_other_target, CauseCode::plan_without_file, CauseCode::not_native,
      CauseCode::no_command, CauseCode::run_under_sysroot, CauseCode::batch_word, CauseCode::not_listable,
      CauseCode::line_break_in_path, CauseCode::nothing_to_scan, CauseCode::nothing_to_check,
      CauseCode::no_binaries, CauseCode::process_unreadable, CauseCode::pid_of_other_machine,
      CauseCode::nothing_to_enforce, CauseCode::output_unwritable, CauseCode::scan_is_mixed,
      CauseCode::no_package, CauseCode::too_deep, CauseCode::format_of_other_target,
      CauseCode::unknown_format, CauseCode::no_cache_directory, CauseCode::tree_of_itself,
      CauseCode::bundle_unnamed, CauseCode::nothing_to_bundle, CauseCode::bundle_touched,
      CauseCode::bundle_around_us, CauseCode::bundle_unwritable, CauseCode::shared_headers,
      CauseCode::bad_entry_name, CauseCode::bad_release, CauseCode::bad_archive, CauseCode::archive_escapes,
      CauseCode::archive_has_link, CauseCode::archive_too_large, CauseCode::hash_differs,
      CauseCode::tool_absent, CauseCode::no_user_directory, CauseCode::no_update, CauseCode::cannot_roll_back,
      CauseCode::nothing_to_draft, CauseCode::draft_exists, CauseCode::empty_release,
      CauseCode::cannot_install, CauseCode::unknown_name, CauseCode::entry_disabled, CauseCode::no_such_kind,
      CauseCode::catalog_fault, CauseCode::release_too_new, CauseCode::catalog_faults,
      CauseCode::process_ending, CauseCode::too_many_matches, CauseCode::not_available,
      CauseCode::needs_glibc, CauseCode::static_program, CauseCode::privileged_program,
      CauseCode::foreign_loader, CauseCode::module_absent, CauseCode::loader_failed,
      CauseCode::path_has_token, CauseCode::no_symbol, CauseCode::command_not_found, CauseCode::cannot_start,
      CauseCode::no_descriptor);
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
  are<bool>(f.stub, f.late);
  are<MaybeText>(f.release);
  are<Texts>(f.opens);
  save_plan(p, "plan.json");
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
  are<std::vector<Listing>>(resolver.list(), resolver.list(ListOptions()), resolver.list({false}));
  are<bool>(ListOptions().explain);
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

void drafts_and_proofs(Drafts d, Verification v, Proof p) {
  are<Drafts>(draft_entries("a"), draft_entries("a", Options()));
  save_drafts(d, "to");
  are<std::vector<CatalogText>>(d.entries);
  are<bool>(d.is_of_directory);
  are<Texts>(d.saved);
  are<Verification>(verify_catalog({"a"}, Options()));
  are<std::vector<Proof>>(v.proved);
  are<std::vector<Problem>>(v.problems);
  are<Kind>(p.kind);
  are<Text>(v.target, p.name, p.path, to_json(d), to_json(v));
}

void releases(ReleaseOptions how, CatalogDiff d, CatalogChange c, MovedAnswer m, Installed i, RolledBack r,
              CatalogStatus s, KeptRelease k) {
  are<CatalogDiff>(diff_catalog("a"), diff_catalog("a", how), diff_catalog("a", how, Options()),
                   diff_releases("a", "b"), diff_releases("a", "b", how),
                   diff_releases("a", "b", how, Options()));
  are<Installed>(install_catalog("a", how),
                 install_catalog("a", {UpdateScope::user, "hash", true}, Options()));
  are<RolledBack>(rollback_catalog(), rollback_catalog(UpdateScope::user),
                  rollback_catalog(UpdateScope::system, Options()));
  are<CatalogStatus>(catalog_status(), catalog_status(Options()));
  are<UpdateScope>(UpdateScope::own, how.scope, i.scope, r.scope, k.scope);
  are<std::string_view>(to_string(how.scope));
  are<bool>(how.dry_run, d.differs(), i.written);
  are<std::vector<CatalogChange>>(d.changes);
  are<std::vector<MovedAnswer>>(d.answers);
  are<std::vector<LayerInfo>>(s.layers);
  are<std::vector<KeptRelease>>(s.releases);
  are<Warnings>(d.warnings, s.warnings);
  are<LayerInfo>(r.withdrawn);
  are<std::optional<LayerInfo>>(r.restored);
  are<std::optional<Kind>>(c.kind);
  are<Texts>(c.platforms);
  are<MaybeText>(m.before, m.after, k.version);
  are<Text>(how.sha256, c.change, c.what, c.name, c.detail, m.request, k.state, k.directory, to_json(d),
            to_json(r), to_json(s));
}

void other_programs(const Resolver& resolver, Check c, CheckedFile f, Trace t, LaunchOptions o) {
  are<Check>(resolver.check({"a"}), resolver.check_process(1), t.check);
  are<Trace>(resolver.trace({"true"}));
  are<Launch>(resolver.launch({}, {"true"}), resolver.launch({"a"}, {"true"}, o));
  are<bool>(o.enforce, o.quiet, o.toolkit, o.dry_run);
  are<std::vector<CheckedFile>>(c.files);
  are<std::vector<Problem>>(c.problems);
  are<std::vector<std::size_t>>(f.needs);
  are<std::optional<int>>(f.pid);
  are<int>(t.exit_code, t.signal);
  are<Cause>(f.cause);
  are<Texts>(c.checked);
  are<MaybeText>(f.path, f.version, f.cuda);
  are<Text>(c.target, f.name, f.asked_as, f.asked_by, f.program, to_json(c), to_json(t));
}

void toolkits(const Resolver& resolver, Toolkit t, ToolkitOptions o, Omission m) {
  are<Toolkit>(resolver.toolkit(), resolver.toolkit({"a"}), resolver.toolkit({"a"}, o));
  o.progress = [](std::uint64_t, std::uint64_t) {};
  are<bool>(o.copy, o.dry_run);
  are<ToolkitState>(t.state, ToolkitState::written, ToolkitState::reused, ToolkitState::stock,
                    ToolkitState::planned);
  are<std::string_view>(to_string(t.state));
  are<std::vector<File>>(t.files);
  are<std::vector<BundledFile>>(t.contents);
  are<std::vector<Omission>>(t.left_out, t.missing);
  are<std::map<Text, Text>>(t.variables);
  are<std::vector<Setting>>(t.settings);
  are<Warnings>(t.warnings);
  are<Cause>(m.cause);
  are<MaybeText>(t.cuda, t.compiler);
  are<Text>(o.directory, t.directory, t.script, m.request, m.fix, to_json(t));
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
  are<std::map<Text, Text>>(l.links, l.variables);
  are<Text>(t.name, f.link);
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
