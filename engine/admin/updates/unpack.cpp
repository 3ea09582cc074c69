#include "admin/updates/unpack.hpp"

#include <limits>
#include <system_error>

#include "base/path.hpp"
#include "base/platform.hpp"
#include "read/catalog/layer_index.hpp"
#include "read/system/disk.hpp"
#include "read/system/durable.hpp"
#include "read/system/input_file.hpp"
#include "read/system/sha256.hpp"

namespace nvfind {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t most_archive_mib = 8;
constexpr std::size_t most_unpacked_mib = 32;
constexpr std::size_t most_members = 20'000;

struct ArchiveCommands {
  Strings contents;
  Strings names;
  Strings details;  ///< Each line starts with a member's type, as `ls -l` writes it.
  Strings extract;
  int worst_extraction = 0;  ///< The highest exit code that is no failure.
};

ArchiveCommands commands_for(const std::string& archive, bool is_zip, const std::string& to) {
  if (is_zip && !Platform::host().is_windows()) {
    // The empty password keeps it from asking. It ends with 1 after it has mended the `\` of Windows' names.
    return {{"unzip", "-P", "", "-p", archive},
            {"unzip", "-Z1", archive},
            {"unzip", "-Z", archive, "*"},
            {"unzip", "-P", "", "-qq", "-o", archive, "-d", to},
            1};
  }
  return {{"tar", "-xOf", archive},
          {"tar", "-tf", archive},
          {"tar", "-tvf", archive},
          {"tar", "-xf", archive, "--no-same-owner", "--no-same-permissions", "-C", to}};
}

bool is_sha256(std::string_view word) {
  return word.size() == 64 && word.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// The tools work on a copy, so what is unpacked is what was checked, and no name of the user's reaches them.
/// They run in the temporary directory, since they would read escapes and wildcards in its path.
class Unpacker {
 public:
  Unpacker(const std::string& given, const std::string& temporary) : given_(given), temporary_(temporary) {}

  /// `to` is a name in the temporary directory.
  void run(const std::string& path, const std::string& sha256, const std::string& to) const {
    const InputFile file(path);
    if (file.problem()) throw Error(cause<Why::bad_path>(given_, file.problem()));
    const std::string start = file.read(0, 2);
    const bool is_zip = start == "PK";
    if (!is_zip && start != "\x1f\x8b") throw Error(cause<Why::bad_release>(given_));
    if (file.size() > most_archive_mib * mebibyte) refuse_size(cat(most_archive_mib, " MiB"));
    const std::string copy = is_zip ? "release.zip" : "release.tar.gz";
    durable::write_new(join_path(temporary_, copy), file.read(0, file.size()));
    if (!sha256.empty()) check_hash(copy, lower(trim(sha256)));
    const ArchiveCommands commands = commands_for(copy, is_zip, to);
    // The sizes that an archive states may be false, so its bytes are counted. What else is wrong shows
    // below.
    std::ignore = output_of(commands.contents, std::numeric_limits<int>::max());
    check_members(commands);
    durable::make_directories(join_path(temporary_, to));
    std::ignore = output_of(commands.extract, commands.worst_extraction);
  }

 private:
  [[noreturn]] void refuse_size(const std::string& limit) const {
    throw Error(cause<Why::archive_too_large>(given_, limit));
  }

  [[nodiscard]] std::string output_of(const Strings& words, int worst_code = 0) const {
    constexpr std::size_t longest_complaint = 400;
    const std::string errors = join_path(temporary_, "errors");
    ToolOutput output = capture_tool(words, temporary_, most_unpacked_mib * mebibyte, errors);
    if (output.is_cut) refuse_size(cat(most_unpacked_mib, " MiB unpacked"));
    if (output.code >= 0 && output.code <= worst_code) return std::move(output.text);
    const std::string said = first_line(trim(InputFile(errors).read(0, longest_complaint)));
    throw Error(
        cause<Why::bad_archive>(given_, said.empty() ? cat(words[0], " ended with ", output.code) : said));
  }

  void check_hash(const std::string& copy, const std::string& expected) const {
    if (!is_sha256(expected))
      throw Error(
          cause<Why::bad_argument>(cat("'", expected, "' is no SHA-256; expected 64 hexadecimal digits")));
    if (const std::string hash = sha256_of(InputFile(join_path(temporary_, copy))); hash != expected)
      throw Error(cause<Why::hash_differs>(given_, hash, expected), "fetch it again");
  }

  void check_members(const ArchiveCommands& commands) const {
    const Strings names = split(output_of(commands.names), "\r\n");
    if (names.size() > most_members) refuse_size(cat(most_members, " files"));
    for (const auto& name : names) {
      if (name[0] == '/' || name[0] == '\\' || has_drive(name) || has(split(name, "/\\"), ".."))
        throw Error(cause<Why::archive_escapes>(given_, name));
    }
    for (const auto& line : split(output_of(commands.details), "\r\n")) {
      // A .zip need not state a type.
      if (!has(std::string_view("-d?"), line[0])) throw Error(cause<Why::archive_has_link>(given_, line));
    }
  }

  const std::string& given_;
  const std::string& temporary_;
};

std::string only_folder_in(const std::string& top) {
  Strings names = disk::list(top).names;
  std::erase_if(names, [](const std::string& name) { return is_leftover(name) || name == "__MACOSX"; });
  const bool is_wrapped = names.size() == 1 && names[0] != "search" &&
                          disk::look(join_path(top, names[0])).type == FileType::directory;
  return is_wrapped ? join_path(top, names[0]) : top;
}

}  // namespace

Unpacked::Unpacked(const std::string& path, const std::string& given, const std::string& sha256) {
  try {
    Unpacker(given, temporary_.path()).run(path, sha256, "files");
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::bad_archive>(given, failure.what()));
  }
  directory_ = only_folder_in(join_path(temporary_.path(), "files"));
}

}  // namespace nvfind
