//! Round trips, and files that are cut or damaged.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::words::Word;
use super::{Content, Format, write_code};
use crate::engine::{Cell, FirstClick, Layout, Seed, Shape, Spec};

fn layouts() -> impl Strategy<Value = Layout> {
    let shapes = prop_oneof![Just(Shape::Square), prop::sample::select(Shape::ALL)];
    (shapes, 1..20_u32, 1..20_u32, prop_oneof![1..6_u32, 1..200_u32], any::<u64>()).prop_filter_map(
        "no board",
        |(shape, width, height, mines, seed)| {
            let spec = Spec::shaped(shape, width, height, mines).ok()?;
            Some(Layout::random(spec, FirstClick::Safe, spec.size().centre(), Seed::new(seed)))
        },
    )
}

/// A hand that presses anything anywhere, as RAWVF.
fn recordings() -> impl Strategy<Value = String> {
    let names = prop::sample::select(&[
        "mv", "lc", "lr", "lc", "lr", "rc", "rr", "rc", "rr", "mc", "mr", "sc", "mt",
    ]);
    (prop::collection::vec((0..900_u32, names, -9..90, -9..70), 0..150), any::<bool>()).prop_map(|(events, marks)| {
        let marks = if marks { "on" } else { "off" };
        let mut text = format!("Width: 4\nHeight: 3\nMines: 2\nSquareSize: 20\nMarks: {marks}\nPlayer: Ünal\nBoard:\n*000\n0000\n00*0\n");
        let mut millis = 0;
        for (wait, name, x, y) in events {
            millis += wait;
            writeln!(text, "{}.{:03} {name} ({x} {y})", millis / 1000, millis % 1000).unwrap();
        }
        text
    })
}

fn content_of(format: Format, bytes: &[u8]) -> Result<Content, super::FormatError> {
    format.read(bytes).map(|reading| reading.content)
}

fn replay_of(format: Format, bytes: &[u8]) -> super::replay::Replay {
    match content_of(format, bytes) {
        Ok(Content::Replay(replay)) => replay,
        other => panic!("{other:?}"),
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_layout_comes_back_from_every_format_and_a_cut_file_is_refused(layout in layouts(), cut: prop::sample::Index) {
        for format in [Format::Text, Format::Mine, Format::Mbf] {
            let written = format.write(Content::Layout(layout.clone()));
            if format != Format::Text && layout.spec().shape() != Shape::Square {
                prop_assert!(written.unwrap_err().0.contains(layout.spec().shape().word()));
                continue;
            }
            let bytes = written.unwrap();
            let read = content_of(format, &bytes).and_then(Content::into_layout).unwrap();
            prop_assert!(read.spec() == layout.spec() && read.mines().eq(layout.mines()));
            prop_assert!(content_of(format, &bytes[..cut.index(bytes.len() - 1)]).and_then(Content::into_layout).is_err());
        }
    }

    #[test]
    fn a_code_survives_white_space_and_case_and_no_typo_gets_through(layout in layouts(), place: prop::sample::Index, letter in "[a-z2-7]") {
        let code = write_code(&layout);
        let read = |text: &str| super::read_unnamed(text.as_bytes()).map(|(_, reading)| reading.content);
        let (front, back) = code.split_at(place.index(code.len()));
        prop_assert_eq!(read(&format!(" {}\r\n {back}\n", front.to_uppercase())), Ok(Content::Layout(layout)));
        for typo in [format!("{front}{letter}{}", &back[1..]), format!("{front}{}", &back[1..]), front.to_owned()] {
            prop_assert!(typo == code || read(&typo).is_err());
        }
    }

    #[test]
    fn any_game_comes_back_from_evf(recording in recordings(), cut: prop::sample::Index) {
        let replay = replay_of(Format::Rawvf, recording.as_bytes());
        let evf = Format::Evf.write(Content::Replay(replay.clone())).unwrap();
        let back = replay_of(Format::Evf, &evf);
        prop_assert_eq!((&back.layout, back.player.as_str()), (&replay.layout, "Ünal"));
        let (before, after) = (replay.summary(), back.summary());
        prop_assert_eq!((before.won, before.first_click, before.time), (after.won, after.first_click, after.time));
        super::fuzz::exercise("rawvf", recording.as_bytes());
        // All but the empty checksum at the end is needed.
        prop_assert!(Format::Evf.read(&evf[..cut.index(evf.len() - 2)]).is_err());
    }

    #[test]
    fn no_damage_makes_any_reader_panic(recording in recordings(), damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..6)) {
        let replay = Content::Replay(replay_of(Format::Rawvf, recording.as_bytes()));
        for mut bytes in [Format::Evf, Format::Mbf, Format::Mine].map(|format| format.write(replay.clone()).unwrap()).into_iter().chain([recording.into()]) {
            for (place, byte) in &damage {
                *place.get_mut(&mut bytes) = *byte;
            }
            for format in Format::WORDS {
                super::fuzz::exercise(format, &bytes);
            }
        }
    }
}

#[test]
fn three_bv_counts_openings_and_lone_numbers() {
    for (text, clicks) in
        [("*.", 1), ("*.../..../..*.", 3), ("..*..", 2), (".*.*.", 3), ("*../.../..*", 2)]
    {
        assert_eq!(super::read_layout(text.as_bytes()).unwrap().three_bv(), clicks, "{text}");
    }
}

#[test]
fn every_version_of_the_board_code_still_opens_whole() {
    let versions = [
        include_str!("../../tests/fixtures/board-codes-1.txt"),
        include_str!("../../tests/fixtures/board-codes-2.txt"),
    ];
    for line in versions.into_iter().flat_map(str::lines) {
        let [code, row, column, text] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let expected = super::read_layout(text.as_bytes())
            .unwrap()
            .laid_for(Cell::new(row.parse().unwrap(), column.parse().unwrap()));
        assert_eq!(write_code(&expected), code);
        assert_eq!(content_of(Format::Code, code.as_bytes()), Ok(Content::Layout(expected)));
    }
}
