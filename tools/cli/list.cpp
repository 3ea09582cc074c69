#include <algorithm>

#include "commands.hpp"
#include "report.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

std::vector<Cell> row_of(const Listing& listing) {
  std::vector<Cell> row = {{listing.name}, {listing.kind ? std::string(to_string(*listing.kind)) : "-"}};
  if (const auto& result = listing.result) {
    row.insert(row.end(), {{"found", Colour::green},
                           {result->version.value_or("-")},
                           {result->cuda.value_or("-")},
                           {result->found_via},
                           {result->path}});
  } else if (listing.error) {
    const ErrorCode code = listing.error->code();
    const bool is_fault = code == ErrorCode::bad_catalog || code == ErrorCode::conflict;
    row.push_back({std::string(to_string(code)), is_fault ? Colour::red : Colour::dim});
  }
  return row;
}

template <class T>
void add_once(std::vector<T>& list, const T& value) {
  if (std::ranges::find(list, value) == list.end()) list.push_back(value);
}

int print_inventory(const Inventory& inventory) {
  std::vector<std::vector<Cell>> rows(1);
  for (const char* heading : {"NAME", "VERSION", "CUDA", "PACKAGE", "NOTE", "PATH"})
    rows[0].push_back({heading, Colour::bold});
  for (const InventoryFile& file : inventory.files) {
    Cell note{file.copy.value_or("-")};
    if (file.is_taken) note = {file.copy ? "taken," + *file.copy : "taken", Colour::green};
    if (file.fault) note = {"unusable", Colour::red};
    const std::string package =
        file.package ? file.package->name + (file.package->version ? "=" + *file.package->version : "") : "-";
    rows.push_back(
        {{file.name}, {file.version.value_or("-")}, {file.cuda.value_or("-")}, {package}, note, {file.path}});
  }
  print_table(rows);
  print_warnings(inventory.warnings);
  return 0;
}

}  // namespace

int run_list(const Invocation& call) {
  const InventoryOptions wanted{call.all || !call.under.empty(), call.under};
  const auto take = [&](const InventoryOptions& options) {
    return Resolver(call.options).inventory(options);
  };
  if (!call.format.empty()) return print_bill(take, wanted);
  if (wanted.all) return call.json ? print_json(take(wanted)) : print_inventory(take(wanted));

  const std::vector<Listing> listings = Resolver(call.options).list({.explain = call.json});
  if (call.json) return print_json(listings);
  std::vector<std::vector<Cell>> rows(1);
  for (const char* heading : {"NAME", "KIND", "STATUS", "VERSION", "CUDA", "SOURCE", "PATH"})
    rows[0].push_back({heading, Colour::bold});
  std::vector<Warning> warnings;
  std::vector<std::string> faults;
  for (const Listing& listing : listings) {
    rows.push_back(row_of(listing));
    for (const Warning& warning : listing.warnings) add_once(warnings, warning);
    // A failure before any search is the catalog's or a variable's, not the machine's.
    const bool is_fault =
        listing.error && listing.error->record().empty() && listing.error->code() != ErrorCode::not_available;
    if (is_fault) add_once(faults, std::string(listing.error->what()));
  }
  print_table(rows);
  print_warnings(warnings);
  for (const auto& fault : faults) print_error(fault);
  return 0;
}

}  // namespace nvfind::cli
