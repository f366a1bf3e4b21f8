// What the generated entry of a C function uses. It is included after the learner's code, and so
// includes nothing that could collide with their names.

// Arrays in the form that C functions take them. A scalar is one item.
struct nemo_value {
  void *items;
  int length;
  int *row_lengths;
};

struct nemo_nothing {
  char unused;
};

// A type is a letter for its scalar, and a [ for each level of array, as in "i[[".
struct nemo_value nemo_unpack(const char *type);
int nemo_report(const char *heading, const char *type, struct nemo_value answer);

#define NEMO_IS_VOID(call) __builtin_types_compatible_p(__typeof__(call), void)

// The value of a call, even of one that has none.
#define NEMO_RESULT(call) \
  __builtin_choose_expr(NEMO_IS_VOID(call), ((call), (struct nemo_nothing){0}), (call))

// clang-format off
#define NEMO_LEVELS(scalar, letter) \
  scalar: letter, scalar *: letter "[", scalar **: letter "[["

#define NEMO_TYPE_OF(value) _Generic((value), \
  NEMO_LEVELS(int, "i"), NEMO_LEVELS(unsigned, "u"), NEMO_LEVELS(short, "h"), \
  NEMO_LEVELS(long, "l"), NEMO_LEVELS(long long, "l"), \
  NEMO_LEVELS(unsigned long, "l"), NEMO_LEVELS(unsigned long long, "l"), \
  NEMO_LEVELS(double, "d"), NEMO_LEVELS(float, "f"), NEMO_LEVELS(_Bool, "b"), \
  NEMO_LEVELS(char *, "s"), NEMO_LEVELS(const char *, "s"), \
  char: "c", struct nemo_nothing: "v", default: "?")
// clang-format on
