# Sourced by the other scripts: collects the Debian packages that are missing, and installs them.
missing=

# need COMMAND PACKAGE
need() {
    command -v "$1" >/dev/null || missing="$missing $2"
}

# need_library PKG_CONFIG_NAME PACKAGE
need_library() {
    pkg-config --exists "$1" 2>/dev/null || missing="$missing $2"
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
    if ! command -v apt-get >/dev/null; then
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
