//! The watchable search: its answers, its steps, and moving about in them.

use curling_core::trace::{Event, Leg, Order, Strategy, Trace, Until, Walk};
use curling_core::{Board, Cell, Direction, Generator, Limit, Throw, Verdict, solve};
use proptest::prelude::{Just, ProptestConfig, Strategy as _, any, prop_oneof, proptest};
use proptest::test_runner::RngSeed;

const STRATEGIES: [Strategy; 3] = [Strategy::Plain, Strategy::Pruned, Strategy::Bounded];

/// The second of the problem statement's sample boards (ICPC Japan Domestic 2006).
const SAMPLE: &str = "100210/110000/000003/000000/100001/011111";

fn boards() -> impl proptest::strategy::Strategy<Value = Board> {
    (2..=8usize, 1..=7usize, 0.1..0.6f64).prop_flat_map(|(width, height, density)| {
        let squares = width * height;
        let blocks = proptest::collection::vec(proptest::bool::weighted(density), squares);
        (blocks, 0..squares, 1..squares).prop_map(move |(blocks, stone, offset)| {
            let cell = |&block| if block { Cell::Block } else { Cell::Ice };
            let mut cells: Vec<Cell> = blocks.iter().map(cell).collect();
            cells[stone] = Cell::Stone;
            cells[(stone + offset) % squares] = Cell::Goal;
            Board::new(width, height, &cells).unwrap()
        })
    })
}

fn limits() -> impl proptest::strategy::Strategy<Value = Limit> {
    prop_oneof![(0..=12u32).prop_map(Limit::Throws), Just(Limit::None)]
}

fn go(trace: &mut Trace, until: Until, budget: u32) -> Walk {
    while !trace.run(until, budget) {}
    trace.now().clone()
}

fn end(board: &Board, limit: Limit, strategy: Strategy) -> Walk {
    go(
        &mut Trace::new(board, limit, strategy, Order::UDLR),
        Until::Step(u64::MAX),
        10_000,
    )
}

fn every_step(board: &Board, limit: Limit, strategy: Strategy) -> Vec<Walk> {
    let mut trace = Trace::new(board, limit, strategy, Order::UDLR);
    let mut steps = vec![trace.now().clone()];
    while trace.now().event() != Event::Done {
        steps.push(go(&mut trace, Until::Step(steps.len() as u64), 1));
    }
    steps
}

fn events(board: &str, limit: Limit, strategy: Strategy) -> Vec<Event> {
    let steps = every_step(&board.parse().unwrap(), limit, strategy);
    steps.iter().map(Walk::event).collect()
}

fn wins(board: &Board, route: &[Leg]) -> bool {
    match board.step(route[0].direction) {
        Throw::Stopped { board, .. } => route.len() > 1 && wins(&board, &route[1..]),
        Throw::Goal { .. } => route.len() == 1,
        _ => false,
    }
}

/// The calls that a recursive search makes when each gets a board of its own.
fn calls(board: &Board, throws_left: u32) -> u64 {
    let below = |direction| match board.step(direction) {
        Throw::Stopped { board, .. } if throws_left > 0 => calls(&board, throws_left - 1),
        _ => 0,
    };
    1 + Direction::ALL.map(below).iter().sum::<u64>()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(3009),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_strategy_ends_with_the_answer_of_solve(board in boards(), limit in limits()) {
        let throws = match solve(&board, limit) {
            Verdict::Solved { route } => route.len(),
            _ => 0,
        };
        for strategy in STRATEGIES {
            let end = end(&board, limit, strategy);
            assert_eq!(end.event(), Event::Done);
            assert_eq!(end.best().len(), throws, "{strategy:?} on {board}");
            assert!(throws == 0 || wins(&board, end.best()));
        }
    }

    #[test]
    fn plain_tries_every_position_and_pruned_no_more(board in boards(), throws in 0..=10u32) {
        let positions = |strategy| end(&board, Limit::Throws(throws), strategy).positions();
        assert_eq!(positions(Strategy::Plain), calls(&board, throws));
        assert!(positions(Strategy::Pruned) <= positions(Strategy::Plain));
    }

    #[test]
    fn seeking_in_any_order_and_budget_equals_stepping(
        board in boards(),
        strategy in proptest::sample::select(&STRATEGIES[..]),
        seeks in any::<[(u16, u8); 6]>(),
    ) {
        let steps = every_step(&board, Limit::default(), strategy);
        let mut trace = Trace::new(&board, Limit::default(), strategy, Order::UDLR);
        for (step, budget) in seeks {
            let step = usize::from(step) % (steps.len() + 2);
            let found = go(&mut trace, Until::Step(step as u64), u32::from(budget) + 1);
            assert_eq!(found, steps[step.min(steps.len() - 1)]);
        }
    }
}

/// Random boards are mostly trivial or impossible, so these ask for long routes.
#[test]
fn each_strategy_finds_the_length_of_a_generated_board() {
    for (seed, throws) in (0..60).zip((4..=13).cycle()) {
        let mut generator = Generator::new(12, 9, throws, seed).unwrap();
        let board = std::iter::repeat_with(|| generator.advance(10_000).unwrap())
            .flatten()
            .next()
            .unwrap();
        for strategy in STRATEGIES {
            let length = |limit| end(&board, Limit::Throws(limit), strategy).best().len();
            assert_eq!(
                (length(throws - 1), length(throws + 1)),
                (0, throws as usize),
                "{strategy:?} on {board}"
            );
        }
    }
}

#[test]
fn a_block_is_broken_and_then_put_back() {
    use Event::{Broke, Done, Fell, Goal, Restored, Start};
    assert_eq!(
        events("2013", Limit::default(), Strategy::Plain),
        [
            Start, Fell, Fell, Fell, Broke, Fell, Fell, Fell, Goal, Restored, Done
        ]
    );
}

#[test]
fn a_branch_says_why_it_ended() {
    use Event::{Blocked, Broke, Done, Goal, NoBetter, Restored, Start, TooFar};
    let tail = |board, limit, strategy| events(board, limit, strategy).split_off(3);
    assert_eq!(
        tail("12013", Limit::Throws(1), Strategy::Plain),
        [Blocked, Broke, Event::Limit, Restored, Done]
    );
    assert_eq!(
        tail("3201", Limit::None, Strategy::Pruned),
        [Goal, Broke, NoBetter, Restored, Done]
    );
    assert_eq!(
        events("20/03", Limit::None, Strategy::Bounded),
        [Start, TooFar, Done]
    );
}

#[test]
fn each_round_allows_one_more_throw() {
    let steps = every_step(&"201113".parse().unwrap(), Limit::None, Strategy::Bounded);
    let rounds = steps.iter().filter(|walk| walk.event() == Event::Start);
    assert_eq!(
        rounds.map(Walk::allowance).collect::<Vec<_>>(),
        [1, 2, 3, 4]
    );
}

#[test]
fn stepping_back_through_many_checkpoints_retraces_every_step() {
    let board = "1111111111/1010010101/1001000011/1100201001/1000100101/1010001001/1111111113";
    let board = board.parse().unwrap();
    let steps = every_step(&board, Limit::Throws(11), Strategy::Plain);
    assert!(steps.len() > 10_000);
    let mut trace = Trace::new(&board, Limit::Throws(11), Strategy::Plain, Order::UDLR);
    for (step, expected) in steps.iter().enumerate().rev().step_by(37) {
        assert_eq!(&go(&mut trace, Until::Step(step as u64), 500), expected);
    }
}

#[test]
fn skipping_and_running_to_a_goal_stop_at_the_first_such_step() {
    let board = SAMPLE.parse().unwrap();
    for strategy in STRATEGIES {
        let steps = every_step(&board, Limit::default(), strategy);
        let mut trace = Trace::new(&board, Limit::default(), strategy, Order::UDLR);
        for (step, here) in steps[..steps.len() - 1].iter().enumerate() {
            let next = |wanted: &dyn Fn(&Walk) -> bool| {
                let later = &mut steps[step + 1..].iter();
                later
                    .find(|walk| wanted(walk) || walk.event() == Event::Done)
                    .unwrap()
            };
            go(&mut trace, Until::Step(step as u64), 3);
            assert_eq!(
                &go(&mut trace, Until::Goal, 3),
                next(&|walk| matches!(walk.event(), Event::Goal | Event::NotShorter))
            );

            go(&mut trace, Until::Step(step as u64), 3);
            let left = |walk: &Walk| match here.stack().split_last() {
                Some((&leg, rest)) => walk.leg() == Some(leg) && walk.stack() == rest,
                None => walk.event() == Event::Start,
            };
            assert_eq!(
                &go(&mut trace, Until::Leaving(here.stack().len()), 3),
                next(&left)
            );
        }
    }
}
