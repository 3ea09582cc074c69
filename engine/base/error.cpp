#include "base/causes.hpp"

namespace nvfind {
namespace {

ErrorCode error_code_of(const Cause& cause) {
  const CountsAs code = counts_as(cause);
  return std::holds_alternative<ErrorCode>(code) ? std::get<ErrorCode>(code) : ErrorCode::usage;
}

std::string message_of(const Cause& cause, const Fix& fix) {
  Strings lines = lines_of(cause);
  if (!fix.empty()) lines.push_back("fix: " + to_string(fix));
  return paragraph(lines[0], {lines.begin() + 1, lines.end()});
}

}  // namespace

Error::Error(ErrorCode code, const std::string& message, Record record)
    : std::runtime_error(message),
      code_(code),
      record_(std::make_shared<const Record>(std::move(record))),
      details_(std::make_shared<const Details>()) {}

Error::Error(const Cause& cause, const Fix& fix, Record record)
    : Error(message_of(cause, fix), cause, fix, std::move(record)) {}

Error::Error(const std::string& message, const Cause& cause, const Fix& fix, Record record)
    : Error(error_code_of(cause), message, std::move(record)) {
  details_ = std::make_shared<const Details>(Details{cause, to_string(fix), fix});
}

}  // namespace nvfind
