// The commands that preview, install and take back a catalog release.
#include "commands.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

Cell cell_of_change(const std::string& change) {
  if (change == "added" || change == "gained") return {change, Colour::green};
  return {change, change == "removed" || change == "lost" ? Colour::red : Colour::yellow};
}

std::vector<Cell> row_of_change(const CatalogChange& change) {
  constexpr std::size_t all_platforms = 4;
  std::vector<Cell> row = {
      cell_of_change(change.change),
      {change.what},
      {change.kind ? std::string(to_string(*change.kind)) + ":" + change.name : change.name}};
  if (change.detail.empty()) return row;
  const bool is_limited = !change.platforms.empty() && change.platforms.size() < all_platforms;
  std::string values = change.before + change.after;
  if (change.change == "changed")
    values = (change.before.empty() ? "any" : change.before) + " -> " +
             (change.after.empty() ? "any" : change.after);
  row.push_back({change.detail + (is_limited ? " (" + join_some(change.platforms, all_platforms) + ")" : "") +
                 (values.empty() ? "" : ": " + values)});
  return row;
}

std::vector<Cell> row_of_answer(const MovedAnswer& answer) {
  std::string change = answer.after ? "moved" : "lost";
  if (!answer.before) change = "gained";
  return {cell_of_change(change),
          {answer.request},
          {answer.before.value_or("none") + " -> " + answer.after.value_or("none")}};
}

template <class Item, class Row>
void print_section(const std::string& heading, const std::vector<Item>& items, Row row_for) {
  print_line(paint(Colour::bold, heading));
  std::vector<std::vector<Cell>> rows;
  rows.reserve(items.size());
  for (const Item& item : items) rows.push_back(row_for(item));
  if (rows.empty()) rows.push_back({{"none"}});
  print_table(rows, "  ");
}

std::string readers_of(UpdateScope scope) {
  if (scope == UpdateScope::system) return "every copy of nvfind on this machine reads it";
  if (scope == UpdateScope::user) return "every copy of nvfind reads it when you run it";
  return "only this installation of nvfind reads it; with --system or --user, the Python package and other "
         "programs do too";
}

}  // namespace

int run_catalog_diff(const Invocation& call) {
  const std::vector<std::string>& releases = call.arguments;
  if (releases.empty() || releases.size() > 2) {
    throw Error(Cause{CauseCode::bad_command_line,
                      {{"problem", "name one release, or two"}, {"command", "nvfind catalog diff"}}});
  }
  const CatalogDiff diff = releases.size() == 1
                               ? diff_catalog(releases[0], call.release, call.options)
                               : diff_releases(releases[0], releases[1], call.release, call.options);
  if (call.json) {
    print_json(diff);
  } else {
    print_warnings(diff.warnings);
    print_section("Changes to the catalog", diff.changes, row_of_change);
    print_section("Changes to this machine's answers", diff.answers, row_of_answer);
  }
  return call.fails_if_different && diff.differs() ? 1 : 0;
}

int run_catalog_install(const Invocation& call) {
  const Installed installed = install_catalog(call.arguments.at(0), call.release, call.options);
  if (call.json) return print_json(installed);
  print_warnings(installed.warnings);
  print_line((installed.written ? "installed catalog " : "would install catalog ") +
             installed.layer.version.value_or("") + " as " + printable(installed.layer.directory));
  print_line(readers_of(installed.scope));
  return 0;
}

int run_catalog_rollback(const Invocation& call) {
  const RolledBack result = rollback_catalog(call.release.scope, call.options);
  if (call.json) return print_json(result);
  print_line("withdrew catalog " + result.withdrawn.version.value_or("without a version") +
             (result.restored
                  ? "; the update is " + result.restored->version.value_or("the previous one") + " again"
                  : "; no update is left in its place"));
  return 0;
}

int run_catalog_status(const Invocation& call) {
  const CatalogStatus status = catalog_status(call.options);
  if (call.json) return print_json(status);
  print_warnings(status.warnings);
  print_section("Layers, lowest first", status.layers, [](const LayerInfo& layer) {
    return std::vector<Cell>{{layer.role}, {layer.version.value_or("-")}, {layer.directory}};
  });
  print_section("Kept releases", status.releases, [](const KeptRelease& release) {
    return std::vector<Cell>{{std::string(to_string(release.scope))},
                             {release.state},
                             {release.version.value_or("-")},
                             {release.directory}};
  });
  return 0;
}

}  // namespace nvfind::cli
