// Linked lists and binary trees, of whichever node types the code has. Either can be as deep as it
// is large, so nothing here recurses.
#include <cstdio>
#include <type_traits>
#include <unordered_set>
#include <vector>

namespace nemo_harness {

// clang-format off
template <class Pointer>
concept Tree = std::is_pointer_v<Pointer> && requires(Pointer node) { node->val; node->left; };

template <class Pointer>
concept List = std::is_pointer_v<Pointer> && !Tree<Pointer> &&
               requires(Pointer node) { node->val; node->next; };
// clang-format on

// With `new`, so that code may delete it.
template <class Node, class... Links>
Node *make_node(int value, Links... no_links) {
  Node *node;
  if constexpr (requires { new Node(value); }) {
    node = new Node(value);
  } else if constexpr (requires { new Node(value, no_links...); }) {
    node = new Node(value, no_links...);
  } else {
    node = new Node();
  }
  node->val = value;
  return node;
}

template <class Node>
void build_list(Node *&head, const std::vector<int> &values) {
  Node **place = &head;
  for (int value : values) {
    *place = make_node<Node>(value, nullptr);
    place = &(*place)->next;
  }
  *place = nullptr;
}

// `packed` is at the flags that follow the values.
template <class Node>
void build_tree(Node *&root, const std::vector<int> &values, std::FILE *packed) {
  root = nullptr;
  std::vector<Node **> places{&root};
  for (std::size_t index = 0; index < values.size(); index++) {
    if (std::fgetc(packed) != 1) continue;
    Node *node = *places[index] = make_node<Node>(values[index], nullptr, nullptr);
    node->left = node->right = nullptr;
    places.push_back(&node->left);
    places.push_back(&node->right);
  }
}

template <class Node>
void print_list(std::FILE *file, Node *head) {
  for (Node *slow = head, *fast = head; fast && fast->next;) {
    slow = slow->next;
    fast = fast->next->next;
    if (slow == fast) return void(std::fputs("<cyclic list>", file));
  }
  std::fputc('[', file);
  for (Node *node = head; node; node = node->next) {
    std::fprintf(file, node == head ? "%lld" : ",%lld", static_cast<long long>(node->val));
  }
  std::fputc(']', file);
}

template <class Node>
void print_tree(std::FILE *file, Node *root) {
  std::unordered_set<Node *> seen;
  std::vector<Node *> queue{root};
  for (std::size_t index = 0; index < queue.size(); index++) {
    Node *node = queue[index];
    if (!node) continue;
    if (!seen.insert(node).second) return void(std::fputs("<shared node>", file));
    queue.push_back(node->left);
    queue.push_back(node->right);
  }
  while (!queue.empty() && !queue.back()) queue.pop_back();
  std::fputc('[', file);
  for (Node *node : queue) {
    if (node) {
      std::fprintf(file, node == root ? "%lld" : ",%lld", static_cast<long long>(node->val));
    } else {
      std::fputs(",null", file);
    }
  }
  std::fputc(']', file);
}

}  // namespace nemo_harness
