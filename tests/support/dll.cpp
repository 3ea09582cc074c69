// A DLL of one section, which lies at the same offset in the file as in memory.
#include "base/text.hpp"
#include "base/version.hpp"
#include "support/image.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

using namespace std::string_literals;

constexpr std::size_t page = 0x1000;
constexpr std::size_t pe_header = 0x80;
constexpr std::size_t optional_header = pe_header + 24;
constexpr std::size_t section_header = optional_header + 240;

class DllWriter {
 public:
  explicit DllWriter(const DllSpec& spec) : spec_(spec) { image_.bytes.resize(page); }

  std::string run() {
    image_.add_zeros(8);
    write_imports();
    write_delayed();
    write_exports();
    if (!spec_.file_version.empty()) write_version();
    if (spec_.machine == "arm64x") write_hybrid_mark();
    image_.bytes.resize((image_.bytes.size() / page + 1) * page);
    write_headers();
    return image_.bytes;
  }

 private:
  void set_directory(std::size_t index, std::size_t start) {
    image_.set(optional_header + 112 + 8 * index, start, 4);
    image_.set(optional_header + 116 + 8 * index, image_.bytes.size() - start, 4);
  }

  std::size_t add_thunks(const Strings& symbols) {
    const std::size_t table = image_.add_zeros(8 * (symbols.size() + 1));
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      const std::string& name = symbols[i];
      image_.set(table + 8 * i,
                 name[0] == '#' ? std::uint64_t{1} << 63U | std::stoul(name.substr(1))
                                : image_.add_text("\0\0"s + name),
                 8);
    }
    return table;
  }

  void write_imports() {
    std::vector<std::pair<std::string, Strings>> imports;
    imports.reserve(spec_.library.needs.size());
    // A loader passes over a DLL of which nothing is imported.
    for (const auto& name : spec_.library.needs) imports.emplace_back(name, Strings{"#1"});
    imports.insert(imports.end(), spec_.library.imports.begin(), spec_.library.imports.end());
    if (spec_.reports) imports.emplace_back("nvfind_probe.dll", Strings{"report_load"});
    const std::size_t table = image_.add_zeros(20 * (imports.size() + 1));
    std::size_t addresses = 0;
    for (std::size_t i = 0; i < imports.size(); ++i) {
      image_.set(table + 20 * i, add_thunks(imports[i].second), 4);
      image_.set(table + 20 * i + 12, image_.add_text(imports[i].first), 4);
      addresses = add_thunks(imports[i].second);
      image_.set(table + 20 * i + 16, addresses, 4);
    }
    set_directory(1, table);
    if (!spec_.reports) return;
    // The entry point hands its arguments to the probe: lea r8, [opens]; jmp [report_load].
    const std::size_t opens = image_.add_text(join(spec_.library.opens, " "));
    const std::size_t entry = image_.add("\x4C\x8D\x05....\xFF\x25....");
    image_.set(entry + 3, opens - (entry + 7), 4);
    image_.set(entry + 9, addresses - (entry + 13), 4);
    image_.set(optional_header + 16, entry, 4);
  }

  void write_delayed() {
    if (spec_.delayed.empty()) return;
    const std::size_t table = image_.add_zeros(32 * (spec_.delayed.size() + 1));
    for (std::size_t i = 0; i < spec_.delayed.size(); ++i) {
      image_.set(table + 32 * i, 1, 4);
      image_.set(table + 32 * i + 4, image_.add_text(spec_.delayed[i]), 4);
      image_.set(table + 32 * i + 8, image_.add_zeros(8), 4);
      for (const std::size_t field : {12U, 16U}) image_.set(table + 32 * i + field, add_thunks({}), 4);
    }
    set_directory(13, table);
  }

  void write_exports() {
    Strings names = spec_.library.exports;
    std::ranges::sort(names);
    const std::size_t functions = std::max<std::size_t>(names.size(), 1);
    const std::size_t code = image_.add("\xB8\x2A\0\0\0\xC3"s);  // mov eax, 42; ret
    const std::size_t table = image_.add_zeros(40);
    const std::size_t addresses = image_.add_zeros(4 * functions);
    const std::size_t pointers = image_.add_zeros(4 * functions);
    const std::size_t ordinals = image_.add_zeros(2 * functions);
    for (std::size_t i = 0; i < functions; ++i) image_.set(addresses + 4 * i, code, 4);
    for (std::size_t i = 0; i < names.size(); ++i) {
      image_.set(pointers + 4 * i, image_.add_text(names[i]), 4);
      image_.set(ordinals + 2 * i, i, 2);
    }
    std::size_t field = table + 8;
    for (const std::size_t value : {image_.add_text(spec_.library.soname), std::size_t{1}, functions,
                                    names.size(), addresses, pointers, ordinals})
      image_.set(field += 4, value, 4);
    set_directory(0, table);
  }

  void write_version() {
    constexpr std::size_t level = 24;  // A directory with one entry: by type, by name, by language.
    constexpr std::size_t subdirectory = 0x80000000;
    const std::size_t top = image_.add_zeros(3 * level + 16);
    for (std::size_t i = 0; i < 3; ++i) {
      image_.set(top + level * i + 14, 1, 2);
      image_.set(top + level * i + 16, i == 0 ? 16 : 1, 4);
      image_.set(top + level * i + 20, level * (i + 1) | (i < 2 ? subdirectory : 0), 4);
    }
    const std::size_t info = image_.add_zeros(92);
    image_.set(top + 3 * level, info, 4);
    image_.set(top + 3 * level + 4, 92, 4);
    image_.set(info, 92 | 52U << 16U, 4);
    std::size_t letter = info + 4;
    for (const char c : "VS_VERSION_INFO"s) image_.bytes[letter += 2] = c;
    image_.set(info + 40, 0xFEEF04BD, 4);
    const auto parts = Version::whole(spec_.file_version).parts;
    image_.set(info + 48, parts.at(0) << 16U | parts.at(1), 4);
    image_.set(info + 52, parts.at(2) << 16U | parts.at(3), 4);
    set_directory(2, top);
  }

  void write_hybrid_mark() {
    const std::size_t config = image_.add_zeros(256);
    image_.set(config, 256, 4);
    image_.set(config + 200, config, 8);
    set_directory(10, config);
  }

  void write_headers() {
    const std::map<std::string, std::uint64_t> machines = {
        {"x86_64", 0x8664}, {"aarch64", 0xAA64}, {"arm64x", 0xAA64}, {"x86-32", 0x14C}};
    const std::size_t size = image_.bytes.size();
    image_.bytes.replace(0, 2, "MZ");
    image_.set(0x3C, pe_header, 4);
    image_.bytes.replace(pe_header, 2, "PE");
    image_.set(pe_header + 4, machines.at(spec_.machine), 2);
    image_.set(pe_header + 6, 1, 2);
    image_.set(pe_header + 20, 240, 2);
    image_.set(pe_header + 22, spec_.is_program ? 0x22 : 0x2022, 2);
    image_.set(optional_header, spec_.machine == "x86-32" ? 0x10B : 0x20B, 2);
    image_.set(optional_header + 24, 0x180000000, 8);
    // The alignments, the OS's and the subsystem's versions, the sizes, a console DLL that can move, 16
    // directories.
    for (const auto& [offset, value] : std::map<std::size_t, std::uint64_t>{{32, page},
                                                                            {36, page},
                                                                            {40, 6},
                                                                            {48, 6},
                                                                            {56, size},
                                                                            {60, page},
                                                                            {68, 3U | 0x160U << 16U},
                                                                            {108, 16}})
      image_.set(optional_header + offset, value, 4);
    image_.bytes.replace(section_header, 4, ".all");
    for (const auto& [offset, value] : std::map<std::size_t, std::uint64_t>{
             {8, size - page}, {12, page}, {16, size - page}, {20, page}, {36, 0xE0000060}})
      image_.set(section_header + offset, value, 4);
    if (spec_.gpu_code.empty()) return;
    image_.set(pe_header + 6, 2, 2);
    image_.bytes.replace(section_header + 40, 8, ".nv_fatb");
    for (const auto& [offset, value] :
         std::map<std::size_t, std::uint64_t>{{12, size}, {16, spec_.gpu_code.size()}, {20, size}})
      image_.set(section_header + 40 + offset, value, 4);
    image_.bytes += spec_.gpu_code;
  }

  const DllSpec& spec_;
  Image image_;
};

}  // namespace

std::string build_dll(const DllSpec& spec) { return DllWriter(spec).run(); }

}  // namespace nvfind::test
