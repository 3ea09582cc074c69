#include "read/catalog/gpus.hpp"

namespace nvfind {
namespace {

unsigned whole_number(const std::string& text) {
  return text.empty() || text == to_fill ? 0 : Version::whole(text).parts.at(0);
}

/// "8.6" gives 86.
unsigned in_tenths(const std::string& text) {
  const std::vector<unsigned> parts = Version::whole(text).parts;
  return parts.size() == 2 ? parts[0] * 10 + parts[1] : 0;
}

unsigned from_hex(const std::string& text) {
  return static_cast<unsigned>(std::strtoul(text.c_str(), nullptr, 16));
}

template <class Key, class Value>
std::map<unsigned, unsigned> numbers_of(const Node& table, Key key, Value value) {
  std::map<unsigned, unsigned> numbers;
  for (const Field& field : table.fields) numbers[key(field.key)] = value(field.value->text);
  return numbers;
}

GpuKind decode_gpu_kind(const Field& field, CatalogProblems& problems) {
  const Node& own = *field.value;
  GpuKind kind{.capability = in_tenths(field.key),
               .first_driver = whole_number(own["driver"].text),
               .last_driver = whole_number(own["last_driver"].text),
               .has_geforce = own["has_geforce"].is_true(),
               .board = own["board"].text,
               .once = in_tenths(own["once"].text)};
  try {
    if (own["cuda"]) kind.cuda = Range::parse(own["cuda"].text);
  } catch (const BadRange& bad) {
    problems.push_back(problem_at(own["cuda"].mark, cat("the range is malformed: expected ", bad.what())));
  }
  for (const auto& ids : own["ids"].texts()) {
    if (ids != to_fill) kind.ids.emplace_back(from_hex(ids), from_hex(ids.substr(ids.find('-') + 1)));
  }
  for (const auto& other : own["may_take"].texts()) kind.may_take.push_back(in_tenths(other));
  return kind;
}

Strings listed_for(const Node& scoped, Platform platform) {
  Strings texts;
  for (const Field& scope : scoped.fields) {
    if (platform.in_scope(scope.key)) append(texts, scope.value->texts());
  }
  return texts;
}

HostCompilerRules decode_host_compilers(const Node& node, Platform platform) {
  HostCompilerRules rules;
  rules.header = node["header"].text;
  for (const Field& item : node["families"].fields) {
    const Node& own = *item.value;
    rules.families.push_back({own["name"].text, own["error"].text, own["macro"].text,
                              listed_for(own["default"], platform), listed_for(own["programs"], platform),
                              own["version_dirs"].texts(), own["conda"].text});
  }
  rules.more_dirs = node["more_dirs"].texts();
  rules.wrappers = node["wrappers"].texts();
  rules.variable = node["variable"].text;
  rules.cmake_variable = node["cmake_variable"].text;
  rules.flags_variables = node["flags_variables"].texts();
  rules.flags = node["flags"].texts();
  const Node& glibc = node["glibc"];
  rules.glibc_header = glibc["header"].text;
  for (const Field& field : glibc["clashes"].fields)
    rules.glibc_clashes.emplace_back(Version::whole(field.key), field.value->text);
  rules.own_sysroot = glibc["own_sysroot"].text;
  rules.glibc_mended_in = glibc["mended_in"].text;
  return rules;
}

DriverInterface decode_interface(const Node& own, Platform platform) {
  DriverInterface part{own["name"].text, own["entries"].texts(), {}};
  for (const Field& field : own[platform.is_windows() && own["windows"] ? "windows" : "linux"].fields)
    part.drivers.emplace_back(Version::whole(field.key), Version::whole(field.value->text));
  std::ranges::sort(part.drivers, {}, [](const auto& row) { return row.first.parts; });
  return part;
}

}  // namespace

const GpuKind* GpuRules::kind(Capability capability) const {
  const auto found = std::ranges::find_if(
      kinds, [&](const GpuKind& each) { return each.capability == capability || each.once == capability; });
  return found == kinds.end() || capability == 0 ? nullptr : &*found;
}

GpuRules decode_gpu_rules(const Node& node, CatalogProblems& problems) {
  GpuRules rules;
  for (const Field& field : node["gpus"].fields) rules.kinds.push_back(decode_gpu_kind(field, problems));
  std::ranges::sort(rules.kinds, {}, &GpuKind::capability);

  const Node& devices = node["devices"];
  rules.bus = devices["bus"].text;
  rules.vendor = devices["vendor"].text;
  rules.classes = devices["classes"].texts();
  rules.in_use = devices["in_use"].text;
  rules.kernel_driver = devices["kernel_driver"].text;
  rules.device_trees = devices["device_tree"].texts();
  rules.geforce_digits = devices["geforce_digits"].text;
  rules.visible_variable = devices["visible"].text;

  const Node& drivers = node["drivers"];
  rules.ptx_of_driver = numbers_of(drivers["ptx"], whole_number, in_tenths);
  rules.zstd_driver = whole_number(drivers["zstd"].text);
  rules.driver_named_in = drivers["named_in"].texts();
  rules.board_release = drivers["board_release"].text;
  rules.boards = numbers_of(drivers["boards"], whole_number, whole_number);
  rules.compat_note = drivers["compat_note"].text;

  const Node& code = node["code"];
  rules.empty_below = numbers_of(code["empty_below"], in_tenths, whole_number);
  rules.only_ptx_variables = code["only_ptx"].texts();
  rules.no_ptx_variables = code["no_ptx"].texts();
  rules.compilers = code["compilers"].texts();
  rules.for_some_gpus = code["for_some_gpus"].texts();
  for (const Field& entry : code["oldest_gpu"].fields) {
    for (const Field& row : entry.value->fields) {
      const Version from = Version::whole(row.key);
      rules.oldest_gpu[entry.key].emplace_back(Range::at_least(from, from.parts.size()),
                                               in_tenths(row.value->text));
    }
  }
  return rules;
}

MachineRules decode_machine_rules(const Node& node, Platform platform) {
  MachineRules rules;
  for (const Field& field : node["gpu_names"].fields) {
    for (const auto& name : field.value->texts()) rules.gpu_names.emplace_back(name, in_tenths(field.key));
  }
  rules.ignored_words = node["gpu_words"]["ignored"].texts();
  rules.ambiguous_names = node["gpu_words"]["ambiguous"].texts();
  rules.geforce_names = node["gpu_words"]["geforce"].texts();

  const Node& nodes = node["nodes"];
  rules.control_node = nodes["control"].text;
  rules.gpu_node = nodes["gpu"].text;
  rules.other_nodes = nodes["others"].texts();
  rules.node_maker = nodes["made_by"].text;
  rules.container_marks = nodes["containers"].texts();
  rules.no_bus_marks = nodes["no_bus"].texts();

  const Node& probe = node["probe"];
  rules.probe_calls = probe["calls"].texts();
  rules.probe_attributes = probe["attributes"].texts();
  rules.probe_seconds = whole_number(probe["seconds"].text);
  for (const Field& field : probe["errors"].fields)
    rules.probe_errors[field.key] = {(*field.value)["means"].text, (*field.value)["fix"].text};

  for (const Field& item : node["interfaces"].fields)
    rules.interfaces.push_back(decode_interface(*item.value, platform));
  rules.host_compilers = decode_host_compilers(node["host_compilers"], platform);
  return rules;
}

}  // namespace nvfind
