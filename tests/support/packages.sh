# shellcheck shell=bash
# Sourced by the set-up scripts: installs what is missing, and says so first.

missing_packages=()

has() { command -v "$1" >/dev/null; }

has_header() { printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1; }

has_catch2() { has_header catch2/catch.hpp || has_header catch2/catch_all.hpp; }

# need PACKAGE CHECK...: notes the Debian package as missing unless the check passes.
need() {
  "${@:2}" || missing_packages+=("$1")
}

need_library() {
  need g++ has "${CXX:-c++}"
  need libboost-dev has_header boost/mp11.hpp
}

need_cmake() {
  need cmake has cmake
  need make has make
}

need_command_libraries() {
  need libcli11-dev has_header CLI/CLI.hpp
  need nlohmann-json3-dev has_header nlohmann/json.hpp
}

install_needed() {
  [ ${#missing_packages[@]} -gt 0 ] || return 0
  local as_root=()
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  if ! has apt-get || ! has "${as_root[0]:-apt-get}"; then
    echo "Install these packages (Debian's names), then run this again: ${missing_packages[*]}" >&2
    exit 1
  fi
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing_packages[*]}" >&2
  # One unreachable source fails the update, and the install may still succeed.
  ${as_root[@]+"${as_root[@]}"} apt-get update -qq </dev/null >&2 || true
  ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing_packages[@]}" </dev/null >/dev/null
  missing_packages=()
}

# conda_install FOLDER PACKAGE...: makes that conda-forge environment, unless it is there.
conda_install() {
  [ ! -s "$1/conda-meta/history" ] || return 0
  if ! has micromamba; then
    echo "Install micromamba, then run this again. It fetches from conda-forge: ${*:2}" >&2
    exit 1
  fi
  echo "Installing with micromamba into $1: ${*:2}" >&2
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

gxx15=${CTLOOP_GXX15:-${XDG_CACHE_HOME:-$HOME/.cache}/ctloop/gxx15}
install_gxx15() { conda_install "$gxx15" gxx=15 libboost-headers catch2=3; }
