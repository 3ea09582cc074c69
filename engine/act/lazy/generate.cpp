#include <nvfind/output.hpp>

#include "act/build/build.hpp"
#include "act/lazy/lazy.hpp"
#include "act/lazy/texts.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/plan/subset.hpp"
#include "read/binary/elf.hpp"
#include "read/binary/pe.hpp"
#include "read/system/durable.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

/// A literal for C, in which no character of a file's name has a meaning.
std::string c_literal(const std::string& text) {
  std::string literal = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    literal += is_word_char(c) || has(std::string_view(".-+<>="), c)
                   ? std::string(1, c)
                   : cat("\\", byte >> 6U, byte >> 3U & 7U, byte & 7U);
  }
  return literal + "\"";
}

/// Weak names of C++ are copies of templates, which the program may have too.
std::set<std::string> functions_of(Files& files, const File& library) {
  const InputFile file(files.real(library.path));
  std::set<std::string> functions;
  Strings data;
  try {
    const Symbols symbols = starts_as_pe(file) ? read_pe_symbols(file) : read_elf_symbols(file);
    for (const Symbol& symbol : symbols.exports) {
      const std::string& name = symbol.name;
      if (name.empty() || is_digit(name[0]) || !std::ranges::all_of(name, is_word_char) ||
          (symbol.weak && name.starts_with("_Z")) || has(Strings{"_init", "_fini", "DllMain"}, name))
        continue;
      if (symbol.type == Symbol::Type::function) functions.insert(name);
      if (symbol.type == Symbol::Type::data) data.push_back(name);
    }
  } catch (const Malformed& fault) {
    throw Error(cause<Why::bad_path>(library.path, fault.cause()));
  }
  std::ranges::sort(data);
  if (!data.empty())
    throw Error(cause<Why::exports_data>(library.name, library.path, join_some(data, 3)),
                "link it in the usual way");
  return functions;
}

std::optional<unsigned> status_for(const std::vector<LazyStatus>& statuses, const std::string& file_name) {
  for (const LazyStatus& status : statuses) {
    if (status.file_names.empty() || has_library(status.file_names, file_name)) return status.value;
  }
  return std::nullopt;
}

/// As the text of nvfind_lazy.c names them.
std::string_view failure_of(const std::string& name, const LazyRules& rules,
                            const std::set<std::string>& all) {
  const auto is_among = [&](const Strings& patterns) {
    return std::ranges::any_of(patterns,
                               [&](const auto& pattern) { return matches(pattern, name, Case::exact); });
  };
  if (is_among(rules.reasons)) return "REASON";
  if (is_among(rules.reasons_by_pointer)) return "POINTER";
  if (is_among(rules.harmless)) return "HARMLESS";
  const bool is_superseded = !rules.no_status_beside.empty() && all.contains(name + rules.no_status_beside);
  return is_superseded || is_among(rules.no_status) ? "FATAL" : "STATUS";
}

class LazyWriter {
 public:
  explicit LazyWriter(Context& context) : context_(context) {}

  void add(const File& file, LazyLink& link) {
    const std::size_t index = link.libraries.size();
    const std::string file_name = file.soname.empty() ? name_of(file.path) : file.soname;
    const auto& own = context_.catalog.subject({Kind::library, file.name}).part->lazy;
    const LazyRules rules = own ? *own : LazyRules();
    const auto absent = status_for(rules.absent, file_name);
    const Version built = file.driver || file.stub ? Version() : Version::leading(file.release.value_or(""));
    const std::string request = file_name + (built ? Range::at_least(built, 3).text() : "");
    libraries_ +=
        cat(" \\\n  X(", index, ", ", c_literal(file.name), ", ", c_literal(request), ", ",
            absent.value_or(0), ", ", status_for(rules.too_old, file_name).value_or(absent.value_or(0)), ")");

    const std::set<std::string> functions = functions_of(context_.files, file);
    for (const auto& name : functions) {
      if (!named_.insert(name).second) continue;
      const std::string_view failure = absent ? failure_of(name, rules, functions) : "FATAL";
      const std::size_t number = named_.size() - 1;
      functions_ += cat(" \\\n  X(", number, ", ", index, ", ", failure, ", \"", name, "\")");
      if (failure == "REASON" || failure == "POINTER") tellers_ += cat(" X(", number, ", ", failure, ")");
      longest_ = std::max(longest_, name.size());
    }
    link.libraries.push_back({file.name, file.path, request, functions.size(), absent.has_value()});
  }

  [[nodiscard]] bool is_empty() const { return named_.empty(); }

  [[nodiscard]] std::string source(unsigned major) const {
    return cat(lazy_source_start, "#define LAZY_CUDA ", major, "\n#define LAZY_LONGEST_NAME ", longest_,
               "\n/* Its number, its entry, its request, and its status if it or a function is absent. */\n"
               "#define LAZY_LIBRARIES(X)",
               libraries_,
               "\n/* Its number, its library's, what it does if it is absent, and its name. */\n"
               "#define LAZY_FUNCTIONS(X)",
               functions_, "\n#define LAZY_TELLERS(X)", tellers_, "\n", lazy_source_binding,
               lazy_source_jumps);
  }

 private:
  Context& context_;
  std::set<std::string> named_;
  std::string libraries_;
  std::string functions_;
  std::string tellers_;
  std::size_t longest_ = 0;
};

}  // namespace

LazyLink lazy_link_for(Context& context, const Resolve& resolve, const Requests& requests) {
  // With the headers if they are there, since the program is compiled against those.
  BuildFlags flags;
  if (fault_of([&] { flags = flags_for(context, resolve, requests, true); }))
    flags = flags_for(context, resolve, requests, false);
  LazyLink link{{}, std::string(lazy_header), {}, {}, std::move(flags.targets), {}};
  LazyWriter writer(context);
  Majors majors;
  for (BuildTarget& target : link.targets) {
    if (target.result.kind != Kind::library) continue;
    target.link_items.clear();
    const File& file = *std::ranges::find(flags.plan.files, target.result.path, &File::path);
    if (std::ranges::count(link.libraries, file.name, &LazyLibrary::name) == 0) writer.add(file, link);
    majors = majors & cuda_of(file).majors;
  }
  Strings asked;
  for (const Request& request : requests) asked.push_back(request.text());
  if (writer.is_empty()) throw Error(cause<Why::nothing_lazy>(join(asked, ", ")));
  if (majors.single()) link.cuda = majors.text();
  link.source = writer.source(majors.single().value_or(0));
  // These are about linking the files themselves.
  constexpr std::array needless = {WarningCode::stub, WarningCode::no_driver, WarningCode::no_import_library,
                                   WarningCode::run_path_not_enough};
  std::ranges::copy_if(flags.plan.warnings, std::back_inserter(link.warnings), [&](const Warning& warning) {
    return std::ranges::none_of(needless, [&](WarningCode code) { return has_code(warning, code); });
  });
  return link;
}

void save_lazy(const LazyLink& link, const std::string& directory) {
  if (directory.empty()) throw Error(cause<Why::destination_unnamed>("directory"));
  const std::string whole = disk::absolute(directory);
  try {
    durable::make_directories(whole);
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): saving the first file tells why.
  }
  for (const auto& [name, text] :
       {std::pair{"nvfind_lazy.h", &link.header}, {"nvfind_lazy.c", &link.source}}) {
    const std::string path = join_path(whole, name);
    if (Files().read(path, text->size() + 1) != *text) save_text(*text, path);
  }
}

}  // namespace nvfind
