//! What is said of wrong answers with no guess about the program: the symptom and the truth.

use curling_check::{Review, Run, Symptom, Truth, differences, right_answer, test_file};

fn truth(board: &str, got: i64) -> String {
    let run = Run {
        boards: vec![board.parse().unwrap()],
        answers: vec![got],
    };
    let truth = Truth::new(&run.boards[0], &differences(&run)[0]);
    truth.paragraphs().join(" ")
}

#[test]
fn a_win_that_does_not_exist_gets_the_search() {
    assert_eq!(
        truth("213", 1),
        "From the start: up, down and left fall off; right is blocked. \
         None of these wins. So the program took one of them for a win, misread the board or miscounted."
    );
    assert_eq!(
        truth("20113", 2),
        "From the start: up, down and left fall off; right stops at a block. \
         After right: up, down and left fall off; right stops at a block. \
         No route wins within 2 throws. So the program got a throw wrong, misread the board or miscounted."
    );
    assert!(truth("213", 0).ends_with("No route wins within 10 throws, so the answer is -1."));
    assert!(truth("201111111113", 9).starts_with("No route wins within 9 throws."));
}

#[test]
fn an_answer_that_is_too_large_gets_the_route() {
    for got in [-1, 3, 0, i64::MAX] {
        assert!(truth("201/030", got).starts_with("This route wins in 2 throws: right, down."));
    }
    assert!(truth("2011111111113", 11).contains("11 throws, one over the limit"));
}

fn run(answer: fn(i64) -> i64) -> Run {
    let boards = test_file(1);
    let answers = boards.iter().map(right_answer).map(answer).collect();
    Run { boards, answers }
}

#[test]
fn plain_symptoms_are_told_and_the_example_shows_them() {
    let symptom = |answer| Review::of(vec![run(answer)]).symptom().unwrap();
    assert_eq!(symptom(|_| -1), Symptom::Always(-1));
    assert_eq!(symptom(|n| n.min(0)), Symptom::NeverThrows);
    assert_eq!(
        symptom(|n| if n < 0 { 11 } else { n }),
        Symptom::ForNoRoute(11)
    );
    assert_eq!(
        symptom(|n| if n > 0 { n - 1 } else { n }),
        Symptom::OneTooFew
    );
    assert_eq!(
        symptom(|n| if n > 0 { n + 1 } else { n }),
        Symptom::OneTooMany
    );
    assert_eq!(symptom(|n| if n > 6 { -1 } else { n }), Symptom::NoRoute);
    assert_eq!(symptom(|n| n.min(4)), Symptom::TooSmall);

    let mixed = |n| match n {
        1 => -1,
        10 => 11,
        _ => n,
    };
    assert_eq!(symptom(mixed), Symptom::Prints(11));
    assert_eq!(differences(&run(mixed))[0].got, 11);
}

#[test]
fn nothing_is_said_that_a_later_run_contradicts() {
    let first = run(|n| if n > 6 { -1 } else { n });
    assert!(Review::of(vec![first.clone()]).clue().is_some());
    let example = Run {
        boards: vec!["213".parse().unwrap()],
        answers: vec![1],
    };
    let review = Review::of(vec![first, example]);
    assert_eq!((review.symptom(), review.clue()), (None, None));
}
