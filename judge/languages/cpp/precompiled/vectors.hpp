// Makes a precompiled set instantiate the rows and grids that most solutions hold. No code of it
// reaches a program. Each further type would slow down every build that does not use it.
#include <vector>

// A reserved name, which no solution has.
namespace __nemo {

template <class Item>
void use_vector_of(const Item& item) {
  std::vector<Item> empty, sized(1), filled(1, item), copied(filled), moved(std::move(copied));
  empty.push_back(item);
  empty.resize(1);
  const auto& constant = sized;
  for (auto& each : sized) each = constant[0];
  for (const auto& each : constant) sized[0] = each;
}

inline void use_vectors() {
  use_vector_of(0);
  use_vector_of(std::vector<int>());
}

}  // namespace __nemo
