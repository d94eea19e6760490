//! Importing replays: whose they are, their names, and the bounds of the work.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::support::{Home, Outcome};

/// A won game of three clicks under these lines of the header.
pub(crate) fn rawvf(header: &str, millis: u32) -> String {
    let time = f64::from(millis) / 1000.0;
    format!(
        "{header}\nWidth: 4\nHeight: 3\nBoard:\n*000\n0000\n00*0\nEvents:\n\
        0 lc (56 8)\n0 lr (56 8)\n1 lc (8 40)\n1 lr (8 40)\n{time} lc (56 40)\n{time} lr (56 40)\n"
    )
}

/// One column of `stats --csv`, sorted.
pub(crate) fn column(outcome: &Outcome, name: &str) -> Vec<String> {
    let mut table = csv::Reader::from_reader(outcome.output.as_bytes());
    let index = table.headers().expect("a header").iter().position(|key| key == name).expect(name);
    let mut values: Vec<String> =
        table.records().map(|row| row.expect("a row")[index].to_owned()).collect();
    values.sort();
    values
}

fn home_with_four_players() -> Home {
    let home = Home::new();
    for (nth, name) in (2..).zip(["Kim", "Kim", "-kim", "", "Ann\u{9b}2J"]) {
        home.write(&format!("all/{nth}.rawvf"), rawvf(&format!("Player: {name}"), nth * 1000));
    }
    home
}

#[test]
fn replays_of_several_players_are_listed_and_not_imported() {
    let home = home_with_four_players();
    let run = home.run(&["stats", "--import", "all"], "");
    assert_eq!((run.status, run.output.as_str()), (Some(1), ""));
    let listed: Vec<&str> = run.errors.lines().skip(1).map(str::trim).collect();
    assert_eq!(
        listed,
        ["No name: 1 game", "“-kim”: 1 game", "“Ann\\u{9b}2J”: 1 game", "“Kim”: 2 games"]
    );
    let apart = home.run(&["stats", "--import", "all/2.rawvf", "--import", "all/4.rawvf"], "");
    assert!(apart.status == Some(1) && apart.errors.contains("--only-player"), "{apart:?}");
    assert!(!home.history().exists());
}

#[test]
fn only_the_named_players_are_imported() {
    let home = home_with_four_players();
    let import =
        |flags: &[&str]| home.run(&[&["stats", "--csv", "--import", "all"], flags].concat(), "");
    let kim = import(&["--only-player", "Kim"]);
    assert_eq!(column(&kim, "player"), ["Kim", "Kim"]);
    assert_eq!(
        kim.errors,
        "sapper: warning: skipped all/4.rawvf and 2 others: it is another player’s game\n\
        sapper: Imported 2 games\n"
    );
    let more = import(&["--only-player", "", "--only-player", "-kim"]);
    assert_eq!(column(&more, "player"), ["", "'-kim", "Kim", "Kim"]);
    assert!(import(&["--only-player", "Ann\\u{9b}2J"]).errors.contains("Imported 1 game"));
    assert_eq!(home.run(&["stats", "--only-player", "Kim"], "").status, Some(2));
}

#[test]
fn a_single_player_is_named_and_can_be_left_out_again() {
    let home = home_with_four_players();
    let import = |file| home.run(&["stats", "--import", file], "").errors;
    assert_eq!(import("all/2.rawvf"), "sapper: Imported 1 game by “Kim”\n");
    assert_eq!(import("all/5.rawvf"), "sapper: Imported 1 game with no player’s name\n");
    home.write(".local/share/gnome-mines/scores/8-8-10", "12 1700000000 Me\n");
    let without = home.run(&["stats", "--csv", "--import-gnome-mines", "--without-imported"], "");
    assert_eq!(column(&without, "player"), ["Me"]);
    assert_eq!(column(&home.run(&["stats", "--csv"], ""), "player"), ["", "Kim", "Me"]);
}

#[test]
fn folders_that_link_to_each_other_are_read_once() {
    let home = Home::new();
    for folder in 0..12 {
        home.write(&format!("{folder}/game.rawvf"), rawvf("", 2000 + folder * 100));
        for other in 0..12 {
            let link = home.0.path().join(format!("{folder}/to-{other}"));
            symlink(format!("../{other}"), link).unwrap();
        }
    }
    symlink("nowhere", home.0.path().join("0/broken")).unwrap();
    assert_eq!(
        home.run(&["stats", "--import", "0"], "").errors,
        "sapper: warning: skipped 0/broken: No such file or directory\n\
        sapper: Imported 12 games with no player’s name\n"
    );
}

#[test]
fn junk_is_summed_up_in_a_few_lines() {
    let home = Home::new();
    home.write("zeros.evfs", vec![0; 20 << 20]);
    assert_eq!(home.run(&["stats", "--import", "zeros.evfs"], "").errors.lines().count(), 2);

    // Each is a game of one byte, a version that EVF does not have.
    let mut set = vec![0, 0, 0];
    for version in [9; 1000].into_iter().chain(10..110) {
        set.extend([b'g', 0, 0, 0, 0, 1, version]);
    }
    home.write("junk.evfs", set);
    let errors = home.run(&["stats", "--import", "junk.evfs"], "").errors;
    let lines: Vec<&str> = errors.lines().collect();
    assert!(lines[0].contains("junk.evfs (g) and 999 others: "), "{errors}");
    assert_eq!(
        lines[20..],
        ["sapper: warning: skipped 81 more, for other reasons", "sapper: Imported 0 games"]
    );
}

#[test]
fn games_on_the_same_mines_are_the_same_within_a_hundredth_of_a_second() {
    let home = Home::new();
    // More than one batch, and the last two are the first again.
    for (nth, millis) in (0..120).map(|nth| 2000 + nth * 11).chain([1990, 2005]).enumerate() {
        home.write(&format!("all/{nth:03}.rawvf"), rawvf("", millis));
    }
    home.write("all/other-order.rawvf", rawvf("", 2000).replace("(8 40)", "(24 40)"));
    for added in [121, 0] {
        let errors = home.run(&["stats", "--import", "all"], "").errors;
        assert!(errors.contains(&format!("Imported {added} games")), "{errors}");
        assert_eq!(errors.lines().count(), 2, "{errors}");
    }
}

fn name_read_under(locale: &str, encoding: &'static encoding_rs::Encoding, name: &str) -> Value {
    let home = Home::new();
    home.write("game.rawvf", encoding.encode(&rawvf(&format!("Player: {name}"), 2000)).0);
    let mut command = home.command(&["inspect", "--json", "game.rawvf"]);
    let output = command.env("LANG", locale).output().expect("the program starts").stdout;
    serde_json::from_slice::<Value>(&output).expect("JSON")["player"].take()
}

#[test]
fn a_name_is_read_by_the_users_region_unless_that_is_an_english_one() {
    use encoding_rs::{EUC_KR, GBK, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    for name in ["王伟", "李娜", "张敏", "刘洋", "陈静", "杨帆", "赵磊", "黄勇", "周杰", "吴昊"]
    {
        assert_eq!(name_read_under("zh_CN.UTF-8", GBK, name), name);
    }
    assert_eq!(name_read_under("ko_KR.UTF-8", EUC_KR, "김민수"), "김민수");
    for locale in ["zh_CN.UTF-8", "de_DE@euro", "C", "x_É.", "es_419"] {
        assert_eq!(name_read_under(locale, UTF_8, "Zoë 王"), "Zoë 王");
    }
    for locale in ["C.UTF-8", "en_US.UTF-8", "en_HK.UTF-8"] {
        for (encoding, name) in [
            (WINDOWS_1252, "Jürgen Müller"),
            (WINDOWS_1250, "Paweł Żółć"),
            (WINDOWS_1251, "Иван Петров"),
            (GBK, "扫雷高手"),
        ] {
            assert_eq!(name_read_under(locale, encoding, name), name, "{locale}");
        }
    }
}

#[test]
fn json_spells_out_what_a_terminal_would_obey() {
    let name = "a\t\u{9b}\u{202e}\u{2067}\u{200f}z";
    let home = Home::new();
    home.write("game.rawvf", rawvf(&format!("Player: {name}"), 2000));
    let stats = home.run(&["stats", "--json", "--import", "game.rawvf"], "");
    let inspection = home.run(&["inspect", "--json", "game.rawvf"], "");
    assert_eq!(stats.answers()[0]["boards"][0]["best_times"][0]["player"], json!(name));
    assert_eq!(inspection.answers()[0]["player"], json!(name));
    for output in [stats.output, inspection.output] {
        assert!(output.contains(r"a\t\u009b\u202e\u2067\u200fz"), "{output}");
    }
}

#[test]
fn a_set_that_is_cut_short_gives_its_whole_games() {
    let home = Home::new();
    home.run(&["convert", "-", "game.evf"], rawvf("", 2000));
    let game = fs::read(home.0.path().join("game.evf")).unwrap();
    let member = [&b"name\0"[..], &(game.len() as u32).to_be_bytes(), &game].concat();
    home.write("set.evfs", [&[0, 0, 0], &member[..], &member[..20]].concat());
    let errors = home.run(&["stats", "--import", "set.evfs"], "").errors;
    assert!(errors.contains("set.evfs: it is cut short") && errors.contains("1 game"), "{errors}");
}
