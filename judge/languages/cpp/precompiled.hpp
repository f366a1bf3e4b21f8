// Compiled once and offered to GCC in place of <bits/stdc++.h>, which is most of a build's time.
#include <bits/stdc++.h>
