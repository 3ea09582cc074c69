// Lets a new file or directory pass for the one that it will replace.
#pragma once

#include <string>

namespace nvfind::durable {

/// Gives `path` the owner, group, mode, ACL and extended attributes of `model`. False if this user cannot;
/// `path` may then have some of them.
bool copy_attributes(const std::string& model, const std::string& path);

}  // namespace nvfind::durable
