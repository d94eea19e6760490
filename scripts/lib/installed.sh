# shellcheck shell=bash
# Tries an installed copy from a scratch home folder, away from the source.

# try_copy PROGRAM HOME: opens the first release's files, wins a game through a pipe, and reads the
# German help.
try_copy() {
    local program=$1 answers
    local alone=(env --ignore-environment --chdir=/ HOME="$2" LANG=C.UTF-8)
    install -D --mode 600 tests/fixtures/history-1.sqlite "$2/.local/share/sapper/history.sqlite"
    install -D --mode 600 tests/fixtures/settings-1.toml "$2/.config/sapper/settings.toml"
    "${alone[@]}" "$program" stats --csv | cut --delimiter , --fields 1-18 | diff - tests/fixtures/history-1.csv ||
        die "$program does not open the first release's history whole."
    answers=$("${alone[@]}" "$program" play --json --config "$2/.config/sapper/settings.toml" <<<"open 1 1")
    [[ $answers == *'"mines_left":2'* ]] || die "$program does not use the first release's settings: $answers"
    answers=$("${alone[@]}" "$program" play --json --level beginner --no-guess <<<finish)
    [[ $answers == *'"status":"won"'* ]] || die "$program did not win a game: $answers"
    # Newer glibc translates nothing under C.UTF-8, so that locale goes by another name here.
    ln -sfn /usr/lib/locale/C.utf8 "$2/de_DE.UTF-8"
    answers=$("${alone[@]}" LOCPATH="$2" LANG=de_DE.UTF-8 "$program" --help)
    [[ $answers == *Fenster* ]] || die "$program does not speak German: $answers"
}

# try_window PROGRAM: the window's own tests of the grid, the lawn, the sound and the
# translations, on that copy.
try_window() {
    SAPPER_PROGRAM=$1 cargo test --locked --test window -- won_by_clicks by_mouse_and_wins moves_are_heard translations
}
