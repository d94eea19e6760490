//! Lists with an item for each cell, whose memory goes back to the system when they are dropped.
//!
//! glibc keeps freed blocks of up to 32 MiB, apart for each thread, which on the largest board adds
//! up to over 100 MB. So a long list asks for more than that. Pages that it never writes are free.

const LONG_BYTES: usize = 1 << 20;
const GIVEN_BACK_BYTES: usize = 33 << 20;

/// Makes room for this many items in all.
pub(crate) fn reserve<T>(list: &mut Vec<T>, length: usize) {
    let is_long = length * size_of::<T>() > LONG_BYTES;
    let room = if is_long { length.max(GIVEN_BACK_BYTES / size_of::<T>()) } else { length };
    list.reserve(room.saturating_sub(list.len()));
}

/// An empty list with room for this many.
pub(crate) fn list<T>(length: usize) -> Vec<T> {
    let mut list = Vec::new();
    reserve(&mut list, length);
    list
}

/// `length` is the most items that there can be.
pub(crate) fn collect<T>(length: usize, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list = list(length);
    list.extend(items);
    list
}

pub(crate) fn filled<T: Clone>(length: usize, value: T) -> Vec<T> {
    let mut list = list(length);
    list.resize(length, value);
    list
}
