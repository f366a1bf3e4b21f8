# For a kernel with no Landlock: docker compose -f compose.yaml -f deploy/compose.bubblewrap.yaml up
# It lifts the three of Docker's filters that stop bubblewrap from making namespaces and mounting
# /proc. The container still has no root and no capability, and the judge's own filter stays.
services:
  judge:
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
