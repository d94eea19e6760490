# shellcheck shell=bash
# Installs the programs that the tests need beside the compiler: above all, a display.

# What to look for, and its package on Debian, Fedora and Arch.
# shellcheck disable=SC2034 # scripts/test reads both lists.
test_tools=(
    "Xvfb xvfb xorg-x11-server-Xvfb xorg-server-xvfb"
    "/usr/share/drirc.d libgl1-mesa-dri mesa-dri-drivers mesa"
    "openbox openbox openbox openbox"
    "weston weston weston weston"
    "xdotool xdotool xdotool xdotool"
    "dbus-daemon dbus dbus-daemon dbus"
    "/usr/share/dbus-1/services/org.a11y.Bus.service at-spi2-core at-spi2-core at-spi2-core"
    "pulseaudio pulseaudio pulseaudio pulseaudio"
    "parec pulseaudio-utils pulseaudio-utils libpulse"
    "desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils"
    "update-mime-database shared-mime-info shared-mime-info shared-mime-info"
    "shellcheck shellcheck ShellCheck shellcheck"
)

# These come with conda-forge's GTK, so they are looked for once that is on the PATH.
# shellcheck disable=SC2034
install_tools=(
    "meson meson meson meson"
    "msgfmt gettext gettext gettext"
    "appstreamcli appstream appstream appstream"
)

# ensure_tools TOOL...
ensure_tools() {
    local column=1 install=() missing=() tool words
    if has apt-get; then
        install=(sh -c 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null' apt)
    elif has dnf; then
        column=2 install=(dnf install -y)
    elif has pacman; then
        column=3 install=(pacman -S --needed --noconfirm)
    fi
    for tool in "$@"; do
        read -ra words <<<"$tool"
        has "${words[0]}" || [[ ${words[0]} == /* && -e ${words[0]} ]] || missing+=("${words[column]}")
    done
    ((${#missing[@]} > 0)) || return 0

    say "The tests need these packages, which are missing: ${missing[*]}"
    if ((${#install[@]} == 0)) || ! as_root "${install[@]}" "${missing[@]}" >&2; then
        die "They could not be installed from here. Install them, then run this again: ${missing[*]}"
    fi
}

# sudo may ask for a password only where somebody can type one.
as_root() {
    if ((EUID == 0)); then
        "$@"
    elif has sudo && { [[ -t 0 ]] || sudo --non-interactive true 2>/dev/null; }; then
        sudo "$@"
    else
        return 1
    fi
}
