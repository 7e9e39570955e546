# What the scripts install when it is missing. Source it from the project's root.

target=${CARGO_TARGET_DIR:-$PWD/target}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/recrea

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

# need PROGRAM DEBIAN-PACKAGE HOMEBREW-PACKAGE
need() {
  has "$1" && return
  if has apt-get; then
    local root=
    [ "$(id -u)" = 0 ] || root=sudo
    $root apt-get update -q
    $root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "$2"
  elif has brew; then
    brew install "$3"
  fi
  has "$1" || fail "Install $1, then run this again."
}

need_node() {
  need npm npm node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_browser() {
  local mac='/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
  [ -z "${CHROMIUM:-}" ] && [ -x "$mac" ] && export CHROMIUM=$mac
  [ -n "${CHROMIUM:-}" ] || has google-chrome || has chromium-browser || need chromium chromium chromium
}

# Runs cargo with a compiler that can build WebAssembly: the usual one if it can, else conda-forge's.
wasm_cargo() {
  local triple=wasm32-unknown-unknown toolchain=$cache/wasm-toolchain conda
  if [ -d "$(rustc --print target-libdir --target $triple)" ]; then
    cargo "$@"
  elif [ -d "$toolchain/lib/rustlib/$triple" ]; then
    PATH=$toolchain/bin:$PATH RUSTC=$toolchain/bin/rustc "$toolchain/bin/cargo" "$@"
  elif has rustup && rustup target add $triple; then
    cargo "$@"
  else
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "Rust's $triple target is missing. Install it, or install micromamba."
    "$conda" create -y -p "$toolchain" -c conda-forge rust=1.96.0 rust-std-$triple
    [ -d "$toolchain/lib/rustlib/$triple" ] || fail "$toolchain has no $triple target."
    wasm_cargo "$@"
  fi
}
