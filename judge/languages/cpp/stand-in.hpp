// GCC reads this while a set is not yet precompiled. The source includes the headers for itself.
