// Calls a learner's function: see ../harness-protocol.ts. It is included after their code, with
// NEMO_METHOD and NEMO_FUNCTION (the entry's name as either), NEMO_PARAMETERS (its types) and
// NEMO_IN_PLACE (an index, or -1).
#include <cstdio>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

class Solution;

namespace nemo_harness {

constexpr int report_descriptor = 3;
constexpr int arguments_descriptor = 4;

template <class Number>
void unpack(std::FILE *file, Number &number) {
  std::fread(&number, sizeof number, 1, file);
}

template <class Sequence>
requires requires(Sequence sequence) { sequence.resize(0); }
void unpack(std::FILE *file, Sequence &sequence) {
  using Item = typename Sequence::value_type;
  unsigned length = 0;
  unpack(file, length);
  sequence.resize(length);
  if constexpr (std::is_same_v<Item, bool>) {
    for (auto &&item : sequence) item = std::fgetc(file) == 1;
  } else if constexpr (std::is_arithmetic_v<Item>) {
    std::fread(sequence.data(), sizeof(Item), length, file);
  } else {
    for (auto &item : sequence) unpack(file, item);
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

template <class Value>
void print(std::FILE *file, const Value &value) {
  if constexpr (std::is_same_v<Value, bool>) {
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
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    print_string(file, value);
  } else if constexpr (requires { value.begin() != value.end(); }) {
    const char *separator = "";
    std::fputc('[', file);
    for (const auto &item : value) {
      std::fputs(separator, file);
      nemo_harness::print(file, item);
      separator = ",";
    }
    std::fputc(']', file);
  } else {
    std::fputs("<object>", file);
  }
}

template <class Call, class Arguments>
void call_and_report(Call call, Arguments &arguments, std::FILE *report) {
  constexpr bool returns_nothing = std::is_void_v<decltype(call())>;
  if constexpr (NEMO_IN_PLACE >= 0) {
    call();
    std::fputs(returns_nothing ? "answer\n" : "answer returned\n", report);
    nemo_harness::print(report, std::get<(NEMO_IN_PLACE < 0 ? 0 : NEMO_IN_PLACE)>(arguments));
  } else if constexpr (returns_nothing) {
    call();
    std::fputs("answer\n<void>", report);
  } else {
    const auto &answer = call();
    std::fputs("answer\n", report);
    nemo_harness::print(report, answer);
  }
  std::fputc('\n', report);
}

}  // namespace nemo_harness

// Outside the namespace, whose names would otherwise hide an entry called `print` or `unpack`.
template <class NemoClass, class... NemoValues>
void nemo_call_entry(std::FILE *nemo_report, NemoValues &...nemo_values) {
  auto nemo_arguments = std::tie(nemo_values...);
  if constexpr (requires { (new NemoClass())->NEMO_METHOD(nemo_values...); }) {
    auto nemo_call = [&] { return (new NemoClass())->NEMO_METHOD(nemo_values...); };
    nemo_harness::call_and_report(nemo_call, nemo_arguments, nemo_report);
  } else if constexpr (requires { NEMO_FUNCTION(nemo_values...); }) {
    auto nemo_call = [&] { return NEMO_FUNCTION(nemo_values...); };
    nemo_harness::call_and_report(nemo_call, nemo_arguments, nemo_report);
  } else {
    std::fputs("missing\n", nemo_report);
  }
}

// The linker starts here instead of at main.
extern "C" int __wrap_main() {
  std::FILE *packed = fdopen(nemo_harness::arguments_descriptor, "r");
  std::FILE *report = fdopen(nemo_harness::report_descriptor, "w");
  std::tuple<NEMO_PARAMETERS> arguments;
  std::apply(
      [&](auto &...values) {
        (nemo_harness::unpack(packed, values), ...);
        nemo_call_entry<Solution>(report, values...);
      },
      arguments);
  return std::fclose(report);
}
