// Compiled once and offered to GCC in place of <iostream>.
#include <iostream>
