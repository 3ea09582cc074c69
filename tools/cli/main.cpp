// The grammar of the command line. The only file that includes CLI11.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <iostream>

#include "command_table.hpp"
#include "console.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

/// What follows `--` is the command of `run` or `trace`.
auto end_of_own(const std::vector<std::string>& words) {
  return !words.empty() && (words[0] == "run" || words[0] == "trace") ? std::ranges::find(words, "--")
                                                                      : words.end();
}

class Grammar {
 public:
  /// Building a command's options takes longer than parsing them, so only those of `first_word` are built.
  explicit Grammar(const std::string& first_word) {
    app_.footer(overview);
    app_.require_subcommand(0, 1);
    app_.allow_windows_style_options(false);  // A word that starts with / is a path.
    app_.add_flag("--version", wants_version_, "Print the versions of the program and the catalog");
    const auto searches = search_commands();
    const bool is_known = std::ranges::find(searches, first_word, &SearchCommand::name) != searches.end();
    for (const SearchCommand& search : searches) {
      if (!is_known || search.name == first_word) add_own_options(searching(search), search.name);
    }
    if (is_known) return;
    add_catalog_commands();
    if (first_word != "catalog") list_by_job();
  }

  int run(std::vector<std::string> words) {
    const auto end = end_of_own(words);
    if (end != words.end()) call_.command.assign(end + 1, words.cend());
    words.erase(end, words.end());
    // CLI11 would take the next word for the value.
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
      if (std::ranges::count(std::array{"--to=", "--output=", "--under=", "--compare=", "--for="}, *word) ==
          0)
        continue;
      word->pop_back();
      word = words.emplace(word + 1);
    }
    try {
      app_.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request_for_help) {
      return app_.exit(request_for_help);
    } catch (const CLI::ParseError& failure) {
      throw Error(complaint(failure));
    }
    if (wants_version_) return run_version(call_);
    if (chosen_ == nullptr) {
      const Cause why{CauseCode::bad_command_line, {{"problem", "a command is needed"}}};
      throw Error(to_string(why) + "\n\n" + app_.help(), why);
    }
    return chosen_(call_);
  }

 private:
  void list_by_job() {
    const auto place = [&](const std::string& name, const char* job, std::string_view examples) {
      CLI::App* sub = app_.get_subcommand(name);
      sub->group(job)->description(sub->get_description() + "\n" +
                                   std::string(examples.substr(0, examples.find('\n'))));
    };
    for (const SearchCommand& search : search_commands())
      place(std::string(search.name), search.job, search.examples);
    place("catalog", catalog_job, "  nvfind catalog new /opt/acme/lib/libacme.so.2 > acme.yaml");
    app_.get_formatter()->column_width(12);
  }

  CLI::App* command(CLI::App& parent, const std::string& name, const std::string& summary, Command action,
                    const std::string& examples) {
    CLI::App* sub = parent.add_subcommand(name, summary);
    sub->footer("Examples:\n" + examples);
    sub->callback([this, action] { chosen_ = action; });
    sub->add_flag("--json", call_.json, "Print one JSON object");
    add_directories(sub, "--catalog", call_.options.catalogs, "A catalog layer above all others");
    sub->add_flag("--isolated", call_.options.isolated, "Read no variables, and no site or user catalog");
    return sub;
  }

  CLI::App* searching(const SearchCommand& search) {
    CLI::App* sub = command(app_, std::string(search.name), search.summary, search.action, search.examples);
    Options& options = call_.options;
    add_directories(sub, "--prefix", options.prefixes, "A root to search ahead of wheels and conda");
    add_directories(sub, "--site-packages", options.site_packages, "Look for wheels here, and nowhere else");
    add_single(sub, "--cuda", options.cuda, "VERSION", "Refuse files of another CUDA: 12, or 12.4");
    add_words(sub, "--gpu", "Answer for this GPU: sm_90, 9.0 or H100 (repeatable)",
              [&options](const auto& words) { options.gpus = words; })
        ->type_name("GPU");
    add_single(sub, "--driver", options.driver, "VERSION", "Answer for this driver: 570.86, or 580");
    sub->add_flag("--allow-stubs", options.allow_stubs, "Take a link-time stub if nothing else is there");
    sub->add_flag("--local", options.local, "Load with RTLD_LOCAL");
    add_single(sub, "--target", options.target, "OS-ARCH",
               "Resolve for linux-x86_64, linux-aarch64, windows-x86_64 or windows-aarch64");
    add_single(sub, "--sysroot", options.sysroot, "DIR", "Resolve inside DIR as if it were /");
    return sub;
  }

  void add_own_options(CLI::App* sub, std::string_view name) {
    if (name == "scan") {
      add_list(sub, "FILE", "An ELF or PE file, or a directory or wheel of them")->required();
      add_single(sub, "--format", call_.format, "TOOL",
                 "Print for a tool: " + join_some(scan_formats(), scan_formats().size()));
      sub->add_option("--depth", call_.depth, "For rpath: the folders between site-packages and the files");
    } else if (name == "check") {
      add_list(sub, "PATH",
               "A program, library, directory or wheel; or an installed package, or a program on PATH");
      sub->add_option("--pid", call_.pid, "Judge what this running process has mapped")->type_name("N");
    } else if (name == "trace") {
      add_destination(sub, "--output", "FILE", "Write the report here, and not to standard error");
    } else if (name == "doctor") {
      sub->add_flag("--probe", call_.options.probe,
                    "Also ask the driver itself, in a child with a time limit");
    } else if (name == "list") {
      sub->add_flag("--all", call_.all,
                    "Every copy of each file, with its package: vendored and renamed ones too");
      add_single(sub, "--under", call_.under, "DIR", "The same for all of this tree, and nothing else")
          ->check(is_named);
    } else {
      add_requests(sub);
    }
    if (name == "list" || name == "bundle")
      add_single(sub, "--format", call_.format, "FORMAT", "cyclonedx: print a bill of materials, with hashes")
          ->check([](const std::string& format) {
            return format == "cyclonedx" ? "" : "the only format is cyclonedx";
          });
    if (name == "doctor" || name == "check" || name == "trace") {
      CLI::Option* fix =
          sub->add_flag("--fix", call_.fix, "Print the whole repair as a script, and do not run it");
      add_single(sub, "--compare", call_.compared, "FILE",
                 "Print only what differs from this saved --json report")
          ->check(is_named)
          ->excludes(fix);
    }
    if (name == "plan")
      add_destination(sub, "--output", "FILE", "Save the plan in this file, as JSON in UTF-8");
    if (name == "run") {
      sub->add_flag("--dry-run", call_.dry_run, "Print the links, preloads and variables, and start nothing");
      sub->add_flag("--enforce", call_.launch.enforce,
                    "Give the plan's files even for absolute paths and DT_RPATH");
      sub->add_flag("--toolkit", call_.launch.toolkit,
                    "Give a build one toolkit directory, as `nvfind toolkit` makes it");
      sub->add_flag("--quiet", call_.launch.quiet,
                    "With no requests: do not tell of supplied files or harmless probes");
    }
    if (name == "flags") {
      sub->add_flag("--cflags", call_.cflags, "The compiler's flags; with neither option, both");
      sub->add_flag("--libs", call_.libs, "The linker's flags");
    }
    if (name == "toolkit") {
      add_destination(sub, "--to", "DIR",
                      "A new or empty directory, or an untouched tree; by default one in your cache");
      sub->add_flag("--env", call_.env, "Print the variables that lead builds to it");
      sub->add_flag("--copy", call_.copy, "Copy the files, so that the tree can be moved");
      sub->add_flag("--dry-run", call_.dry_run, "Write nothing");
    }
    if (name == "lazy")
      add_destination(sub, "--to", "DIR", "Where nvfind_lazy.c and nvfind_lazy.h go")->required();
    if (name == "bundle") {
      add_words(sub, "--for", "Take what this program, directory, package or saved trace uses (repeatable)",
                [this](const auto& words) { call_.users = words; })
          ->type_name("PATH")
          ->check(is_named);
      add_destination(sub, "--to", "DIR", "A new or empty directory, or an untouched bundle")->required();
      sub->add_flag("--dry-run", call_.dry_run, "List the files, and write nothing");
    }
  }

  void add_catalog_commands() {
    CLI::App& group = *app_.add_subcommand("catalog", "Write, check, install and roll back catalog files");
    group.require_subcommand(1, 1);
    group.footer(
        "Examples:\n  nvfind catalog new /opt/acme/lib/libacme.so.2 > /etc/nvfind/catalog/acme.yaml\n  "
        "nvfind catalog validate");
    add_list(command(group, "validate",
                     "Report every problem of these files or directories, or else of all layers",
                     run_catalog_validate,
                     "  nvfind catalog validate\n  nvfind catalog validate acme.yaml ./release"),
             "PATH", "A catalog file or directory");
    add_operands(
        command(group, "show", "Print an entry as the layers merge it, and the files that it came from",
                run_catalog_show, "  nvfind catalog show cudnn\n  nvfind catalog show search/order"),
        "NAME", "An entry, or a file under search/")
        ->required();
    add_authoring_commands(group);
    add_release_commands(group);
  }

  void add_authoring_commands(CLI::App& group) {
    CLI::App* sub = command(group, "new", "Draft entries for a library, a program or a package's directory",
                            run_catalog_new,
                            "  nvfind catalog new /opt/acme/lib/libacme.so.2 > acme.yaml\n  nvfind catalog "
                            "new ./unpacked-wheel --to release");
    add_operands(sub, "PATH", "A shared library, a program, or a directory")->required();
    add_destination(sub, "--to", "DIR", "Save each as NAME.yaml here; no file is replaced");

    sub = command(group, "verify", "Hold the catalog against the files of a real tree", run_catalog_verify,
                  "  nvfind catalog verify --prefix /usr/local/cuda\n  nvfind catalog verify acme --prefix "
                  "./unpacked-wheel --catalog release");
    add_list(sub, "NAME", "An entry; by default all");
    add_directories(sub, "--prefix", call_.options.prefixes,
                    "An unpacked package, an environment or a toolkit");
    add_single(sub, "--target", call_.options.target, "OS-ARCH",
               "By default, the platform of most of the files");
  }

  void add_release_commands(CLI::App& group) {
    CLI::App* sub = command(
        group, "diff", "Show what installing a release would change, or how two differ", run_catalog_diff,
        "  nvfind catalog diff catalog-2027.1.tar.gz\n  nvfind catalog diff ./old ./new --exit-code");
    add_list(sub, "RELEASE", "A directory, a .tar.gz or a .zip; or two, the older first")->required();
    sub->add_flag("--exit-code", call_.fails_if_different, "Exit with 1 if there is a difference");
    add_release_options(sub);
    Options& options = call_.options;
    add_directories(sub, "--prefix", options.prefixes, "A root to search ahead of wheels and conda");
    add_directories(sub, "--site-packages", options.site_packages, "Look for wheels here, and nowhere else");
    add_single(sub, "--cuda", options.cuda, "VERSION", "Compare the answers for this CUDA");
    add_single(sub, "--target", options.target, "OS-ARCH", "Compare the answers for this platform");
    add_single(sub, "--sysroot", options.sysroot, "DIR", "Compare the answers inside DIR");

    sub = command(group, "install", "Validate a catalog release, and install it above the bundled catalog",
                  run_catalog_install,
                  "  nvfind catalog install ./catalog-2027.1\n  sudo nvfind catalog install --system "
                  "catalog-2027.1.tar.gz");
    add_operands(sub, "RELEASE", "A directory, a .tar.gz or a .zip")->required();
    sub->add_flag("--dry-run", call_.release.dry_run, "Validate it and warn of losses, and write nothing");
    add_release_options(sub);

    add_scopes(command(group, "rollback", "Return to the previous update, or to none", run_catalog_rollback,
                       "  nvfind catalog rollback\n  sudo nvfind catalog rollback --system"));
    command(group, "status", "List the layers and the kept releases", run_catalog_status,
            "  nvfind catalog status");
  }

  void add_release_options(CLI::App* sub) {
    add_scopes(sub);
    add_single(sub, "--sha256", call_.release.sha256, "HASH", "Refuse an archive that has another hash")
        ->check([](const std::string& hash) { return hash.empty() ? "the hash is empty" : ""; });
  }

  void add_scopes(CLI::App* sub) {
    CLI::Option* for_all = sub->add_flag_callback(
        "--system", [this] { call_.release.scope = UpdateScope::system; },
        "The update that every copy of nvfind on this machine reads");
    sub->add_flag_callback(
           "--user", [this] { call_.release.scope = UpdateScope::user; },
           "The update that every copy reads when you run it")
        ->excludes(for_all);
  }

  CLI::Option* add_operands(CLI::App* sub, const std::string& name, const std::string& help) {
    return add_words(sub, name, help, [this](const auto& words) { call_.arguments = words; });
  }

  CLI::Option* add_list(CLI::App* sub, const std::string& name, const std::string& help) {
    return add_operands(sub, name, help)
        ->expected(1, CLI::detail::expected_max_vector_size)
        ->allow_extra_args();
  }

  /// Each use takes one word as it is: left to itself, CLI11 would split "[a,b]" and swallow the requests.
  static CLI::Option* add_words(CLI::App* sub, const std::string& name, const std::string& help,
                                const std::function<void(const std::vector<std::string>&)>& store) {
    const auto callback = [store](const CLI::results_t& words) {
      store(words);
      return true;
    };
    return sub->add_option(name, callback, help)->expected(1)->take_all();
  }

  static void add_directories(CLI::App* sub, const std::string& name, std::vector<std::string>& values,
                              const std::string& help) {
    add_words(sub, name, help + " (repeatable; the first wins)", [&values](const auto& words) {
      values = words;
    })->type_name("DIR");
  }

  static CLI::Option* add_single(CLI::App* sub, const std::string& name, std::string& value,
                                 const std::string& type, const std::string& help) {
    return add_words(sub, name, help, [&value](const auto& words) { value = words.at(0); })->type_name(type);
  }

  /// An unset variable in a script must not pass for the option left out.
  static std::string is_named(const std::string& path) { return path.empty() ? "the name is empty" : ""; }

  CLI::Option* add_destination(CLI::App* sub, const std::string& name, const std::string& type,
                               const std::string& help) {
    return add_single(sub, name, call_.destination, type, help)->check(is_named);
  }

  void add_requests(CLI::App* sub) {
    sub->add_option("REQUEST", call_.arguments,
                    "[KIND:]NAME[RANGE]; with a saved plan, by default all of its own")
        ->type_name("");
    add_single(sub, "--plan", call_.options.plan, "FILE",
               "Answer from what `plan --output` saved, with no search");
  }

  Cause complaint(const CLI::ParseError& failure) {
    const CLI::App* level = &app_;
    std::string path = "nvfind";
    while (!level->get_subcommands().empty()) {
      level = level->get_subcommands()[0];
      path += " " + level->get_name();
    }
    std::string text = failure.what();
    if (const auto extra = app_.remaining(true); !extra.empty()) {
      const bool is_option = extra[0].starts_with('-');
      std::vector<std::string> known;
      for (const CLI::App* sub : level->get_subcommands({})) known.push_back(sub->get_name());
      std::string what = known.empty() ? "unexpected argument" : "unknown command";
      if (is_option) what = "unknown option";
      for (const CLI::Option* option : level->get_options()) known.push_back(option->get_name());
      const bool is_early = is_option && !app_.remaining().empty();
      text = what + " '" + extra[0] + "'" +
             (is_early ? "; options go after the command" : did_you_mean(extra[0], known));
    }
    if ((level->get_name() == "run" || level->get_name() == "trace") && call_.command.empty())
      text += "; the command to run follows `--`";
    return {CauseCode::bad_command_line, {{"problem", text}, {"command", path}}};
  }

  CLI::App app_{"Finds and loads NVIDIA libraries, headers and tools wherever they were installed.",
                "nvfind"};
  Invocation call_;
  Command chosen_ = nullptr;
  bool wants_version_ = false;
};

int run_or_complain(const std::vector<std::string>& words) {
  if (words == std::vector<std::string>{"--answer-loader"}) return run_answer_loader();
  if (words.size() > 1 && words[0] == "--ask-driver") {
    std::cout << ask_driver({words.begin() + 1, words.end()}) << std::flush;
    std::_Exit(0);  // The driver's own exit handlers may hang too.
  }
  try {
    return Grammar(words.empty() ? "" : words[0]).run(words);
  } catch (const Error& error) {
    // Not from the parser, which may have stopped before it got that far.
    if (std::find(words.begin(), end_of_own(words), "--json") != end_of_own(words)) {
      print_line(to_json(error));
    } else {
      print_error(error.what());
    }
    return exit_code(error.code());
  }
}

}  // namespace

int run_program(const std::vector<std::string>& arguments) {
  try {
    const int code = run_or_complain(arguments);
    if (std::cout.flush()) return code;
    print_error("cannot write to standard output");
  } catch (const std::exception& failure) {
    std::cerr << "nvfind: " << failure.what() << '\n';
  }
  return 1;
}

}  // namespace nvfind::cli
