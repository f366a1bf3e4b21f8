// What the generated entry of a C function or class uses. It is included after the learner's code,
// and so includes nothing that could collide with their names.

// A value in the form that C functions take it.
struct nemo_value {
  union {
    int as_int;
    long long as_long;
    double as_float;
    _Bool as_bool;
    char as_char;
    // A string, a node or an array.
    void *as_pointer;
  };
  int length;
  int *row_lengths;
  int **cell_lengths;
};

struct nemo_nothing {
  char unused;
};

// A list's node has only the first link.
struct nemo_node {
  long long value;
  void *links[2];
};

// The entry defines nemo_list_type and nemo_tree_type, since a node's layout may be the learner's.
struct nemo_node_type {
  void *(*make)(struct nemo_node);
  struct nemo_node (*view)(void *);
};

// A type is a letter for what is inside its arrays, and a [ for each of those, as in "i[[".
struct nemo_value nemo_unpack(const char *type);

// These write the report. `variable` holds the answer, of the type that the code gave it.
void nemo_write(const char *text);
void nemo_write_answer(const char *expected_type, const char *type, const void *variable,
                       struct nemo_value sizes);
void nemo_end_report(void);

#define NEMO_IS_VOID(call) __builtin_types_compatible_p(__typeof__(call), void)

// The value of a call, even of one that has none.
#define NEMO_RESULT(call) \
  __builtin_choose_expr(NEMO_IS_VOID(call), ((call), (struct nemo_nothing){0}), (call))

// clang-format off
#define NEMO_LEVELS(scalar, letter) \
  scalar: letter, scalar *: letter "[", scalar **: letter "[[", scalar ***: letter "[[["

#define NEMO_TYPE_OF(value) _Generic((value), \
  NEMO_LEVELS(int, "i"), NEMO_LEVELS(unsigned, "u"), NEMO_LEVELS(short, "h"), \
  NEMO_LEVELS(long, "l"), NEMO_LEVELS(long long, "l"), \
  NEMO_LEVELS(unsigned long, "l"), NEMO_LEVELS(unsigned long long, "l"), \
  NEMO_LEVELS(double, "d"), NEMO_LEVELS(float, "f"), NEMO_LEVELS(_Bool, "b"), \
  NEMO_LEVELS(char *, "s"), NEMO_LEVELS(const char *, "s"), \
  char: "c", struct nemo_nothing: "v", default: "?")

// For an answer that must be nodes.
#define NEMO_TYPE_IF(value, Expected, type) _Generic((value), \
  Expected: type, const Expected: type, struct nemo_nothing: "v", default: "?")

#define NEMO_NODE_TYPE(name, Node, first, second) \
  static void *name##_make(struct nemo_node nemo_given) { \
    Node *nemo_made = __builtin_calloc(1, sizeof *nemo_made); \
    nemo_made->val = nemo_given.value; \
    nemo_made->second = nemo_given.links[1]; \
    nemo_made->first = nemo_given.links[0]; \
    return nemo_made; \
  } \
  static struct nemo_node name##_view(void *nemo_given) { \
    Node *nemo_seen = nemo_given; \
    return (struct nemo_node){nemo_seen->val, {nemo_seen->first, nemo_seen->second}}; \
  } \
  struct nemo_node_type name = {name##_make, name##_view};
// clang-format on
