services:
  judge:
    build: .
    image: nemo-judge
    restart: unless-stopped
    init: true
    # It lets its worker finish for up to 20 s.
    stop_grace_period: 45s
    ports:
      # Write 3000:3000 to admit other machines.
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    env_file:
      - path: .env
        required: false
    # These describe the inside of the container, whatever .env says.
    environment:
      PORT: 3000
      NEMO_HOST: 0.0.0.0
      NEMO_DATA_DIR: /data
      NEMO_CACHE_DIR: /home/node/.cache/nemo-judge
    # Docker's default seccomp profile forbids bubblewrap's namespaces and allows Landlock, so that
    # is the sandbox. On a kernel with no Landlock, add deploy/compose.bubblewrap.yaml.
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
