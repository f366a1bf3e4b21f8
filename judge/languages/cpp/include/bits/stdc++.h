// Lies beside the precompiled header, for the builds in which GCC cannot use that.
#include_next <bits/stdc++.h>
