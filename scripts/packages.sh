# Sourced by the other scripts: collects the packages that are missing, and installs them.
missing=
cache=${XDG_CACHE_HOME:-$HOME/.cache}/exportlint

# lack DEBIAN_PACKAGE [HOMEBREW_PACKAGE]
lack() {
    if [ "$(uname)" = Darwin ]; then missing="$missing ${2:-$1}"; else missing="$missing $1"; fi
}

# need COMMAND DEBIAN_PACKAGE [HOMEBREW_PACKAGE]
need() {
    command -v "$1" >/dev/null || lack "$2" "${3:-}"
}

# need_library PKG_CONFIG_NAME DEBIAN_PACKAGE [HOMEBREW_PACKAGE]
need_library() {
    pkg-config --exists "$1" 2>/dev/null || lack "$2" "${3:-}"
}

need_to_build() {
    need cc gcc llvm
    need meson meson
    need ninja ninja-build ninja
    need pkg-config pkg-config pkgconf
    command -v protoc-gen-c >/dev/null || need protoc-c protobuf-c-compiler protobuf-c
    need_library yaml-0.1 libyaml-dev libyaml
    need_library jansson libjansson-dev jansson
    need_library libprotobuf-c libprotobuf-c-dev protobuf-c
    need_library libutf8proc libutf8proc-dev utf8proc
    need_library zlib zlib1g-dev zlib
    [ -e /usr/include/stdio.h ] || ! command -v apt-get >/dev/null || lack libc6-dev
}

# Prints an interpreter that can run the tests. Debian's packages serve only /usr/bin/python3.
test_python() {
    for python in python3 /usr/bin/python3; do
        if "$python" -c 'import jsonschema, pytest, yaml' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

install_missing() {
    [ -n "$missing" ] || return 0
    if [ "$(uname)" = Darwin ]; then
        printf '%s\n' "Install these, then run this again:" "  brew install$missing" >&2
        exit 2
    elif ! command -v apt-get >/dev/null; then
        echo "Install your system's equivalents of these Debian packages, then run this again:" >&2
        echo " $missing" >&2
        exit 2
    fi
    echo "Installing with apt-get:$missing"
    if [ "$(id -u)" = 0 ]; then as_root=; else as_root=sudo; fi
    $as_root apt-get update -qq
    # shellcheck disable=SC2086 # One word for each package.
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    missing=
}

# zig is a C compiler that has the headers of other systems, and of older releases of glibc.
# This sets $zig, and $tools to the folder of the commands that pack a wheel.
install_zig() {
    tools=$cache/zig/bin
    if [ ! -e "$tools/pip" ]; then
        python3 -c 'import ensurepip' 2>/dev/null || lack python3-venv python
        install_missing
        python3 -m venv "$cache/zig"
    fi
    "$tools/pip" install -q --disable-pip-version-check ziglang==0.17.1 auditwheel patchelf wheel
    # shellcheck disable=SC2034 # For the caller.
    zig=$("$tools/python" -c 'import ziglang; print(ziglang.__path__[0])')/zig
}

# Copies our libraries' headers to a folder, since glibc's own lie beside them.
copy_library_headers() {
    mkdir -p "$1"
    for header in jansson.h jansson_config.h protobuf-c utf8proc.h yaml.h zconf.h zlib.h; do
        cp -R "/usr/include/$header" "$1"
    done
}
