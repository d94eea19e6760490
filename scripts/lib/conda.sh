# shellcheck shell=bash
# Makes conda-forge environments in the user's cache folder.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/sapper
lib=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)

# ensure_environment PREFIX WHY FINISH PACKAGE...
# The stamp is written last, so an interrupted set-up has none and is redone.
ensure_environment() {
    local prefix=$1 why=$2 finish=$3
    shift 3
    is_stamped "$prefix" "$@" && return
    mkdir -p "$cache" || die "Cannot make $cache. Set XDG_CACHE_HOME to a folder that you can write to."
    (
        if has flock && ! flock --nonblock 9; then
            say "Waiting for another set-up to finish."
            flock 9
        fi
        is_stamped "$prefix" "$@" && exit
        say "$why"
        if [[ -e $prefix ]]; then
            say "Removing the unfinished or outdated set-up in $prefix."
            rm -rf -- "$prefix"
        fi
        say "Installing from conda-forge into $prefix, this once: $*"
        install_packages "$prefix" "$@" >&2 ||
            die "The set-up failed. Check the network and the free disk space, then run this again."
        "$finish" "$prefix" >&2
        echo "$prefix $*" >"$prefix/.complete"
        say "Done."
    ) 9>"$cache/lock"
}

# The stamp holds the path too, because an environment that was moved does not work.
is_stamped() {
    [[ -f $1/.complete && $(<"$1/.complete") == "$*" ]]
}

install_packages() {
    local prefix=$1
    shift
    if has micromamba; then
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
        return
    fi
    has python3 || die "Install python3 or micromamba, then run this again."
    local work=$cache/installer
    rm -rf -- "$work"
    mkdir "$work"
    say "There is no micromamba, so fetching py-rattler to install with."
    PIP_ROOT_USER_ACTION=ignore run_pip "$work" install --quiet --disable-pip-version-check --only-binary :all: \
        --target "$work/packages" 'py-rattler>=0.22,<1' &&
        PYTHONPATH=$work/packages python3 "$lib/conda_install.py" "$prefix" "$@" &&
        rm -rf -- "$work"
}

# run_pip SCRATCH ARGUMENT...
run_pip() {
    local work=$1
    shift
    if python3 -m pip --version &>/dev/null; then
        python3 -m pip "$@"
    elif python3 -m venv "$work/venv" &>/dev/null; then
        "$work/venv/bin/python" -m pip "$@"
    elif has apt-get && unpack_debian_pip "$work"; then
        local wheel=("$work"/usr/share/python-wheels/pip-*.whl)
        python3 "${wheel[0]}/pip" "$@"
    else
        die "Python has no pip here. Install the package python3-pip, or micromamba, then run this again."
    fi
}

# Debian's Python comes without pip. With package lists of our own, fetching it needs no root.
unpack_debian_pip() (
    cd "$1" && mkdir -p lists/partial &&
        options=(-qq -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1" -o "APT::Sandbox::User=$(id -un)") &&
        apt-get "${options[@]}" update &&
        apt-get "${options[@]}" download python3-pip-whl &&
        dpkg-deb --extract python3-pip-whl_*.deb .
)
