# shellcheck shell=bash
# What the scripts for other platforms share: a cache, and ways to fill it. See docs/platforms.md.

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=$(realpath -m "${PLATFORMS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kata-platforms}")
# The oldest Rust that the course supports.
rust=1.93.1
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-unknown-linux-gnu)
export CARGO_HUSKY_DONT_INSTALL_HOOKS=1 INSTA_UPDATE=no
unset CARGO_TARGET_DIR CARGO_BUILD_BUILD_DIR RUSTFLAGS

# Waits for any other run that uses the cache.
take_turn() {
    mkdir -p "$cache"
    exec 9>"$cache/lock"
    flock 9
}

# debian PACKAGE..: installs those that are missing.
debian() {
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

# conda_forge FOLDER ARGUMENT..: installs packages in that folder of the cache, unless they are there.
conda_forge() {
    local folder=$cache/$1
    shift
    [[ $(cat "$folder/installed" 2>/dev/null) == "$*" ]] && return
    command -v micromamba >/dev/null || {
        echo "error: micromamba is needed to install $*. Install it, then try again." >&2
        exit 1
    }
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
    echo "$*" >"$folder/installed"
}

# enter_copy FOLDER: brings that copy of the working tree up to date, and goes there. Files with the
# same bytes keep their times, so cargo builds only what differs, even for a new clone.
enter_copy() {
    debian rsync
    mkdir -p "$cache/$1"
    rsync --recursive --links --perms --checksum --delete \
        --exclude .git --exclude target --exclude .grader "$repository/" "$cache/$1"
    cd "$cache/$1" || exit
}

# Puts first on the PATH a Rust that runs here and builds for the other platforms.
use_cross_rust() {
    local libraries=("${targets[@]/#/rust-std-}")
    conda_forge cross-rust "rust=$rust" "${libraries[@]/%/=$rust}"
    PATH=$cache/cross-rust/bin:$PATH
}
