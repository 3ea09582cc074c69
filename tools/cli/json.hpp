// What --json prints: one object on standard output.
#pragma once

#include <nvfind/nvfind.hpp>

namespace nvfind::cli {

void print_json(const Plan& plan);
void print_json(const Error& error);
/// A plan or an error, with its record.
void print_json(const Attempt& attempt);
void print_json(const std::vector<Listing>& listings);
void print_json(const Diagnosis& diagnosis);
void print_json(const Validation& validation);
void print_json(const CatalogText& text);
void print_json(const Installed& installed);

}  // namespace nvfind::cli
