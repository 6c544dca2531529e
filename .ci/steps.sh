# What the scripts of this folder share.

step() { printf '\n-- %s (%d s)\n' "$1" "$SECONDS"; }

# expect STATUS TEXT COMMAND…
expect() {
  local status=0 output
  output=$("${@:3}" 2>&1) || status=$?
  if [ "$status" != "$1" ] || [[ $output != *"$2"* ]]; then
    printf '%s\n`%s` should give status %s and say "%s"; it gave %s\n' "$output" "${*:3}" "$1" "$2" "$status"
    exit 1
  fi
}

# await COMMAND…: waits for it to succeed, for up to five minutes.
await() {
  local tries
  for ((tries = 0; tries < 1500; tries++)); do
    if "$@" >/dev/null; then return; fi
    sleep 0.2
  done
  printf '`%s` never succeeded\n' "$*"
  exit 1
}

# need PACKAGE…: installs those of Debian.
need() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  fi
}
