#include "report.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "progress.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

/// It may be a pipe, as from `ssh`.
std::string read_report(const std::string& path) {
  constexpr std::size_t largest_mib = 64;
  const auto refuse = [&](const Cause& why) {
    return Error(Cause{CauseCode::bad_path, {{"path", path}}, {why}});
  };
  std::ifstream file(std::filesystem::path(std::u8string(path.begin(), path.end())), std::ios::binary);
  std::string text;
  std::array<char, 65536> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (text.size() > largest_mib << 20U)
      throw refuse({CauseCode::too_large, {{"mib", std::to_string(largest_mib)}}});
  }
  if (!file.eof()) throw refuse({CauseCode::unreadable, {{"error", std::generic_category().message(errno)}}});
  return text;
}

}  // namespace

ReportForm::ReportForm(const Invocation& call, ReportKind kind) : call_(call) {
  if (!call.compared.empty()) saved_.emplace(read_report(call.compared), kind, call.compared);
}

void ReportForm::print(const std::function<std::string()>& json, const std::vector<Problem>& problems,
                       const std::string& target, const std::function<void()>& print_text) const {
  if (call_.json) return print_line(saved_ ? saved_->add_differences(json()) : json());
  if (call_.fix) return print_for_programs(repair_for(problems, target).script);
  if (saved_) {
    for (const Difference& each : saved_->compare(json()))
      print_line(paint(Colour::bold, each.what + ":") + " " +
                 printable(each.saved.value_or("none") + " -> " + each.now.value_or("none")));
    return;
  }
  print_text();
  if (!problems.empty()) print_line("Add --fix to print all the fixes as one script.");
}

int print_bill(const std::function<Inventory(const InventoryOptions&)>& take, InventoryOptions options) {
  Inventory inventory;
  options.with_hashes = true;
  with_progress("hashing", [&](const Progress& progress) {
    options.progress = progress;
    inventory = take(options);
  });
  print_warnings(inventory.warnings);
  print_line(to_cyclonedx(inventory));
  return 0;
}

}  // namespace nvfind::cli
