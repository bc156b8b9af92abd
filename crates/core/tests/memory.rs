//! What searches allocate. It is one test in a program of its own, since the cap is per process.

// There is no safe way to count allocations.
#![allow(unsafe_code)]

#[path = "solver/dice.rs"]
mod dice;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use curling_core::{Board, Generator, Limit, Search, Verdict, solve};

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(
            LIVE.fetch_add(layout.size(), Relaxed) + layout.size(),
            Relaxed,
        );
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The most bytes that `work` held at once.
fn peak(work: impl FnOnce()) -> usize {
    let before = LIVE.load(Relaxed);
    PEAK.store(before, Relaxed);
    work();
    PEAK.load(Relaxed) - before
}

#[test]
fn memory_is_capped_and_running_short_changes_no_answer() {
    let mut dice = dice::Dice(5);
    let classic = |_| {
        let board = dice.board(20, 20, 5..=70);
        peak(|| drop(solve(&board, Limit::default())))
    };
    let mut peaks: Vec<_> = (0..1000).map(classic).collect();
    peaks.sort();
    assert!(peaks[950] < 8_000 && peaks[999] < 100_000, "{peaks:?}");

    let lasts = |board: &Board, positions| {
        matches!(
            Search::new(board, Limit::None).advance(positions),
            Verdict::Unfinished { .. }
        )
    };
    let mut boards = std::iter::repeat_with(|| dice.board(64, 64, 70..=80));
    let long = boards.find(|board| lasts(board, 200_000)).unwrap();
    let moderate: Vec<_> = boards
        .filter(|board| lasts(board, 10_000) && !lasts(board, 30_000))
        .take(5)
        .collect();
    let answers = || {
        let verdicts: Vec<_> = moderate
            .iter()
            .map(|board| solve(board, Limit::None))
            .collect();
        (
            verdicts,
            Generator::new(20, 20, 20, 1).unwrap().advance(u64::MAX),
        )
    };
    let expected = answers();
    let hunger = || peak(|| assert!(lasts(&long, 100_000)));
    let alone = hunger();

    let crowd = peak(|| {
        let mut searches: Vec<_> = (0..400).map(|_| Search::new(&long, Limit::None)).collect();
        for search in &mut searches {
            search.advance(100_000);
        }
        assert!(hunger() < 64_000, "the shared memory should have run out");
        assert_eq!(answers(), expected);
    });
    assert!(crowd < 56_000_000, "{crowd}");
    assert!(
        hunger() > alone * 9 / 10,
        "dropped searches give their memory back"
    );
}
