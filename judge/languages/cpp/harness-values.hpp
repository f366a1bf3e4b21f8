// Unpacks arguments and prints answers. `Usual` is a type as the starter code has it.
#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>

#include "harness-nodes.hpp"

namespace nemo_harness {

template <class Value>
concept Sequence = requires(Value sequence) {
  sequence.resize(0);
};

template <class Value>
concept Text = std::is_same_v<Value, char> || std::is_same_v<Value, std::string>;

template <class Usual>
void unpack(std::FILE *file, Usual &value) {
  if constexpr (std::is_arithmetic_v<Usual>) {
    std::fread(&value, sizeof value, 1, file);
  } else if constexpr (std::is_pointer_v<Usual>) {
    std::vector<int> values;
    nemo_harness::unpack(file, values);
    if constexpr (Tree<Usual>) {
      nemo_harness::build_tree(value, values, file);
    } else {
      nemo_harness::build_list(value, values);
    }
  } else {
    using Item = typename Usual::value_type;
    unsigned length = 0;
    nemo_harness::unpack(file, length);
    value.resize(length);
    if constexpr (std::is_same_v<Item, bool>) {
      for (auto &&item : value) item = std::fgetc(file) == 1;
    } else if constexpr (std::is_arithmetic_v<Item>) {
      std::fread(value.data(), sizeof(Item), length, file);
    } else {
      for (auto &item : value) nemo_harness::unpack(file, item);
    }
  }
}

// Whether two types hold the same text in different ways: a cell as a char or as a string, or a row
// as a string or as its characters.
template <class One, class Other>
constexpr bool spell_the_same() {
  if constexpr (Text<One> && Text<Other>) {
    return true;
  } else if constexpr (Sequence<One> && Sequence<Other>) {
    return spell_the_same<typename One::value_type, typename Other::value_type>();
  } else {
    return false;
  }
}

// Returns false if a string that must become a char is not one letter.
template <class From, class To>
bool respell(const From &from, To &to) {
  if constexpr (std::is_assignable_v<To &, From>) {
    to = from;
    return true;
  } else if constexpr (std::is_same_v<To, char>) {
    to = from[0];
    return from.size() == 1;
  } else {
    to.resize(from.size());
    auto target = to.begin();
    for (const auto &item : from) {
      if (!nemo_harness::respell(item, *target++)) return false;
    }
    return true;
  }
}

inline void print_string(std::FILE *file, const std::string &text) {
  std::fputc('"', file);
  for (unsigned char byte : text) {
    if (byte < ' ' || byte == '"' || byte == '\\') {
      std::fprintf(file, "\\u%04x", byte);
    } else {
      putc_unlocked(byte, file);
    }
  }
  std::fputc('"', file);
}

template <class Usual>
struct ItemOf {
  using Type = void;
};

template <class Item>
struct ItemOf<std::vector<Item>> {
  using Type = Item;
};

template <class Usual, class Value>
void print(std::FILE *file, const Value &value) {
  if constexpr (List<Usual> && List<Value>) {
    nemo_harness::print_list(file, value);
  } else if constexpr (Tree<Usual> && Tree<Value>) {
    nemo_harness::print_tree(file, value);
  } else if constexpr (std::is_same_v<Value, bool>) {
    std::fputs(value ? "true" : "false", file);
  } else if constexpr (std::is_same_v<Value, char>) {
    print_string(file, std::string(1, value));
  } else if constexpr (std::is_integral_v<Value>) {
    std::fputs(std::to_string(value).c_str(), file);
  } else if constexpr (std::is_floating_point_v<Value>) {
    if (__builtin_isfinite(value)) {
      std::fprintf(file, "%.17g", static_cast<double>(value));
    } else {
      std::fputs(value != value ? "NaN" : "Infinity", file);
    }
  } else if constexpr (std::is_same_v<Usual, std::string> &&
                       std::is_same_v<Value, std::vector<char>>) {
    print_string(file, std::string(value.begin(), value.end()));
  } else if constexpr (std::is_same_v<Usual, std::vector<char>> &&
                       std::is_same_v<Value, std::string>) {
    nemo_harness::print<Usual>(file, Usual(value.begin(), value.end()));
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    print_string(file, value);
  } else if constexpr (requires { value.begin() != value.end(); }) {
    // It would pass for the nodes that it lists.
    if constexpr (std::is_pointer_v<Usual>) return void(std::fputs("<array>", file));
    const char *separator = "";
    std::fputc('[', file);
    for (const auto &item : value) {
      std::fputs(separator, file);
      nemo_harness::print<typename ItemOf<Usual>::Type>(file, item);
      separator = ",";
    }
    std::fputc(']', file);
  } else {
    std::fputs("<object>", file);
  }
}

}  // namespace nemo_harness
