//! The pointer's trail in the history, at about three bytes a sample.

use rusqlite::{Connection, named_params};

use super::error::DatabaseError;
use super::sql::execute;
use crate::engine::{Buttons, PointerSample, Trail};

const SAMPLES_PER_PAGE: usize = 256;

/// A sample as it differs from the one before, or the first of a page from zero: the milliseconds
/// above three bits for the buttons, then sixteenths of a cell across and down. `postcard` writes
/// small numbers in few bytes.
type Difference = (u64, i32, i32);

/// Writes the pages from that of the last `stored` sample on, which may have moved since.
pub(super) fn write(
    connection: &Connection,
    id: i64,
    trail: &Trail,
    stored: usize,
) -> Result<(), DatabaseError> {
    let pages = trail.samples().chunks(SAMPLES_PER_PAGE).zip(0_u32..);
    for (samples, page) in pages.skip(stored.saturating_sub(1) / SAMPLES_PER_PAGE) {
        execute(
            connection,
            "INSERT INTO trails (game, page, samples) VALUES (:id, :page, :samples)
            ON CONFLICT (game, page) DO UPDATE SET samples = :samples",
            named_params! { ":id": id, ":page": page, ":samples": encode(samples)? },
        )?;
    }
    Ok(())
}

/// A damaged page ends the trail, which is not worth losing the game for.
pub(super) fn read(connection: &Connection, id: i64) -> Result<Trail, DatabaseError> {
    let mut query =
        connection.prepare_cached("SELECT samples FROM trails WHERE game = :id ORDER BY page")?;
    let mut pages = query.query(named_params! { ":id": id })?;
    let mut samples = Vec::new();
    while let Some(page) = pages.next()? {
        let Some(more) = decode(&page.get::<_, Vec<u8>>("samples")?) else { break };
        samples.extend(more);
    }
    Ok(samples.into_iter().collect())
}

fn encode(samples: &[PointerSample]) -> Result<Vec<u8>, DatabaseError> {
    let mut differences = Vec::<Difference>::new();
    let mut last = (0, 0, 0);
    for &PointerSample { millis, place, buttons } in samples {
        let [x, y] = [place.0, place.1].map(|cells| (cells * PointerSample::PARTS).floor() as i32);
        let bits = u64::from(buttons.left) | u64::from(buttons.right) << 1;
        let bits = bits | u64::from(buttons.middle) << 2;
        let time = u64::from(millis.wrapping_sub(last.0));
        differences.push((time << 3 | bits, x.wrapping_sub(last.1), y.wrapping_sub(last.2)));
        last = (millis, x, y);
    }
    postcard::to_stdvec(&differences).map_err(|_| DatabaseError::BadValue)
}

fn decode(bytes: &[u8]) -> Option<Vec<PointerSample>> {
    let differences: Vec<Difference> = postcard::from_bytes(bytes).ok()?;
    let (mut millis, mut x, mut y) = (0_u32, 0_i32, 0_i32);
    let mut samples = Vec::new();
    for (bits, across, down) in differences {
        millis = millis.wrapping_add((bits >> 3) as u32);
        x = x.wrapping_add(across);
        y = y.wrapping_add(down);
        let buttons = Buttons { left: bits & 1 != 0, right: bits & 2 != 0, middle: bits & 4 != 0 };
        let place = (x as f32 / PointerSample::PARTS, y as f32 / PointerSample::PARTS);
        samples.push(PointerSample { millis, place, buttons });
    }
    Some(samples)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_of_a_wild_mouse_comes_back_whole_from_under_30_kb() {
        let mut trail = Trail::default();
        for millis in 0..60_000 {
            // Across an Expert board and back twice a second, with eight clicks in that second.
            let angle = millis as f32 / 80.0;
            let place = (15.0 + 16.0 * angle.sin(), 8.0 + 8.0 * (angle * 1.3).cos());
            let buttons = Buttons { left: millis % 125 < 50, ..Buttons::default() };
            trail.add(PointerSample::new(millis, place, buttons));
        }
        let presses = trail.samples().windows(2).filter(|pair| pair[0].buttons != pair[1].buttons);
        assert_eq!(presses.count(), 2 * 8 * 60 - 1);

        let mut bytes = 0;
        for page in trail.samples().chunks(SAMPLES_PER_PAGE) {
            let encoded = encode(page).unwrap();
            assert_eq!(decode(&encoded).unwrap(), page);
            bytes += encoded.len();
        }
        assert!(bytes < 25_000, "{bytes}");
    }
}
