// Comes before a sanitized C++ program, and makes std::array name its index: see containers.c.
#include <debug/assertions.h>

extern "C" void __nemo_index_failed(__SIZE_TYPE__ index, __SIZE_TYPE__ length);

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
  ((index) < this->size() ? void() : __nemo_index_failed(index, this->size()))
