// A GCC plugin that adds `#pragma nemo instantiate`. It is loaded only to precompile headers.
//
// GCC puts off instantiating templates until a file's end, and saves a precompiled header before
// that. So each build would instantiate all that the headers' own inline functions use, which for
// <bits/stdc++.h> is half of its time. Clang has -fpch-instantiate-templates for this.

// GCC's plugin headers are a package of their own, and these two functions are all that is needed.
struct cpp_reader;
void c_register_pragma(const char* space, const char* name, void (*handler)(cpp_reader*));
void instantiate_pending_templates(int retries);

int plugin_is_GPL_compatible;

extern "C" int plugin_init(void*, void*) {
  c_register_pragma("nemo", "instantiate", [](cpp_reader*) { instantiate_pending_templates(0); });
  return 0;
}
