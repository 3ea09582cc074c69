#pragma once

#include <functional>
#include <memory>
#include <optional>

namespace nvfind {

/// A value that is worked out when it is first asked for. Its copies share the work, and one thread.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  explicit Lazy(std::function<T()> work) : state_(std::make_shared<State>(State{std::move(work), {}})) {}

  const T& operator()() const {
    std::optional<T>& value = state_->value;
    return value ? *value : value.emplace(state_->work());
  }

 private:
  struct State {
    std::function<T()> work;
    std::optional<T> value;
  };
  std::shared_ptr<State> state_;
};

}  // namespace nvfind
