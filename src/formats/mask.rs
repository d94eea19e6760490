//! Hides the mines in a code, so that nobody sees them by accident.

use sha1_smol::Sha1;

/// Flips bits by the SHA-1 hashes of `key` followed by "0", "1" and so on. Twice undoes it.
pub(super) fn mask(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (counter, chunk) in bytes.chunks_mut(20).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
