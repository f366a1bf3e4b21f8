// Ends each precompiled set of headers. Without the plugin of instantiate.cpp, GCC passes over it.
#pragma nemo instantiate
