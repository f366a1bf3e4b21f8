// Calls a learner's function or class: see ../harness-protocol.ts. It is included after their code,
// and entry.ts writes the `main` that uses it.
#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <type_traits>

#include "harness-values.hpp"

// A call that can be tried, and that is no error where the code has nothing to take it. It is used
// outside the namespace, whose names would otherwise hide an entry called `print` or `unpack`.
// clang-format off
#define NEMO_CALL(callee) \
  []<class NemoClass>(NemoClass *nemo_object, auto &...nemo_values) \
      -> decltype(callee(nemo_values...)) { return callee(nemo_values...); }
// clang-format on

namespace nemo_harness {

constexpr int report_descriptor = 3;
constexpr int arguments_descriptor = 4;

inline std::FILE *packed;
inline std::FILE *report;

inline void open_files() {
  packed = fdopen(arguments_descriptor, "r");
  report = fdopen(report_descriptor, "w");
}

// Text for a parameter that is declared otherwise than in the starter code. It becomes that type.
template <class Usual>
struct Respelled {
  Usual usual;
  void *own = nullptr;
  void (*print_own)(void *) = nullptr;

  template <class Declared>
  requires(spell_the_same<Usual, std::remove_const_t<Declared>>()) operator Declared &() {
    using Own = std::remove_const_t<Declared>;
    Own *made = new Own();
    if (!nemo_harness::respell(usual, *made)) {
      std::fputs("missing\n", report);
      std::exit(0);
    }
    own = made;
    print_own = [](void *value) { nemo_harness::print<Usual>(report, *static_cast<Own *>(value)); };
    return *made;
  }
};

template <class Usual>
using Lenient = std::conditional_t<spell_the_same<Usual, Usual>(), Respelled<Usual>, Usual>;

template <class Usual>
void unpack_argument(Usual &value) {
  nemo_harness::unpack(packed, value);
}

template <class Usual>
void unpack_argument(Respelled<Usual> &value) {
  nemo_harness::unpack(packed, value.usual);
}

template <class Usual>
void print_argument(Usual &value) {
  nemo_harness::print<Usual>(report, value);
}

template <class Usual>
void print_argument(Respelled<Usual> &value) {
  value.print_own(value.own);
}

inline int unpack_int() {
  int number = 0;
  unpack_argument(number);
  return number;
}

template <class Call, class Answer, class... Parameters>
struct Routine {
  const char *name;
  Call call;

  template <class Class>
  static constexpr bool takes_usual = std::is_invocable_v<Call, Class *, Parameters &...>;

  template <class Class>
  static constexpr bool exists() {
    if constexpr (takes_usual<Class>) {
      return true;
    } else {
      return std::is_invocable_v<Call, Class *, Lenient<Parameters> &...>;
    }
  }

  // Unpacks the arguments, and hands them to `use`.
  template <class Class, class Use>
  static void with_arguments(Use use) {
    std::conditional_t<takes_usual<Class>, std::tuple<Parameters...>,
                       std::tuple<Lenient<Parameters>...>>
        arguments;
    std::apply(
        [&](auto &...values) {
          (nemo_harness::unpack_argument(values), ...);
          use(values...);
        },
        arguments);
  }

  // Prints what the call returns, after `before`.
  template <class Class, class... Values>
  void answer(const char *before, Class *object, Values &...values) {
    if constexpr (std::is_void_v<Answer> || std::is_void_v<decltype(call(object, values...))>) {
      call(object, values...);
      std::fputs(before, report);
      std::fputs(std::is_void_v<Answer> ? "null" : "<void>", report);
    } else {
      const auto &returned = call(object, values...);
      std::fputs(before, report);
      nemo_harness::print<Answer>(report, returned);
    }
  }
};

template <class Answer, class... Parameters, class Call>
Routine<Call, Answer, Parameters...> routine(const char *name, Call call) {
  return {name, call};
}

template <class Class, int in_place_index, class Function>
void call_function(Function function) {
  Class *nothing = nullptr;
  Function::template with_arguments<Class>([&](auto &...values) {
    if constexpr (in_place_index < 0) {
      function.answer("answer\n", nothing, values...);
    } else {
      function.call(nothing, values...);
      constexpr bool returns_nothing = std::is_void_v<decltype(function.call(nothing, values...))>;
      std::fputs(returns_nothing ? "answer\n" : "answer returned\n", report);
      nemo_harness::print_argument(std::get<in_place_index>(std::tie(values...)));
    }
  });
}

inline int end_report() {
  std::fputc('\n', report);
  return std::fclose(report);
}

template <class Solution, int in_place_index, class Method, class Function>
int run_function(Method method, Function function) {
  open_files();
  if constexpr (Method::template exists<Solution>()) {
    nemo_harness::call_function<Solution, in_place_index>(method);
  } else if constexpr (Function::template exists<Solution>()) {
    nemo_harness::call_function<Solution, in_place_index>(function);
  } else {
    std::fputs("missing", report);
  }
  return end_report();
}

template <class Class, class Method>
void call_method(Class *object, Method &method) {
  Method::template with_arguments<Class>(
      [&](auto &...values) { method.answer(",", object, values...); });
}

// The object is never deleted, as a destructor may well recurse through a long list.
template <class Class, class Constructor, class... Methods>
int run_class(Constructor constructor, Methods... methods) {
  open_files();
  if constexpr (!Constructor::template exists<Class>()) {
    std::fputs("missing", report);
  } else if constexpr (!(Methods::template exists<Class>() && ...)) {
    const char *lacking = nullptr;
    ((lacking = lacking || Methods::template exists<Class>() ? lacking : methods.name), ...);
    std::fprintf(report, "missing %s", lacking);
  } else {
    // The object may keep references to these, so they last as long as it is used.
    Constructor::template with_arguments<Class>([&](auto &...values) {
      Class *object = constructor.call(static_cast<Class *>(nullptr), values...);
      std::fputs("answer\n[null", report);
      for (int left = unpack_int(); left > 0; left--) {
        int index = unpack_int();
        ((index-- == 0 ? nemo_harness::call_method(object, methods) : void()), ...);
      }
      std::fputc(']', report);
    });
  }
  return end_report();
}

}  // namespace nemo_harness
