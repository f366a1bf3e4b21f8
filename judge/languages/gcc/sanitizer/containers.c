// The C++ library's debug mode names the index and the size for most containers, but not for
// std::array, which containers.hpp sends here, nor for std::string.
#include "runtime.h"

void __nemo_index_failed(size_t index, size_t length) {
  FAIL("\"kind\":\"containerIndex\",\"values\":[\"%ld\",\"%zu\"]", (long)index, length);
}

// How a std::string begins, which the library's ABI fixes.
struct string {
  char *characters;
  size_t length;
};

// These take the place of its two operator[], since nothing is inlined and the header's are weak.
#define STRING_SUBSCRIPT(qualifier) \
  __asm__("_ZN" qualifier "St7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm")
char *__nemo_string_at(const struct string *, size_t) STRING_SUBSCRIPT("");
char *__nemo_const_string_at(const struct string *, size_t) STRING_SUBSCRIPT("K");

char *__nemo_string_at(const struct string *string, size_t index) {
  __nemo_check_range(string, sizeof *string, false, false);
  if (index > string->length) __nemo_index_failed(index, string->length);
  return string->characters + index;
}

char *__nemo_const_string_at(const struct string *string, size_t index) {
  return __nemo_string_at(string, index);
}
