// The output of the commands that write, prove and install catalogs.
#include <nvfind/json.hpp>

#include "act/json/common.hpp"

namespace nvfind {
namespace {

json::Json json_of_text(const CatalogText& text) {
  return {{"name", text.name},
          {"sources", text.sources},
          {"yaml", text.yaml},
          {"content", json::Json::parse(text.json)},
          {"warnings", json::of_warnings(text.warnings)}};
}

json::Json json_of_proof(const Proof& proof) {
  return {{"name", proof.name}, {"kind", to_string(proof.kind)}, {"path", proof.path}};
}

json::Json json_of_change(const CatalogChange& change) {
  return {{"change", change.change},
          {"what", change.what},
          {"name", change.name},
          {"kind", change.kind ? json::Json(to_string(*change.kind)) : json::Json()},
          {"detail", json::or_null(change.detail)},
          {"platforms", change.platforms},
          {"before", json::or_null(change.before)},
          {"after", json::or_null(change.after)}};
}

json::Json json_of_moved(const MovedAnswer& answer) {
  return {{"request", answer.request},
          {"before", json::or_null(answer.before)},
          {"after", json::or_null(answer.after)}};
}

json::Json json_of_kept(const KeptRelease& release) {
  return {{"scope", to_string(release.scope)},
          {"state", release.state},
          {"directory", release.directory},
          {"version", json::or_null(release.version)}};
}

}  // namespace

std::string to_json(const CatalogText& text) { return json::document_of(json_of_text(text)); }

std::string to_json(const Drafts& drafts) {
  return json::document_of(
      {{"drafts", json::array_of(drafts.entries, json_of_text)}, {"saved", drafts.saved}});
}

std::string to_json(const Verification& verification) {
  return json::document_of({{"target", verification.target},
                            {"proved", json::array_of(verification.proved, json_of_proof)},
                            {"problems", json::array_of(verification.problems, json::of_problem)}});
}

std::string to_json(const CatalogDiff& diff) {
  return json::document_of({{"differs", diff.differs()},
                            {"changes", json::array_of(diff.changes, json_of_change)},
                            {"answers", json::array_of(diff.answers, json_of_moved)},
                            {"warnings", json::of_warnings(diff.warnings)}});
}

std::string to_json(const Installed& installed) {
  return json::document_of({{"installed", json::of_layer(installed.layer)},
                            {"scope", to_string(installed.scope)},
                            {"written", installed.written},
                            {"warnings", json::of_warnings(installed.warnings)}});
}

std::string to_json(const RolledBack& rolled_back) {
  return json::document_of(
      {{"scope", to_string(rolled_back.scope)},
       {"withdrawn", json::of_layer(rolled_back.withdrawn)},
       {"restored", rolled_back.restored ? json::of_layer(*rolled_back.restored) : json::Json()}});
}

std::string to_json(const CatalogStatus& status) {
  return json::document_of({{"catalog", json::array_of(status.layers, json::of_layer)},
                            {"releases", json::array_of(status.releases, json_of_kept)},
                            {"warnings", json::of_warnings(status.warnings)}});
}

}  // namespace nvfind
