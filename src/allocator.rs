//! The settings of the system's allocator.

/// Has every block of 2 MiB or more go back to the system when it is freed.
///
/// By default glibc keeps freed blocks of up to 32 MiB, apart for each thread. On the largest board
/// that adds up to over 100 MB. The picture of a usual window is below this size, so that a frame
/// needs no fresh memory, as long as the heap keeps that much when it is freed.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "glibc's settings have no safe wrapper")]
pub(crate) fn give_back_large_blocks() {
    // SAFETY: `mallopt` takes two integers, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 << 20);
    }
}

/// Other allocators have no such setting.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn give_back_large_blocks() {}
