//! The threads on which functions are read, optimized and compiled.

use std::sync::Once;

/// Uses every core, or as many threads as `RAYON_NUM_THREADS` says.
pub fn enable() {
    whittle_ir::parallel::enable(|wanted, job| {
        // Each thread has a heap of its own, so the first is one of the pool and not one more.
        static START: Once = Once::new();
        START.call_once(|| _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global());
        rayon::in_place_scope(|scope| {
            for _ in 1..wanted.min(rayon::current_num_threads()) {
                scope.spawn(|_| job());
            }
            job();
        })
    });
}
