// The handlers of -fsanitize=undefined. Their arguments are laid out as in GCC's libsanitizer.
#include "runtime.h"

#include <stdio.h>

struct place {
  const char *file;
  uint32_t line, column;
};

struct type {
  enum { INTEGER, FLOAT } __attribute__((packed)) kind;
  uint8_t rest_of_kind;
  // For an integer, the logarithm of its bits and then whether it is signed. For a float, its bits.
  uint16_t shape;
  char name[];
};

// Checks that name only one type end before `second`.
struct check {
  struct place place;
  const struct type *first, *second;
};

#define AT "\"file\":\"%s\",\"line\":%u,\"column\":%u,"
#define PLACE(check) (check)->place.file, (check)->place.line, (check)->place.column

static int bits_of(const struct type *type) { return 1 << (type->shape >> 1); }

// A value wider than a pointer is passed by its address.
static __int128 integer_of(const struct type *type, uintptr_t value) {
  if (bits_of(type) > 64) return *(__int128 *)value;
  int unused = 64 - bits_of(type);
  if (type->shape & 1) return (int64_t)(value << unused) >> unused;
  return value << unused >> unused;
}

struct digits {
  char text[48];
};

static struct digits digits_of(const struct type *type, uintptr_t value) {
  __int128 number = integer_of(type, value);
  unsigned __int128 size = number < 0 ? -(unsigned __int128)number : (unsigned __int128)number;
  const uint64_t split = 10000000000000000000UL;
  uint64_t high = size / split, low = size % split;
  struct digits digits;
  // With a precision of 0, nothing is printed for 0.
  snprintf(digits.text, sizeof digits.text, "%s%.0lu%.*lu", number < 0 ? "-" : "", high,
           high ? 19 : 1, low);
  return digits;
}

static void overflow(const struct check *check, const char *operator,
                     const struct type * right_type, uintptr_t left, uintptr_t right) {
  FAIL(AT "\"kind\":\"overflow\",\"type\":\"%s\",\"operator\":\"%s\",\"values\":[\"%s\",\"%s\"]",
       PLACE(check), check->first->name, operator, digits_of(check->first, left).text,
       digits_of(right_type, right).text);
}

void __ubsan_handle_add_overflow(const struct check *check, uintptr_t left, uintptr_t right) {
  overflow(check, "+", check->first, left, right);
}

void __ubsan_handle_sub_overflow(const struct check *check, uintptr_t left, uintptr_t right) {
  overflow(check, "-", check->first, left, right);
}

void __ubsan_handle_mul_overflow(const struct check *check, uintptr_t left, uintptr_t right) {
  overflow(check, "*", check->first, left, right);
}

void __ubsan_handle_negate_overflow(const struct check *check, uintptr_t value) {
  FAIL(AT "\"kind\":\"overflow\",\"type\":\"%s\",\"operator\":\"-\",\"values\":[\"%s\"]",
       PLACE(check), check->first->name, digits_of(check->first, value).text);
}

void __ubsan_handle_divrem_overflow(const struct check *check, uintptr_t left, uintptr_t right) {
  if (integer_of(check->first, right) != 0) overflow(check, "/", check->first, left, right);
  FAIL(AT "\"kind\":\"division\"", PLACE(check));
}

void __ubsan_handle_shift_out_of_bounds(const struct check *check, uintptr_t left,
                                        uintptr_t right) {
  __int128 value = integer_of(check->first, left), amount = integer_of(check->second, right);
  int bits = bits_of(check->first);
  if (amount < 0 || amount >= bits) {
    FAIL(AT "\"kind\":\"shift\",\"type\":\"%s\",\"bits\":%d,\"values\":[\"%s\"]", PLACE(check),
         check->first->name, bits, digits_of(check->second, right).text);
  }
  // GCC defines `1 << 31` and `-1 << 4`, and right code relies on both.
  bool loses_bits = value > 0 && amount > 0 && value >> (bits - amount) != 0;
  if (loses_bits) overflow(check, "<<", check->second, left, right);
}

void __ubsan_handle_float_cast_overflow(const struct check *check, uintptr_t value) {
  union {
    uintptr_t bits;
    float as_float;
    double as_double;
  } given = {value};
  int bits = check->first->shape;
  long double number = bits > 64    ? *(long double *)value
                       : bits == 64 ? given.as_double
                                    : given.as_float;
  FAIL(AT "\"kind\":\"conversion\",\"type\":\"%s\",\"values\":[\"%.*Lg\"]", PLACE(check),
       check->second->name, bits == 32 ? 7 : 15, number);
}

// The type of an array of variable length does not give that length. The access that follows may.
void __ubsan_handle_out_of_bounds(const struct check *check, uintptr_t index) {
  if (!__nemo_is_first_at(CALLER)) __nemo_stop();
  __nemo_report(AT "\"kind\":\"index\",\"type\":\"%s\",\"values\":[\"%s\"]", PLACE(check),
                check->first->name, digits_of(check->second, index).text);
}

// GCC allows a length of 0, which right code declares for an empty input.
void __ubsan_handle_vla_bound_not_positive(const struct check *check, uintptr_t length) {
  if (integer_of(check->first, length) == 0) return;
  FAIL(AT "\"kind\":\"length\",\"values\":[\"%s\"]", PLACE(check),
       digits_of(check->first, length).text);
}

// Forming `&node->next` or calling a method that ignores `this` does no harm, so the program runs
// on.
void __ubsan_handle_type_mismatch_v1(const struct check *check, uintptr_t pointer) {
  if (pointer != 0 || !__nemo_is_first_at(CALLER)) return;
  __nemo_report(AT "\"kind\":\"nullOperand\"", PLACE(check));
}

void __ubsan_handle_load_invalid_value(const struct check *check, uintptr_t value) {
  (void)check;
  if ((uint8_t)value != UNSET_BYTE || !__nemo_is_first_at(CALLER)) return;
  __nemo_report("\"kind\":\"unset\"");
}

void __ubsan_handle_missing_return(const struct check *check) {
  (void)check;
  FAIL("\"kind\":\"missingReturn\"");
}

// In C this does harm only if `caller` uses the value. build.ts puts the call in.
void __nemo_missing_return(void *caller) {
  if (__nemo_is_first_at((uintptr_t)caller)) __nemo_report("\"kind\":\"returnedNothing\"");
}
