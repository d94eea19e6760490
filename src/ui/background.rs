//! Work that must not hold the window up.

/// Starts work on another thread at once. A panic there is passed on to whoever waits for it.
pub(super) fn run<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = T> {
    let running = gio::spawn_blocking(work);
    async { running.await.unwrap_or_else(|panic| std::panic::resume_unwind(panic)) }
}
